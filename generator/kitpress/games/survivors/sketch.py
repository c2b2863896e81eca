"""The island in plain text."""

from typing import Final

from kitpress.games.survivors.island import CAMP
from kitpress.games.survivors.table import Table

# Neighbours draw the edge that they share with the same characters.
_HEX: Final = (
    "   _.·._   ",
    "·-'     '-·",
    "│         │",
    "·._     _.·",
    "   '-·-'   ",
)
_HALF_WIDTH: Final = len(_HEX[0]) // 2
_ROOM: Final = len(_HEX[0]) - 2
_MARKS: Final = "●▲■◆★♥"
_KEY: Final = "[3] produces today. A1 is a centre, with corners A1-n, -ne, -se, -s, -sw, -nw."


class _Page:
    """Characters by their place, in the units of `Island.positions`."""

    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], str] = {}

    def write(self, text: str, x: int, y: int) -> None:
        """Centred there. A space leaves what is under it."""
        for column, character in enumerate(text, x * _HALF_WIDTH - len(text) // 2):
            if character != " ":
                self.cells[column, y] = character

    def lines(self) -> list[str]:
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*self.cells, strict=True))
        return ["".join(self.cells.get((x, y), " ") for x in columns).rstrip() for y in rows]


def sketch(table: Table) -> str:
    island, page = table.setup.island, _Page()
    for x, y in island.positions[: island.hexes]:
        for row, line in enumerate(_HEX, y - len(_HEX) // 2):
            page.write(line, x, row)
    for point, (x, y) in enumerate(island.positions):
        marks = "".join(_mark(seat) for seat in table.living() if table.places[seat] == point)
        if point < island.hexes:
            name, terrain, number = _labels(table, point)
            page.write(name, x, y - 1)
            page.write((marks + terrain)[:_ROOM], x, y)
            page.write(number, x, y + 1)
        else:
            page.write(marks, x, y)
    players = (
        f"{_mark(seat)} {table.setup.professions[seat]} at {island.names[table.places[seat]]}"
        for seat in table.living()
    )
    return "\n".join([*page.lines(), "", "   ".join(players), _KEY])


def _mark(seat: int) -> str:
    return _MARKS[seat % len(_MARKS)]


def _labels(table: Table, hex: int) -> tuple[str, str, str]:
    setup = table.setup
    if hex == CAMP:
        return "", "CAMP", ""
    name, number = setup.island.names[hex], setup.tokens[hex]
    if hex > len(table.tiles):
        return name, "", str(number)
    terrain = setup.terrains[table.tiles[hex - 1]]
    return name, terrain, f"[{number}]" if hex in table.producing() else str(number)
