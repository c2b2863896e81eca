"""The structure of a tagged PDF, built from the marks that were made while drawing its pages."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from typing import NamedTuple

from kitpress.export.pdf_file import PdfFile, Value, text_string
from kitpress.frame import Tag

_DEEPEST_HEADING = 6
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
    content: int | None  # its number on the page; None keeps the place of what may be empty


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
        self._headings: list[int] = []  # the levels of those that are in force
        self._owners: list[Value] = []  # each page's key, and the element of each of its contents

    def add_page(self, page: Value, marks: Sequence[Mark]) -> None:
        if marks is self._last_marks:  # the same page again continues nothing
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

    def finish(self, title: str, is_whole: bool) -> dict[str, Value]:
        """The catalogue's entries. Only a file that is tagged throughout claims PDF/UA-1."""
        self._file.update(self._root, K=self._open[0].reference, ParentTree={"Nums": self._owners})
        self._close(0)
        entries = {"StructTreeRoot": self._root, "MarkInfo": {"Marked": "true"}}
        if is_whole:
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
            reference = self._file.add(P=parent, Pg=page, **self._described(tag))
            if self._open:
                self._open[-1].children.append(reference)
            self._open.append(_Element(tag, reference, page))
        return self._open[-1]

    def _close(self, depth: int) -> None:
        while len(self._open) > depth:
            element = self._open.pop()
            self._file.update(element.reference, K=element.children)

    def _described(self, tag: Tag) -> dict[str, Value]:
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
        """PDF/UA lets headings skip no level, which writers often do."""
        self._headings = [*(above for above in self._headings if above < level), level]
        return min(len(self._headings), _DEEPEST_HEADING)
