"""Draws one question's card while it is typed, and finds the cards that do not fit."""

import threading
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any

from flask import Blueprint
from pydantic import AfterValidator, BeforeValidator, Field

from kitpress.building.card_sizes import overflows, with_size_hints
from kitpress.bundled import DECK_KIT
from kitpress.choices import FLIPCHART, USUAL_CARD, AnswerPlace, card_named
from kitpress.diagnostics import Report, Span
from kitpress.export import svg_text
from kitpress.frame import Piece
from kitpress.kit.files import FONTS
from kitpress.layout import Compositor
from kitpress.quiz import card_preview
from kitpress.quiz.deck.beside import LEFT_OUT, LOCAL
from kitpress.quiz.forms import QuestionForm
from kitpress.source import Scalar, Schema
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import Bank, open_bank
from kitpress.studio.deck.facts import facts_of
from kitpress.studio.jobs import Job

routes = Blueprint("cards", __name__)

_ONE_AT_A_TIME = threading.Lock()  # a compositor's caches are not made for threads


class Look(Schema):
    """The choices that change which cards are printed, and what they look like."""

    game: str | None = None
    language: str | None = None
    card: Annotated[str, AfterValidator(card_named)] = USUAL_CARD
    answers: Annotated[AnswerPlace, BeforeValidator(AnswerPlace.named)] = AnswerPlace.FACE
    count: Annotated[int, Field(ge=1)] | None = None
    fill: bool = False

    @property
    def place(self) -> AnswerPlace:
        """Everyone sees the front of a flipchart, so its answer is never there."""
        is_seen = (self.card, self.answers) == (FLIPCHART, AnswerPlace.FACE)
        return AnswerPlace.BACK if is_seen else self.answers


class _Preview(Schema):
    question: QuestionForm
    look: Look


class _CardDrawer:
    """Lays out single questions as the deck or the game would."""

    def __init__(self, bank: Bank, look: Look, language: str | None, sample: QuestionForm) -> None:
        workspace = studio().workspace
        folder = workspace.kit(look.game) if look.game else DECK_KIT
        stamp = workspace.stamp(
            folder, but=map(bank.path.with_name, (bank.path.name, LOCAL, LEFT_OUT))
        )
        stamp += workspace.stamp(bank.path.with_name(FONTS))
        own_template = FLIPCHART if look.card == FLIPCHART else None
        with _ONE_AT_A_TIME:
            self.compositor = _compositor(folder, language, sample, own_template, bank.path, stamp)
        span, facts = Span(LOCAL), facts_of(bank.file(LOCAL))
        chosen = {"card": Scalar(look.card, span), "answers": Scalar(look.place, span)}
        deck = {**self.compositor.scope["deck"], **chosen}
        typed = facts.model_dump(exclude={"test_groups"})
        local = card_preview.facts_for_preview(typed, self.compositor.kit, span)
        self.values = {"deck": deck, "local": local}
        self.bank = bank.path
        # Only what has changed since the last time is laid out, or typing would wait for it.
        name, setting = ("fits", bank.address, look.card), (look, language, facts, stamp)
        self._errors = studio().kept(name, dict[QuestionForm, str], setting)

    def piece(self, form: QuestionForm, report: Report) -> Piece | None:
        with _ONE_AT_A_TIME, report.gathering():
            row = card_preview.row_for(form, self.bank, self.compositor.kit)
            return Compositor(self.compositor.context.with_values(**self.values), report).piece(row)
        return None

    def first_error(self, form: QuestionForm) -> str:
        """Returns the code of the card's first error, if it has one. An overflow comes first."""
        if form not in self._errors:
            self.piece(form, report := Report())
            errors = report.errors
            first = errors[0].code if errors else ""
            self._errors[form] = "text-overflow" if overflows(errors) else first
        return self._errors[form]


@lru_cache(maxsize=6)
def _compositor(
    folder: Path,
    language: str | None,
    sample: QuestionForm,
    card: str | None,
    bank: Path,
    stamp: str,
) -> Compositor:
    """Returns a compositor for a deck of one card. It is loaded again when the stamp changes."""
    return Compositor(card_preview.kit_with_sample(folder, language, sample, card, bank), Report())


@routes.post("/api/banks/<kind>/<name>/card")
def card(kind: str, name: str) -> dict[str, Any]:
    bank, asked, report = open_bank(kind, name), body(_Preview), Report()
    look, form = asked.look, asked.question
    language = look.language or (None if look.game else card_preview.language_of(form))
    sample = card_preview.sample_for(form)
    piece = _CardDrawer(bank, look, language, sample).piece(form, report)

    def all_fit(size: str) -> bool:
        drawer = _CardDrawer(bank, look.model_copy(update={"card": size}), language, sample)
        if drawer.first_error(form) == "text-overflow":
            return False
        others = (other for other in bank.questions().forms() if other.id != form.id)
        return all(drawer.first_error(other) != "text-overflow" for other in others)

    found = with_size_hints(report, [look.card], all_fit, has_template=False)
    faces = [piece.front, piece.back if look.place == "back" else None] if piece else []
    with _ONE_AT_A_TIME:
        pictures = [svg_text(face, title=form.id) for face in faces if face]
    return {"faces": pictures, "diagnostics": diagnostics_json(found)}


@routes.post("/api/banks/<kind>/<name>/fit")
def fit(kind: str, name: str) -> dict[str, str]:
    bank, look = open_bank(kind, name), body(Look)
    drawer = _CardDrawer(bank, look, look.language, card_preview.SAMPLE)

    def work(job: Job) -> dict[str, Any]:
        faulty = {}
        for form in bank.questions().forms():
            if code := drawer.first_error(form):
                faulty[form.id] = code
            job.progress(1)
        return {"faulty": faulty}

    return studio().jobs.start(work)
