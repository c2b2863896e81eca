"""SVG features that a frame cannot show. Each is refused, with a hint on what to use instead."""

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
_DRAWN = SHAPES | {"svg", "symbol", "g", "a", "switch", "use"}
_TEXT = "put words in the template, where they can be translated, or convert them to paths"
_ELEMENT_HINTS = {
    "text": _TEXT,
    "flowRoot": _TEXT,
    "image": "redraw the picture as shapes (in Inkscape: Path, Trace Bitmap)",
}
# Each property, with the value that does nothing.
_EFFECTS = {
    "mask": ("none", "use a clip instead"),
    "mask-image": ("none", "use a clip instead"),
    "-webkit-mask": ("none", "use a clip instead"),
    "-webkit-mask-image": ("none", "use a clip instead"),
    "backdrop-filter": ("none", "remove the blur or other filter"),
    "filter": ("none", "remove the blur, shadow or other filter"),
    "mix-blend-mode": ("normal", "set the blend mode to normal"),
    "transform-origin": ("0 0", "put the centre in the transform, as in rotate(45 10 10)"),
    "transform-box": ("view-box", "put the centre in the transform, as in rotate(45 10 10)"),
    "background": ("none", "draw the background as a rectangle"),
    "background-color": ("transparent", "draw the background as a rectangle"),
}


def require_drawable(element: Element, style: Style) -> None:
    if element.tag not in _DRAWN:
        hint = _ELEMENT_HINTS.get(element.tag, "remove it, or redraw it with plain shapes")
        raise UnsupportedError(f"<{element.tag}>", hint)
    for name, (idle, hint) in _EFFECTS.items():
        if style.get(name, idle) != idle:
            raise UnsupportedError(f"'{name}'", hint)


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
