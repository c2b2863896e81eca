"""Tagged PDF, for screen readers: marks the content of each page, and builds a tree from that."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from itertools import count
from typing import NamedTuple

from kitpress.export.pdf_content import Painter, Stream
from kitpress.export.pdf_file import PdfFile, Value, text_string
from kitpress.frame import ARTIFACT, DOCUMENT, Frame, Group, Item, Tag, TextLine

_DEEPEST_HEADING = 6
_HOLDS_TEXT = {"H", "P", "Lbl", "TH", "TD", "Caption"}
_NEEDS_NO_SPACE = ("-", "\u2010", " ")
_CELLS = {"TH", "TD"}
_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/"
 xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{}</rdf:li></rdf:Alt></dc:title>
<pdfuaid:part>1</pdfuaid:part>
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""


class Mark(NamedTuple):
    trail: tuple[Tag, ...]  # from the document inwards
    content: int | None  # its number on the page, or None to keep an element that may be empty


@dataclass(slots=True)
class _Element:
    tag: Tag
    reference: Value
    page: Value  # where it starts
    children: list[Value] = field(default_factory=list)


class Structure:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._root = file.add(Type="/StructTreeRoot")
        self._open: list[_Element] = []
        self._last_marks: Sequence[Mark] = ()
        self._headings: list[int] = []  # the levels of the headings above this point
        self._owners: list[Value] = []  # each page's key, then the element of each of its marks

    def add_page(self, page: Value, marks: Sequence[Mark]) -> None:
        if marks is self._last_marks:  # a repeated page does not continue the one before
            self._close(1)
        self._last_marks = marks
        owners = []
        for trail, content in marks:
            element = self._enter(trail, page)
            if content is not None:
                elsewhere = {"Type": "/MCR", "Pg": page, "MCID": content}
                element.children.append(content if page is element.page else elsewhere)
                owners.append(element.reference)
        key = len(self._owners) // 2
        self._owners += (key, owners)
        self._file.update(page, StructParents=key, Tabs="/S")

    def finish(self, title: str, fully_tagged: bool) -> dict[str, Value]:
        """Returns the catalogue's entries. Only a fully tagged file claims PDF/UA-1."""
        self._file.update(self._root, K=self._open[0].reference, ParentTree={"Nums": self._owners})
        self._close(0)
        entries = {"StructTreeRoot": self._root, "MarkInfo": {"Marked": "true"}}
        if fully_tagged:
            fit_for_xml = "".join(c for c in title if c >= " " and c not in "\ufffe\uffff")
            metadata = _METADATA.format(escape(fit_for_xml)).encode("utf-8", "replace")
            entries["Metadata"] = self._file.add_stream(metadata, Type="/Metadata", Subtype="/XML")
        return entries

    def _enter(self, trail: Sequence[Tag], page: Value) -> _Element:
        shared = 0
        for tag, element in zip(trail, self._open, strict=False):
            if tag is not element.tag:
                break
            shared += 1
        self._close(shared)
        for tag in trail[shared:]:
            parent = self._open[-1].reference if self._open else self._root
            reference = self._file.add(P=parent, Pg=page, **self._entries_for(tag))
            if self._open:
                self._open[-1].children.append(reference)
            self._open.append(_Element(tag, reference, page))
        return self._open[-1]

    def _close(self, depth: int) -> None:
        while len(self._open) > depth:
            element = self._open.pop()
            self._file.update(element.reference, K=element.children)

    def _entries_for(self, tag: Tag) -> dict[str, Value]:
        entries = {"Type": "/StructElem", "S": f"/{tag.role}"}
        match tag.role:
            case "H":
                entries["S"] = f"/H{self._heading_depth(tag.level)}"
            case "Figure":
                entries["Alt"] = text_string(tag.alt)
            case "L":
                entries["A"] = f"<</O/List/ListNumbering/{'Decimal' if tag.numbered else 'Disc'}>>"
            case "TH":
                entries["A"] = f"<</O/Table/Scope/{tag.heads}>>"
        return entries

    def _heading_depth(self, level: int) -> int:
        """Returns the level with any gaps closed, because PDF/UA allows no skipped level."""
        self._headings = [*(above for above in self._headings if above < level), level]
        return min(len(self._headings), _DEEPEST_HEADING)


class TagFinder:
    """Finds out which frames hold something to read aloud. It looks into each frame once."""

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
    """Draws a page, and marks each thing on it as content or as decoration (an artifact).

    Marks stay outside forms, because a form that holds a mark may be drawn only once.
    """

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
        self._stream.operators.append(self._content(trail))
        self._painter.draw((line,), self._stream)
        # Without a space, the last word would be joined to the first word of the next line.
        if ends_line and not line.text.endswith(_NEEDS_NO_SPACE):
            self._painter.space_after(line, self._stream)
        self._stream.operators.append("EMC")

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
        """Numbers the next piece of content, and returns the operator that opens it."""
        number = next(self._numbers)
        self.marks.append(Mark(trail, number))
        return f"/{trail[-1].role}<</MCID {number}>>BDC"

    def _enclose(self, item: Item, opening: str) -> None:
        self._stream.operators.append(opening)
        self._painter.draw((item,), self._stream)
        self._stream.operators.append("EMC")
