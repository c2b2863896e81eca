"""The files of a built kit."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from kitpress.export import pdf_bytes, svg_text
from kitpress.frame import Bookmark, Page, polygon
from kitpress.impose import Sheet
from kitpress.kit.deck.record import MANIFEST_FORMAT
from kitpress.pipeline.proof import Proof


def kit_files(proof: Proof) -> Iterator[tuple[str, bytes]]:
    kit, say = proof.kit, proof.compositor.plain

    def pdf(pages: Sequence[Page], title: str) -> bytes:
        return pdf_bytes(pages, title=title, language=kit.language)

    title = say(kit.title)
    documents = [page for pages in proof.documents.values() for page in pages]
    yield "kit.pdf", pdf([*proof.opening, *documents, *_part_pages(proof.sheets, proof)], title)
    for name, pages in (proof.documents | proof.extras).items():
        headings = (mark.title for page in pages for mark in page.bookmarks)
        yield f"{name}.pdf", pdf(pages, next(headings, title))
    for id, sheets in proof.own_sheets.items():
        name = f"{title}: {say(kit.components[id].title)}"
        yield f"parts/{id}.pdf", pdf([Page(sheet.frame) for sheet in sheets], name)
        for piece in proof.pieces[id]:
            # No id holds a dot, so a back never takes the name of another piece.
            faces = {"": piece.front, ".back": piece.back if piece.back_matters else None}
            for suffix, face in faces.items():
                if face:
                    text = svg_text(face, title=f"{name}: {piece.id}", clip=polygon(piece.outline))
                    yield f"svg/{id}/{piece.id}{suffix}.svg", text.encode()


def _part_pages(sheets: Sequence[Sheet], proof: Proof) -> list[Page]:
    """The sheets, with a bookmark where each component starts."""
    say, kit = proof.compositor.plain, proof.kit
    pages, seen = [], set[str]()
    for sheet in sheets:
        new = [id for id in sheet.components if id not in seen]
        seen.update(new)
        pages.append(
            Page(sheet.frame, tuple(Bookmark(say(kit.components[id].title), 1) for id in new))
        )
    if pages:
        heading = Bookmark(say(proof.compositor.word("parts", "bookmark")))
        pages[0] = replace(pages[0], bookmarks=(heading, *pages[0].bookmarks))
    return pages


def manifest(proof: Proof) -> dict[str, Any]:
    kit = proof.kit
    documents = len(proof.opening) + sum(map(len, proof.documents.values()))
    return {
        "format": MANIFEST_FORMAT,
        "kit": kit.id,
        "variant": kit.variant,
        "language": kit.language,
        "paper": proof.settings.paper.name,
        "layout": proof.settings.layout,
        "sheets": documents + len(proof.sheets),
        "part_sheets": len(proof.sheets),
        "components": [
            {"id": id, "pieces": sum(piece.copies for piece in pieces)}
            for id, pieces in proof.pieces.items()
        ],
        "fonts": proof.compositor.typesetter.fonts_used(),
        **({"deck": kit.deck.record(kit.deck.options.card)} if kit.deck else {}),
    }
