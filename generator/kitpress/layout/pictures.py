"""Pictures of finished pieces."""

import math

from kitpress.frame import Colour, Frame, Group, Path, Piece, Stroke, place, polygon


def cut_out(piece: Piece, face: Frame, edge: Colour) -> Frame:
    """A face as it looks once cut from the sheet."""
    outline = polygon(piece.outline)
    edge_width = max(0.3, max(piece.size) / 300)
    return Frame(
        *face.size,
        (
            Path(outline, fill="#ffffff"),
            Group(face, clip=outline),
            Path(outline, stroke=Stroke(edge, edge_width, join="round")),
        ),
    )


def fitted(frame: Frame, width: float, height: float, enlarge: bool = False) -> Frame:
    """The frame, made smaller if it is larger than this."""
    scale = min(width / frame.width, height / frame.height, math.inf if enlarge else 1.0)
    return Frame(frame.width * scale, frame.height * scale, (place(frame, 0, 0, scale),))
