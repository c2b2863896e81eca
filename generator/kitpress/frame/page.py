"""A page of a PDF."""

from dataclasses import dataclass

from kitpress.frame.items import Frame


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    level: int = 0
    y: float = 0.0


@dataclass(frozen=True, slots=True)
class Page:
    frame: Frame
    bookmarks: tuple[Bookmark, ...] = ()
