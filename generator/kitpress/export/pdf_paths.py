"""PDF operators for paths and colours. A build's PDFs share their art, so these are remembered."""

from functools import lru_cache

from kitpress.export.cmyk import colour_inks, text_inks
from kitpress.export.numbers import number, numbers
from kitpress.frame import Colour, Path, Segment

_VERBS = {"M": " m", "L": " l", "C": " c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


@lru_cache(maxsize=1024)
def colour_operator(colour: Colour, cmyk: bool, stroking: bool = False) -> str:
    if cmyk:
        return f"{numbers(colour_inks(colour))} {'K' if stroking else 'k'}"
    channels = numbers(channel / 255 for channel in bytes.fromhex(colour[1:]))
    return f"{channels} {'RG' if stroking else 'rg'}"


@lru_cache(maxsize=1024)
def text_colour_operator(colour: Colour, cmyk: bool) -> str:
    return f"{numbers(text_inks(colour))} k" if cmyk else colour_operator(colour, cmyk)


@lru_cache(maxsize=1024)
def clip_operators(segments: tuple[Segment, ...]) -> str:
    return f"{_outline(segments) or '0 0 0 0 re'} W n"


@lru_cache(maxsize=8192)
def path_operators(path: Path, cmyk: bool) -> tuple[str, tuple[float, float] | None]:
    """The operators, and the opacities of fill and stroke if they are not both 1.

    A form inherits its caller's state, so every path sets all that it depends on.
    """
    stroke = path.stroke if path.stroke and path.stroke.width > 0 else None
    if not path.segments or not (path.fill or stroke):
        return "", None
    operators = [colour_operator(path.fill, cmyk)] if path.fill else []
    paint = "S"
    if stroke:
        dash = numbers(stroke.dash) if any(stroke.dash) else ""
        operators.append(colour_operator(stroke.colour, cmyk, stroking=True))
        operators.append(
            f"{number(stroke.width, 4)} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j"
        )
        operators.append(f"[{dash}] 0 d")
    if path.fill:
        paint = ("B" if stroke else "f") + ("*" if path.even_odd else "")
    opacity = (path.fill_opacity, stroke.opacity if stroke else 1.0)
    operators += (_outline(path.segments), paint)
    return " ".join(operators), None if opacity == (1, 1) else opacity


def _outline(segments: tuple[Segment, ...]) -> str:
    return " ".join([numbers(values) + _VERBS[verb] for verb, values in segments])
