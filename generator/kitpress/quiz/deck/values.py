"""The values of a deck and its local facts that templates and documents can print."""

from dataclasses import replace

from kitpress.choices import USUAL_CARD
from kitpress.diagnostics import Option, Report, Span
from kitpress.kit import Kit
from kitpress.kit.message import Message, Role, escape
from kitpress.kit.overrides import value_at
from kitpress.quiz.content import escaped
from kitpress.quiz.deck import Deck, LocalFacts
from kitpress.quiz.deck.before_after import dont_know_place
from kitpress.quiz.deck.cards import Card, breakable
from kitpress.quiz.deck.groups import ALWAYS
from kitpress.quiz.deck.local import with_phones_in_order
from kitpress.quiz.deck.record import CardRecord
from kitpress.quiz.deck.references import check_letters
from kitpress.source import Fields, Items, Node, Scalar
from kitpress.text import is_rtl


def deck_values(deck: Deck, review_code: str) -> Fields:
    span, size = deck.span, deck.card or USUAL_CARD
    before, after = deck.tests.before, deck.tests.after
    off_cards = deck.printed[len(deck.cards) :]
    groups = [group.fields(span) for group in deck.groups[len(ALWAYS) :]]
    values: dict[str, Node] = {
        "sources": _sources(deck.cards, span),
        "component": Scalar(deck.component, span),
        "card": Scalar(size, Span(Option("card", size))),
        "answers": Scalar(deck.answers, span),
        "edition": Scalar(deck.mark, span),
        "review_code": Scalar(review_code, span),
        "before": Items(span, (_on_paper(card, deck) for card in before)),
        "after": Items(span, (_on_paper(card, deck) for card in after)),
        "off_cards": Items(span, map(deck.fields, off_cards)),
        "test_sources": _sources(off_cards, span),
        "groups": Items(
            span, (Items(span, groups[at : at + 3]) for at in range(0, len(groups), 3))
        ),
        "test_code": Scalar(deck.tests.code, span),
        "test_kind": Scalar(_test_kind(before), span),
        **_changes(deck),
    }
    return Fields(span, values.items())


def _sources(cards: list[Card], span: Span) -> Fields:
    """Returns a number for each source that the cards cite."""
    cited = dict.fromkeys(breakable(text) for card in cards for text in card.question.sources)
    return Fields(span, ((text, Scalar(str(n), span)) for n, text in enumerate(cited, 1)))


def _on_paper(card: Card, deck: Deck) -> Fields:
    place = dont_know_place(card)
    letter = Scalar("" if place is None else str(place + 1), deck.span)
    row = deck.fields(card)
    return Fields(row.span, [*row.items(), ("dont_know", letter)])


def _changes(deck: Deck) -> dict[str, Node]:
    """Returns what the first page of an update tells a teacher."""
    update = deck.update
    span = update.earlier.span if update else deck.span
    # An older manifest has no words. Those of today will do, if the same is asked.
    words_now = {card.question: card.words for card in deck.records}

    def line(card: CardRecord, mark: str) -> Fields:
        words = escaped(card.words or words_now.get(card.question, ""), set())
        texts = {"edition": escape(mark), "id": escape(card.id), "text": words}
        return Fields(span, ((n, Message(t, span, role=Role.VERBATIM)) for n, t in texts.items()))

    out = [line(card, update.earlier.mark_on(card)) for card in update.take_out] if update else []
    new = [line(card, deck.mark) for card in update.put_in] if update else []
    spoilt = update.earlier.tests if update and deck.tests.spoilt_by else None
    return {
        "take_out": Items(span, out),
        "put_in": Items(span, new),
        "old_test_code": Scalar(spoilt.code if spoilt else "", span),
    }


def _test_kind(cards: list[Card]) -> str:
    kinds = {"choice" if card.question.options else "open" for card in cards}
    return kinds.pop() if len(kinds) == 1 else "mixed"


def check_option_letters(deck: Deck, words: Fields, report: Report) -> None:
    letters = value_at(words, Scalar("quiz.letters", deck.span))
    printed = [str(letter) for letter in letters.values()] if isinstance(letters, Fields) else []
    check_letters([card.question for card in deck.printed], printed, report)


def reviewer_value(name: Scalar) -> Message:
    return Message(escape(name), name.span, "local.reviewed_by", Role.VERBATIM)


def _local_values(local: LocalFacts | None, kit: Kit) -> Fields:
    if not local:
        return Fields(Span(""))
    values = Fields(local.facts.span, local.facts.items())
    if any(is_rtl(locale.tag) for locale in (kit.locale, kit.second_locale) if locale):
        values.update((name, with_phones_in_order(fact)) for name, fact in local.facts.items())
    if local.reviewed_by:
        values["reviewed_by"] = reviewer_value(local.reviewed_by)
    if text := local.disclaimer:
        values["disclaimer"] = Message(escape(text), text.span, "local.disclaimer", Role.VERBATIM)
    return values


def with_local_values(kit: Kit, local: LocalFacts | None, report: Report) -> Kit:
    """Returns the kit with the place's facts, and with its logos after the kit's own."""
    values, logos = _local_values(local, kit), []
    for name in local.logos if local else ():
        with report.gathering():
            logos.append(Scalar(kit.files.attach(name, keeps_tones=True), name.span))
    if logos:
        values["logo"] = logos[0]  # for a kit's own template that has room for one
    return replace(kit, local=values, logos=tuple(dict.fromkeys((*kit.logos, *logos))))
