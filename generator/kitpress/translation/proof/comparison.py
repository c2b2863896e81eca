"""Lays a kit out in two languages, and pairs each piece or page with its translation."""

from collections.abc import Iterator
from itertools import zip_longest

from kitpress.building.checks.translations import cover_notes
from kitpress.building.plugins import load_game
from kitpress.building.printing.press import Press
from kitpress.building.products import pack_files
from kitpress.building.request import PrintOptions
from kitpress.diagnostics import Report
from kitpress.documents import cover_page
from kitpress.documents.frames.column import Column
from kitpress.frame import Frame, Group, Page, Path, Stroke, TextLine, rectangle
from kitpress.geometry import Rect
from kitpress.kit import Component, Kit
from kitpress.layout import Compositor, Context
from kitpress.layout.pictures import cut_out
from kitpress.quiz.in_kit import deck_of
from kitpress.translation.proof.sheets import TEXT_WIDTH, Pair


class Comparison:
    def __init__(self, source: Context, target: Kit, job: PrintOptions) -> None:
        self.left, self.right = Compositor(source, Report()), Compositor(target, Report())
        self.presses = [
            Press(side, job, load_game(side.kit, Report())) for side in (self.left, self.right)
        ]
        self.shown: set[str] = set()  # the ids of the texts that are in some pair
        self._edge = self.left.theme.colours["quiet"]

    def pieces(self, component: Component) -> Iterator[tuple[Pair, list[str]]]:
        """Yields each piece that shows new texts, with the ids of those texts."""
        translated = self.right.kit.components[component.id]
        rows = {row.id: row for row in (*translated.rows, *translated.spares)}
        backs = {""}  # by their words
        for row in (row for row in (*component.rows, *component.spares) if row.id in rows):
            job = Compositor(self.right.context)
            left, right = self.left.piece(row), job.piece(rows[row.id])
            self.right.used.add(job.used)
            ids = [entry.id for entry in job.translations() if entry.id not in self.shown]
            if not (left and right and ids):
                continue
            self.shown.update(ids)
            label = f"{component.id}/{row.id}"
            fronts = (cut_out(piece, piece.front, self._edge) for piece in (left, right))
            yield Pair(label, *fronts), ids
            if left.back and right.back and (words := _words_on(right.back)) not in backs:
                backs.add(words)
                sides = cut_out(left, left.back, self._edge), cut_out(right, right.back, self._edge)
                yield Pair(f"{label}, back", *sides), []

    def documents(self) -> Iterator[tuple[str, list[Pair]]]:
        kit = self.left.kit
        files = {
            "start": None,
            **kit.documents,
            **kit.guides,
            **(pack_files(kit) if deck_of(kit) else {}),
        }
        pages = {
            name: [press.pages(name, press.printing(), file) for press in self.presses]
            for name, file in files.items()
        }
        covers = [
            side.take(cover_page(side.context, press.printing(translation=cover_notes(side))))
            for side, press in zip((self.left, self.right), self.presses, strict=True)
        ]
        self.shown.update(entry.id for entry in self.right.translations())
        for name, sides in {"cover": covers, **pages}.items():
            pairs = [
                Pair(f"{name}, page {number}", self._sheet(left), self._sheet(right))
                for number, (left, right) in enumerate(zip_longest(*sides), 1)
            ]
            yield name, pairs

    def texts(self, id: str, source: str, translation: str) -> Pair:
        """Returns the two texts as they are typed, with their braces."""
        frames = []
        for press, text in zip(self.presses, (source, translation), strict=True):
            side = press.compositor
            passage = side.passage([text or "–"], {}, side.theme.styles["body"], side.kit.span)
            frames.append(Column(side, {}, press.printing(), TEXT_WIDTH).text(passage, TEXT_WIDTH))
        return Pair(id, *(frame if frame.height else Frame(TEXT_WIDTH, 1) for frame in frames))

    def _sheet(self, page: Page | None) -> Frame:
        size = self.presses[0].options.paper.size
        edge = Path(rectangle(Rect(0, 0, *size)), stroke=Stroke(self._edge, 0.3))
        return Frame(*size, (*(page.frame.items if page else ()), edge))


def _words_on(frame: Frame) -> str:
    lines = (item.text for item in frame.items if isinstance(item, TextLine))
    groups = (_words_on(item.frame) for item in frame.items if isinstance(item, Group))
    return "".join(filter(str.isalpha, "".join((*lines, *groups))))
