"""Limits the size of a piece. With pictures of pictures, a short template could draw billions."""

from kitpress.diagnostics import InputError, Span, fault
from kitpress.frame import Frame, Group, Piece

MAX_PARTS = 1_000_000  # shapes and lines of text on one face
MAX_PICTURE_DEPTH = 5
_MAX_FRAME_DEPTH = 150  # the PDF and SVG writers recurse once for each level


def too_deep(span: Span) -> InputError:
    message = f"this piece has more than {MAX_PICTURE_DEPTH} levels of pictures inside pictures"
    return fault(span, "too-large", message, "show a simpler piece")


class SizeLimit:
    """Counts what a face draws, going through each frame once however often it is used."""

    def __init__(self) -> None:
        self._known: dict[Frame, tuple[int, int]] = {}

    def check(self, piece: Piece) -> None:
        for face in filter(None, (piece.front, piece.back, piece.portrait)):
            parts, depth = self._measure(face)
            if depth > _MAX_FRAME_DEPTH:
                raise too_deep(piece.span)
            if parts > MAX_PARTS:
                message = f"{piece.component}.{piece.id} would draw more than {MAX_PARTS:,} parts"
                raise fault(piece.span, "too-large", message, "use fewer pictures on it")

    def _measure(self, frame: Frame) -> tuple[int, int]:
        parts, depth = len(frame.items), 0
        for item in frame.items:
            if isinstance(item, Group):
                if not (inner := self._known.get(item.frame)):
                    inner = self._known[item.frame] = self._measure(item.frame)
                parts, depth = parts + inner[0], max(depth, inner[1])
        return parts, depth + 1
