"""A text layer. Text shrinks down to a smallest size, and is never clipped."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TypeAlias

from kitpress.diagnostics import Subject, fault
from kitpress.frame import Frame, Tag, place
from kitpress.geometry import Rect
from kitpress.kit import Message
from kitpress.layout.layers.base import Layer
from kitpress.layout.layers.elements import Canvas, Element, FittedText, Squeeze, fit_both_languages
from kitpress.layout.scope import Scope
from kitpress.layout.theme import Style, Theme, type_size
from kitpress.layout.values import Value, one_of
from kitpress.source import Schema
from kitpress.text import Align

TOLERANCE = 0.01
ALIGN = one_of("start", "centre", "end")
VALIGN = one_of("top", "middle", "bottom")
SHARE_BEFORE = {"top": 0.0, "start": 0.0, "middle": 0.5, "centre": 0.5, "bottom": 1.0, "end": 1.0}

# A style, the smallest size, and the alignment across and down.
_Look: TypeAlias = tuple[Style, float | None, Align, str]


class FitSchema(Schema):
    min: Value


class TextLayer(Layer):
    text: Value
    style: Value | None = None
    size: Value | None = None
    colour: Value | None = None
    align: Value | None = None
    valign: Value | None = None
    fit: FitSchema | None = None

    def element(self, scope: Scope, canvas: Canvas) -> "Text":
        style, floor, align, valign = self._look(scope, canvas.tools.theme)
        canvas.tools.check_translatable(self.text)
        parts = self.text.parts(scope)
        if len(parts) == 1 and isinstance(blank := parts[0], Message) and not blank.strip():
            hint = f"write it, or give the layer at {self.text.source.span} a `when`"
            raise fault(
                blank.span,
                "empty-text",
                f"the text {blank.id} is empty",
                hint,
                subject=Subject(blank.id),
            )
        passage = canvas.tools.passage(parts, scope, style, self.text.source.span)
        pair = canvas.tools.pair(parts, scope, style, self.text.source.span)
        return Text(FittedText(passage, floor, pair), align, valign)

    @cached_property
    def _when_fixed(self) -> dict[Theme, _Look] | None:
        """Holds its look in each theme, if none of the values for that can vary."""
        floor = self.fit.min if self.fit else None
        values = self.style, self.size, self.colour, self.align, self.valign, floor
        return None if any(value and value.names for value in values) else {}

    def _look(self, scope: Scope, theme: Theme) -> _Look:
        if (looks := self._when_fixed) and theme in looks:
            return looks[theme]
        style = self.style.read(theme.style, scope) if self.style else theme.styles["body"]
        size = self.size.read(type_size, scope) if self.size else style.size
        colour = self.colour.read(theme.colour, scope) if self.colour else style.colour
        look: _Look = (
            Style(style.face, size, colour),
            self.fit.min.read(type_size, scope) if self.fit else None,
            self.align.read(ALIGN, scope) if self.align else "start",
            self.valign.read(VALIGN, scope) if self.valign else "top",
        )
        if looks is not None:
            looks[theme] = look
        return look


@dataclass(slots=True)
class Text(Element):
    text: FittedText
    align: Align = "start"
    valign: str = "top"

    def height(self, width: float, squeeze: Squeeze) -> float:
        return self.text.lines(width, squeeze).height

    def texts(self, width: float) -> Iterable[tuple[FittedText, float]]:
        return ((self.text, width),)

    def _fits(self, area: Rect, squeeze: Squeeze) -> bool:
        lines = self.text.lines(area.width, squeeze)
        return not (lines.too_wide or (lines.count and lines.height > area.height + TOLERANCE))

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        text, passage, report = self.text, self.text.passage, canvas.tools.report
        if text.pair:
            squeeze = fit_both_languages([text], squeeze, partial(self._fits, area))
            if text.printed(squeeze) is passage:
                canvas.tools.used.in_first_only |= text.pair.ids
            else:
                canvas.tools.used.in_both |= text.pair.ids
        lines = text.lines(area.width, squeeze)
        while not self._fits(area, squeeze):
            if not text.can_shrink(squeeze):
                size = text.size(squeeze)
                if lines.too_wide:
                    passage.report_wide_word(lines.too_wide, area.width, size, report)
                else:
                    passage.report_overflow(lines, size, lines.height - area.height, report)
                break
            squeeze = squeeze.tighter()
            lines = text.lines(area.width, squeeze)
        top = area.y + (area.height - lines.height) * SHARE_BEFORE[self.valign]
        colour, origin = passage.colour, passage.asked_at
        x, y = (0.0, 0.0) if canvas.is_tagged else (area.x, top)
        items = lines.draw(x, y, colour, self.align, origin=origin)
        if canvas.is_tagged:
            items = [
                place(Frame(area.width, lines.height, tuple(items)), area.x, top, tag=Tag("P"))
            ]
        canvas.items += items
