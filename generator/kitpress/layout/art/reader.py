"""Walks an SVG document, and draws it into a frame."""

from collections.abc import Mapping
from dataclasses import dataclass

from kitpress.diagnostics import BadValueError, Report, Span, fault
from kitpress.frame import Frame, Group, Item, Path, rectangle
from kitpress.geometry import Rect, Size, Transform
from kitpress.layout.art import outlines, values
from kitpress.layout.art.document import Document, Inherited, clip_of
from kitpress.layout.art.features import (
    UNSEEN,
    is_empty_text,
    paints_overlap,
    pixel_features,
    require_drawable,
)
from kitpress.layout.art.outlines import SHAPES, Outline
from kitpress.layout.art.paint import painted
from kitpress.layout.art.pixels import as_pixels
from kitpress.layout.art.style import INITIAL
from kitpress.layout.art.tidy import tidy
from kitpress.layout.art.tree import Element, parse_svg
from kitpress.layout.art.values import NeedsPixelsError, UnsupportedError

_FIX_OR_SAVE = "fix it, or save the drawing again as plain SVG"


@dataclass(frozen=True, slots=True)
class Art:
    frame: Frame
    slots: Mapping[str, Rect]  # the box of each <rect> that has an id, even in a hidden layer
    title: str


def read_art(data: bytes, file: str, report: Report, current_colour: str = "#000000") -> Art:
    """Reads an SVG file, and reports its mistakes. Raises InputError if it cannot be read."""
    root = parse_svg(data, file)
    tidy(root)
    try:
        page = _page(root)
    except ValueError as error:
        raise fault(Span(file, root.line), "bad-svg", str(error), _FIX_OR_SAVE) from None
    errors = len(report.errors)
    reader = _SvgDrawer(root, page, file, report)
    style = {**INITIAL, "color": current_colour}
    items = reader.draw(root, Inherited(style, Transform.scale(values.MM_PER_PX), page))
    if reader.needs_pixels and len(report.errors) == errors:
        items = [as_pixels(root, page, current_colour, file, report)]
        _say_why(reader.needs_pixels, file, report)
    items = reader.background(root) + items
    title = next((child.text for child in root.children if child.tag == "title"), "")
    return Art(
        Frame(*reader.size, tuple(items), origin=Span(file)), reader.slots, " ".join(title.split())
    )


def _say_why(features: Mapping[str, int], file: str, report: Report) -> None:
    feature = min(features, key=features.__getitem__)
    message = f"this drawing has {feature}, so it is printed from pixels, like a photo"
    hint = "look at it in print"
    if "text" in features:
        message += ". Its text is in kitpress's fonts, and is not translated"
        hint = "to keep its own font, turn the text into shapes (in Inkscape: Path, Object to Path)"
    report.notice(Span(file, features[feature]), "svg-as-pixels", message, hint)


def _side(text: str) -> float | None:
    if match := values.FONT_LENGTH.fullmatch(text):
        return values.number(match[1]) * (16 if match[2] == "em" else 8)
    return None if text.endswith(("%", "auto")) else values.length(text, 0)


def _page(root: Element) -> Size:
    """Returns the drawing's size in pixels. A side that is not given follows from the viewBox."""
    sides = (root.attributes.get(name, "auto").strip() for name in ("width", "height"))
    width, height = map(_side, sides)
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
        self.needs_pixels = self._document.styles.needs_pixels

    def background(self, root: Element) -> list[Item]:
        """Returns the colour that a style puts behind the whole drawing."""
        style = self._document.styles.of(root, INITIAL)
        given = style.get("background-color", style.get("background", "none"))
        try:
            colour, opacity = values.colour("transparent" if given == "none" else given)
        except ValueError as error:
            hint = "draw the background as a rectangle"
            raise fault(Span(self._file, root.line), "unsupported-svg", str(error), hint) from None
        whole = rectangle(Rect(0.0, 0.0, *self.size))
        return [Path(whole, colour, fill_opacity=opacity)] if opacity else []

    def draw(self, element: Element, outer: Inherited) -> list[Item]:
        span = Span(self._file, element.line)
        try:
            return self._draw(element, outer, span)
        except NeedsPixelsError as feature:
            self.needs_pixels.setdefault(str(feature), element.line)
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
        if is_empty_text(element):
            return []
        require_drawable(element, context.style)
        # The walk goes on after such a feature, to find the slots and the mistakes.
        for feature in pixel_features(element, context.style):
            self.needs_pixels.setdefault(feature, element.line)
        if element.tag == "text":
            return []
        items = self._content(element, context)
        if context.opacity < outer.opacity and not self.needs_pixels and paints_overlap(items):
            self.needs_pixels["a see-through group"] = element.line
        if items and context.style.get("clip-path", "none") != "none":
            return self._clipped(items, clip_of(self._document, context))
        return items

    def _content(self, element: Element, context: Inherited) -> list[Item]:
        if element.tag in SHAPES:
            outline = self._document.outline(element, context)
            style, transform, viewport, opacity, _, _ = context
            style = self._document.with_swatches(style)
            items = (
                painted(outline, style, transform, opacity, viewport, self.size) if outline else []
            )
            return items + self._children(element, context)  # any child is an animation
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
