"""The words on the margin of a sheet, set for imposition."""

import math
from collections.abc import Sequence
from functools import cache

from kitpress.frame import Frame
from kitpress.kit import Message
from kitpress.layout.compositor import Compositor
from kitpress.layout.passage import SHRINK_STEP
from kitpress.layout.theme import Style

_SMALLEST_LABEL = 6.0
_NAMES_SIZE = 7.0


class SheetLettering:
    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self._face = compositor.theme.styles["small"].face
        self._lines: dict[object, Frame] = {}
        self._listed = cache(self._list)

    def line(self, word: str, size: float, max_width: float, **values: str | int) -> Frame:
        key = (word, size, max_width, *values.items())
        if key not in self._lines:
            self._lines[key] = self._set(
                self._compositor.word("sheet", word), size, max_width, values
            )
        return self._lines[key]

    def names(self, components: Sequence[str], max_width: float) -> str:
        """The components' titles, or a general word when they would not fit."""
        compositor = self._compositor
        listed, width = self._listed(tuple(components))
        return listed if width <= max_width else compositor.plain(compositor.word("sheet", "mixed"))

    def _list(self, components: tuple[str, ...]) -> tuple[str, float]:
        compositor = self._compositor
        titles = [compositor.plain(compositor.kit.components[id].title) for id in components]
        listed = compositor.plain(compositor.word("sheet", "separator")).join(titles)
        style = Style(self._face, _NAMES_SIZE, "#000000")
        passage = compositor.passage([listed], compositor.scope, style, compositor.kit.span)
        return listed, passage.wrap(math.inf).width

    def _set(self, word: Message, size: float, width: float, values: dict[str, str | int]) -> Frame:
        compositor = self._compositor
        scope = {**compositor.scope, "kit": compositor.kit.title, **values}
        passage = compositor.passage([word], scope, Style(self._face, size, "#000000"), word.span)
        while (lines := passage.wrap(math.inf, size)).width > width:
            if size <= _SMALLEST_LABEL:
                wrapped = passage.wrap(width, size)
                passage.report_overflow(
                    wrapped, size, wrapped.height - lines.height, compositor.report
                )
                break
            size -= SHRINK_STEP
        lines = passage.wrap(lines.width + 0.01, size)
        return Frame(lines.width, lines.height, tuple(lines.draw(0, 0, passage.colour)))
