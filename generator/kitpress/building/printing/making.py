"""How much cutting a kit needs, and an estimate of the time that it takes to make."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from kitpress.frame import Piece
from kitpress.impose import Sheet

# Both are guesses, which nobody has timed. Whatever gives the estimate gives these too.
SECONDS_TO_CUT = 8  # one piece
MINUTES_TO_GLUE = 3  # one sheet


class Making(NamedTuple):
    """The work for one kit, without its optional parts."""

    pieces_to_cut: int
    sheets_to_glue: int  # or to fold

    @property
    def minutes(self) -> int:
        cutting = math.ceil(self.pieces_to_cut * SECONDS_TO_CUT / 60)
        return cutting + self.sheets_to_glue * MINUTES_TO_GLUE

    @property
    def basis(self) -> dict[str, int]:
        return {
            "seconds_per_piece": SECONDS_TO_CUT,
            "sheets_to_glue": self.sheets_to_glue,
            "minutes_per_sheet": MINUTES_TO_GLUE,
        }

    def as_json(self) -> dict[str, object]:
        figures = {"pieces_to_cut": self.pieces_to_cut, "making_minutes": self.minutes}
        return {**figures, "making_basis": self.basis}

    def as_values(self) -> dict[str, int]:
        """Returns what documents can quote as `print.making`."""
        return {"pieces": self.pieces_to_cut, "minutes": self.minutes, **self.basis}


def making_of(pieces: Iterable[Piece], sheets: Sequence[Sheet], copies: int) -> Making:
    """`pieces` are those of one kit, and `sheets` hold this many copies of them."""
    # The sheets of a large board must be trimmed, even if a smaller one would not be cut.
    spots = (spot for sheet in sheets for spot in sheet.placements)
    trimmed = {(spot.piece.component, spot.piece.id) for spot in spots if spot.window}
    cut = (piece for piece in pieces if piece.cut or (piece.component, piece.id) in trimmed)
    count = sum(piece.copies for piece in cut if not piece.optional)
    return Making(count, math.ceil(sum(map(_is_glued, sheets)) / copies))


def _is_glued(sheet: Sheet) -> bool:
    return any(
        spot.window or spot.piece.folds or (spot.side == "back" and spot.piece.cut)
        for spot in sheet.placements
        if not spot.piece.optional
    )
