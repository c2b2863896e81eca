"""An SVG document as it is walked: what each element inherits, and where references lead."""

from typing import NamedTuple

from kitpress.diagnostics import BadValueError, Report, Span, fault, suggest
from kitpress.geometry import Size, Transform
from kitpress.layout.art import outlines, values
from kitpress.layout.art.outlines import Outline
from kitpress.layout.art.style import Style, Styles
from kitpress.layout.art.tree import MAX_DEPTH, Element
from kitpress.layout.art.values import UnsupportedError

# Copies of copies multiply: a few lines of <use> could otherwise fill the memory.
MAX_COPIED = 200_000  # elements and path segments


class Context(NamedTuple):
    """What an element takes from those around it."""

    style: Style
    transform: Transform  # to the art's millimetres
    viewport: Size
    opacity: float = 1.0  # 0 when hidden
    ancestors: tuple[Element, ...] = ()
    copied: bool = False

    def moved(self, transform: Transform) -> "Context":
        return self._replace(transform=transform.then(self.transform))


class Document:
    def __init__(self, root: Element, file: str, report: Report) -> None:
        self._file = file
        self.styles = Styles(root, file, report)
        # Of two elements with one id, the first counts.
        self._named = {e.attributes.get("id", ""): e for e in reversed(list(root.walk()))}
        self._copied = 0
        self._outlines: dict[tuple[Element, Size], Outline] = {}

    def enter(self, element: Element, outer: Context) -> Context:
        if element in outer.ancestors:
            raise ValueError("a <use> or a clip leads back to itself")
        if len(outer.ancestors) > MAX_DEPTH:
            raise ValueError(f"groups and copies are nested more than {MAX_DEPTH} deep")
        self._count(1, element, outer)
        style = self.styles.of(element, outer.style)
        opacity = 0.0 if style.get("display") == "none" else values.share(style.get("opacity", "1"))
        transform = outer.transform
        if "transform" in element.attributes:
            transform = values.transform(element.attributes["transform"]).then(transform)
        if element.tag == "use":
            x, y, _, _ = outlines.box_of(element, outer.viewport)
            transform = Transform.shift(x, y).then(transform)
        ancestors = (*outer.ancestors, element)
        opacity *= outer.opacity
        return Context(style, transform, outer.viewport, opacity, ancestors, outer.copied)

    def outline(self, element: Element, context: Context) -> Outline:
        key = element, context.viewport
        if key not in self._outlines:
            self._outlines[key] = outlines.outline_of(*key)
        self._count(len(self._outlines[key]), element, context)
        return self._outlines[key]

    def find(self, reference: str) -> Element:
        if not reference.startswith("#"):
            hint = "copy the shapes into this file"
            raise UnsupportedError(f"the reference '{reference[:60]}', outside this file,", hint)
        if not reference[1:] or reference[1:] not in self._named:
            near = suggest(reference[1:], filter(None, self._named))
            raise BadValueError(f"nothing has the id '{reference[1:]}'", near)
        return self._named[reference[1:]]

    def _count(self, cost: int, element: Element, context: Context) -> None:
        self._copied += cost if context.copied else 0
        if self._copied > MAX_COPIED:
            message = f"copies made by <use> come to more than {MAX_COPIED:,} parts"
            raise fault(Span(self._file, element.line), "bad-svg", message, "use fewer copies")
