"""Draws a tagged page, with all that is on it marked either as content or as an artifact."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

from kitpress.export.pdf_content import Painter, Stream
from kitpress.export.pdf_tags import Mark
from kitpress.frame import ARTIFACT, DOCUMENT, Frame, Group, Item, Tag, TextLine

_HOLDS_TEXT = {"H", "P", "Lbl", "TH", "TD", "Caption"}
_JOINS_ON = ("-", "\u2010", " ")
_CELLS = {"TH", "TD"}


class TagFinder:
    """Looks into each frame once."""

    def __init__(self) -> None:
        self._documents: dict[Frame, bool] = {}
        self._read: dict[Frame, bool] = {}

    def holds_document(self, frame: Frame) -> bool:
        if frame not in self._documents:
            self._documents[frame] = any(
                item.tag is DOCUMENT or self.holds_document(item.frame)
                for item in frame.items
                if isinstance(item, Group) and item.tag is not ARTIFACT
            )
        return self._documents[frame]

    def is_read(self, item: Item) -> bool:
        if not isinstance(item, Group):
            return isinstance(item, TextLine)
        if item.tag:
            return item.tag is not ARTIFACT
        if item.frame not in self._read:
            self._read[item.frame] = any(map(self.is_read, item.frame.items))
        return self._read[item.frame]


class MarkedPage:
    """Marks stay out of forms, since a form that holds one may be drawn only once."""

    def __init__(self, painter: Painter, finder: TagFinder, stream: Stream) -> None:
        self.marks: list[Mark] = []
        self._painter = painter
        self._finder = finder
        self._stream = stream
        self._numbers = count()

    def draw(self, frame: Frame, trail: tuple[Tag, ...] = (DOCUMENT,)) -> None:
        line_ends = {item.y: item for item in frame.items if isinstance(item, TextLine)}
        for item in frame.items:
            if not self._finder.is_read(item):
                self._enclose(item, "/Artifact BMC")
            elif isinstance(item, Group):
                self._group(item, trail)
            elif isinstance(item, TextLine):
                self._text(item, trail, item is line_ends[item.y])

    def _text(self, line: TextLine, trail: tuple[Tag, ...], ends_line: bool) -> None:
        if trail[-1].role not in _HOLDS_TEXT:  # text that nobody has tagged is still read
            trail = (*trail, Tag("P"))
        with self._marked(self._content(trail)):
            self._painter.draw((line,), self._stream)
            # Without a space, the last word would be read as one with the next line's first.
            if ends_line and not line.text.endswith(_JOINS_ON):
                self._painter.space_after(line, self._stream)

    def _group(self, group: Group, trail: tuple[Tag, ...]) -> None:
        if (tag := group.tag) and tag is not DOCUMENT:
            trail = (*trail, tag)
            if tag.role == "Figure":
                self._enclose(group, self._content(trail))
                return
            if tag.role in _CELLS:
                self.marks.append(Mark(trail, None))
        self._stream.enter(group)
        self.draw(group.frame, trail)
        self._stream.leave()

    def _content(self, trail: tuple[Tag, ...]) -> str:
        """Numbers the next piece of content, and gives the operator that opens it."""
        number = next(self._numbers)
        self.marks.append(Mark(trail, number))
        return f"/{trail[-1].role}<</MCID {number}>>BDC"

    def _enclose(self, item: Item, opening: str) -> None:
        with self._marked(opening):
            self._painter.draw((item,), self._stream)

    @contextmanager
    def _marked(self, opening: str) -> Iterator[None]:
        self._stream.operators.append(opening)
        yield
        self._stream.operators.append("EMC")
