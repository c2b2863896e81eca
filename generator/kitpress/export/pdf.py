"""A PDF document: its pages, bookmarks and settings."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from kitpress.export.numbers import number, numbers
from kitpress.export.pdf_content import Painter, page_stream
from kitpress.export.pdf_file import PdfFile, Value, text_string
from kitpress.export.pdf_tags import Mark, MarkedPage, Structure, TagFinder
from kitpress.frame import DOCUMENT, Frame, Page
from kitpress.geometry import MM_PER_PT, Rect

_DUPLEX = {"long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


@dataclass
class _OutlineItem:
    """A bookmark, with those under it."""

    level: float
    reference: Value
    children: list["_OutlineItem"] = field(default_factory=list)


class _DrawnPage(NamedTuple):
    entries: dict[str, Value]  # of the page's dictionary
    marks: Sequence[Mark]  # none if it is not tagged


def write_pdf(
    pages: Sequence[Page], title: str, language: str, cmyk: bool, duplex: str | None
) -> bytes:
    if not pages:
        raise ValueError("a PDF needs at least one page")
    file = PdfFile()
    frames = list(dict.fromkeys(page.frame for page in pages))  # a repeated page is stored once
    drawn = _draw_all(frames, file, cmyk)
    tree = file.add(Type="/Pages", Count=len(pages))
    references = [
        file.add(Type="/Page", Parent=tree, **drawn[page.frame].entries, **_boxes(page))
        for page in pages
    ]
    file.update(tree, Kids=references)
    preferences = {"PrintScaling": "/None", "DisplayDocTitle": "true"}
    if duplex:
        preferences["Duplex"] = _DUPLEX[duplex]
    catalogue = {
        "Type": "/Catalog",
        "Pages": tree,
        "Lang": text_string(language.replace("_", "-")),
        "ViewerPreferences": preferences,
    }
    if any(page.bookmarks for page in pages):
        catalogue["Outlines"] = _outline(file, pages, references)
    if any(page.marks for page in drawn.values()):
        structure = Structure(file)
        for page, reference in zip(pages, references, strict=True):
            if marks := drawn[page.frame].marks:
                structure.add_page(reference, marks)
        fully_tagged = all(page.marks or not frame.items for frame, page in drawn.items())
        catalogue |= structure.finish(title, fully_tagged)
    return file.finish(catalogue, {"Title": text_string(title), "Producer": "(kitpress)"})


def _draw_all(frames: Sequence[Frame], file: PdfFile, cmyk: bool) -> dict[Frame, _DrawnPage]:
    """Draws the pages. The painter's memory is then free for finishing the file."""
    painter, finder = Painter(file, frames, cmyk), TagFinder()
    return {frame: _draw(frame, file, painter, finder) for frame in frames}


def _draw(frame: Frame, file: PdfFile, painter: Painter, finder: TagFinder) -> _DrawnPage:
    stream = page_stream(frame)
    marks = []
    if finder.holds_document(frame):
        page = MarkedPage(painter, finder, stream)
        page.draw(frame)
        marks = page.marks or [Mark((DOCUMENT,), None)]
    else:
        painter.frame(frame, stream)
    stream.leave()
    entries = {"Contents": file.add_stream(stream.encode()), "Resources": stream.resources}
    return _DrawnPage(entries, marks)


def _boxes(page: Page) -> dict[str, Value]:
    def box(rect: Rect) -> str:
        top = page.frame.height
        sides = (rect.x, top - rect.bottom, rect.right, top - rect.y)
        return f"[{numbers(side / MM_PER_PT for side in sides)}]"

    whole = box(page.frame.rect)
    if page.trim is None:
        return {"MediaBox": whole}
    return {"MediaBox": whole, "BleedBox": whole, "TrimBox": box(page.trim)}


def _outline(file: PdfFile, pages: Sequence[Page], references: Sequence[Value]) -> Value:
    """Adds the bookmarks. Each goes under the nearest earlier one that has a lower level."""
    root = _OutlineItem(float("-inf"), file.add(Type="/Outlines"))
    trail = [root]
    for page, reference in zip(pages, references, strict=True):
        for bookmark in page.bookmarks:
            while trail[-1].level >= bookmark.level:
                trail.pop()
            top = number((page.frame.height - bookmark.y) / MM_PER_PT)
            added = file.add(
                Title=text_string(bookmark.title),
                Parent=trail[-1].reference,
                Dest=[reference, "/XYZ", 0, top, "null"],
            )
            entry = _OutlineItem(bookmark.level, added)
            trail[-1].children.append(entry)
            trail.append(entry)
    _link(file, root)
    return root.reference


def _link(file: PdfFile, entry: _OutlineItem) -> int:
    """Chains an entry's children together, and counts its descendants."""
    children = [child.reference for child in entry.children]
    count = sum(1 + _link(file, child) for child in entry.children)
    for before, after in pairwise(children):
        file.update(before, Next=after)
        file.update(after, Prev=before)
    if children:
        file.update(entry.reference, First=children[0], Last=children[-1], Count=count)
    return count
