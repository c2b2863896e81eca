"""Reads the rows of every component that the rules need."""

from dataclasses import dataclass
from typing import TypeVar

from kitpress.diagnostics import Report, Span
from kitpress.games.rows import Rows, needed, printed_rows
from kitpress.games.runami.schema import (
    SURFACES,
    ActionRow,
    BuildingRow,
    ChipRow,
    FigureRow,
    QuestionRow,
    TileRow,
)
from kitpress.kit import Component, Kit, Row
from kitpress.source import Schema, locate

_S = TypeVar("_S", bound=Schema)


@dataclass(frozen=True)
class Contents:
    """The rows that get printed. A component that is missing or has a faulty row is left empty."""

    questions: Rows[QuestionRow]
    buildings: Rows[BuildingRow]
    tiles: dict[str, Rows[TileRow]]  # by surface
    actions: Rows[ActionRow]
    time: Rows[ChipRow]
    people: Rows[ChipRow]
    figures: Rows[FigureRow]

    @property
    def whole(self) -> bool:
        others = self.questions, self.buildings, self.actions, self.time, self.people, self.figures
        return all((*others, *self.tiles.values()))


def read_contents(kit: Kit, report: Report) -> Contents:
    _component(kit, "board", report)
    return Contents(
        _questions(kit, report),
        _rows(kit, "buildings", BuildingRow, report),
        {surface: _rows(kit, surface, TileRow, report) for surface in SURFACES},
        _rows(kit, "actions", ActionRow, report),
        _rows(kit, "time", ChipRow, report),
        _rows(kit, "people", ChipRow, report),
        _rows(kit, "figures", FigureRow, report),
    )


def _component(kit: Kit, id: str, report: Report) -> Component | None:
    return needed("RUNAMI", kit, id, report)


def _rows(kit: Kit, id: str, schema: type[_S], report: Report) -> Rows[_S]:
    return printed_rows(kit, _component(kit, id, report), lambda row: row.read(schema, report))


def _questions(kit: Kit, report: Report) -> Rows[QuestionRow]:
    component = _component(kit, "questions", report)
    if not component:
        return []
    if component.rows and not any("reward" in row.fields for row in component.rows):
        hint = "add `rewards:` under `quiz`, with lines like `- {copies: 40, tiles: 1, actions: 1}`"
        report.error(component.span, "no-rewards", "no question has a reward", hint)
        return []
    read: Rows[QuestionRow] = []
    faulty: set[Span] = set()  # a reward is dealt onto many cards, but its fault is told once
    for row in component.rows:
        if reward_span(row) not in faulty and (values := row.read(QuestionRow, report)):
            read.append((row, values))
        else:
            faulty.add(reward_span(row))
    whole = not faulty and "questions" not in kit.damaged
    return [(row, values) for row, values in read if row.copies] if whole else []


def reward_span(row: Row) -> Span:
    reward = row.fields.get("reward")
    return row.span if reward is None else locate(reward)
