"""Reads the components that a bundled game cannot be played without."""

from collections.abc import Callable
from typing import TypeAlias, TypeVar

from kitpress.diagnostics import Report
from kitpress.kit import Component, Kit, Row
from kitpress.source import Schema

_S = TypeVar("_S", bound=Schema)
Rows: TypeAlias = list[tuple[Row, _S]]


def needed(game: str, kit: Kit, id: str, report: Report) -> Component | None:
    component = kit.components.get(id)
    if id in kit.damaged:
        return component  # its mistakes are already reported
    if not component:
        message = f"{game} cannot be played without the component '{id}'"
        hint = f"add `{id}:` under `components`, or check its spelling there"
        report.error(kit.rules.span if kit.rules else kit.span, "missing-component", message, hint)
    elif not component.pieces:
        message = f"{id} has no pieces, and {game} cannot be played without them"
        report.error(component.span, "missing-component", message, "add rows, or raise `copies`")
    return component


def count(rows: Rows[_S]) -> int:
    return sum(row.copies for row, _ in rows)


def printed_rows(
    kit: Kit, component: Component | None, read: Callable[[Row], _S | None]
) -> Rows[_S]:
    """Returns the rows that have copies, or no rows if any has a mistake."""
    if not component:
        return []
    valid = [(row, values) for row in component.rows if (values := read(row))]
    whole = len(valid) == len(component.rows) and component.id not in kit.damaged
    return [(row, values) for row, values in valid if row.copies] if whole else []
