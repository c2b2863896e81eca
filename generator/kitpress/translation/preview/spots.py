"""Finds where each text is printed, so that a preview lays out only that piece or paragraph."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Literal, NamedTuple

from kitpress.building.plugins import load_game
from kitpress.building.printing.press import Press
from kitpress.building.products import pack_files
from kitpress.building.request import PrintOptions
from kitpress.diagnostics import InputError, Report
from kitpress.documents import DocumentContext, cover_page
from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.column import Slice, stacked
from kitpress.documents.frames.pages import page_column
from kitpress.documents.markdown import read_document
from kitpress.documents.tree import Block
from kitpress.frame import Frame
from kitpress.kit import Message, Row
from kitpress.kit.document_parts import all_parts
from kitpress.kit.languages.placeholders import every_part, placeholder_names
from kitpress.kit.message import Plural, parse
from kitpress.layout import Compositor
from kitpress.layout.pictures import cut_out
from kitpress.layout.scope import Scope
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Scalar

_TALLEST_EXCERPT = 45.0
_WIDTH = 172.0  # of a text that is shown alone
_SOME_COUNT = 3


class Spot(NamedTuple):
    kind: Literal["piece", "page", "passage", "alone"]
    draw: Callable[[Compositor], list[Frame]]  # a piece's faces, or a long passage in parts


def find_spots(compositor: Compositor) -> dict[str, list[Spot]]:
    """Returns the spots by text id. The compositor must not be in the source language."""
    found = defaultdict(list)
    for spot in _every_spot(compositor):
        spot.draw(job := Compositor(compositor.context))
        # Some passages can be set only with the values of a real print job.
        if spot.kind != "passage" or not job.report.errors:
            for entry in job.translations():
                found[entry.id].append(spot)
    # The game's name is best seen on the cover.
    return {id: sorted(found[id], key=lambda spot: spot.kind != "page") for id in found}


def _every_spot(compositor: Compositor) -> Iterator[Spot]:
    """Yields the pieces, the cover, and each block of the documents."""
    kit, game = compositor.kit, None
    for component in kit.components.values():
        for row in (*component.rows, *component.spares):
            yield Spot("piece", partial(_faces, row))
    with Report().gathering():
        game = load_game(kit, Report())
    printing = Press(compositor, PrintOptions(), game).printing(translation=["draft"])
    yield Spot(
        "page", lambda job: [page.frame for page in job.take(cover_page(job.context, printing))]
    )
    shared = {"start": Scalar("documents/start.md", kit.span), **pack_files(kit)}
    for name, file in all_parts({**kit.documents, **kit.guides, **shared}):
        if deck_of(kit) or name not in pack_files(kit):
            for block in read_document(name, kit.files.read(file, file.span), Report()):
                yield Spot("passage", partial(_excerpts, block, printing))


def _faces(row: Row, compositor: Compositor) -> list[Frame]:
    piece, edge = compositor.piece(row), compositor.theme.colours["quiet"]
    if not piece:
        return []
    return [cut_out(piece, face, edge) for face in (piece.front, piece.back) if face]


def _excerpts(block: Block, printing: DocumentContext, compositor: Compositor) -> list[Frame]:
    runs: list[list[Slice]] = []
    for line in draw_blocks([block], page_column(compositor, printing)):
        is_full = not runs or sum(other.frame.height for other in runs[-1]) > _TALLEST_EXCERPT
        # Do not split between the lines of one paragraph.
        if is_full and (not runs or line.gap or line.span != runs[-1][-1].span):
            runs.append([])
        runs[-1].append(line)
    return [stacked(run, run[0].frame.width) for run in runs]


def set_alone(message: Message, compositor: Compositor) -> list[Frame]:
    """Draws a text that has no fixed place, such as a sheet's label. Unknown values show a name."""
    with compositor.report.gathering():
        parts = parse(message)
        counts = {part.name for part in every_part(parts) if isinstance(part, Plural)}
        scope = compositor.scope
        for name in placeholder_names(parts):
            if not _is_known(name, compositor):
                value = _SOME_COUNT if name in counts else f"[{name}]"
                scope = _with(scope, name.split("."), value)
        style = compositor.theme.styles["text"]
        passage = compositor.passage([message], scope, style, message.span)
        lines = passage.wrap(_WIDTH)
        return [Frame(_WIDTH, lines.height, tuple(lines.draw(0, 0, passage.colour)))]
    return []


def _is_known(name: str, compositor: Compositor) -> bool:
    with suppress(InputError, ValueError):
        words = compositor.say([Message(f"{{{name}}}")], compositor.scope)
        return bool(words.text.strip()) or name.startswith("icon.")
    return False


def _with(scope: Scope, path: Sequence[str], value: object) -> dict[str, object]:
    first, *rest = path
    inner = scope.get(first)
    if rest:
        value = _with(inner if isinstance(inner, Mapping) else {}, rest, value)
    return {**scope, first: value}
