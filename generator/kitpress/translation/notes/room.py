"""Finds how long a translation may be, by trying longer texts on the real pieces."""

from collections.abc import Sequence
from itertools import pairwise

from kitpress.kit import Kit, Message
from kitpress.kit.languages import Locale
from kitpress.kit.languages.pseudo import PseudoCatalog, stretched
from kitpress.kit.message import parse, plain_parts, without_edition
from kitpress.layout import Compositor, Context

_STRETCHES = (3.0, 2.2, 1.7, 1.4, 1.2, 1.0)  # times the length of the source


def room_for(context: Context, messages: Sequence[Message]) -> dict[str, int]:
    """Returns about how many characters fit, if the texts around grow as much.

    Only texts on pieces have a limit. `context` is of the kit in its source language.
    """
    kit, tag = context.kit, context.kit.source_language
    rows = [row for part in kit.components.values() for row in (*part.rows, *part.spares)]
    fits: dict[str, float] = {}
    on_pieces: set[str] = set()
    for factor, smaller in pairwise(_STRETCHES):
        longer = context.with_locale(Locale(tag, (PseudoCatalog(stretched(factor), tag),)))
        too_full = []
        for row in rows:
            job = Compositor(longer)
            job.piece(row)
            on_pieces.update(entry.id for entry in job.translations())
            if subjects := [error.subject for error in job.report.errors if error.subject]:
                fits.update((_together(subject.id, kit), smaller) for subject in subjects)
                too_full.append(row)
        rows = too_full  # the others also fit with shorter texts
    return {
        message.id: round(_length(message) * fits.get(_together(message.id, kit), _STRETCHES[0]))
        for message in messages
        if message.id in on_pieces
    }


def _length(message: Message) -> int:
    return sum(map(len, plain_parts(parse(message))))


def _together(id: str, kit: Kit) -> str:
    """Returns one id for texts that share their room: those of a card, or of a list."""
    parent, _, last = without_edition(id).rpartition(".")
    return parent if last.isdigit() or parent.partition(".")[0] in kit.components else id
