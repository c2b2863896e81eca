"""A frame as SVG: plain groups and paths, which editors and cutting machines all read."""

import re
from base64 import b64encode
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import svgwrite

from kitpress.export.numbers import matrix, number, numbers
from kitpress.export.outlines import words_outline
from kitpress.frame import Frame, Image, Path, Segment, TextLine
from kitpress.frame.glyphs import EM
from kitpress.geometry import IDENTITY, MM_PER_PT, Size, Transform

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_svg(frame: Frame, title: str, clip: Sequence[Segment] | None) -> str:
    drawing = new_drawing(frame.size, title)
    drawing.add(_Builder(drawing).group(frame, IDENTITY, None if clip is None else tuple(clip)))
    return svg_source(drawing)


def new_drawing(size: Size, title: str) -> Any:
    """Sized in millimetres, since programs disagree on the size of a pixel."""
    width, height = map(number, size)
    drawing = svgwrite.Drawing(
        size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False
    )
    drawing.set_desc(title=_NOT_XML.sub("", title))
    return drawing


def svg_source(drawing: Any) -> str:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'


class _Builder:
    def __init__(self, drawing: Any) -> None:
        self._drawing = drawing
        self._clips: dict[tuple[Segment, ...], str] = {}

    def group(self, frame: Frame, transform: Transform, clip: tuple[Segment, ...] | None) -> Any:
        group = self._drawing.g()
        if transform != IDENTITY:
            group["transform"] = f"matrix({matrix(transform)})"
        if clip is not None:
            group["clip-path"] = f"url(#{self._clip(clip)})"
        for item in frame.items:
            if isinstance(item, Path):
                if item.segments:
                    group.add(_path(item))
            elif isinstance(item, TextLine):
                if outline := words_outline(item.words):
                    group.add(self._text(item, outline))
            elif isinstance(item, Image):
                source = f"data:image/{item.format};base64,{b64encode(item.data).decode()}"
                size = (number(item.width), number(item.height))
                group.add(self._drawing.image(source, size=size))
            else:
                group.add(self.group(item.frame, item.transform, item.clip))
        return group

    def _clip(self, segments: tuple[Segment, ...]) -> str:
        if segments not in self._clips:
            name = self._clips[segments] = f"clip{len(self._clips) + 1}"
            clip = self._drawing.defs.add(self._drawing.clipPath(id=name))
            clip.add(self._drawing.path(_data(segments) or "M0 0"))
        return self._clips[segments]

    def _text(self, line: TextLine, outline: str) -> Any:
        scale = line.size * MM_PER_PT / EM
        place = matrix(Transform(scale, 0, 0, -scale, line.x, line.y))
        label = _NOT_XML.sub("", line.text)
        return self._drawing.path(
            outline, fill=line.colour, transform=f"matrix({place})", aria_label=label
        )


class _Finished:
    """An element that has been turned into XML once, for all the drawings that use it."""

    def __init__(self, element: Any) -> None:
        self._xml = element.get_xml()

    def get_xml(self) -> Any:
        return self._xml


@lru_cache(maxsize=8192)
def _path(path: Path) -> _Finished:
    element = svgwrite.path.Path(_data(path.segments), fill=path.fill or "none", debug=False)
    if path.even_odd:
        element["fill-rule"] = "evenodd"
    if path.fill_opacity != 1:
        element["fill-opacity"] = number(path.fill_opacity)
    if stroke := path.stroke:
        element.update(
            {
                "stroke": stroke.colour,
                "stroke-width": number(stroke.width, 4),
                "stroke-linecap": None if stroke.cap == "butt" else stroke.cap,
                "stroke-linejoin": None if stroke.join == "miter" else stroke.join,
                "stroke-dasharray": numbers(stroke.dash) or None,
                "stroke-opacity": None if stroke.opacity == 1 else number(stroke.opacity),
            }
        )
    return _Finished(element)


def _data(segments: tuple[Segment, ...]) -> str:
    return "".join([verb + numbers(values) for verb, values in segments])
