"""What the rules read from a kit."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import Field

from kitpress.diagnostics import Report, Span
from kitpress.games.rows import Rows, needed, printed_rows
from kitpress.kit import Kit, Row
from kitpress.source import Schema, locate

Surface: TypeAlias = Literal["dirt", "asphalt"]
SURFACES: tuple[Surface, Surface] = ("dirt", "asphalt")

_Few = Annotated[int, Field(ge=0, le=99)]
_Some = Annotated[int, Field(ge=1, le=99)]
_People = Annotated[int, Field(ge=0, le=99_999)]
_Rate = Annotated[float, Field(ge=0, le=1)]


class HandLimits(Schema):
    tiles: _Few
    steps: _Few
    hazards: _Few
    openings: _Few
    signs: _Few


class BoardSize(Schema):
    columns: Annotated[int, Field(ge=2, le=26)]  # each has a letter
    rows: Annotated[int, Field(ge=3, le=40)]


class Numbers(Schema):
    start_people: _People
    hand: HandLimits
    starting_steps: _Few = 0  # one-step chips for every player
    head_start_tiles: _Few = 0  # extra for the second player, if the first two answers are right
    spare_building: _People = 0  # one with this many people stays in the box; with 0, none does
    first_building_row: Annotated[int, Field(ge=2, le=39)] = 2  # none stands nearer the coast
    own_columns: bool = False  # no two buildings share a column
    board: BoardSize
    walks: _Few  # in a turn; entering a building or the safe zone takes one. 0 is no limit
    wrong_answer_minutes: _Few = 0
    regroup_minutes: _Few
    final_run_minutes: _Few
    safety_bonus: _People = 0  # people added to the score of the side that reaches safety
    deck_passes: Annotated[int, Field(ge=1, le=20)]


class Playtest(Schema):
    mode: Literal["duel", "teams", "four-figures"] = "duel"
    first: Surface = "dirt"  # the side that answers first
    # The first mover's side, then the other.
    right_answers: Annotated[tuple[_Rate, ...], Field(min_length=2, max_length=2)] = (0.7, 0.7)
    toss: bool = False  # a coin decides, in each game, which side has which of those rates
    minutes_per_question: Annotated[float, Field(gt=0, le=60)] = 1.0

    @property
    def players(self) -> int:
        return 2 if self.mode == "duel" else 4

    @property
    def figures(self) -> int:
        return 4 if self.mode == "four-figures" else 2


class Reward(Schema):
    tiles: Annotated[int, Field(ge=0, le=9)]
    actions: Annotated[int, Field(ge=0, le=9)]


class QuestionRow(Schema):
    reward: Reward
    topic: str = ""


class BuildingRow(Schema):
    people: Annotated[int, Field(ge=1, le=99_999)]
    minutes: _Few
    empty_minutes: _Few


class TileRow(Schema):
    shape: Literal["straight", "bend", "tee", "cross"]
    minutes: _Some


class ActionRow(Schema):
    kind: Literal["steps", "hazard", "opening", "sign"]
    steps: _Some | None = None


class ChipRow(Schema):
    value: Annotated[int, Field(ge=1, le=99_999)]


class FigureRow(Schema):
    surface: Surface


ROW_SCHEMAS: Mapping[str, type[Schema]] = {
    "questions": QuestionRow,
    "buildings": BuildingRow,
    "dirt": TileRow,
    "asphalt": TileRow,
    "actions": ActionRow,
    "time": ChipRow,
    "people": ChipRow,
    "figures": FigureRow,
}


_S = TypeVar("_S", bound=Schema)


@dataclass(frozen=True)
class Contents:
    """The rows that get printed. A component that is missing or has a mistake is left empty."""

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
    needed("RUNAMI", kit, "board", report)
    return Contents(
        _questions(kit, report),
        _rows(kit, "buildings", BuildingRow, report),
        {surface: _rows(kit, surface, TileRow, report) for surface in SURFACES},
        _rows(kit, "actions", ActionRow, report),
        _rows(kit, "time", ChipRow, report),
        _rows(kit, "people", ChipRow, report),
        _rows(kit, "figures", FigureRow, report),
    )


def _rows(kit: Kit, id: str, schema: type[_S], report: Report) -> Rows[_S]:
    component = needed("RUNAMI", kit, id, report)
    return printed_rows(kit, component, lambda row: row.read(schema, report))


def _questions(kit: Kit, report: Report) -> Rows[QuestionRow]:
    component = needed("RUNAMI", kit, "questions", report)
    if component and component.rows and not any("reward" in row.fields for row in component.rows):
        hint = "add `rewards:` under `quiz`, with lines like `- {copies: 40, tiles: 1, actions: 1}`"
        report.error(component.span, "no-rewards", "no question has a reward", hint)
        return []
    faulty: set[Span] = set()  # many cards share a reward, but its mistake is reported once

    def read(row: Row) -> QuestionRow | None:
        if reward_span(row) not in faulty and (values := row.read(QuestionRow, report)):
            return values
        faulty.add(reward_span(row))
        return None

    return printed_rows(kit, component, read)


def reward_span(row: Row) -> Span:
    reward = row.fields.get("reward")
    return row.span if reward is None else locate(reward)
