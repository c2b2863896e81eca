"""Puts decks into a kit: the rows of each quiz, and the values that documents quote."""

from dataclasses import replace
from pathlib import Path

from kitpress.choices import FLIPCHART
from kitpress.diagnostics import Report
from kitpress.kit import Component, Kit, Row
from kitpress.kit.components import check_count
from kitpress.kit.load import check_size
from kitpress.kit.overrides import value_at
from kitpress.quiz.deck import Deck, DeckOptions, LocalFacts, make_deck
from kitpress.quiz.deck.beside import facts_beside
from kitpress.quiz.deck.decisions import Decisions, decisions_by_file
from kitpress.quiz.deck.local import earlier_facts
from kitpress.quiz.deck.objections import without_rejected_facts
from kitpress.quiz.deck.sign_off import sign_off
from kitpress.quiz.deck.values import (
    check_option_letters,
    deck_values,
    reviewer_value,
    with_local_values,
)
from kitpress.source import Fields, Scalar

_AS_WRITTEN = DeckOptions()


def deck_of(kit: Kit) -> Deck | None:
    """Returns the deck of the kit's first quiz. A facilitator's choices apply to that one."""
    return kit.deck if isinstance(kit.deck, Deck) else None


def add_decks(kit: Kit, report: Report, options: DeckOptions = _AS_WRITTEN) -> Kit:
    """Returns the kit with its local facts, and with a card for each question that is picked."""
    components, damaged, decks = dict(kit.components), set(kit.damaged), []
    quizzes = [(part, part.quiz) for part in kit.components.values() if part.quiz]
    options = replace(options, local=local_facts_for(kit, report, options))
    on_facts = Decisions()
    if options.local:
        with report.gathering():
            on_facts = _decisions_on_facts(kit, options)
        options = replace(options, local=without_rejected_facts(options.local, on_facts, report))
    cover = Fields(kit.cover.span, kit.cover.items())  # a copy, because a review changes its notice
    kit = with_local_values(replace(kit, cover=cover), options.local, report)
    only_facts = DeckOptions(local=options.local)
    for at, (component, quiz) in enumerate(quizzes):
        faults, id = Report(), Scalar(component.id, component.span)
        with faults.gathering():
            decks.append(make_deck(id, quiz, only_facts if at else options, kit, faults))
            components[component.id] = _with_rows(component, decks[-1])
        report.extend(faults)
        if faults.errors:
            damaged.add(component.id)
        elif component.id not in damaged and not decks[-1].resized:
            check_count(components[component.id], report)
    check_size(components.values())
    kit = replace(kit, components=components, damaged=frozenset(damaged))
    if decks:
        return _with_deck(kit, decks, on_facts, report)
    if replace(options, use_files_beside=False) != only_facts and not damaged:
        message = "this kit has no deck of questions to choose or change"
        report.error(kit.span, "no-quiz", message, "leave out the options for questions")
    return kit


def local_facts_for(kit: Kit, report: Report, options: DeckOptions) -> LocalFacts | None:
    """Returns the facts that were given, or those beside the kit's bank, or the earlier deck's."""
    local = options.local
    bank = next((part.quiz.bank for part in kit.components.values() if part.quiz), None)
    if options.use_files_beside and bank and options.questions is None and not local:
        with report.gathering():
            path = Path(kit.files.read(bank, bank.span).name)
            local = facts_beside([path], report, kit.local_facts)
    local = local or earlier_facts(options.since, report)
    return local and local.for_kit(kit, report)


def _with_rows(component: Component, deck: Deck) -> Component:
    rows, spares = (
        tuple(Row(component.id, str(card.question.id), 1, fields(card)) for card in cards)
        for cards, fields in ((deck.cards, deck.fields), (deck.spares, deck.spare_fields))
    )
    if deck.card == FLIPCHART:
        component = replace(component, template=Scalar("cards/flipchart", component.template.span))
    return replace(component, rows=rows, spares=spares)


def _decisions_on_facts(kit: Kit, options: DeckOptions) -> Decisions:
    """They are kept with those on the facilitator's first bank, or else on the kit's first."""
    banks = [question.span.file for question in (options.questions or ())[:1]]
    for quiz in [part.quiz for part in kit.components.values() if part.quiz][:1]:
        banks.append(str(kit.files.own.path(quiz.bank, quiz.bank.span)))
    return next((found for found in decisions_by_file(banks).values() if found.file), Decisions())


def _with_deck(kit: Kit, decks: list[Deck], on_facts: Decisions, report: Report) -> Kit:
    signed = sign_off(decks, on_facts, kit, report)
    deck = replace(decks[0], review_code=signed.code, reviewers=signed.reviewers)
    if kit.locale.is_source or deck.options.questions is not None:
        check_option_letters(deck, kit.words, report)
    if signed.reviewers:
        kit.local["reviewed_by"] = reviewer_value(Scalar(signed.reviewers, deck.span))
    if signed.reviewers or deck.has_own_questions:
        words = "review.done" if signed.reviewers else "review.needed"
        kit.cover["notice"] = value_at(kit.words, Scalar(words, kit.span))
    values = deck_values(deck, signed.printed_code)
    return replace(kit, deck_values=values, deck=deck)
