"""Lays out pieces: a template and a row become frames."""

from kitpress.layout.cache import LayoutCache
from kitpress.layout.compositor import Compositor, lay_out, layout
from kitpress.layout.context import Context
from kitpress.layout.lettering import SheetLettering
from kitpress.layout.resources import check_picture
from kitpress.layout.results import LaidOut

__all__ = [
    "Compositor",
    "Context",
    "LaidOut",
    "LayoutCache",
    "SheetLettering",
    "check_picture",
    "lay_out",
    "layout",
]
