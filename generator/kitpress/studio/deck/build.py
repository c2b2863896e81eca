"""Makes the picked questions into a deck or a whole game, as the command line would."""

from dataclasses import replace
from typing import Any

from flask import Blueprint

from kitpress.building import jobs
from kitpress.building.options import read_request
from kitpress.building.request import BuildRequest, open_kit
from kitpress.choices import FLIPCHART, USUAL_CARD
from kitpress.diagnostics import Report
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Schema
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import Bank, open_bank
from kitpress.studio.deck.cards import Look
from kitpress.studio.jobs import Job
from kitpress.studio.made import Made, start_making
from kitpress.studio.printing import PrinterForm, built_answer, print_words

routes = Blueprint("build", __name__)


class _Order(Schema):
    look: Look
    printer: PrinterForm
    shuffle: bool = True


def _request(bank: Bank, look: Look, **options: object) -> BuildRequest:
    # In its own game a bank is not replaced, so that it keeps its translations.
    is_own = bank.kit and bank.kit == look.game
    return read_request(
        kit=studio().workspace.kit(look.game) if look.game else None,
        pack=None if look.game else True,
        language=look.language,
        questions=None if is_own else bank.path,
        count=look.count,
        fill=look.fill and bool(look.game) and not is_own,
        answers=look.place,
        # The page starts at the usual size, and a game's template may have a size of its own.
        card=None if look.game and look.card == USUAL_CARD else look.card,
        **options,
    )


@routes.post("/api/banks/<kind>/<name>/picked")
def picked(kind: str, name: str) -> dict[str, Any]:
    """Returns which questions a build would print. The build itself reports any mistakes."""
    request = _request(open_bank(kind, name), body(Look))
    with (report := Report()).gathering():
        if deck := deck_of(open_kit(request, report)):
            return deck.places()
    return {}


@routes.post("/api/banks/<kind>/<name>/build")
def build(kind: str, name: str) -> dict[str, Any]:
    bank, order = open_bank(kind, name), body(_Order)
    look = order.look
    request = _request(bank, look, shuffle=order.shuffle, **order.printer.options())
    cache = studio().layout_cache

    def work(job: Job, made: Made) -> dict[str, Any]:
        out = made.folder if look.game else made.folder / "deck.pdf"
        built = jobs.build(replace(request, out=out), job.progress, cache)
        return built_answer(built, request, made)

    game = look.game != name and look.game
    flipchart = look.card == FLIPCHART and FLIPCHART
    return start_making([name, game, flipchart, look.language, *print_words(request)], work)
