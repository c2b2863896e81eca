"""Lays out pieces: a template and a row become frames."""

from kitpress.layout.compositor import Compositor, Context, layout
from kitpress.layout.lettering import SheetLettering
from kitpress.layout.results import LaidOut

__all__ = ["Compositor", "Context", "LaidOut", "SheetLettering", "layout"]
