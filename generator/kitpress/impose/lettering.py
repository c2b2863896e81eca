"""How imposition asks for words, because it knows nothing of languages or fonts."""

from collections.abc import Sequence
from typing import Protocol

from kitpress.frame import Frame, Group, place
from kitpress.geometry import Rect


class Lettering(Protocol):
    def line(self, word: str, size: float, max_width: float, **values: str | int) -> Frame:
        """Returns one black line of text at `size` points, or smaller if it must be to fit.

        `word` is a key under `sheet:` in templates/words/sheet.yaml.
        """

    def names(self, components: Sequence[str], max_width: float) -> str:
        """Returns the titles of these components, as a list for a caption."""


def set_in(line: Frame, box: Rect, align: float = 0.0) -> Group:
    """Places a line in a box, from the left (0) to the right (1). A tall line is scaled down."""
    scale = min(1.0, box.height / line.height) if line.height else 1.0
    x = box.x + (box.width - line.width * scale) * align
    return place(line, x, box.centre.y - line.height * scale / 2, scale)
