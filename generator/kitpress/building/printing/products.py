"""The files of a built kit."""

from collections.abc import Iterator
from typing import Any

from kitpress.building.printing.archive import with_zip
from kitpress.building.proof import Proof
from kitpress.export import svg_text
from kitpress.frame import polygon
from kitpress.quiz.deck.record import MANIFEST_FORMAT
from kitpress.quiz.in_kit import deck_of


def kit_files(proof: Proof) -> Iterator[tuple[str, bytes]]:
    name = f"{proof.kit.edition}-{proof.kit.languages}"
    return with_zip(name, _files(proof)) if proof.press.job.zip else _files(proof)


def _files(proof: Proof) -> Iterator[tuple[str, bytes]]:
    press = proof.press
    for name, printout in proof.printouts.items():
        yield from press.files(name, printout)
    yield from press.cut_files("cut", proof.printouts["kit"])
    if reprint := proof.printouts.get("reprint"):
        yield from press.cut_files("cut/reprint", reprint)
    if proof.order:
        yield from proof.order.files("shop")
    for id, pieces in proof.pieces.items():
        for piece in pieces:
            title = f"{proof.printouts[f'parts/{id}'].title}: {piece.id}"
            # No id holds a dot, so a back never takes the name of another piece.
            faces = {"": piece.front, ".back": piece.back if piece.back_matters else None}
            for suffix, face in faces.items():
                if face:
                    text = svg_text(press.ink(face), title=title, clip=polygon(piece.outline))
                    yield f"svg/{id}/{piece.id}{suffix}.svg", text.encode()


def manifest(proof: Proof) -> dict[str, Any]:
    kit, whole = proof.kit, proof.printouts["kit"]
    return {
        "format": MANIFEST_FORMAT,
        "kit": kit.id,
        "variant": kit.variant,
        "language": kit.languages,
        **proof.press.job.as_json(whole.paper_count),
        "part_sheets": len(whole.sheets),
        **({"reprint_sheets": own.paper_count} if (own := proof.printouts.get("reprint")) else {}),
        "components": [
            {"id": id, "pieces": sum(piece.copies for piece in pieces)}
            for id, pieces in proof.pieces.items()
        ],
        "fonts": proof.press.compositor.fonts_used(),
        **({"deck": deck.record(proof.card)} if (deck := deck_of(kit)) and proof.card else {}),
    }
