"""Reads flat SVG drawings as frames. Anything that cannot be drawn is an error."""

from kitpress.layout.art.reader import Art, read_art

__all__ = ["Art", "read_art"]
