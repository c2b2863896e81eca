"""Layers that set other layers one after another: down a stack, or along a row."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitpress.diagnostics import Span
from kitpress.geometry import Rect, parse_length
from kitpress.layout.bilingual import Pairing
from kitpress.layout.layers.base import Children, Layer, bind_layers
from kitpress.layout.layers.elements import (
    Canvas,
    Element,
    FittedText,
    Placed,
    Squeeze,
    fit_both_languages,
)
from kitpress.layout.layers.text import ALIGN, SHARE_BEFORE, TOLERANCE, FitSchema
from kitpress.layout.scope import Scope
from kitpress.layout.theme import type_size
from kitpress.layout.values import Value, one_of

_VALIGN = one_of("top", "middle", "bottom", "spread")
_KEPT_FOR_PICTURES = 0.6  # of the height that they have with one language


class StackLayer(Layer):
    stack: Children
    gap: Value | None = None
    valign: Value | None = None
    fit: FitSchema | None = None

    def element(self, scope: Scope, canvas: Canvas) -> "Stack":
        return Stack(
            bind_layers(self.stack, scope, canvas),
            self.gap.read(parse_length, scope) if self.gap else 0.0,
            self.valign.read(_VALIGN, scope) if self.valign else "top",
            self.fit.min.read(type_size, scope) if self.fit else None,
            self.stack.span,
        )


@dataclass(slots=True)
class Stack(Element):
    """Its texts shrink together until all fit. Pictures with no height share what is left."""

    children: list[Placed]
    gap: float
    valign: str
    floor: float | None
    span: Span

    def height(self, width: float, squeeze: Squeeze) -> float:
        return self._total(self._heights(width, squeeze))

    def _heights(self, width: float, squeeze: Squeeze) -> list[float | None]:
        return [child.height(width, squeeze) for child in self.children]

    def _total(self, heights: list[float | None]) -> float:
        return sum(filter(None, heights)) + self.gap * max(len(heights) - 1, 0)

    def texts(self, width: float) -> Iterable[tuple[FittedText, float]]:
        return [text for child in self.children for text in child.texts(width)]

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        squeeze = Squeeze(squeeze.shrink, self.floor or squeeze.floor, squeeze.pairing)
        if canvas.tools.is_bilingual:
            squeeze = self._for_both_languages(area, squeeze)
        heights = self._heights(area.width, squeeze)
        while (spare := area.height - self._total(heights)) < -TOLERANCE:
            if not any(text.can_shrink(squeeze) for text, _ in self.texts(area.width)):
                self._report_overflow(area.width, -spare, squeeze, canvas)
                spare = 0
                break
            squeeze = squeeze.tighter()
            heights = self._heights(area.width, squeeze)
        grows = [
            child.grows or needed is None
            for child, needed in zip(self.children, heights, strict=True)
        ]
        y, gap, share = area.y, self.gap, 0.0
        if any(grows):
            share = spare / sum(grows)
        elif self.valign == "spread":
            gap += spare / max(len(heights) - 1, 1)
        else:
            y += spare * SHARE_BEFORE[self.valign]
        for child, needed, growing in zip(self.children, heights, grows, strict=True):
            height = (needed or 0.0) + share * growing
            child.draw(Rect(area.x, y, area.width, height), squeeze, canvas)
            y += height + gap

    def _for_both_languages(self, area: Rect, squeeze: Squeeze) -> Squeeze:
        alone = self._heights(area.width, squeeze._replace(pairing=Pairing.NOT_HERE))
        for_pictures = max(area.height - self._total(alone), 0) if None in alone else 0
        room = area.height - for_pictures * _KEPT_FOR_PICTURES + TOLERANCE
        texts = [text for text, _ in self.texts(area.width)]
        return fit_both_languages(
            texts, squeeze, lambda trial: self.height(area.width, trial) <= room
        )

    def _report_overflow(
        self, width: float, excess: float, squeeze: Squeeze, canvas: Canvas
    ) -> None:
        report = canvas.tools.report
        wrapped = [(text, text.lines(width, squeeze)) for text, width in self.texts(width)]
        if any(lines.count for _, lines in wrapped):
            text, lines = max(wrapped, key=lambda pair: pair[1].count)
            text.passage.report_overflow(lines, text.size(squeeze), excess, report)
        else:
            _report_excess(self.span, excess, canvas)


class RowLayer(Layer):
    row: Children
    gap: Value | None = None
    align: Value | None = None

    def element(self, scope: Scope, canvas: Canvas) -> "Across":
        children = bind_layers(self.row, scope, canvas)
        before = SHARE_BEFORE[self.align.read(ALIGN, scope) if self.align else "start"]
        if canvas.tools.rtl:
            children, before = children[::-1], 1 - before
        gap = self.gap.read(parse_length, scope) if self.gap else 0.0
        return Across(children, gap, before, self.row.span)


@dataclass(slots=True)
class Across(Element):
    """Children with no width share what the others leave."""

    children: list[Placed]  # from left to right
    gap: float
    share_before: float
    span: Span

    def _widths(self, width: float) -> list[tuple[Placed, float]]:
        axes = [child.box.across for child in self.children]
        fixed = [axis.length.mm + axis.margins if axis.length else None for axis in axes]
        spare = width - sum(filter(None, fixed)) - self.gap * (len(fixed) - 1)
        share = max(spare, 0) / max(fixed.count(None), 1)
        widths = (share if across is None else across for across in fixed)
        return list(zip(self.children, widths, strict=True))

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        heights = [child.height(across, squeeze) for child, across in self._widths(width)]
        return max((height for height in heights if height is not None), default=None)

    def texts(self, width: float) -> Iterable[tuple[FittedText, float]]:
        return [text for child, across in self._widths(width) for text in child.texts(across)]

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        widths = self._widths(area.width)
        spare = area.width - sum(across + self.gap for _, across in widths) + self.gap
        if spare < -TOLERANCE:
            _report_excess(self.span, -spare, canvas)
        x = area.x + spare * self.share_before
        for child, width in widths:
            child.draw(Rect(x, area.y, width, area.height), squeeze, canvas)
            x += width + self.gap


def _report_excess(span: Span, excess: float, canvas: Canvas) -> None:
    message = f"these layers need {excess:.1f} mm more than their box has"
    canvas.tools.report.error(
        span, "overflow", message, "make the box larger, or the layers smaller"
    )
