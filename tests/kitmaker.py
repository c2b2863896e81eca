"""Small kits for tests, and ways to read back what kitpress makes of them."""

import shutil
from textwrap import dedent

import pypdfium2
from click.testing import CliRunner

from kitpress import bundled
from kitpress.building.proof import make_proof
from kitpress.building.request import open_kit
from kitpress.cli import main
from kitpress.diagnostics import Report
from kitpress.frame import Group, TextLine
from kitpress.geometry import IDENTITY, Point
from kitpress.kit import load_kit as read_kit
from kitpress.layout import Compositor, LayoutCache
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.in_kit import add_decks

KIT = """\
format: 1
id: tiny
language: en
numbers:
  days: 30
components:
  cards:
    template: card
    rows:
      - id: first
        text: Run uphill
"""
CARD = """\
size: poker
layers:
  - text: "{{ card.text }}"
    box: {inset: 5mm}
"""
# For the bundled kits, so that a test lays out only what the tests before it have not.
SHARED_CACHE = LayoutCache()


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text if isinstance(text, bytes) else dedent(text).encode())
    return folder


def tiny_kit(tmp_path, kit=KIT, card=CARD, files=None):
    return write(tmp_path / "tiny", {"kit.yaml": kit, "templates/card.yaml": card, **(files or {})})


def copy_of(name, tmp_path):
    return shutil.copytree(bundled.kits()[name], tmp_path / name)


def edit(file, old, new):
    """Replaces the first `old`, and returns the line where it began."""
    text = file.read_text("utf-8")
    line = text[: text.index(old)].count("\n") + 1
    file.write_text(text.replace(old, new, 1), "utf-8")
    return line


def load_kit(folder, report, *changes, deck=None, **more):
    """The kit with its question cards."""
    return add_decks(read_kit(folder, report, *changes, **more), report, deck or DeckOptions())


def lay_out(folder, component="cards", **changes):
    """The component's pieces, and the diagnostics."""
    report = Report()
    kit = load_kit(folder, report, **changes)
    return Compositor(kit, report).pieces(kit.components[component]), list(report)


def proof_of(request):
    """A bundled kit's proof, and its diagnostics."""
    report = Report()
    return make_proof(open_kit(request, report), request, report, cache=SHARED_CACHE), report


def drawn(frame, transform=IDENTITY):
    """Every path and line of text, with the transform that puts it on the frame."""
    for item in frame.items:
        if isinstance(item, Group):
            yield from drawn(item.frame, item.transform.then(transform))
        else:
            yield item, transform


def lines_of(frame):
    """Each line of text, with where its left end lies."""
    lines = ((item, to) for item, to in drawn(frame) if isinstance(item, TextLine))
    return [(line, to.apply(Point(line.x, line.y))) for line, to in lines]


def words_on(frame):
    return " ".join(" ".join(line.text for line, _ in lines_of(frame)).split())


def pdf_text(path):
    """The text of each page, with its white space folded."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in pdf]


def places(diagnostics):
    """Each diagnostic as (code, file's name, line)."""
    return [
        (found.code, found.span.file.replace("\\", "/").rsplit("/")[-1], found.span.line)
        for found in diagnostics
    ]


def kitpress(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
