"""Print a kit."""

from dataclasses import replace
from typing import Any, Literal

from flask import Blueprint

from kitpress.building.jobs import Built, build
from kitpress.building.options import read_print_options, read_request
from kitpress.building.printers import write_calibration
from kitpress.building.request import BuildRequest, PrintOptions
from kitpress.choices import Flip, Ink, Layout
from kitpress.source import Schema
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job
from kitpress.studio.made import Made, start_making
from kitpress.studio.output import page_count

routes = Blueprint("printing", __name__)

# What each entry of the page's "Sides" list stands for.
_SIDES: dict[str, dict[str, object]] = {
    "one": {},
    "long": {"layout": Layout.DUPLEX},
    "short": {"layout": Layout.DUPLEX, "flip": Flip.SHORT},
    "by-hand": {"split": True},
    "fold": {"layout": Layout.FOLD},
}
# The notices which say that choices from the page "Make a deck" were used.
_AS_CHOSEN = ("left-out", "local-facts")


class PrinterForm(Schema):
    paper: str | None = None
    sides: Literal["one", "long", "short", "by-hand", "fold"] = "one"
    ink: str | None = None
    copies: int | None = None
    offset: tuple[float, float] = (0, 0)

    def options(self) -> dict[str, object]:
        # The page hides the offset, but keeps it, while only one side is printed.
        offset = None if self.sides in ("one", "fold") else self.offset
        chosen = {"paper": self.paper, "ink": self.ink, "copies": self.copies}
        return {**chosen, **_SIDES[self.sides], "back_offset": offset}


class _Order(Schema):
    language: str
    variant: str | None = None
    fallback: bool = False
    part: str | None = None  # a component, to print again by itself
    printer: PrinterForm


def print_words(options: PrintOptions) -> list[object]:
    """Returns the words that tell one printing from another in a file's name."""
    return [
        options.paper.name.lower(),
        options.ink != Ink.COLOUR and options.ink,
        options.layout != Layout.SINGLE and options.layout,
        options.copies > 1 and f"x{options.copies}",
    ]


def built_answer(built: Built, request: BuildRequest, made: Made) -> dict[str, Any]:
    """Returns what the page needs to show the sheets of a kit or deck, and to offer its files."""
    pdf = built.pdf.with_stem("reprint") if request.only else built.pdf
    folder, pages = made.address(built.folder), page_count(pdf)
    names = (name for name in built.manifest["files"] if "/" not in name)
    deck = built.manifest.get("deck")
    return {
        "pdf": f"{folder}/{pdf.name}",
        "pages": pages,
        "sheets": pages // 2 if request.two_sided else pages,
        "part_sheets": built.manifest.get("part_sheets"),
        "cards": len(deck["cards"]) if deck else 0,
        "files": [f"{folder}/{n}" for n in names if not request.only or n.startswith(pdf.stem)],
        "diagnostics": diagnostics_json(built.diagnostics),
    }


@routes.post("/api/kits/<name>/build")
def build_kit(name: str) -> dict[str, Any]:
    order, workspace = body(_Order), studio().workspace
    request = read_request(
        kit=workspace.kit(name),
        language=order.language,
        variant=order.variant,
        fallback=order.fallback,
        only=order.part,
        **order.printer.options(),
    )

    cache = studio().layout_cache

    def work(job: Job, made: Made) -> dict[str, Any]:
        built = build(replace(request, out=made.folder), job.progress, cache)
        as_chosen = any(found.code in _AS_CHOSEN for found in built.diagnostics)
        return {**built_answer(built, request, made), "as_chosen": as_chosen}

    words = [name, order.variant, order.language, order.part, *print_words(request)]
    return start_making(words, work)


@routes.post("/api/calibration")
def calibration() -> dict[str, Any]:
    options = read_print_options(**body(PrinterForm).options())

    def work(job: Job, made: Made) -> dict[str, Any]:
        write_calibration(options, file := made.folder / "test-sheet.pdf")
        return {"file": made.address(file)}

    offset = "x{:+g} y{:+g}".format(*options.back_offset).replace(".", ",")
    return start_making(["test-sheet", options.paper.name.lower(), offset], work)
