"""The values of a deck and its local facts that templates and documents can print."""

from kitpress.choices import USUAL_CARD
from kitpress.diagnostics import Option, Report, Span
from kitpress.kit.files import KitFiles
from kitpress.kit.message import Message, Role, escape
from kitpress.kit.overrides import value_at
from kitpress.quiz.deck import Deck, LocalFacts
from kitpress.quiz.deck.cards import Card, breakable
from kitpress.quiz.deck.record import fingerprint, short_code
from kitpress.quiz.deck.references import check_letters
from kitpress.source import Fields, Items, Node, Scalar


def deck_values(deck: Deck) -> Fields:
    span, size = deck.span, deck.card or USUAL_CARD
    before, after = deck.tests()
    cited = dict.fromkeys(breakable(text) for card in deck.cards for text in card.question.sources)
    values: dict[str, Node] = {
        "sources": Fields(span, ((text, Scalar(str(n), span)) for n, text in enumerate(cited, 1))),
        "component": Scalar(deck.component, span),
        "card": Scalar(size, Span(Option("card", size))),
        "answers": Scalar(deck.answers, span),
        "edition": Scalar(deck.mark, span),
        "review_code": Scalar(deck.review_code, span),
        "before": Items(span, map(deck.fields, before)),
        "after": Items(span, map(deck.fields, after)),
        "test_code": Scalar(_test_code(deck, before + after), span),
        "test_kind": Scalar(_test_kind(before), span),
    }
    return Fields(span, values.items())


def _test_code(deck: Deck, cards: list[Card]) -> str:
    """Returns the code that shows which marking sheet belongs to these tests."""
    local = deck.options.local.facts if deck.options.local else {}
    return short_code(fingerprint([card.record() for card in cards], local), 4)


def _test_kind(cards: list[Card]) -> str:
    kinds = {"choice" if card.question.options else "open" for card in cards}
    return kinds.pop() if len(kinds) == 1 else "mixed"


def check_option_letters(deck: Deck, words: Fields, report: Report) -> None:
    letters = value_at(words, Scalar("quiz.letters", deck.span))
    printed = [str(letter) for letter in letters.values()] if isinstance(letters, Fields) else []
    check_letters([card.question for card in deck.cards], printed, report)


def local_values(local: LocalFacts | None, files: KitFiles, report: Report) -> Fields:
    if not local:
        return Fields(Span(""))
    values = Fields(local.facts.span, local.facts.items())
    if local.reviewed_by:
        values["reviewed_by"] = Message(
            escape(local.reviewed_by), local.reviewed_by.span, "local.reviewed_by", Role.VERBATIM
        )
    if local.logo:
        with report.gathering():
            values["logo"] = Scalar(files.attach(local.logo), local.logo.span)
    return values


def review_state(deck: Deck, report: Report) -> str | None:
    """Returns the key in words.review that replaces the kit's notice on the cover, if any."""
    local = deck.options.local
    if local and local.reviewed_by:
        if local.review_code and local.review_code.upper() == deck.review_code:
            return "done"
        changed = "a question or a local fact has changed since the review"
        report.warning(
            (local.review_code or local.reviewed_by).span,
            "not-reviewed",
            f"{changed if local.review_code else 'no `review_code` says what was reviewed'}, "
            "so the questions are marked as needing review",
            f"when {local.reviewed_by} has reviewed them, write review_code: {deck.review_code}",
        )
    return None if deck.options.questions is None else "needed"
