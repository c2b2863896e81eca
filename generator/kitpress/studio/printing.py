"""What every page that prints shares: the printer's settings, its test sheet, and the answer."""

from pathlib import Path
from typing import Any, Literal

from flask import Blueprint

from kitpress.building.jobs import Built
from kitpress.building.options import read_print_options
from kitpress.building.printers import write_calibration
from kitpress.building.request import BuildRequest, PrintOptions
from kitpress.choices import Flip, Ink, Layout
from kitpress.diagnostics import Choose, Option, Span, fault
from kitpress.impose.calibration import ControlWords
from kitpress.source import Schema
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.jobs import Job
from kitpress.studio.made import Made, start_making
from kitpress.studio.naming import page_language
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


class _TestSheet(Schema):
    printer: PrinterForm
    words: ControlWords


def print_words(options: PrintOptions) -> list[object]:
    """Returns the words that tell one printing from another in a file's name."""
    return [
        options.paper.name.lower(),
        options.ink != Ink.COLOUR and options.ink,
        options.layout != Layout.SINGLE and options.layout,
        options.copies > 1 and f"x{options.copies}",
    ]


def built_answer(
    built: Built, request: BuildRequest, made: Made, instead: str | None = None
) -> dict[str, Any]:
    """Returns what the page needs to show the sheets of a kit or deck, and to offer its files.

    `instead` names the PDF that is wanted in place of the whole kit.
    """
    pdf = built.pdf.with_stem(instead) if instead else built.pdf
    folder, pages = made.address(built.folder), page_count(pdf)
    halves = [f"{pdf.stem}-fronts.pdf", f"{pdf.stem}-backs.pdf"]
    names = [name for name in built.manifest["files"] if "/" not in name]
    whole = built.pdf.stem, f"{built.pdf.stem}-fronts", f"{built.pdf.stem}-backs"
    pack = [n for n in names if n not in (pdf.name, *halves) and Path(n).stem not in whole]
    deck = built.manifest.get("deck")
    return {
        "pdf": f"{folder}/{pdf.name}",
        "by_hand": [f"{folder}/{name}" for name in halves if name in names] or None,
        "pages": pages,
        "sheets": pages // 2 if request.two_sided else pages,
        "sheets_to_cut": built.manifest.get("sheets_to_cut"),
        "cards": len(deck["cards"]) if deck else 0,
        "files": [] if request.only else [f"{folder}/{name}" for name in pack],
        "diagnostics": diagnostics_json(built.diagnostics),
    }


@routes.post("/api/calibration")
def calibration() -> dict[str, Any]:
    asked, language = body(_TestSheet), page_language()
    options = read_print_options(**asked.printer.options())

    def work(job: Job, made: Made) -> dict[str, Any]:
        file = made.folder / "test-sheet.pdf"
        try:
            write_calibration(options, file, asked.words, language)
        except ValueError as error:
            raise fault(Span(Option("paper")), "bad-value", str(error), Choose("paper")) from None
        return {"file": made.address(file)}

    offset = "x{:+g} y{:+g}".format(*options.back_offset).replace(".", ",")
    return start_making(["test-sheet", options.paper.name.lower(), offset], work)
