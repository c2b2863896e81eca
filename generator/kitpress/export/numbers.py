"""Numbers as PDF and SVG both read them: short, and never with an exponent."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from kitpress.frame import Segment
from kitpress.geometry import Transform


def number(value: float, places: int = 3) -> str:
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def numbers(values: Iterable[float]) -> str:
    return " ".join([f"{value:z.3f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=4096)
def coordinates(segments: tuple[Segment, ...]) -> Sequence[str]:
    """Returns `numbers` for each segment. One format call for a whole path is much faster."""
    pattern = "".join(["%.3f " * len(values) + "," for _, values in segments])
    text = pattern % tuple([value for _, values in segments for value in values])
    text = text.replace("-0.000", "0.000").replace("00 ", " ").replace("0 ", " ").replace(". ", " ")
    return text.replace(" ,", ",").split(",")[:-1]


@lru_cache(maxsize=4096)
def matrix(transform: Transform) -> str:
    """Returns the six numbers. Scales keep more digits, as their error grows with distance."""
    if transform[:4] == (1, 0, 0, 1):
        return f"1 0 0 1 {numbers(transform[4:])}"
    return " ".join([*(number(value, 7) for value in transform[:4]), numbers(transform[4:])])
