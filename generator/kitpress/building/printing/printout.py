"""What goes into one PDF: documents, and then sheets of parts."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from kitpress.frame import Bookmark, Frame, Group, Page
from kitpress.geometry import Transform
from kitpress.impose import Sheet


@dataclass(frozen=True)
class Printout:
    title: str
    documents: Sequence[Sequence[Page]] = ()
    sheets: Sequence[Sheet] = ()
    flip: str | None = None  # the edge on which the paper turns, if both its sides are printed
    bookmarks: Mapping[int, tuple[Bookmark, ...]] = field(default_factory=dict)  # by sheet, from 0
    banners: int = 0  # how many of the last sheets have a size of their own

    @property
    def part_count(self) -> int:
        """The sheets of parts that are on the chosen paper."""
        return len(self.sheets) - self.banners

    @property
    def banner_sizes(self) -> list[list[int]]:
        """The width and height of each large page, in millimetres."""
        large = self.sheets[self.part_count :]
        return [[math.ceil(side) for side in sheet.frame.size] for sheet in large]

    @property
    def paper_count(self) -> int:
        sides = 2 if self.flip else 1
        return sum(-(-len(pages) // sides) for pages in self.documents) + self.part_count

    def pages(self) -> Iterator[Page]:
        """Gives every page. When both sides are printed, each document starts on a new sheet."""
        for document in self.documents:
            for at, page in enumerate(document):
                yield _turned(page) if at % 2 and self.flip == "short" else page
            if self.flip and len(document) % 2:
                yield _blank(document[-1].frame)
        for at, sheet in enumerate(self.sheets):
            yield Page(sheet.frame, self.bookmarks.get(at, ()))
            if self.flip:
                yield Page(sheet.back) if sheet.back else _blank(sheet.frame)


def document(pages: Sequence[Page], otherwise: str) -> Printout:
    """Returns a printout of one document. Its title is the first heading."""
    return Printout(
        next((mark.title for page in pages for mark in page.bookmarks), otherwise), [pages]
    )


def _blank(like: Frame) -> Page:
    return Page(Frame(*like.size))


def _turned(page: Page) -> Page:
    """Turns a page upside down, for a printer that flips on the short edge."""
    frame = page.frame
    return replace(
        page, frame=Frame(*frame.size, (Group(frame, Transform.turn(180, frame.rect.centre)),))
    )
