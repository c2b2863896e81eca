"""Draws one question's card while it is typed, and finds the cards that do not fit."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from flask import Blueprint
from pydantic import AfterValidator

from kitpress import bundled
from kitpress.choices import USUAL_CARD, AnswerPlace, card_named
from kitpress.diagnostics import InputError, Report, Span
from kitpress.export import svg_text
from kitpress.frame import Piece
from kitpress.kit import Message, Row, load_kit
from kitpress.kit.message import Role, escape
from kitpress.layout import Compositor
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.local import FACTS
from kitpress.quiz.forms import FormOption, QuestionForm
from kitpress.quiz.in_kit import add_decks, deck_of
from kitpress.quiz.language_guess import guess_language
from kitpress.quiz.question import Question
from kitpress.source import Fields, Scalar, Schema
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import LEFT_OUT, LOCAL, PICKED, Bank, open_bank
from kitpress.studio.deck.facts import facts_of
from kitpress.studio.jobs import Job

routes = Blueprint("cards", __name__)

_ONE_AT_A_TIME = threading.Lock()  # a compositor's caches are not made for threads
_STAND_IN = QuestionForm(
    id="q", text="?", is_open=True, options=(FormOption(text="!", right=True),)
)


class Look(Schema):
    """The choices that change what a card looks like."""

    game: str | None = None
    language: str | None = None
    card: Annotated[str, AfterValidator(card_named)] = USUAL_CARD
    answers: AnswerPlace = AnswerPlace.FACE


class _Preview(Schema):
    question: QuestionForm
    look: Look


class _Table:
    """Lays out single questions as the deck or the game would."""

    def __init__(self, bank: Bank, look: Look, language: str | None, seed: QuestionForm) -> None:
        workspace = studio().workspace
        folder = workspace.kit(look.game) if look.game else bundled.TEMPLATES / "deck"
        stamp = workspace.stamp(
            folder, but=map(bank.path.with_name, (bank.path.name, LOCAL, LEFT_OUT, PICKED))
        )
        with _ONE_AT_A_TIME:
            self.compositor = _compositor(folder, language, seed, stamp)
        span, facts = Span(LOCAL), facts_of(bank.file(LOCAL))
        typed = {name: getattr(facts, name).replace("\n", "; ") or "…" for name in FACTS}
        local = (
            (name, Message(escape(own), span, f"local.{name}", Role.VERBATIM))
            for name, own in typed.items()
        )
        chosen = {"card": Scalar(look.card, span), "answers": Scalar(look.answers, span)}
        deck = {**self.compositor.scope["deck"], **chosen}
        self.values = {"deck": deck, "local": Fields(span, local)}
        self.setting = (look, facts, stamp)

    def piece(self, question: Question, report: Report) -> Piece | None:
        kit = self.compositor.kit
        deck = deck_of(kit)
        assert deck
        with _ONE_AT_A_TIME, report.gathering():
            picture = kit.files.attach(question.picture) if question.picture else ""
            order = tuple(range(len(question.options)))
            card = Card(question, order, picture, deck.cards[0].reward)
            row = Row(deck.component, question.id, 1, deck.fields(card))
            return Compositor(self.compositor.context.with_values(**self.values), report).piece(row)
        return None


@lru_cache(maxsize=6)
def _compositor(folder: Path, language: str | None, seed: QuestionForm, stamp: str) -> Compositor:
    """Of a deck with just the `seed` in it. It is loaded again only when the stamp changes."""
    options = DeckOptions(questions=(seed.question(""),))
    kit = add_decks(
        load_kit(folder, report := Report(), language=language, fallback=True), report, options
    )
    if not deck_of(kit):
        raise InputError(report.errors)
    return Compositor(kit, Report())


def _seed_for(form: QuestionForm) -> QuestionForm:
    """True and False are printed in the deck's language, on the cards it was loaded with."""
    if sorted(one.text.strip().casefold() for one in form.options) != ["false", "true"]:
        return _STAND_IN
    return QuestionForm(id=form.id, text="?", options=form.options)


@routes.post("/api/banks/<kind>/<name>/card")
def card(kind: str, name: str) -> dict[str, Any]:
    bank, asked, report = open_bank(kind, name), body(_Preview), Report()
    look, question = asked.look, asked.question.question(str(bank.path))
    language = look.language or (None if look.game else guess_language([question], Report()))
    piece = _Table(bank, look, language, _seed_for(asked.question)).piece(question, report)
    faces = [piece.front, piece.back if look.answers == "back" else None] if piece else []
    with _ONE_AT_A_TIME:
        pictures = [svg_text(face, title=question.id) for face in faces if face]
    return {"faces": pictures, "diagnostics": diagnostics_json(report)}


@routes.post("/api/banks/<kind>/<name>/fit")
def fit(kind: str, name: str) -> dict[str, str]:
    bank, look = open_bank(kind, name), body(Look)
    table = _Table(bank, look, look.language, _STAND_IN)
    # Only what has changed since the last time is laid out, or typing would wait for it.
    known = studio().kept(("fits", bank.address), dict[QuestionForm, str], table.setting)

    def work(job: Job) -> dict[str, Any]:
        faulty = {}
        for form in bank.questions().forms():
            if form not in known:
                table.piece(form.question(str(bank.path)), report := Report())
                known[form] = next((error.code for error in report.errors), "")
            if known[form]:
                faulty[form.id] = known[form]
            job.progress(1)
        return {"faulty": faulty}

    return studio().jobs.start(work)
