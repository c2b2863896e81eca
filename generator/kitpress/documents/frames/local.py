"""Puts a place's local facts and the logos on the pages of a document."""

from dataclasses import replace

from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.column import Column, Slice
from kitpress.documents.tree import Each
from kitpress.frame import Frame, place
from kitpress.layout import Context
from kitpress.layout.picture_rows import in_rows
from kitpress.source import Fields, Scalar

_LOGO_SIZE, _GAP = 8.0, 2.5
_WIDEST_PLACE, _WIDEST_LOGOS, _WIDEST_BOTH = 0.5, 0.4, 0.65  # as shares of the column


def _local_values(layout: Context) -> object:
    kit = layout.kit
    return kit.local, kit.local_facts, kit.words["local"], kit.logos, kit.disclaimer


def with_local_facts(slices: list[Slice], column: Column) -> list[Slice]:
    """Adds a panel of the facts and logos, below the title."""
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
    if not (facts or "place" in kit.local or column.scope["kit"]["has_logos"]):
        return slices
    panel = Each(Scalar("1", kit.span), Scalar("documents/local", kit.span), kit.span)
    drawn = draw_blocks([panel], replace(column, scope={**column.scope, "facts": facts}))
    at = 1 if slices and slices[0].bookmark else 0
    return [*slices[:at], *drawn, *slices[at:]]


def _in_a_line(logos: list[Frame], column: Column) -> Frame:
    logos = logos[::-1] if column.compositor.rtl else logos
    boxes = in_rows(logos, _LOGO_SIZE, column.width * _WIDEST_LOGOS, may_wrap=False)
    left = boxes[0].x
    items = (
        place(logo, box.x - left, box.y, box.width / logo.width)
        for logo, box in zip(logos, boxes, strict=True)
    )
    return Frame(boxes[-1].right - left, max(box.bottom for box in boxes), tuple(items))


def place_and_logo(column: Column) -> Frame | None:
    """Returns them side by side, for a footer."""
    compositor = column.compositor
    compositor.depends_on(_local_values)
    name, parts = compositor.kit.local.get("place"), []
    with column.report.gathering():
        if logos := [compositor.art(logo).frame for logo in compositor.kit.logos]:
            parts.append(_in_a_line(logos, column))
    if isinstance(name, Scalar):
        passage = column.passage(name, "small")
        room = column.width * _WIDEST_BOTH - sum(part.width for part in parts)
        width = min(passage.wrap(column.width).width + 0.1, column.width * _WIDEST_PLACE, room)
        parts.insert(0, column.text(passage, width, "end"))
    if not parts:
        return None
    width = sum(part.width for part in parts) + _GAP * (len(parts) - 1)
    height, start, items = max(part.height for part in parts), 0.0, []
    for part in parts:
        left = column.narrowed(width).left(start, part.width)
        items.append(place(part, left, (height - part.height) / 2))
        start += part.width + _GAP
    return Frame(width, height, tuple(items))
