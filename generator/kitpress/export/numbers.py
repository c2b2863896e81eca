"""Numbers as PDF and SVG both read them: short, and never with an exponent."""

from collections.abc import Iterable

from kitpress.geometry import Transform


def number(value: float, places: int = 3) -> str:
    return f"{value:z.{places}f}".rstrip("0").rstrip(".")


def numbers(values: Iterable[float]) -> str:
    return " ".join([f"{value:z.3f}".rstrip("0").rstrip(".") for value in values])


def matrix(transform: Transform) -> str:
    """An error in a scale grows with distance, so scales keep more digits than lengths do."""
    if transform[:4] == (1, 0, 0, 1):
        return f"1 0 0 1 {numbers(transform[4:])}"
    return " ".join([*(number(value, 7) for value in transform[:4]), numbers(transform[4:])])
