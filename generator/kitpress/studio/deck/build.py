"""Makes the picked questions into a deck or a whole game, as the command line would."""

import threading
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from flask import Blueprint
from pydantic import Field

from kitpress import building
from kitpress.building.decks import DeckJob, write_deck
from kitpress.building.printing.job import PrintJob
from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.quiz.deck_request import DeckRequest
from kitpress.quiz.merge import BankEditor
from kitpress.source import Schema
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import PICKED, Bank, open_bank
from kitpress.studio.deck.cards import Look
from kitpress.studio.deck.facts import facts_file
from kitpress.studio.jobs import Job
from kitpress.studio.output import OUTPUT
from kitpress.studio.printing import Printer, built_answer

routes = Blueprint("build", __name__)

_ONE_AT_A_TIME = threading.Lock()  # or one deck's key could end up beside another's cards
_PICKED_NOTE = "# The ticked questions of {}. The studio writes this anew, so edit that file.\n"


class _Order(Schema):
    look: Look
    printer: Printer
    count: Annotated[int, Field(ge=1)] | None = None
    shuffle: bool = True


@routes.post("/api/banks/<kind>/<name>/build")
def build(kind: str, name: str) -> dict[str, str]:
    bank, order, workspace = open_bank(kind, name), body(_Order), studio().workspace
    look, printing, left_out = order.look, order.printer.job(), _left_out(bank)
    # In its own game a bank is not replaced but thinned, and so keeps its translations.
    is_own = bank.kit and bank.kit == look.game
    request = DeckRequest(
        () if is_own else (_picked(bank, left_out),),
        count=order.count,
        shuffle=order.shuffle,
        answers=look.answers,
        card=look.card,
        local=facts_file(bank),
    )
    game = workspace.kit(look.game) if look.game else None
    output, out = workspace.path(OUTPUT), workspace.path(f"{OUTPUT}/{bank.address}")

    def made(job: Job) -> dict[str, Any]:
        options = replace(request.read(report := Report()), left_out=left_out)
        if not game:
            deck = DeckJob(options, printing, look.card, look.language, pack=True)
            done = write_deck(deck, out / "deck.pdf", report, job.progress)
            answer = _deck_answer(done.manifest, printing, out.relative_to(output))
            return {**answer, "diagnostics": diagnostics_json(done.diagnostics)}
        choice = building.KitChoice(game, language=look.language, deck=options)
        built = building.build(choice, out, printing)
        answer = built_answer(built, printing, output)
        cards = len(built.manifest["deck"]["cards"])
        return {
            **answer,
            "cards": cards,
            "diagnostics": diagnostics_json([*report, *built.diagnostics]),
        }

    def work(job: Job) -> dict[str, Any]:
        with _ONE_AT_A_TIME:
            return made(job)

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


def _deck_answer(manifest: dict[str, Any], printing: PrintJob, folder: Path) -> dict[str, Any]:
    return {
        "pdf": (folder / "deck.pdf").as_posix(),
        "pages": manifest["sheets"] * (2 if printing.two_sided else 1),
        "sheets": manifest["sheets"],
        "cards": len(manifest["deck"]["cards"]),
        "files": [(folder / name).as_posix() for name in manifest["files"]],
    }
