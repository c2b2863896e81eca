"""Where each text is printed, so that only that piece or paragraph need be laid out again."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from typing import Literal, NamedTuple

from kitpress.building.plugins import load_game
from kitpress.building.printing.job import PrintJob
from kitpress.building.printing.press import Press
from kitpress.building.workshop import pack_files
from kitpress.diagnostics import Report
from kitpress.documents import DocumentContext, cover_page
from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.column import Slice, stacked
from kitpress.documents.frames.pages import page_column
from kitpress.documents.markdown import read_document
from kitpress.documents.tree import Block
from kitpress.frame import Frame
from kitpress.kit import Row
from kitpress.layout import Compositor
from kitpress.layout.pictures import cut_out
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Scalar

_TALLEST_EXCERPT = 45.0


class Spot(NamedTuple):
    kind: Literal["piece", "page", "passage", "alone"]
    draw: Callable[[Compositor], list[Frame]]  # a piece's faces, or a long passage in parts


def find_spots(compositor: Compositor) -> dict[str, list[Spot]]:
    """By the text's id. The compositor is for another language than the kit's own."""
    found = defaultdict(list)
    for spot in _every_spot(compositor):
        spot.draw(job := Compositor(compositor.context))
        # Some passages can be set only with the values of a real print job.
        if spot.kind != "passage" or not job.report.errors:
            for entry in job.translations():
                found[entry.id].append(spot)
    # The game's name is best seen on the cover.
    return {id: sorted(own, key=lambda spot: spot.kind != "page") for id, own in found.items()}


def _every_spot(compositor: Compositor) -> Iterator[Spot]:
    """Yields the pieces, the cover, and each block of the documents."""
    kit, game = compositor.kit, None
    for component in kit.components.values():
        for row in (*component.rows, *component.spares):
            yield Spot("piece", partial(_faces, row))
    with Report().gathering():
        game = load_game(kit, Report())
    printing = Press(compositor, PrintJob(), game).printing(translation=["draft"])
    yield Spot(
        "page", lambda own: [page.frame for page in own.take(cover_page(own.context, printing))]
    )
    shared = {"start": Scalar("documents/start.md", kit.span), **pack_files(kit)}
    for name, file in {**kit.documents, **kit.guides, **shared}.items():
        if deck_of(kit) or name not in pack_files(kit):
            for block in read_document(name, kit.files.read(file, file.span), Report()):
                yield Spot("passage", partial(excerpts, block, printing))


def _faces(row: Row, compositor: Compositor) -> list[Frame]:
    piece, edge = compositor.piece(row), compositor.theme.colours["quiet"]
    if not piece:
        return []
    return [cut_out(piece, face, edge) for face in (piece.front, piece.back) if face]


def excerpts(block: Block, printing: DocumentContext, compositor: Compositor) -> list[Frame]:
    runs: list[list[Slice]] = []
    for one in draw_blocks([block], page_column(compositor, printing)):
        is_full = not runs or sum(other.frame.height for other in runs[-1]) > _TALLEST_EXCERPT
        # Never between the lines of one paragraph.
        if is_full and (not runs or one.gap or one.span != runs[-1][-1].span):
            runs.append([])
        runs[-1].append(one)
    return [stacked(run, run[0].frame.width) for run in runs]
