"""The board in plain text. Dirt is drawn with single lines, and asphalt with double ones."""

from typing import Final

from kitpress.games.runami.board import EAST, NORTH, SOUTH, WEST
from kitpress.games.runami.pieces import Face
from kitpress.games.runami.table import Table

# By the sum of the open edges.
_ROADS: Final = {"dirt": "   └ │┌├ ┘─┴┐┤┬┼", "asphalt": "   ╚ ║╔╠ ╝═╩╗╣╦╬"}
_ARROWS: Final = {NORTH: "↑", EAST: "→", SOUTH: "↓", WEST: "←"}
_ROOM: Final = 70  # 80 columns, less the frame and the row numbers
_KEY: Final = (
    "─┼─ dirt   ═╬═ asphalt   [50] people waiting   [✓] rescued",
    " ×  hazard   ↑  sign   {figures}",
)


def sketch(table: Table) -> str:
    board = table.board
    cell = 5 if 5 * board.columns <= _ROOM else 3 if 3 * board.columns <= _ROOM else 2
    width = cell * board.columns
    letters = "    " + "".join(name[0].center(cell) for name in board.names[: board.columns])
    lines = [letters, f"   ╭{_band(table, board.safe, '▲', width)}╮"]
    for row in range(board.rows, 0, -1):
        squares = board.squares[(row - 1) * board.columns : row * board.columns]
        lines.append(f"{row:2} ┆{''.join(_square(table, at, cell) for at in squares)}┆ {row}")
    lines += [f"   ╰{_band(table, board.coast, '≈', width)}╯", letters, ""]
    names = table.setup.player_names if len(table.figures) > 2 else table.setup.surfaces
    figures = "   ".join(f"{_mark(table, figure)} {name}" for figure, name in enumerate(names))
    lines += [line.format(figures=f"figures: {figures}") for line in _KEY]
    return "\n".join(line.rstrip() for line in lines)


def _mark(table: Table, figure: int) -> str:
    letter = table.setup.surfaces[figure % 2][0]
    return letter.upper() if figure < 2 else letter


def _figures(table: Table, space: int) -> str:
    return "".join(_mark(table, figure) for figure, at in enumerate(table.figures) if at == space)


def _band(table: Table, space: int, fill: str, width: int) -> str:
    words = [table.board.names[space], *_figures(table, space)]
    return f" {' '.join(words)} ".center(width, fill)


def _square(table: Table, square: int, cell: int) -> str:
    """Figures stand to the left of what they are on, as far as there is room."""
    face = table.faces[square]
    ground = _ground(table, face, cell) if face else "·".center(cell)
    figures = _figures(table, square)
    start = 0 if face and face.kind == "building" else max(cell // 2 - len(figures), 0)
    return (ground[:start] + figures + ground[start + len(figures) :])[:cell]


def _ground(table: Table, face: Face, cell: int) -> str:
    if face.side is not None:
        roads = _ROADS[table.setup.surfaces[face.side]]
        west, east = (roads[EAST | WEST] if face.exits & edge else " " for edge in (WEST, EAST))
        return west * (cell // 2) + roads[face.exits] + east * ((cell - 1) // 2)
    if face.kind == "building":
        people = str(face.people or "✓")
        fitting = (text for text in (f"[{people}]", people, "■") if len(text) <= cell)
        return next(fitting).center(cell)
    return _ARROWS.get(face.exits, "×").center(cell)
