"""The size of a piece, by name or in millimetres."""

from kitpress.choices import piece_size
from kitpress.diagnostics import BadValueError
from kitpress.geometry import Size
from kitpress.layout.scope import as_text
from kitpress.source import Scalar


def measured(value: object) -> Size:
    """For `| width` and `| height`. A wrong size is reported where it was written."""
    try:
        return piece_size(as_text(value))
    except ValueError as error:
        if not isinstance(value, Scalar):
            raise
        raise BadValueError.of(error).at(value.span) from None
