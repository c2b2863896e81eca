"""Walks an SVG document, and draws it into a frame."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitpress.diagnostics import BadValueError, Report, Span, fault
from kitpress.frame import Frame, Group, Item, rectangle
from kitpress.geometry import Rect, Size, Transform
from kitpress.layout.art import outlines, values
from kitpress.layout.art.document import Document, Inherited, clip_of
from kitpress.layout.art.features import UNSEEN, paints_overlap, require_drawable
from kitpress.layout.art.outlines import SHAPES, Outline
from kitpress.layout.art.paint import painted
from kitpress.layout.art.style import INITIAL
from kitpress.layout.art.tree import Element, parse_svg
from kitpress.layout.art.values import UnsupportedError

_FIX_OR_SAVE = "fix it, or save the drawing again as plain SVG"


@dataclass(frozen=True, slots=True)
class Art:
    frame: Frame
    slots: Mapping[str, Rect]  # the box of each <rect> that has an id, even in a hidden layer
    title: str


def read_art(data: bytes, file: str, report: Report, current_colour: str = "#000000") -> Art:
    """Reads an SVG file, and reports its mistakes. Raises InputError if it cannot be read."""
    root = parse_svg(data, file)
    try:
        page = _page(root)
    except ValueError as error:
        raise fault(Span(file, root.line), "bad-svg", str(error), _FIX_OR_SAVE) from None
    reader = _SvgDrawer(root, page, file, report)
    style = {**INITIAL, "color": current_colour}
    items = reader.draw(root, Inherited(style, Transform.scale(values.MM_PER_PX), page))
    title = next((child.text for child in root.children if child.tag == "title"), "")
    return Art(
        Frame(*reader.size, tuple(items), origin=Span(file)), reader.slots, " ".join(title.split())
    )


def _page(root: Element) -> Size:
    """Returns the drawing's size in pixels. A side that is not given follows from the viewBox."""
    sides = (root.attributes.get(name, "auto").strip() for name in ("width", "height"))
    width, height = (None if s.endswith(("%", "auto")) else values.length(s, 0) for s in sides)
    if "viewBox" in root.attributes:
        box = values.view_box(root.attributes["viewBox"])
        scale = width / box.width if width else height / box.height if height else 1.0
        width = box.width * scale if width is None else width
        height = box.height * scale if height is None else height
    if width is None or height is None or min(width, height) < 1e-3:
        raise ValueError("the drawing has no size: it needs a viewBox, or a width and a height")
    return Size(width, height)


class _SvgDrawer:
    def __init__(self, root: Element, page: Size, file: str, report: Report) -> None:
        self.size = Size(*(round(side * values.MM_PER_PX, 9) for side in page))
        self.slots: dict[str, Rect] = {}
        self._file, self._report = file, report
        self._document = Document(root, file, report)

    def draw(self, element: Element, outer: Inherited) -> list[Item]:
        span = Span(self._file, element.line)
        try:
            return self._draw(element, outer, span)
        except UnsupportedError as error:
            self._report.error(span, "unsupported-svg", str(error), error.hint)
        except ValueError as error:
            wrong = BadValueError.of(error, _FIX_OR_SAVE)
            self._report.error(
                span, "bad-svg", f"in <{element.tag}>, {wrong.cause}", *wrong.remedies
            )
        return []

    def _draw(self, element: Element, outer: Inherited, span: Span) -> list[Item]:
        context = self._document.enter(element, outer)
        if element.tag == "rect" and "id" in element.attributes and not context.copied:
            self._add_slot(element, context, span)
        if not context.opacity:
            return self._children(element, context)  # nothing, but they may hold slots
        if element.tag in SHAPES | {"text", "image"} and context.style["visibility"] != "visible":
            return []
        require_drawable(element, context.style)
        items = self._content(element, context)
        if context.opacity < outer.opacity and paints_overlap(items):
            message = (
                "the opacity is applied to each fill and stroke separately, so overlaps will show"
            )
            self._report.warning(span, "svg-opacity", message, "use paler colours instead")
        if items and context.style.get("clip-path", "none") != "none":
            return self._clipped(items, clip_of(self._document, context))
        return items

    def _content(self, element: Element, context: Inherited) -> list[Item]:
        if element.tag in SHAPES:
            outline = self._document.outline(element, context)
            style, transform, viewport, opacity, _, _ = context
            items = (
                painted(outline, style, transform, opacity, viewport, self.size) if outline else []
            )
            return items + self._children(element, context)  # any child is an animation: refused
        if element.tag == "use":
            target = self._document.find(element.attributes.get("href", ""))
            if target.tag in UNSEEN - {"symbol"}:
                raise ValueError(f"a <{target.tag}> cannot be copied")
            return self.draw(target, context._replace(copied=True))
        if element.tag in ("svg", "symbol"):
            return self._viewport(element, context)
        return self._children(element, context)

    def _children(self, element: Element, context: Inherited) -> list[Item]:
        children = [child for child in element.children if child.tag not in UNSEEN]
        if element.tag == "switch":
            tests = {"requiredExtensions", "systemLanguage"}
            children = [child for child in children if tests.isdisjoint(child.attributes)][:1]
        return [item for child in children for item in self.draw(child, context)]

    def _viewport(self, element: Element, context: Inherited) -> list[Item]:
        attributes, holders = element.attributes, context.ancestors[:-1]
        port = Rect(0.0, 0.0, *context.viewport)
        if holders:
            if holders[-1].tag == "use":
                given = holders[-1].attributes
                attributes = attributes | {k: given[k] for k in ("width", "height") if k in given}
            port = outlines.box_of(Element("", attributes, 0), context.viewport, "100%")
        box = Rect(0.0, 0.0, *port.size)
        fit = Transform.shift(port.x, port.y)
        if "viewBox" in attributes:
            box = values.view_box(attributes["viewBox"])
            fit = values.fitting(box, port, attributes.get("preserveAspectRatio", "xMidYMid"))
        items = self._children(element, context.moved(fit)._replace(viewport=box.size))
        if context.style.get("overflow") in ("visible", "auto") and holders:
            return items
        return self._clipped(items, outlines.moved(rectangle(port), context.transform))

    def _clipped(self, items: list[Item], clip: Outline) -> list[Item]:
        return [Group(Frame(*self.size, tuple(items)), clip=clip)] if items and clip else []

    def _add_slot(self, element: Element, context: Inherited, span: Span) -> None:
        name = element.attributes["id"]
        if name in self.slots:
            self._report.error(
                span, "bad-svg", f"two rectangles have the id '{name}'", "rename one"
            )
        corners = outlines.box_of(element, context.viewport).corners()
        box = Rect.around(map(context.transform.apply, corners))
        self.slots.setdefault(name, Rect(*(round(value, 9) for value in box)))
