"""Draws the manual's pictures of the kits and the library: `python docs/pictures.py`."""

import io
import math
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from example_results import LOGO, example_rows
from PIL import Image

import kitpress
from kitpress.diagnostics import Report
from kitpress.export import pdf_bytes, png_bytes
from kitpress.frame import Frame, Page, place
from kitpress.kit import load_kit
from kitpress.layout import Compositor
from kitpress.source.library import PREFIX, search_library
from kitpress.source.sheets.writing import csv_of

GAP, HEIGHT = 14, 500
# Each page as what to build, a file, and a page number from 0.
PICTURES = {
    "runami": [
        ("runami", "kit", 0),
        ("runami", "rulebook", 0),
        ("runami", "parts/questions", 1),
        ("runami", "kit", 18),
    ],
    "survivors": [
        ("survivors", file, 0) for file in ("kit", "parts/hexes", "parts/god", "parts/calendar")
    ],
    "get-ready": [
        ("get-ready", "kit", 0),
        ("get-ready", "rulebook", 0),
        ("get-ready", "parts/board", 2),
        ("get-ready", "parts/questions", 0),
    ],
    "layouts": [
        ("runami", "parts/questions", 0),
        ("runami --layout duplex", "parts/questions", 0),
        ("runami --layout duplex", "parts/questions", 1),
        ("runami --layout fold", "parts/questions", 0),
    ],
    "inks": [(f"runami --ink {ink}", "kit", 18) for ink in ("colour", "grey", "low")],
    "languages": [(f"runami --lang {tag}", "parts/questions", 0) for tag in ("id", "ar", "th")],
}
LIBRARY_COLUMNS = 10
LIBRARY_KIT = """\
format: 1
id: library
language: en
components:
  pictures:
    template: labelled
    rows:
"""
LABELLED = """\
size: 28mm x 27mm
layers:
  - {art: "library/{{ card.id }}", box: {top: 2mm, width: 18mm, height: 18mm}}
  - {text: "{{ card.id }}", size: 8pt, align: centre, box: {top: 21mm}}
"""


@cache
def built(arguments: str, scratch: str) -> Path:
    out = Path(tempfile.mkdtemp(dir=scratch))
    command = [sys.executable, "-m", "kitpress", "build", *arguments.split(), "--out", out]
    subprocess.run(command, check=True, capture_output=True)
    return next(out.glob("*/*/kit.pdf")).parent


def example_report(scratch: str) -> Path:
    manifest = built("runami", scratch) / "manifest.json"
    table, logo, out = (Path(scratch, name) for name in ("example.csv", "logo.svg", "report.pdf"))
    table.write_bytes(csv_of(example_rows(manifest, 240)))
    logo.write_text(LOGO, "utf-8")
    kitpress.results(table, manifest, out, title="Example, with invented data", logo=logo)
    return out


def page(pdf: Path, number: int) -> Image.Image:
    shot = Image.open(io.BytesIO(png_bytes(pdf.read_bytes(), number, 130)))
    return shot.resize((shot.width * HEIGHT // shot.height, HEIGHT))


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width = sum(shot.width + GAP for shot in shots) + GAP
    picture, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#d5dbe5"), GAP
    for shot in shots:
        picture.paste(shot, (left, GAP))
        left += shot.width + GAP
    return picture.quantize(256)


def library_sheet(folder: Path) -> Frame:
    """Lays out every picture of the library above its name."""
    rows = (f"      - id: {picture.name.removeprefix(PREFIX)}\n" for picture in search_library())
    (folder / "templates").mkdir()
    (folder / "templates/labelled.yaml").write_text(LABELLED, "utf-8")
    (folder / "kit.yaml").write_text(LIBRARY_KIT + "".join(rows), "utf-8")
    kit = load_kit(folder, report := Report())
    pieces = Compositor(kit, report).pieces(kit.components["pictures"])
    report.stop_on_errors()
    width, height = pieces[0].size
    items = tuple(
        place(piece.front, at % LIBRARY_COLUMNS * width, at // LIBRARY_COLUMNS * height)
        for at, piece in enumerate(pieces)
    )
    return Frame(LIBRARY_COLUMNS * width, math.ceil(len(items) / LIBRARY_COLUMNS) * height, items)


def draw(name: str, scratch: str) -> Image.Image:
    if name == "library":
        pdf = pdf_bytes([Page(library_sheet(Path(scratch)))], title=name, language="en")
        return Image.open(io.BytesIO(png_bytes(pdf, 0, 100))).convert("RGB").quantize(256)
    if name == "results":
        report = example_report(scratch)
        return side_by_side([page(report, n) for n in range(3)])
    pages = PICTURES[name]
    return side_by_side([page(built(how, scratch) / f"{file}.pdf", n) for how, file, n in pages])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or [*PICTURES, "library", "results"]:
            draw(name, scratch).save(Path(__file__).parent / f"pictures/{name}.png", optimize=True)
