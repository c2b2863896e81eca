"""Lays a kit out in two languages, and pairs each piece or page with its translation."""

from collections.abc import Iterable, Iterator, Sequence, Set
from itertools import zip_longest

from kitpress.building.checks.translations import cover_notes
from kitpress.building.plugins import load_game
from kitpress.building.printing.press import COVER, Press
from kitpress.building.products import pack_files
from kitpress.building.request import PrintOptions
from kitpress.diagnostics import Report
from kitpress.documents.frames.column import Column
from kitpress.frame import Frame, Group, Page, Path, Stroke, TextLine, rectangle
from kitpress.geometry import Rect
from kitpress.kit import Component, Kit
from kitpress.kit.document_parts import DocumentFiles
from kitpress.kit.languages import Translation
from kitpress.layout import Compositor, Context
from kitpress.layout.pictures import cut_out
from kitpress.quiz.in_kit import deck_of
from kitpress.translation.proof.sheets import TEXT_WIDTH, Pair
from kitpress.translation.proof.states import state_of, states_of


class Comparison:
    def __init__(
        self, source: Context, target: Kit, job: PrintOptions, wanted: Set[str] | None = None
    ) -> None:
        """With `wanted`, it leaves out what has none of the texts with those ids."""
        self._wanted = wanted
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
            right = job.piece(rows[row.id])
            self.right.used.add(job.used)
            ids = [entry.id for entry in job.translations() if entry.id not in self.shown]
            is_wanted = self.wants(set(ids) - {self.left.kit.title.id})  # that is on many pieces
            if not (right and ids and is_wanted and (left := self.left.piece(row))):
                continue
            self.shown.update(ids)
            label = f"{component.id}/{row.id}"
            fronts = cut_out(left, left.front, self._edge), cut_out(right, right.front, self._edge)
            yield Pair(label, *fronts, states_of(job.translations())), ids
            if left.back and right.back and (words := _words_on(right.back)) not in backs:
                backs.add(words)
                sides = cut_out(left, left.back, self._edge), cut_out(right, right.back, self._edge)
                yield Pair(f"{label}, back", *sides), []

    def wants(self, ids: Iterable[str]) -> bool:
        return self._wanted is None or not self._wanted.isdisjoint(ids)

    def documents(self) -> Iterator[tuple[str, str, list[Pair]]]:
        """Yields the name, the states and the pages of each. Unfinished ones are not wanted."""
        kit = self.left.kit
        files = {
            COVER: None,
            "start": None,
            **kit.documents,
            **kit.guides,
            **(pack_files(kit) if deck_of(kit) else {}),
        }
        for name, file in files.items():
            press = self.presses[1].for_trial()
            translated = self._pages(press, name, file, cover_notes(self.right))
            entries = press.compositor.translations()
            ids = [entry.id for entry in entries]
            is_finished = all(entry.state != "missing" for entry in entries)
            if self._wanted is None or (is_finished and self.wants(ids)):
                self.shown.update(ids)
                sides = zip_longest(self._pages(self.presses[0], name, file), translated)
                pairs = [
                    Pair(f"{name}, page {number}", self._sheet(left), self._sheet(right))
                    for number, (left, right) in enumerate(sides, 1)
                ]
                yield name, states_of(entries), pairs

    def _pages(
        self, press: Press, name: str, file: DocumentFiles | None, notes: Sequence[str] = ()
    ) -> list[Page]:
        printing = press.printing()
        return press.cover(printing, notes) if name == COVER else press.pages(name, printing, file)

    def texts(self, entry: Translation) -> Pair:
        """Returns the two texts as they are typed, with their braces."""
        sides = self.text(entry.source), self.text(entry.text, is_translation=True)
        return Pair(entry.id, *sides, state_of(entry))

    def text(self, text: str, is_translation: bool = False, width: float = TEXT_WIDTH) -> Frame:
        press = self.presses[is_translation]
        side = press.compositor
        passage = side.passage([text or "–"], {}, side.theme.styles["body"], side.kit.span)
        frame = Column(side, {}, press.printing(), width).text(passage, width)
        return frame if frame.height else Frame(width, 1)

    def _sheet(self, page: Page | None) -> Frame:
        size = self.presses[0].options.paper.size
        edge = Path(rectangle(Rect(0, 0, *size)), stroke=Stroke(self._edge, 0.3))
        return Frame(*size, (*(page.frame.items if page else ()), edge))


def _words_on(frame: Frame) -> str:
    lines = (item.text for item in frame.items if isinstance(item, TextLine))
    groups = (_words_on(item.frame) for item in frame.items if isinstance(item, Group))
    return "".join(filter(str.isalpha, "".join((*lines, *groups))))
