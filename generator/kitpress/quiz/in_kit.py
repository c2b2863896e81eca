"""Puts decks into a kit: the rows of each quiz, and the values that documents quote."""

from dataclasses import dataclass, replace
from pathlib import Path

from kitpress.diagnostics import Report
from kitpress.kit import Component, Kit, Row
from kitpress.kit.components import check_count
from kitpress.kit.load import check_size
from kitpress.kit.overrides import value_at
from kitpress.quiz.deck import Deck, DeckOptions, LocalFacts, make_deck
from kitpress.quiz.deck.beside import facts_beside
from kitpress.quiz.deck.local import earlier_facts
from kitpress.quiz.deck.values import check_option_letters, deck_values, local_values, review_state
from kitpress.source import Fields, Scalar

_AS_WRITTEN = DeckOptions()


@dataclass(frozen=True)
class _KitWithDeck(Kit):
    deck: Deck


def deck_of(kit: Kit) -> Deck | None:
    """Returns the deck of the kit's first quiz. A facilitator's choices apply to that one."""
    return kit.deck if isinstance(kit, _KitWithDeck) else None


def add_decks(kit: Kit, report: Report, options: DeckOptions = _AS_WRITTEN) -> Kit:
    """Returns the kit with its local facts, and with a card for each question that is picked."""
    components, damaged, decks = dict(kit.components), set(kit.damaged), []
    quizzes = [(part, part.quiz) for part in kit.components.values() if part.quiz]
    options = replace(options, local=local_facts_for(kit, report, options))
    cover = Fields(kit.cover.span, kit.cover.items())  # a copy, because a review changes its notice
    kit = replace(kit, cover=cover, local=local_values(options.local, kit.files, report))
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
        return _with_deck(kit, decks[0], report)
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
    return replace(component, rows=rows, spares=spares)


def _with_deck(kit: Kit, deck: Deck, report: Report) -> Kit:
    if kit.locale.is_source or deck.options.questions is not None:
        check_option_letters(deck, kit.words, report)
    if state := review_state(deck, report):
        kit.cover["notice"] = value_at(kit.words, Scalar(f"review.{state}", kit.span))
    return _KitWithDeck(**vars(replace(kit, deck_values=deck_values(deck))), deck=deck)
