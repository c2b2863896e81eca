"""Print a kit."""

from pathlib import Path
from typing import Annotated, Any, Literal

from flask import Blueprint, abort
from pydantic import Field

from kitpress import pipeline
from kitpress.geometry import Point
from kitpress.impose import paper_named
from kitpress.pipeline.calibration import write_calibration
from kitpress.pipeline.print_job import PrintJob
from kitpress.source import Schema
from kitpress.studio.answers import body, told
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job
from kitpress.studio.shell import OUTPUT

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
    printer: Printer


def built_answer(built: pipeline.Built, job: PrintJob, output: Path) -> dict[str, Any]:
    """What the page needs to show a built kit's sheets, and offer its files."""
    sheets = built.manifest["sheets"]
    folder = built.folder.relative_to(output).as_posix()
    return {
        "pdf": f"{folder}/kit.pdf",
        "pages": sheets * (2 if job.two_sided else 1),
        "sheets": sheets,
        "part_sheets": built.manifest["part_sheets"],
        "files": [f"{folder}/{name}" for name in built.manifest["files"] if "/" not in name],
        "diagnostics": told(built.diagnostics),
    }


@routes.post("/api/kits/<name>/build")
def build(name: str) -> dict[str, str]:
    order, workspace = body(_Order), studio().workspace
    choice = pipeline.KitChoice(
        workspace.kit(name), language=order.language, variant=order.variant, fallback=order.fallback
    )
    printing, output = order.printer.job(), workspace.path(OUTPUT)

    def work(job: Job) -> dict[str, Any]:
        return built_answer(pipeline.build(choice, output, printing), printing, output)

    return studio().jobs.start(work)


@routes.post("/api/calibration")
def calibration() -> dict[str, str]:
    try:
        write_calibration(body(Printer).job(), studio().workspace.path(f"{OUTPUT}/calibration.pdf"))
    except ValueError as error:
        abort(400, str(error))
    return {"file": "calibration.pdf"}
