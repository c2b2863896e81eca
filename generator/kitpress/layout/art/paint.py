"""Turns a shape's style into its fill and stroke."""

import math
from dataclasses import replace
from typing import Literal, TypeVar

from kitpress.frame import MITRE_LIMIT, Frame, Group, Item, Path, Stroke
from kitpress.geometry import Size, Transform
from kitpress.layout.art import values
from kitpress.layout.art.outlines import Outline, moved
from kitpress.layout.art.style import Style
from kitpress.layout.art.values import NeedsPixelsError, UnsupportedError

_Word = TypeVar("_Word", bound=str)
_CAPS: tuple[Literal["butt", "round", "square"], ...] = ("butt", "round", "square")
_JOINS: tuple[Literal["miter", "round", "bevel"], ...] = ("miter", "round", "bevel")
_TO_PATH = "turn the stroke into a shape (in Inkscape: Path, Stroke to Path)"


def painted(
    outline: Outline, style: Style, transform: Transform, opacity: float, viewport: Size, art: Size
) -> list[Item]:
    """Returns the shape in the art's millimetres, or nothing if it has no paint."""
    if any(style[f"marker{end}"] != "none" for end in ("", "-start", "-mid", "-end")):
        raise NeedsPixelsError("a marker, such as an arrowhead")
    a, b, c, d, _, _ = transform
    scale = math.sqrt(abs(a * d - b * c))
    if not scale < values.LARGEST:
        raise ValueError("its transforms make it too large")
    if not scale:
        return []
    # A pen that is stretched or skewed has no one width, so its transform stays on a group.
    stretched = math.hypot(a * a + b * b - c * c - d * d, a * c + b * d) > 1e-3 * scale * scale
    if style.get("vector-effect") == "non-scaling-stroke":
        stretched, scale = False, values.MM_PER_PX
    stroke = _stroke(style, opacity, 1.0 if stretched else scale, viewport)
    fill, fill_opacity = _paint(style, "fill", opacity)
    if not fill and not stroke:
        return []
    grouped = stretched and stroke
    even_odd = _choice(style, "fill-rule", ("nonzero", "evenodd")) == "evenodd"
    segments = outline if grouped else moved(outline, transform)
    path = Path(segments, fill, stroke, even_odd, fill_opacity)
    order = [*style["paint-order"].split(), "fill", "stroke"]
    paths: list[Item] = [path]
    if fill and stroke and order.index("stroke") < order.index("fill"):
        paths = [replace(path, fill=None), replace(path, stroke=None)]
    return [Group(Frame(*art, tuple(paths)), transform)] if grouped else paths


def _paint(style: Style, name: str, opacity: float) -> tuple[str | None, float]:
    paint = style[name]
    if paint.lower() == "none":
        return None, 1.0
    if paint.startswith("url("):
        raise NeedsPixelsError("a gradient or pattern")
    colour, alpha = values.colour(style["color"] if paint.lower() == "currentcolor" else paint)
    opacity *= alpha * values.share(style[f"{name}-opacity"])
    return (colour, opacity) if opacity else (None, 1.0)


def _stroke(style: Style, opacity: float, scale: float, viewport: Size) -> Stroke | None:
    colour, opacity = _paint(style, "stroke", opacity)
    whole = values.diagonal(viewport)
    if not colour or not (width := values.length(style["stroke-width"], whole)):
        return None
    pattern = style["stroke-dasharray"].replace(",", " ").split()
    dash = [values.length(part, whole) * scale for part in pattern if part != "none"]
    if min([width, *dash]) < 0:
        raise ValueError("a stroke's width and dashes cannot be negative")
    if any(dash) and "pathLength" in style:
        raise UnsupportedError("a dash with a pathLength", _TO_PATH)
    if any(dash) and values.length(style["stroke-dashoffset"], whole):
        raise NeedsPixelsError("a dash with an offset")
    cap, join = _choice(style, "stroke-linecap", _CAPS), _choice(style, "stroke-linejoin", _JOINS)
    limit = (
        max(1.0, values.length(style["stroke-miterlimit"], 1)) if join == "miter" else MITRE_LIMIT
    )
    return Stroke(
        colour, width * scale, tuple(dash) if any(dash) else (), cap, join, opacity, limit
    )


def _choice(style: Style, name: str, choices: tuple[_Word, ...]) -> _Word:
    for choice in choices:
        if style[name] == choice:
            return choice
    raise ValueError(f"{name} is '{style[name]}', not one of {', '.join(choices)}")
