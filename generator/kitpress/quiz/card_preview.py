"""Makes the row for one card from a form, so that it can be drawn while it is typed."""

from collections.abc import Mapping
from pathlib import Path

from kitpress.diagnostics import InputError, Report, Span
from kitpress.kit import Kit, Message, Row, load_kit
from kitpress.kit.message import Role, escape
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.deck.cards import Card, attach_pictures
from kitpress.quiz.forms import FormOption, QuestionForm
from kitpress.quiz.in_kit import add_decks, deck_of
from kitpress.quiz.language_guess import guess_language
from kitpress.source import Fields

SAMPLE = QuestionForm(id="q", text="?", is_open=True, options=(FormOption(text="!", right=True),))


def sample_for(form: QuestionForm) -> QuestionForm:
    """Returns the question to load the kit with. Most forms share one, and so share the kit."""
    # True and False are translated only on the cards that the kit was loaded with.
    if sorted(option.text.strip().casefold() for option in form.options) != ["false", "true"]:
        return SAMPLE
    return QuestionForm(id=form.id, text="?", options=form.options)


def kit_with_sample(
    folder: Path, language: str | None, sample: QuestionForm, card: str | None, bank: Path
) -> Kit:
    """Returns the kit with a deck of just one question."""
    kit = load_kit(folder, report := Report(), language=language, fallback=True)
    kit.files.question_files = (bank,)
    kit = add_decks(kit, report, DeckOptions(questions=(sample.question(""),), card=card))
    if not deck_of(kit):
        raise InputError(report.errors)
    return kit


def row_for(form: QuestionForm, bank: Path, kit: Kit) -> Row:
    """Returns the card's row in a kit from `kit_with_sample`. The options keep their order."""
    deck, question = deck_of(kit), form.question(str(bank))
    assert deck
    pictures = attach_pictures(question, kit.files)
    card = Card(question, tuple(range(len(question.options))), pictures, deck.cards[0].reward)
    return Row(deck.component, question.id, 1, deck.fields(card))


def language_of(form: QuestionForm) -> str:
    return guess_language([form.question("")], Report())


def facts_for_preview(typed: Mapping[str, str], kit: Kit, span: Span) -> Fields:
    """Returns the local facts as cards quote them. One that is still missing shows as "…"."""
    texts = (
        (name, escape(typed.get(name, "").replace("\n", "; ") or "…")) for name in kit.local_facts
    )
    facts = ((name, Message(text, span, f"local.{name}", Role.VERBATIM)) for name, text in texts)
    return Fields(span, facts)
