"""Puts a place's local facts and its logo on the pages of a document."""

from dataclasses import replace

from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.column import Column, Slice
from kitpress.documents.tree import Each
from kitpress.frame import Frame, place
from kitpress.layout import Context
from kitpress.layout.pictures import fitted
from kitpress.source import Fields, Scalar

_LOGO_WIDTH, _LOGO_HEIGHT, _GAP = 24.0, 8.0, 2.5
_WIDEST_PLACE = 0.5  # as a share of the column


def _local_values(layout: Context) -> object:
    kit = layout.kit
    return kit.local, kit.local_facts, kit.words["local"]


def with_local_facts(slices: list[Slice], column: Column) -> list[Slice]:
    """Adds a panel of the facts, below the title."""
    kit = column.compositor.kit
    column.compositor.depends_on(_local_values)
    words = kit.words["local"]
    facts = [
        {
            "words": words.get(name, "") if isinstance(words, Fields) else "",
            "name": name.replace("_", " ").capitalize(),
            "value": kit.local[name],
        }
        for name in kit.local_facts
        if name in kit.local and name != "place"
    ]
    if not (facts or "place" in kit.local or "logo" in kit.local):
        return slices
    panel = Each(Scalar("1", kit.span), Scalar("documents/local", kit.span), kit.span)
    drawn = draw_blocks([panel], replace(column, scope={**column.scope, "facts": facts}))
    at = 1 if slices and slices[0].bookmark else 0
    return [*slices[:at], *drawn, *slices[at:]]


def place_and_logo(column: Column) -> Frame | None:
    """Returns them side by side, for a footer."""
    compositor = column.compositor
    compositor.depends_on(_local_values)
    name, logo = (compositor.kit.local.get(key) for key in ("place", "logo"))
    parts = []
    if isinstance(name, Scalar):
        passage = column.passage(name, "small")
        width = min(passage.wrap(column.width).width + 0.1, column.width * _WIDEST_PLACE)
        parts.append(column.text(passage, width, "end"))
    if isinstance(logo, Scalar):
        with column.report.gathering():
            parts.append(
                fitted(compositor.art(logo).frame, _LOGO_WIDTH, _LOGO_HEIGHT, enlarge=True)
            )
    if not parts:
        return None
    width = sum(part.width for part in parts) + _GAP * (len(parts) - 1)
    height, start, items = max(part.height for part in parts), 0.0, []
    for part in parts:
        left = column.narrowed(width).left(start, part.width)
        items.append(place(part, left, (height - part.height) / 2))
        start += part.width + _GAP
    return Frame(width, height, tuple(items))
