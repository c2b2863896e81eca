"""Print a kit."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from flask import Blueprint, abort
from pydantic import Field

from kitpress import building
from kitpress.building.printing.calibration import write_calibration
from kitpress.building.printing.job import PrintJob
from kitpress.diagnostics import InputError, Report
from kitpress.geometry import Point
from kitpress.impose import paper_named
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.deck_request import DeckRequest
from kitpress.source import Schema
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import open_bank
from kitpress.studio.deck.facts import facts_file
from kitpress.studio.jobs import Job
from kitpress.studio.output import OUTPUT, page_count

routes = Blueprint("printing", __name__)

_Offset = Annotated[float, Field(ge=-20, le=20)]


class Printer(Schema):
    """What the page's form for the printer sends."""

    paper: str = "a4"
    sides: Literal["one", "long", "short", "by-hand", "fold"] = "one"
    ink: Literal["colour", "grey", "low"] = "colour"
    copies: Annotated[int, Field(ge=1, le=200)] = 1
    offset: tuple[_Offset, _Offset] = (0, 0)

    def job(self) -> PrintJob:
        layout: Any = {"one": "single", "fold": "fold"}.get(self.sides, "duplex")
        try:
            return PrintJob(
                paper_named(self.paper),
                layout=layout,
                flip="short" if self.sides == "short" else "long",
                back_offset=Point(*self.offset),
                ink=self.ink,
                split=self.sides == "by-hand",
                copies=self.copies,
            )
        except ValueError as error:
            abort(400, str(error))


class _Order(Schema):
    language: str
    variant: str | None = None
    fallback: bool = False
    part: str | None = None  # a component, to print again by itself
    printer: Printer


def built_answer(built: building.Built, job: PrintJob, output: Path) -> dict[str, Any]:
    """What the page needs to show a built kit's sheets, and offer its files."""
    folder, stem = built.folder.relative_to(output).as_posix(), "reprint" if job.only else "kit"
    pages = page_count(built.folder / f"{stem}.pdf")
    names = (name for name in built.manifest["files"] if "/" not in name)
    return {
        "pdf": f"{folder}/{stem}.pdf",
        "pages": pages,
        "sheets": pages // 2 if job.two_sided else pages,
        "part_sheets": built.manifest["part_sheets"],
        "files": [f"{folder}/{name}" for name in names if not job.only or name.startswith(stem)],
        "diagnostics": diagnostics_json(built.diagnostics),
    }


@routes.post("/api/kits/<name>/build")
def build(name: str) -> dict[str, str]:
    order, workspace = body(_Order), studio().workspace
    deck = _deck_as_chosen(name)
    choice = building.KitChoice(
        workspace.kit(name),
        language=order.language,
        variant=order.variant,
        fallback=order.fallback,
        deck=deck,
    )
    printing = replace(order.printer.job(), only=(order.part,) if order.part else ())
    output = workspace.path(OUTPUT)

    def work(job: Job) -> dict[str, Any]:
        answer = built_answer(building.build(choice, output, printing), printing, output)
        return {**answer, "as_chosen": deck != DeckOptions()}

    return studio().jobs.start(work)


def _deck_as_chosen(name: str) -> DeckOptions:
    """A question that was unticked in "Make a deck" must not come back here, nor a fact go."""
    try:
        bank = open_bank("kits", name)
    except InputError:  # it has no questions that the studio can edit
        return DeckOptions()
    options = DeckRequest(local=facts_file(bank)).read(Report())
    return replace(options, left_out=frozenset(bank.left_out()))


@routes.post("/api/calibration")
def calibration() -> dict[str, str]:
    try:
        write_calibration(body(Printer).job(), studio().workspace.path(f"{OUTPUT}/calibration.pdf"))
    except ValueError as error:
        abort(400, str(error))
    return {"file": "calibration.pdf"}
