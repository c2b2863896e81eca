"""SVG art in: flat vector drawings become frames, and what cannot be drawn is an error."""

from kitpress.layout.art.reader import Art, read_art

__all__ = ["Art", "read_art"]
