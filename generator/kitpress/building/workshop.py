"""What goes with a deck, in a kit or by itself: its key, its tests, and what changed in it."""

from collections.abc import Mapping

from kitpress.building.printing.press import Press
from kitpress.building.printing.printout import Printout, document
from kitpress.diagnostics import Report
from kitpress.frame import Piece
from kitpress.kit import Kit
from kitpress.quiz.deck import Deck
from kitpress.source import Scalar

PACK = ("key", "tests")


def pack_files(kit: Kit) -> dict[str, Scalar]:
    return {name: Scalar(f"documents/{name}.md", kit.span) for name in PACK}


def other_formats(
    press: Press, files: Mapping[str, Scalar], documents: Mapping[str, Printout]
) -> dict[str, Printout]:
    """The documents in large print and as booklets, where the job asks for them."""
    formats = {}
    for name, file in files.items():
        title = documents[name].title
        if press.job.large_print:
            formats[f"{name}-large"] = document(press.in_large_print(name, file), title)
        if press.job.booklet and name != "tests":  # those are handed out a page at a time
            formats[f"{name}-booklet"] = press.as_booklet(name, file, title)
    return formats


def changed_pieces(deck: Deck, pieces: list[Piece], report: Report) -> list[Piece]:
    """All of them, unless an earlier deck is being brought up to date."""
    if not deck.options.since:
        return pieces
    changed, withdrawn = deck.changed(), deck.withdrawn()
    message = f"{len(changed)} of {len(deck.cards)} cards are new or changed"
    hint = f"take these out of the old deck: {', '.join(withdrawn)}" if withdrawn else ""
    report.notice(deck.span, "changed-cards", message, hint)
    return [piece for piece in pieces if piece.id in changed]
