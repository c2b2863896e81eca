"""SVG features that paths cannot show. Most need pixels, and a few are refused with a hint."""

from collections.abc import Iterator, Sequence

from kitpress.frame import Group, Item, Path
from kitpress.geometry import IDENTITY, Rect, Transform
from kitpress.layout.art.outlines import SHAPES, moved
from kitpress.layout.art.style import Style
from kitpress.layout.art.tree import Element
from kitpress.layout.art.values import UnsupportedError
from kitpress.layout.regions import Region

# These draw nothing by themselves. They are checked when a shape refers to them.
UNSEEN = frozenset(
    {"", "title", "desc", "metadata", "defs", "style", "script", "view", "font", "color-profile"}
    | {"symbol", "clipPath", "mask", "filter", "marker", "pattern", "hatch"}
    | {"linearGradient", "radialGradient", "meshgradient"}
)
_DRAWN = SHAPES | {"svg", "symbol", "g", "a", "use"}
_ANIMATIONS = ("animate", "animateColor", "animateMotion", "animateTransform", "set")
_PIXEL_ELEMENTS = {"text": "text", "image": "a picture inside it"}
_PIXEL_ELEMENTS |= dict.fromkeys(_ANIMATIONS, "an animation")
_TEXT = "use plain text, or turn it into shapes (in Inkscape: Path, Object to Path)"
_ELEMENT_HINTS = {"flowRoot": _TEXT, "foreignObject": _TEXT, "switch": _TEXT}
# Each property, with the value that does nothing, and what it is called.
_PIXEL_EFFECTS = {
    "mask": ("none", "a mask"),
    "filter": ("none", "a blur, shadow or other filter"),
    "mix-blend-mode": ("normal", "a blend mode"),
    "transform-origin": ("0 0", "a transform-origin"),
}
# The same, with a hint, for those that cannot be drawn at all.
_REFUSED_EFFECTS = {
    "mask-image": ("none", "use a <mask> instead"),
    "-webkit-mask": ("none", "use a <mask> instead"),
    "-webkit-mask-image": ("none", "use a <mask> instead"),
    "backdrop-filter": ("none", "remove the blur or other filter"),
    "transform-box": ("view-box", "put the centre in the transform, as in rotate(45 10 10)"),
}


def require_drawable(element: Element, style: Style) -> None:
    if element.tag not in _DRAWN and element.tag not in _PIXEL_ELEMENTS:
        hint = _ELEMENT_HINTS.get(element.tag, "remove it, or redraw it with plain shapes")
        raise UnsupportedError(f"<{element.tag}>", hint)
    for name, (idle, hint) in _REFUSED_EFFECTS.items():
        if style.get(name, idle) != idle:
            raise UnsupportedError(f"'{name}'", hint)


def pixel_features(element: Element, style: Style) -> Iterator[str]:
    """Yields what paths cannot show of this element."""
    if element.tag in _PIXEL_ELEMENTS:
        yield _PIXEL_ELEMENTS[element.tag]
    yield from (
        kind for name, (idle, kind) in _PIXEL_EFFECTS.items() if style.get(name, idle) != idle
    )


def is_empty_text(element: Element) -> bool:
    """Returns whether it is a text box with no words, which editors often leave behind."""
    return element.tag in ("text", "flowRoot") and not any(
        inner.tag == "tref" or inner.text.strip() or (inner is not element and inner.tail.strip())
        for inner in element.walk()
    )


def paints_overlap(items: Sequence[Item]) -> bool:
    """Returns whether fading each paint alone may look unlike fading them all as one."""
    boxes = sorted(paint_boxes(items))
    for index, box in enumerate(boxes):
        for later in range(index + 1, len(boxes)):
            other = boxes[later]
            if other.x >= box.right:
                break
            if other.y < box.bottom and box.y < other.bottom:
                return True
    return False


def paint_boxes(items: Sequence[Item], transform: Transform = IDENTITY) -> Iterator[Rect]:
    """Yields a box around each fill and each stroke."""
    for item in items:
        if isinstance(item, Group):
            yield from paint_boxes(item.frame.items, item.transform.then(transform))
        elif isinstance(item, Path):
            if item.fill:
                yield Region(moved(item.segments, transform)).hull
            if item.stroke:
                box = Region(item.segments).hull.inset(-item.stroke.width / 2)
                yield Rect.around(map(transform.apply, box.corners()))
