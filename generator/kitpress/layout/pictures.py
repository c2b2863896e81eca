"""Pictures of finished pieces, and what a picture is called for people who cannot see it."""

import math
import re
from pathlib import PurePosixPath

from kitpress.frame import Colour, Frame, Group, Path, Piece, Stroke, Tag, place, polygon, tagged
from kitpress.layout.tools import Tools
from kitpress.source import Scalar


def cut_out(piece: Piece, face: Frame, edge: Colour) -> Frame:
    """Returns a face as it looks once cut from the sheet."""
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
    """Returns the frame, made smaller if it is larger than this."""
    scale = min(width / frame.width, height / frame.height, math.inf if enlarge else 1.0)
    return Frame(frame.width * scale, frame.height * scale, (place(frame, 0, 0, scale),))


def described(picture: Frame, alt: str) -> Frame:
    return tagged(picture, Tag("Figure", " ".join(alt.replace("\ufffc", "").split())))


def piece_figure(name: Scalar, tools: Tools) -> Frame:
    return described(tools.picture(name), tools.piece_name(name))


def art_name(file: Scalar, tools: Tools, caption: str = "") -> str:
    """Returns the art's title, or else its caption, or else the name of its file."""
    return tools.art(file).title or caption or spaced(PurePosixPath(file).stem)


def spaced(name: str) -> str:
    return re.sub("[-_]", " ", name)
