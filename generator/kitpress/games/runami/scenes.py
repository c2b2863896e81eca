"""A position in terms of the printed pieces."""

from collections import Counter

from kitpress.engine import Scene, Standing
from kitpress.games.runami.pieces import Face
from kitpress.games.runami.table import Table


def scene(table: Table) -> Scene:
    names = table.board.names
    lying = [
        Standing(_picture(face), names[square], face.turn)
        for square in table.board.squares
        if (face := table.faces[square])
    ]
    figures = [
        Standing(piece.replace(".", "/", 1), names[space])
        for piece, space in zip(table.setup.figure_pieces, table.figures, strict=True)
    ]
    return Scene("board", (*lying, *figures), notes(table))


def _picture(face: Face) -> str:
    emptied = face.kind == "building" and not face.people
    return face.piece.replace(".", "/", 1) + ("#back" if emptied else "")


def notes(table: Table) -> tuple[str, ...]:
    """Each side's score, then each player's hand."""
    setup = table.setup
    scores = (
        f"{surface.capitalize()}: {people} people, {minutes} minute{'' if minutes == 1 else 's'}."
        for surface, people, minutes in zip(
            setup.surfaces, table.people, table.minutes, strict=True
        )
    )
    hands = (
        f"{name.capitalize()} holds {_hand(table, player)}."
        for player, name in enumerate(setup.player_names)
    )
    return (*scores, *hands)


def _hand(table: Table, player: int) -> str:
    pieces = sorted(table.hands[player], key=lambda piece: (piece.kind != "tile", piece.name))
    held = Counter(piece.label for piece in pieces)
    labels = [label if count == 1 else f"{label} (×{count})" for label, count in held.items()]
    return ", ".join(labels) or "nothing"
