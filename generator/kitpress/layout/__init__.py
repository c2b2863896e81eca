"""Lays out pieces: a template and a row become frames."""

from kitpress.layout.compositor import Compositor
from kitpress.layout.lettering import SheetLettering

__all__ = ["Compositor", "SheetLettering"]
