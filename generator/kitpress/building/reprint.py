"""Prints some cards of a deck again, beside the full deck and with its marks."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from kitpress.building.request import BuildRequest
from kitpress.diagnostics import Choose, LeaveOut, Report, Span
from kitpress.quiz.deck import Deck
from kitpress.quiz.deck.record import manifest_beside

REPRINT_OF = "reprint_of"  # the key that only a reprint's manifest has


@dataclass(frozen=True, kw_only=True)
class Reprint(BuildRequest):
    full_deck: Path  # its PDF


def spare_the_full_deck(request: BuildRequest) -> BuildRequest:
    """Turns a request for some cards into a reprint, if it would overwrite a deck."""
    pdf = request.destination
    if not (request.is_deck and request.only):
        return request
    has_manifest = os.path.lexists(manifest := manifest_beside(pdf))
    if not (has_manifest or os.path.lexists(pdf)):
        return request
    return replace(
        Reprint(**vars(request), full_deck=pdf),
        out=pdf.with_name(f"{pdf.stem}-reprint.pdf"),
        changed_since=manifest if has_manifest else request.changed_since,
    )


def check_marks(reprint: Reprint, deck: Deck, ids: Iterable[str], report: Report) -> None:
    """A card that differs from the full deck's would match no entry of its key."""
    span = Span(str(reprint.full_deck))
    if not deck.update:
        message = "this deck has no manifest, so the reprint may not have the same marks"
        report.warning(span, "no-manifest", message, "check each card against the deck's key")
    elif changed := [id for id in dict.fromkeys(ids) if id not in deck.update.kept_marks]:
        message = f"these cards would not be the same as in this deck: {', '.join(changed)}"
        update = Choose("changed_since", str(reprint.full_deck), "to print an update instead")
        report.error(span, "changed-cards", message, update, LeaveOut("only"))
