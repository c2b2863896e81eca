"""The size of a piece, by name or in millimetres."""

from kitpress.diagnostics import BadValueError, suggest
from kitpress.geometry import Size, parse_length
from kitpress.layout.scope import as_text
from kitpress.source import Scalar

CARD_SIZES = {
    "mini": Size(44.5, 63.5),
    "bridge": Size(57.15, 88.9),
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "tarot": Size(69.85, 120.65),
    "index": Size(76.2, 127),
    "jumbo": Size(88.9, 139.7),
}
MAX_SIDE = 5000.0


def piece_size(text: str) -> Size:
    """`poker`, `27mm` for a square, or `30mm x 40mm`."""
    if text in CARD_SIZES:
        return CARD_SIZES[text]
    try:
        sides = [parse_length(side) for side in text.replace("×", "x").split("x", 1)]
    except ValueError:
        raise BadValueError(
            f"'{text}' is not a size", "write it as 30mm x 40mm", suggest(text, CARD_SIZES)
        ) from None
    if not all(1 <= side <= MAX_SIDE for side in sides):
        raise BadValueError(f"a piece cannot be {text}", f"each side is from 1 to {MAX_SIDE:g} mm")
    return Size(sides[0], sides[-1])


def measured(value: object) -> Size:
    """For `| width` and `| height`. A wrong size is reported where it was written."""
    try:
        return piece_size(as_text(value))
    except ValueError as error:
        if not isinstance(value, Scalar):
            raise
        raise BadValueError.of(error).at(value.span) from None
