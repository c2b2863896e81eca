"""Drawing primitives: what layout makes, imposition arranges and export writes."""

from kitpress.frame.glyphs import TextLine
from kitpress.frame.items import (
    ARTIFACT,
    DOCUMENT,
    MITRE_LIMIT,
    Colour,
    Frame,
    Group,
    Image,
    Item,
    Original,
    Path,
    Segment,
    Stroke,
    Tag,
    place,
    tagged,
    text_boxes,
)
from kitpress.frame.page import Bookmark, Page
from kitpress.frame.piece import Fold, Piece
from kitpress.frame.shapes import ellipse, polygon, polyline, rectangle

__all__ = [
    "ARTIFACT",
    "DOCUMENT",
    "MITRE_LIMIT",
    "Bookmark",
    "Colour",
    "Fold",
    "Frame",
    "Group",
    "Image",
    "Item",
    "Original",
    "Page",
    "Path",
    "Piece",
    "Segment",
    "Stroke",
    "Tag",
    "TextLine",
    "ellipse",
    "place",
    "polygon",
    "polyline",
    "rectangle",
    "tagged",
    "text_boxes",
]
