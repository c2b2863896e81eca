"""Reads the rows of every component that the rules need."""

from dataclasses import dataclass
from typing import TypeVar

from kitpress.diagnostics import Report, suggest
from kitpress.games.rows import Rows, needed, printed_rows
from kitpress.games.survivors.schema import (
    EFFECT_SCHEMAS,
    ChanceRow,
    FunctionRow,
    GodRow,
    HexRow,
    NumberRow,
    PlainRow,
    ProfessionRow,
    ShipRow,
)
from kitpress.kit import Kit, Row
from kitpress.source import Fields, Schema

_S = TypeVar("_S", bound=Schema)


@dataclass(frozen=True)
class Contents:
    """The rows that get printed. A component that is missing or has a faulty row is left empty."""

    hexes: Rows[HexRow]
    numbers: Rows[NumberRow]
    resources: Rows[PlainRow]
    land: Rows[ChanceRow]
    road: Rows[ChanceRow]
    god: Rows[GodRow]
    function: Rows[FunctionRow]
    ship: Rows[ShipRow]
    professions: Rows[ProfessionRow]
    health: Rows[PlainRow]
    markers: Rows[PlainRow]
    calendar: Rows[PlainRow]

    @property
    def whole(self) -> bool:
        return all(vars(self).values())


def read_contents(kit: Kit, report: Report) -> Contents:
    return Contents(
        _rows(kit, "hexes", HexRow, report),
        _rows(kit, "numbers", NumberRow, report),
        _rows(kit, "resources", PlainRow, report),
        _rows(kit, "land", ChanceRow, report),
        _rows(kit, "road", ChanceRow, report),
        _rows(kit, "god", GodRow, report),
        _rows(kit, "function", FunctionRow, report),
        _rows(kit, "ship", ShipRow, report),
        _rows(kit, "professions", ProfessionRow, report),
        _rows(kit, "health", PlainRow, report),
        _rows(kit, "markers", PlainRow, report),
        _rows(kit, "calendar", PlainRow, report),
    )


def name_of(row: Row) -> str:
    return f"{row.component}.{row.id}"


def pieces(rows: Rows[_S]) -> int:
    return sum(row.copies for row, _ in rows)


def effect_keys(row: Row) -> list[str]:
    """In the order written, which is the order printed."""
    effect = row.fields.get("effect")
    return [str(key) for key in effect] if isinstance(effect, Fields) else []


def _rows(kit: Kit, id: str, schema: type[_S], report: Report) -> Rows[_S]:
    def read(row: Row) -> _S | None:
        return row.read(schema, report) if _effects_belong(row, report) else None

    return printed_rows(kit, needed("Survivors", kit, id, report), read)


def _effects_belong(row: Row, report: Report) -> bool:
    """Tells an effect of another deck apart from a misspelt one, which the schema finds."""
    effect = row.fields.get("effect")
    if row.component not in EFFECT_SCHEMAS or not isinstance(effect, Fields):
        return True
    own = EFFECT_SCHEMAS[row.component].model_fields
    belong = True
    for key in effect:
        homes = [deck for deck, schema in EFFECT_SCHEMAS.items() if key in schema.model_fields]
        if homes and key not in own:
            message = (
                f"the effect '{key}' means nothing on a {row.component} card: "
                f"it is for {' and '.join(homes)} cards"
            )
            report.error(effect.key_span(key), "misplaced-effect", message, suggest(key, own))
            belong = False
    return belong
