"""Draws the pictures of gallery.md from its own examples: `python docs/gallery.py`."""

import io
import re
import shutil
import tempfile
from pathlib import Path
from textwrap import indent

from PIL import Image

from kitpress import bundled
from kitpress.diagnostics import Report
from kitpress.export import pdf_bytes, png_bytes
from kitpress.frame import Frame, Page, Piece, Stroke, place, polyline
from kitpress.frame import Path as Line
from kitpress.kit import load_kit
from kitpress.layout import Compositor
from kitpress.layout.pictures import cut_out
from kitpress.quiz.in_kit import add_decks

DOCS = Path(__file__).parent
GAP, DPI, EDGE = 4.0, 76, "#556078"
HEAD = """\
format: 1
id: gallery
language: en
title: Gallery
words:
  topics: {prevent: Prevent fire, alarm: Smoke alarms, escape: Get out, help: Get help}
components:
"""


def write_kit(folder: Path) -> Path:
    """A kit of all the examples, with the starters' pictures and questions."""
    for starter in sorted(bundled.starters().values()):
        shutil.copytree(starter, folder, dirs_exist_ok=True)
    shutil.copyfile(DOCS.parent / "content/get-ready/art/cover.svg", folder / "art/village.svg")
    examples = re.findall(r"(?ms)^```yaml\n(.*?)^```$", (DOCS / "gallery.md").read_text("utf-8"))
    (folder / "kit.yaml").write_text(HEAD + indent("".join(examples), "  "), "utf-8")
    return folder


def faces(piece: Piece) -> list[Frame]:
    folds = [Line(polyline(fold), stroke=Stroke(EDGE, 0.3, (1.5, 1.5))) for fold in piece.folds]
    front = Frame(*piece.size, (*cut_out(piece, piece.front, EDGE).items, *folds))
    return (
        [front, cut_out(piece, piece.back, EDGE)] if piece.back and piece.back_matters else [front]
    )


def side_by_side(frames: list[Frame]) -> Image.Image:
    height, left, items = max(frame.height for frame in frames) + 2 * GAP, GAP, []
    for frame in frames:
        items.append(place(frame, left, (height - frame.height) / 2))
        left += frame.width + GAP
    pdf = pdf_bytes([Page(Frame(left, height, tuple(items)))], title="Gallery", language="en")
    return Image.open(io.BytesIO(png_bytes(pdf, 0, DPI))).convert("RGB").quantize(128)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        report = Report()
        kit = add_decks(load_kit(write_kit(Path(scratch)), report), report)
        compositor = Compositor(kit, report)
        pieces = {id: compositor.pieces(component) for id, component in kit.components.items()}
        report.stop_on_errors()
        (DOCS / "pictures/gallery").mkdir(exist_ok=True)
        for id, own in pieces.items():
            picture = side_by_side([face for piece in own for face in faces(piece)])
            picture.save(DOCS / f"pictures/gallery/{id}.png", optimize=True)
