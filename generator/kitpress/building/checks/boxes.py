"""A tuck box counts the cards that it holds, but takes their size on trust."""

from collections.abc import Mapping, Sequence
from contextlib import suppress

from kitpress.choices import piece_size
from kitpress.diagnostics import Report
from kitpress.frame import Piece
from kitpress.kit import Kit

_PLAY = 1.0  # mm; the box is 2 mm larger than its `size`


def check_boxes(kit: Kit, pieces: Mapping[str, Sequence[Piece]], report: Report) -> None:
    boxes = (one for one in kit.components.values() if one.template == "pieces/box")
    for row in (row for box in boxes for row in box.rows):
        holds, size = row.fields.get("holds"), row.fields.get("size")
        with suppress(ValueError):  # the template tells of a wrong size
            short, long = sorted(piece_size(str(size or "poker")))
            sizes = (card.size for card in pieces.get(str(holds), ()))
            if large := [s for s in sizes if min(s) > short + _PLAY or max(s) > long + _PLAY]:
                needed = "{:g}mm x {:g}mm".format(*max(large))
                message = f"this box is too small for {holds}, which are {needed}"
                hint = f"give the box `size: {needed}`"
                report.warning(size.span if size else row.span, "small-box", message, hint)
