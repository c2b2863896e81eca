"""Reads the rows of every component that the rules need."""

from dataclasses import dataclass
from typing import TypeAlias, TypeVar

from kitpress.diagnostics import Report, suggest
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
Rows: TypeAlias = list[tuple[Row, _S]]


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
    component = kit.components.get(id)
    damaged = id in kit.damaged  # its faults are already reported
    if not component and not damaged:
        message = f"Survivors cannot be played without the component '{id}'"
        hint = f"add `{id}:` under `components`, or check its spelling there"
        report.error(kit.rules.span if kit.rules else kit.span, "missing-component", message, hint)
    elif component and not component.pieces and not damaged:
        message = f"{id} has no pieces, and Survivors cannot be played without them"
        report.error(component.span, "missing-component", message, "add rows, or raise `copies`")
    rows = component.rows if component else ()
    read = [
        (row, values)
        for row in rows
        if _effects_belong(row, report) and (values := row.read(schema, report))
    ]
    whole = len(read) == len(rows) and not damaged
    return [(row, values) for row, values in read if row.copies] if whole else []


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
