"""Walks an SVG document, and draws it into a frame."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kitpress.diagnostics import Report, Span, fault, suggest
from kitpress.frame import Frame, Group, Item, rectangle
from kitpress.geometry import Rect, Size, Transform
from kitpress.layout.art import outlines, values
from kitpress.layout.art.features import UNSEEN, paints_overlap, require_drawable
from kitpress.layout.art.outlines import SHAPES, Outline
from kitpress.layout.art.paint import painted
from kitpress.layout.art.style import INITIAL, Style, Styles
from kitpress.layout.art.tree import MAX_DEPTH, Element, parse_svg
from kitpress.layout.art.values import UnsupportedError

# Copies of copies multiply: a few lines of <use> could otherwise fill the memory.
MAX_COPIED = 200_000  # elements and path segments
_MEND = "mend it, or save the drawing again as plain SVG"


@dataclass(frozen=True, slots=True)
class Art:
    frame: Frame
    slots: Mapping[str, Rect]  # the box of each <rect> that has an id, even in a hidden layer
    title: str


def read_art(data: bytes, file: str, report: Report, current_colour: str = "#000000") -> Art:
    """Faults in the drawing go to the report. A file that cannot be read at all raises one."""
    root = parse_svg(data, file)
    try:
        page = _page(root)
    except ValueError as error:
        raise fault(Span(file, root.line), "bad-svg", str(error), _MEND) from None
    reader = _Reader(root, page, file, report)
    style = {**INITIAL, "color": current_colour}
    items = reader.draw(root, _Context(style, Transform.scale(values.MM_PER_PX), page))
    title = next((child.text for child in root.children if child.tag == "title"), "")
    return Art(Frame(*reader.size, tuple(items)), reader.slots, " ".join(title.split()))


def _page(root: Element) -> Size:
    """In pixels. A side that is not given follows from the viewBox."""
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


class _Context(NamedTuple):
    """What an element takes from those around it."""

    style: Style
    transform: Transform  # to the art's millimetres
    viewport: Size
    opacity: float = 1.0  # 0 when hidden
    ancestors: tuple[Element, ...] = ()
    copied: bool = False

    def moved(self, transform: Transform) -> "_Context":
        return self._replace(transform=transform.then(self.transform))


class _Reader:
    def __init__(self, root: Element, page: Size, file: str, report: Report) -> None:
        self.size = Size(*(round(side * values.MM_PER_PX, 9) for side in page))
        self.slots: dict[str, Rect] = {}
        self._file, self._report = file, report
        self._styles = Styles(root, file, report)
        # Of two elements with one id, the first counts.
        self._named = {e.attributes.get("id", ""): e for e in reversed(list(root.walk()))}
        self._copied = 0

    def draw(self, element: Element, outer: _Context) -> list[Item]:
        span = Span(self._file, element.line)
        try:
            return self._draw(element, outer, span)
        except UnsupportedError as error:
            self._report.error(span, "unsupported-svg", str(error), error.hint)
        except ValueError as error:
            self._report.error(span, "bad-svg", f"in <{element.tag}>, {error}", _MEND)
        return []

    def _draw(self, element: Element, outer: _Context, span: Span) -> list[Item]:
        context = self._enter(element, outer)
        if element.tag == "rect" and "id" in element.attributes and not context.copied:
            self._add_slot(element, context, span)
        if not context.opacity:
            return self._children(element, context)  # nothing, but they may hold slots
        if element.tag in SHAPES | {"text", "image"} and context.style["visibility"] != "visible":
            return []
        require_drawable(element, context.style)
        items = self._content(element, context)
        if context.opacity < outer.opacity and paints_overlap(items):
            message = "each fill and stroke here is faded alone, so overlaps will show through"
            self._report.warning(span, "svg-opacity", message, "use paler colours instead")
        if items and context.style.get("clip-path", "none") != "none":
            return self._clipped(items, self._clip(context))
        return items

    def _enter(self, element: Element, outer: _Context) -> _Context:
        if element in outer.ancestors:
            raise ValueError("a <use> or a clip leads back to itself")
        if len(outer.ancestors) > MAX_DEPTH:
            raise ValueError(f"groups and copies are nested more than {MAX_DEPTH} deep")
        self._count(1, element, outer)
        style = self._styles.of(element, outer.style)
        opacity = 0.0 if style.get("display") == "none" else values.share(style.get("opacity", "1"))
        transform = outer.transform
        if "transform" in element.attributes:
            transform = values.transform(element.attributes["transform"]).then(transform)
        if element.tag == "use":
            x, y, _, _ = outlines.box_of(element, outer.viewport)
            transform = Transform.shift(x, y).then(transform)
        ancestors = (*outer.ancestors, element)
        opacity *= outer.opacity
        return _Context(style, transform, outer.viewport, opacity, ancestors, outer.copied)

    def _content(self, element: Element, context: _Context) -> list[Item]:
        if element.tag in SHAPES:
            outline = self._outline(element, context)
            style, transform, viewport, opacity, _, _ = context
            items = (
                painted(outline, style, transform, opacity, viewport, self.size) if outline else []
            )
            return items + self._children(element, context)  # any child is an animation: refused
        if element.tag == "use":
            target = self._find(element.attributes.get("href", ""))
            if target.tag in UNSEEN - {"symbol"}:
                raise ValueError(f"a <{target.tag}> cannot be copied")
            return self.draw(target, context._replace(copied=True))
        if element.tag in ("svg", "symbol"):
            return self._viewport(element, context)
        return self._children(element, context)

    def _children(self, element: Element, context: _Context) -> list[Item]:
        children = [child for child in element.children if child.tag not in UNSEEN]
        if element.tag == "switch":
            tests = {"requiredExtensions", "systemLanguage"}
            children = [child for child in children if tests.isdisjoint(child.attributes)][:1]
        return [item for child in children for item in self.draw(child, context)]

    def _viewport(self, element: Element, context: _Context) -> list[Item]:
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

    def _clip(self, context: _Context) -> Outline:
        reference = context.style["clip-path"]
        if not reference.startswith("url("):
            raise UnsupportedError(f"the clip '{reference}'", "use a <clipPath>")
        clip = self._find(reference[4:].strip(")'\" "))
        if clip.tag != "clipPath":
            raise ValueError(f"{reference} is not a <clipPath>")
        if clip.attributes.get("clipPathUnits") == "objectBoundingBox":
            raise UnsupportedError("a clip in objectBoundingBox units", "use userSpaceOnUse")
        # A clip inherits from where it is defined, which is nearly always the top.
        style = self._styles.of(context.ancestors[0], INITIAL)
        inner = context._replace(style=style, opacity=1.0, copied=True)
        return outlines.union(self._clip_outlines(clip, inner))

    def _clip_outlines(self, element: Element, outer: _Context) -> list[Outline]:
        context = self._enter(element, outer)
        style = context.style
        if style.get("display") == "none" or style["visibility"] != "visible":
            return []
        if style.get("clip-path", "none") != "none":
            raise UnsupportedError("a clip that is itself clipped", "clip a group round the shape")
        if element.tag == "use":
            return self._clip_outlines(self._find(element.attributes.get("href", "")), context)
        if element.tag in ("clipPath", "g"):
            children = (child for child in element.children if child.tag not in UNSEEN)
            return [found for child in children for found in self._clip_outlines(child, context)]
        if element.tag not in SHAPES:
            raise UnsupportedError(f"<{element.tag}> in a clip", "convert it to a path")
        outline = outlines.moved(self._outline(element, context), context.transform)
        if outline and style["clip-rule"] == "evenodd" and not outlines.is_one_loop(outline):
            hint = "tidy the clip's shape (in Inkscape: Path, Union), and set clip-rule to nonzero"
            raise UnsupportedError("an even-odd clip with holes", hint)
        return [outline] if outline else []

    def _clipped(self, items: list[Item], clip: Outline) -> list[Item]:
        return [Group(Frame(*self.size, tuple(items)), clip=clip)] if items and clip else []

    def _outline(self, element: Element, context: _Context) -> Outline:
        outline = outlines.outline_of(element, context.viewport)
        self._count(len(outline), element, context)
        return outline

    def _add_slot(self, element: Element, context: _Context, span: Span) -> None:
        name = element.attributes["id"]
        if name in self.slots:
            self._report.error(
                span, "bad-svg", f"two rectangles have the id '{name}'", "rename one"
            )
        corners = outlines.box_of(element, context.viewport).corners()
        box = Rect.around(map(context.transform.apply, corners))
        self.slots.setdefault(name, Rect(*(round(value, 9) for value in box)))

    def _find(self, reference: str) -> Element:
        if not reference.startswith("#"):
            hint = "copy the shapes into this file"
            raise UnsupportedError(f"the reference '{reference[:60]}', outside this file,", hint)
        if not reference[1:] or reference[1:] not in self._named:
            near = suggest(reference[1:], filter(None, self._named))
            raise ValueError(f"nothing has the id '{reference[1:]}' ({near})")
        return self._named[reference[1:]]

    def _count(self, cost: int, element: Element, context: _Context) -> None:
        self._copied += cost if context.copied else 0
        if self._copied > MAX_COPIED:
            message = f"copies made by <use> come to more than {MAX_COPIED:,} parts"
            raise fault(Span(self._file, element.line), "bad-svg", message, "use fewer copies")
