"""A page of a PDF."""

from dataclasses import dataclass

from kitpress.frame.items import Frame
from kitpress.geometry import Rect


@dataclass(frozen=True, slots=True)
class Bookmark:
    title: str
    level: int = 0
    y: float = 0.0


@dataclass(frozen=True, slots=True)
class Page:
    frame: Frame
    bookmarks: tuple[Bookmark, ...] = ()
    trim: Rect | None = None  # for a print shop: what is left after cutting; the rest is bleed
