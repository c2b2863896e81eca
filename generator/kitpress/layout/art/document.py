"""An SVG document: what each element inherits, where references lead, and what clips it."""

from typing import NamedTuple

from kitpress.diagnostics import BadValueError, Report, Span, fault, suggest
from kitpress.geometry import Size, Transform
from kitpress.layout.art import outlines, values
from kitpress.layout.art.features import UNSEEN
from kitpress.layout.art.outlines import SHAPES, Outline
from kitpress.layout.art.style import INITIAL, Style, Styles
from kitpress.layout.art.tree import MAX_DEPTH, Element
from kitpress.layout.art.values import NeedsPixelsError, UnsupportedError

# Copies of copies multiply: a few lines of <use> could otherwise fill the memory.
MAX_COPIED = 200_000  # elements and path segments
_COMPLEX_CLIP = "a complex clip"


class Inherited(NamedTuple):
    """What an element takes from those around it."""

    style: Style
    transform: Transform  # to the art's millimetres
    viewport: Size
    opacity: float = 1.0  # 0 when hidden
    ancestors: tuple[Element, ...] = ()
    copied: bool = False

    def moved(self, transform: Transform) -> "Inherited":
        return self._replace(transform=transform.then(self.transform))


class Document:
    def __init__(self, root: Element, file: str, report: Report) -> None:
        self._file = file
        self.styles = Styles(root, file, report)
        # Of two elements with one id, the first counts.
        self._named = {e.attributes.get("id", ""): e for e in reversed(list(root.walk()))}
        self._copied = 0
        self._outlines: dict[tuple[Element, Size], Outline] = {}

    def enter(self, element: Element, outer: Inherited) -> Inherited:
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
        return Inherited(style, transform, outer.viewport, opacity, ancestors, outer.copied)

    def outline(self, element: Element, context: Inherited) -> Outline:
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

    def with_swatches(self, style: Style) -> Style:
        """Replaces each gradient of only one colour, as Inkscape's swatches are, by that colour."""
        for name in ("fill", "stroke"):
            if style[name].startswith("url(#"):
                server = self._named.get(style[name][5:].partition(")")[0])
                if server and server.tag in ("meshgradient", "hatch"):
                    raise UnsupportedError(f"a <{server.tag}>", "save the drawing as PNG")
                if server and not server.children:
                    server = self._named.get(server.attributes.get("href", "#?")[1:])
                if server and [stop.tag for stop in server.children] == ["stop"]:
                    stop = self.styles.of(server.children[0], INITIAL)
                    opacity = values.share(stop.get("stop-opacity", "1"))
                    opacity *= values.share(style[f"{name}-opacity"])
                    flat = {
                        name: stop.get("stop-color", "black"),
                        f"{name}-opacity": f"{opacity:f}",
                    }
                    style = {**style, **flat}
        return style

    def _count(self, cost: int, element: Element, context: Inherited) -> None:
        self._copied += cost if context.copied else 0
        if self._copied > MAX_COPIED:
            message = f"copies made by <use> come to more than {MAX_COPIED:,} parts"
            raise fault(Span(self._file, element.line), "bad-svg", message, "use fewer copies")


def clip_of(document: Document, context: Inherited) -> Outline:
    reference = context.style["clip-path"]
    if not reference.startswith("url("):
        raise UnsupportedError(f"the clip '{reference}'", "use a <clipPath>")
    clip = document.find(reference[4:].strip(")'\" "))
    if clip.tag != "clipPath":
        raise ValueError(f"{reference} is not a <clipPath>")
    if clip.attributes.get("clipPathUnits") == "objectBoundingBox":
        raise NeedsPixelsError(_COMPLEX_CLIP)
    # A clip inherits from where it is defined, which is nearly always the top.
    style = document.styles.of(context.ancestors[0], INITIAL)
    inner = context._replace(style=style, opacity=1.0, copied=True)
    return outlines.union(_clip_outlines(document, clip, inner))


def _clip_outlines(document: Document, element: Element, outer: Inherited) -> list[Outline]:
    context = document.enter(element, outer)
    style = context.style
    if style.get("display") == "none" or style["visibility"] != "visible":
        return []
    if style.get("clip-path", "none") != "none":
        raise NeedsPixelsError(_COMPLEX_CLIP)
    if element.tag == "use":
        return _clip_outlines(document, document.find(element.attributes.get("href", "")), context)
    if element.tag in ("clipPath", "g"):
        children = (child for child in element.children if child.tag not in UNSEEN)
        return [found for child in children for found in _clip_outlines(document, child, context)]
    if element.tag not in SHAPES:
        raise NeedsPixelsError(_COMPLEX_CLIP)
    outline = outlines.moved(document.outline(element, context), context.transform)
    if outline and style["clip-rule"] == "evenodd" and not outlines.is_one_loop(outline):
        raise NeedsPixelsError(_COMPLEX_CLIP)
    return [outline] if outline else []
