"""What goes with a deck, in a kit or by itself: its key, its tests, and what changed in it."""

from kitpress.diagnostics import Report
from kitpress.frame import Page, Piece
from kitpress.kit.deck import Deck
from kitpress.layout import Compositor, Printing, document_pages
from kitpress.source import Scalar

PACK = ("key", "tests")


def pack_pages(compositor: Compositor, printing: Printing) -> dict[str, list[Page]]:
    pages = {}
    for name in PACK:
        with compositor.report.gathering():
            file = Scalar(f"documents/{name}.md", compositor.kit.span)
            pages[name] = document_pages(name, file, compositor, printing)
    return pages


def changed_pieces(deck: Deck, pieces: list[Piece], report: Report) -> list[Piece]:
    """All of them, unless an earlier deck is being brought up to date."""
    if not deck.options.since:
        return pieces
    changed, withdrawn = deck.changed(), deck.withdrawn()
    message = f"{len(changed)} of {len(deck.cards)} cards are new or changed"
    hint = f"take these out of the old deck: {', '.join(withdrawn)}" if withdrawn else ""
    report.notice(deck.span, "changed-cards", message, hint)
    return [piece for piece in pieces if piece.id in changed]
