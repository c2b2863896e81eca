"""Reads SVG drawings as frames: as paths where they can show it, and otherwise as pixels."""

from kitpress.layout.art.reader import Art, read_art

__all__ = ["Art", "read_art"]
