"""The dark edge around a ladder or a snake."""

from collections.abc import Iterator
from dataclasses import replace

from kitpress.frame import Colour, Path, Segment, Stroke


def outlined(shape: tuple[Segment, ...], fill: Colour, pen: Stroke) -> Iterator[Path]:
    """Yields a filled shape with the pen's line outside it.

    Low ink makes an ordinary outline as thin as the lines of the squares. A bold line that is half
    hidden under the fill keeps its width, so the shape still stands out.
    """
    yield Path(shape, None, replace(pen, width=2 * pen.width))
    yield Path(shape, fill, replace(pen, width=pen.width / 3))
