"""Lines for a cutting machine: red to cut and blue to fold, each on a layer of its own."""

from collections.abc import Sequence

from kitpress.export.numbers import numbers
from kitpress.export.svg import new_drawing, svg_source
from kitpress.geometry import Point, Size

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_HAIRLINE = "0.025"  # some laser drivers engrave any line wider than a thousandth of an inch


def write_cut_file(
    size: Size, cuts: Sequence[Sequence[Point]], folds: Sequence[Sequence[Point]], title: str
) -> str:
    drawing = new_drawing(size, title)
    drawing["xmlns:inkscape"] = _INKSCAPE
    # Folds come first: a piece that has been cut free would slip while it is scored.
    for name, colour, lines in (("fold", "#0000ff", folds), ("cut", "#ff0000", cuts)):
        layer = drawing.add(drawing.g(id=name))
        layer.update({"inkscape:groupmode": "layer", "inkscape:label": name})
        for line in lines:
            layer.add(drawing.path(_data(line), fill="none", stroke=colour, stroke_width=_HAIRLINE))
    return svg_source(drawing)


def _data(line: Sequence[Point]) -> str:
    closed = len(line) > 2 and line[0] == line[-1]
    return "M" + "L".join(map(numbers, line[:-1] if closed else line)) + "Z" * closed
