"""A board with a river and buildings, as the page edits it."""

from typing import Any

from pydantic import Field

from kitpress.diagnostics import Span
from kitpress.kit.message_sheets import as_id
from kitpress.source import Fields, File, Items, Schema
from kitpress.source.editor import with_value

_BOARD = ("components", "board", "rows")
_BUILDINGS = ("components", "buildings", "rows")
_EXPECT = ("components", "buildings", "expect")
_SIZE = ("numbers", "board")


class Village(Schema):
    columns: int
    rows: int
    blocked: list[str]
    map: str
    buildings: list[dict[str, str]] = Field(min_length=1)  # a new or renamed one has no id


def has_village(tree: Fields) -> bool:
    size, lists = _at(tree, _SIZE), [_at(tree, path) for path in (_BOARD, _BUILDINGS)]
    return (
        isinstance(size, Fields)
        and isinstance(size.get("blocked"), Items)
        and all(str(size.get(key)).isdecimal() for key in ("columns", "rows"))
        and all(isinstance(rows, Items) and rows for rows in lists)
        and all(isinstance(row, Fields) for rows in lists for row in rows)
    )


def read_village(tree: Fields) -> dict[str, Any]:
    size = _at(tree, _SIZE)
    return {
        "columns": int(size["columns"]),
        "rows": int(size["rows"]),
        "blocked": size["blocked"],
        "map": _at(tree, _BOARD)[0].get("background", ""),
        "buildings": _at(tree, _BUILDINGS),
    }


def with_village(file: File, tree: Fields, village: Village) -> File:
    size = {"columns": str(village.columns), "rows": str(village.rows), "blocked": village.blocked}
    board, *others = _at(tree, _BOARD)
    old, buildings = _at(tree, _BUILDINGS), _with_ids(village.buildings)
    values: dict[tuple[str, ...], object] = {
        _SIZE: {**_at(tree, _SIZE), **size},
        _BOARD: [_filled({**board, "background": village.map}), *others],
        _BUILDINGS: buildings,
    }
    if len(buildings) != len(old) and _at(tree, _EXPECT):
        copies = (row.get("copies", "1") for row in buildings)
        values[_EXPECT] = str(sum(int(n) for n in copies if n.isdecimal()))
    for path, value in values.items():
        if value != _at(tree, path):
            file = with_value(file, path, value)
    return file


def place_in_village(tree: Fields, span: Span) -> dict[str, object]:
    """Says which building a place in kit.yaml is in, or whether it is in the river."""
    for number, row in enumerate(_at(tree, _BUILDINGS)):
        if span.line in (row.span.line, *(value.span.line for value in row.values())):
            return {"building": number}
    return {"river": True} if span.line == _at(tree, _SIZE)["blocked"].span.line else {}


def _with_ids(buildings: list[dict[str, str]]) -> list[dict[str, str]]:
    """A renamed building needs a new id, or its old name's translations would be printed."""
    taken, named = {row["id"] for row in buildings if row.get("id")}, []
    for row in buildings:
        taken.add(id := row.get("id") or as_id(row.get("name", ""), taken, "building"))
        named.append(_filled({"id": id} | _filled(row)))
    return named


def _filled(fields: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in fields.items() if value}


def _at(tree: Any, path: tuple[str, ...]) -> Any:
    for step in path:
        tree = tree.get(step) if isinstance(tree, Fields) else None
    return tree
