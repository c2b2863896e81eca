"""The words on the margin of a sheet, set for imposition."""

import math
from collections.abc import Sequence
from functools import cache, partial

from kitpress.frame import Frame
from kitpress.kit.message import Message, escape
from kitpress.layout.compositor import Compositor
from kitpress.layout.passage import SHRINK_STEP
from kitpress.layout.scope import note_read
from kitpress.layout.theme import Style

_SMALLEST_LABEL = 6.0
_NAMES_SIZE = 7.0


class SheetLettering:
    def __init__(self, compositor: Compositor) -> None:
        self._compositor = compositor
        self._face = compositor.theme.styles["small"].face
        self._listed = cache(self._list)

    def line(self, word: str, size: float, max_width: float, **values: str | int) -> Frame:
        make = partial(_line, word, size, max_width, values)
        return self._compositor.once(("sheet label", word, size, max_width, *values.items()), make)

    def names(self, components: Sequence[str], max_width: float) -> str:
        """Returns the components' titles, or a general word if they do not fit."""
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


def _line(
    name: str, size: float, width: float, values: dict[str, str | int], compositor: Compositor
) -> Frame:
    """Sets one of `words.sheet` on one line, in smaller type if it must."""
    word, face = compositor.word("sheet", name), compositor.theme.styles["small"].face
    note_read(("kit", "title"), compositor.scope)
    note_read(("kit", "edition"), compositor.scope)
    scope = {**compositor.scope, "kit": _kits_name(compositor), **values}
    passage = compositor.passage([word], scope, Style(face, size, "#000000"), word.span)
    # Here `{kit}` is only the name, so the label stays the same when a logo changes.
    compositor.inputs.names.discard(("kit",))
    while (lines := passage.wrap(math.inf, size)).width > width:
        if size <= _SMALLEST_LABEL:
            wrapped = passage.wrap(width, size)
            passage.report_overflow(wrapped, size, wrapped.height - lines.height, compositor.report)
            break
        size -= SHRINK_STEP
    lines = passage.wrap(lines.width + 0.01, size)
    return Frame(lines.width, lines.height, tuple(lines.draw(0, 0, passage.colour)))


def _kits_name(compositor: Compositor) -> str:
    """Names the edition too, so that the sheets of two editions are not mixed up."""
    kit = compositor.kit
    if not kit.own_edition:
        return kit.title
    return Message(escape(" · ".join(map(compositor.plain, kit.titles))))
