"""Makes the picked questions into a deck or a whole game, as the command line would."""

from dataclasses import replace
from typing import Any

from flask import Blueprint

from kitpress.building import jobs
from kitpress.building.options import read_request
from kitpress.choices import USUAL_CARD
from kitpress.source import Schema
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import open_bank
from kitpress.studio.deck.cards import Look
from kitpress.studio.jobs import Job
from kitpress.studio.made import Made, start_making
from kitpress.studio.printing import PrinterForm, built_answer, print_words

routes = Blueprint("build", __name__)


class _Order(Schema):
    look: Look
    printer: PrinterForm
    count: int | None = None
    shuffle: bool = True


@routes.post("/api/banks/<kind>/<name>/build")
def build(kind: str, name: str) -> dict[str, Any]:
    bank, order, workspace = open_bank(kind, name), body(_Order), studio().workspace
    look = order.look
    # In its own game a bank is not replaced, so that it keeps its translations.
    is_own = bank.kit and bank.kit == look.game
    request = read_request(
        kit=workspace.kit(look.game) if look.game else None,
        pack=None if look.game else True,
        language=look.language,
        questions=None if is_own else bank.path,
        count=order.count,
        shuffle=order.shuffle,
        answers=look.answers,
        # The page starts at the usual size, and a game's template may have a size of its own.
        card=None if look.game and look.card == USUAL_CARD else look.card,
        **order.printer.options(),
    )

    cache = studio().layout_cache

    def work(job: Job, made: Made) -> dict[str, Any]:
        out = made.folder if look.game else made.folder / "deck.pdf"
        built = jobs.build(replace(request, out=out), job.progress, cache)
        return built_answer(built, request, made)

    game = look.game != name and look.game
    return start_making([name, game, look.language, *print_words(request)], work)
