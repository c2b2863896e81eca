"""SVG files: a frame as plain groups and paths, or the lines for a cutting machine."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import svgwrite

from kitpress.export.numbers import coordinates, matrix, number, numbers
from kitpress.export.outlines import words_outline
from kitpress.frame import MITRE_LIMIT, Frame, Group, Image, Item, Path, Segment, TextLine
from kitpress.frame.glyphs import EM
from kitpress.frame.shapes import rectangle
from kitpress.geometry import IDENTITY, MM_PER_PT, Point, Size, Transform

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_ESCAPES = str.maketrans(
    {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"}
    | {"\r": "&#13;", "\n": "&#10;", "\t": "&#09;"}
)
_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_HAIRLINE = "0.025"  # some laser drivers engrave any line wider than a thousandth of an inch


def write_svg(frame: Frame, title: str, clip: tuple[Segment, ...] | None) -> str:
    clips: dict[tuple[Segment, ...], str] = {}
    body = _element(Group(frame, clip=clip), clips)
    drawing = _new_drawing(frame.size, title)
    for segments, name in clips.items():
        drawing.defs.add(drawing.clipPath(id=name)).add(drawing.path(_data(segments) or "M0 0"))
    return _source(drawing).replace("</svg>", f"{body}</svg>")


def write_cut_file(
    size: Size, cuts: Sequence[Sequence[Point]], folds: Sequence[Sequence[Point]], title: str
) -> str:
    drawing = _new_drawing(size, title)
    drawing["xmlns:inkscape"] = _INKSCAPE
    # Folds come first: a piece that has been cut free would move while it is scored.
    for name, colour, lines in (("fold", "#0000ff", folds), ("cut", "#ff0000", cuts)):
        layer = drawing.add(drawing.g(id=name))
        layer.update({"inkscape:groupmode": "layer", "inkscape:label": name})
        for line in lines:
            closed = len(line) > 2 and line[0] == line[-1]
            data = "M" + "L".join(map(numbers, line[:-1] if closed else line)) + "Z" * closed
            layer.add(drawing.path(data, fill="none", stroke=colour, stroke_width=_HAIRLINE))
    return _source(drawing)


def _new_drawing(size: Size, title: str) -> Any:
    """Returns a drawing sized in millimetres, because programs disagree on the size of a pixel."""
    width, height = map(number, size)
    drawing = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    drawing.set_desc(title=_NOT_XML.sub("", title))
    return drawing


def _source(drawing: Any) -> str:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'


def _element(item: Item, clips: dict[tuple[Segment, ...], str]) -> str:
    """Returns the item as XML, and gives its clips a name in `clips`.

    Elements are written as text, so that the many files that use a path can share that text.
    """
    if isinstance(item, Path):
        return _path(item) if item.segments else ""
    if isinstance(item, TextLine) and item.underline:
        return _text(item) + _path(Path(rectangle(item.underline_box()), item.colour))
    if isinstance(item, TextLine):
        return _text(item)
    if isinstance(item, Image):
        source = f"data:image/{item.format};base64,{b64encode(item.data).decode()}"
        size = f'height="{number(item.height)}" width="{number(item.width)}"'
        return f'<image {size} xlink:href="{source}" />'
    start = "<g"
    if item.clip is not None:
        name = clips.setdefault(item.clip, f"clip{len(clips) + 1}")
        start += f' clip-path="url(#{name})"'
    if item.transform != IDENTITY:
        start += f' transform="matrix({matrix(item.transform)})"'
    inside = "".join([_element(inner, clips) for inner in item.frame.items])
    return f"{start}>{inside}</g>" if inside else f"{start} />"


@lru_cache(maxsize=1024)  # when a deck's mark changes, the other lines of its cards do not
def _text(line: TextLine) -> str:
    if not (outline := words_outline(line.words)):
        return ""
    scale = line.size * MM_PER_PT / EM
    place = f"matrix({matrix(Transform(scale, 0, 0, -scale, line.x, line.y))})"
    label = _NOT_XML.sub("", line.text).translate(_ESCAPES)
    return _path_with({"aria-label": label, "d": outline, "fill": line.colour, "transform": place})


@lru_cache(maxsize=8192)
def _path(path: Path) -> str:
    attributes = {
        "d": _data(path.segments),
        "fill": path.fill or "none",
        "fill-opacity": "" if path.fill_opacity == 1 else number(path.fill_opacity),
        "fill-rule": "evenodd" if path.even_odd else "",
    }
    if stroke := path.stroke:
        attributes |= {
            "stroke": stroke.colour,
            "stroke-dasharray": numbers(stroke.dash),
            "stroke-linecap": "" if stroke.cap == "butt" else stroke.cap,
            "stroke-linejoin": "" if stroke.join == "miter" else stroke.join,
            "stroke-miterlimit": ""
            if stroke.mitre_limit == MITRE_LIMIT
            else number(stroke.mitre_limit),
            "stroke-opacity": "" if stroke.opacity == 1 else number(stroke.opacity),
            "stroke-width": number(stroke.width, 4),
        }
    return _path_with(attributes)


def _path_with(attributes: dict[str, str]) -> str:
    written = [f'{name}="{value}"' for name, value in attributes.items() if value]
    return f"<path {' '.join(written)} />"


def _data(segments: tuple[Segment, ...]) -> str:
    pairs = zip(segments, coordinates(segments), strict=True)
    return "".join([verb + values for (verb, _), values in pairs])
