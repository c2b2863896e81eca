"""A clip-path to one outline, in the art's millimetres."""

from kitpress.layout.art import outlines
from kitpress.layout.art.document import Context, Document
from kitpress.layout.art.features import UNSEEN
from kitpress.layout.art.outlines import SHAPES, Outline
from kitpress.layout.art.style import INITIAL
from kitpress.layout.art.tree import Element
from kitpress.layout.art.values import UnsupportedError


def clip_of(document: Document, context: Context) -> Outline:
    reference = context.style["clip-path"]
    if not reference.startswith("url("):
        raise UnsupportedError(f"the clip '{reference}'", "use a <clipPath>")
    clip = document.find(reference[4:].strip(")'\" "))
    if clip.tag != "clipPath":
        raise ValueError(f"{reference} is not a <clipPath>")
    if clip.attributes.get("clipPathUnits") == "objectBoundingBox":
        raise UnsupportedError("a clip in objectBoundingBox units", "use userSpaceOnUse")
    # A clip inherits from where it is defined, which is nearly always the top.
    style = document.styles.of(context.ancestors[0], INITIAL)
    inner = context._replace(style=style, opacity=1.0, copied=True)
    return outlines.union(_clip_outlines(document, clip, inner))


def _clip_outlines(document: Document, element: Element, outer: Context) -> list[Outline]:
    context = document.enter(element, outer)
    style = context.style
    if style.get("display") == "none" or style["visibility"] != "visible":
        return []
    if style.get("clip-path", "none") != "none":
        raise UnsupportedError("a clip that is itself clipped", "clip a group round the shape")
    if element.tag == "use":
        return _clip_outlines(document, document.find(element.attributes.get("href", "")), context)
    if element.tag in ("clipPath", "g"):
        children = (child for child in element.children if child.tag not in UNSEEN)
        return [found for child in children for found in _clip_outlines(document, child, context)]
    if element.tag not in SHAPES:
        raise UnsupportedError(f"<{element.tag}> in a clip", "convert it to a path")
    outline = outlines.moved(document.outline(element, context), context.transform)
    if outline and style["clip-rule"] == "evenodd" and not outlines.is_one_loop(outline):
        hint = "tidy the clip's shape (in Inkscape: Path, Union), and set clip-rule to nonzero"
        raise UnsupportedError("an even-odd clip with holes", hint)
    return [outline] if outline else []
