"""Makes the picked questions into a deck or a whole game, as the command line would."""

import threading
from pathlib import Path
from typing import Any

from flask import Blueprint

from kitpress.building import jobs
from kitpress.building.options import read_request
from kitpress.choices import USUAL_CARD
from kitpress.diagnostics import InputError, Span, fault
from kitpress.quiz.merge import BankEditor
from kitpress.source import Schema
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import PICKED, Bank, open_bank
from kitpress.studio.deck.cards import Look
from kitpress.studio.deck.facts import facts_file
from kitpress.studio.jobs import Job
from kitpress.studio.output import OUTPUT
from kitpress.studio.printing import PrinterForm, built_answer

routes = Blueprint("build", __name__)

_ONE_AT_A_TIME = threading.Lock()  # or one deck's key could end up beside another's cards
_PICKED_NOTE = "# The ticked questions of {}. The studio writes this anew, so edit that file.\n"


class _Order(Schema):
    look: Look
    printer: PrinterForm
    count: int | None = None
    shuffle: bool = True


@routes.post("/api/banks/<kind>/<name>/build")
def build(kind: str, name: str) -> dict[str, str]:
    bank, order, workspace = open_bank(kind, name), body(_Order), studio().workspace
    look, left_out = order.look, _left_out(bank)
    output, out = workspace.path(OUTPUT), workspace.path(f"{OUTPUT}/{bank.address}")
    # In its own game a bank is not replaced, so that it keeps its translations.
    is_own = bank.kit and bank.kit == look.game
    request = read_request(
        kit=workspace.kit(look.game) if look.game else None,
        out=out if look.game else out / "deck.pdf",
        pack=None if look.game else True,
        language=look.language,
        questions=None if is_own else _picked(bank, left_out),
        left_out=left_out,
        count=order.count,
        shuffle=order.shuffle,
        answers=look.answers,
        # The page starts at the usual size, and a game's template may have a size of its own.
        card=None if look.game and look.card == USUAL_CARD else look.card,
        local=facts_file(bank),
        **order.printer.options(),
    )

    def work(job: Job) -> dict[str, Any]:
        with _ONE_AT_A_TIME:
            return built_answer(jobs.build(request, job.progress), request, output)

    return studio().jobs.start(work)


def _left_out(bank: Bank) -> frozenset[str]:
    if (questions := bank.questions()).errors:
        raise InputError(questions.errors)
    ids = set(questions.ids)
    left_out = ids & bank.left_out()
    if ids == left_out:
        raise fault(Span(bank.path.name), "no-questions", "no question is ticked")
    return frozenset(left_out)


def _picked(bank: Bank, left_out: frozenset[str]) -> Path:
    """A file with just the ticked questions."""
    if not left_out:
        return bank.path
    note, old = _PICKED_NOTE.format(bank.path.name), bank.file(PICKED).text()
    if old and not old.startswith(note):
        message = f"{PICKED} is in the way, and the studio did not write it"
        raise fault(Span(PICKED), "would-overwrite", message, "rename it")
    editor = BankEditor(bank.file())
    for id in left_out:
        editor.remove(id)
    text = editor.edited().text()
    bank.keep({PICKED: (note + text).encode()})
    return bank.beside(PICKED)
