"""Draws the manual's pictures of the bundled kits: `python docs/pictures.py`."""

import io
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path

from example_results import LOGO, example_rows
from PIL import Image

import kitpress
from kitpress.export import png_bytes
from kitpress.source.sheets.writing import csv_of

GAP, HEIGHT = 14, 500
# Each page as what to build, a file, and a page number from 0.
PICTURES = {
    "runami": [
        ("runami", "kit", 0),
        ("runami", "rulebook", 0),
        ("runami", "parts/questions", 1),
        ("runami", "kit", 19),
    ],
    "survivors": [
        ("survivors", file, 0) for file in ("kit", "parts/hexes", "parts/god", "parts/calendar")
    ],
    "layouts": [
        ("runami", "parts/questions", 0),
        ("runami --layout duplex", "parts/questions", 0),
        ("runami --layout duplex", "parts/questions", 1),
        ("runami --layout fold", "parts/questions", 0),
    ],
    "inks": [(f"runami --ink {ink}", "kit", 19) for ink in ("colour", "grey", "low")],
    "languages": [(f"runami --lang {tag}", "parts/questions", 0) for tag in ("id", "ar", "th")],
}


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


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or [*PICTURES, "results"]:
            if name == "results":
                report = example_report(scratch)
                shots = [page(report, n) for n in range(3)]
            else:
                shots = [
                    page(built(how, scratch) / f"{file}.pdf", n) for how, file, n in PICTURES[name]
                ]
            side_by_side(shots).save(Path(__file__).parent / f"pictures/{name}.png", optimize=True)
