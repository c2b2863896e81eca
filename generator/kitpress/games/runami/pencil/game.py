"""The plug-in's entry point, and the tally that watches a game for playtests."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Final, Self

from kitpress.diagnostics import AddMore, Report, suggest
from kitpress.engine import Action, Game, Measure, Tally
from kitpress.games.rows import needed, printed_rows
from kitpress.games.runami.pencil import bots
from kitpress.games.runami.pencil.checks import checked_plan
from kitpress.games.runami.pencil.contents import DIE, ROW_SCHEMAS, BoardRow, Numbers, Playtest
from kitpress.games.runami.pencil.state import PencilState, Setup
from kitpress.games.runami.pencil.town import SAFE
from kitpress.kit import Kit
from kitpress.source import locate, validate

MEASURES: Final = {
    "safe": Measure("Routes that reach the safe zone in time", True),
    "people": Measure("People on a route that reaches the safe zone"),
    "shared": Measure("Games with a shared win", True),
}


class PencilTally(Tally):
    def before(self, state: PencilState, action: Action) -> None:
        if action[0] == "draw" and action[1] != SAFE.square:
            self.visits[str(action[1])] += 1

    def finish(self, state: PencilState) -> None:
        saved = [people for player, people in enumerate(state.people) if state.is_safe(player)]
        self.measures = {
            "safe": (len(saved), len(state.people)),
            "people": (sum(saved), len(saved)),
            "shared": (0.5 in state.outcome().wins, 1),
        }


@dataclass(frozen=True)
class PencilRunami(Game):
    setup: Setup

    row_schemas = ROW_SCHEMAS
    number_schema = Numbers
    measures = MEASURES
    bots: ClassVar = {"skilled": bots.Skilled, "rush": bots.Rush, "greedy": bots.Greedy}

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        found = Report()
        setup = _read_setup(kit, found)
        report.extend(found)
        return cls(setup) if setup and not found.errors else None

    @property
    def players(self) -> int:
        return len(self.setup.names)

    @property
    def max_moves(self) -> int:
        numbers = self.setup.numbers
        turn = numbers.questions * (2 + numbers.right_squares) + 1 + max(DIE)
        return numbers.rounds * self.players * turn

    @property
    def supply(self) -> Mapping[str, int]:
        return {}

    @property
    def seat_names(self) -> tuple[str, ...]:
        return self.setup.names

    @property
    def minutes_per_turn(self) -> float:
        return self.setup.playtest.minutes_per_turn

    def length_numbers(self, minutes: int) -> dict[str, range]:
        rounds = {"numbers.rounds": range(1, 13)}
        if self.setup.playtest.mode == "class":
            return rounds
        # Few other numbers of rounds leave every board fair, so smaller groups are tried too.
        return rounds | {"playtest.players": range(2, len(self.setup.plan.town.starts) + 1)}

    def start(self) -> PencilState:
        return PencilState(self.setup)

    def tally(self) -> PencilTally:
        return PencilTally()


def _read_setup(kit: Kit, report: Report) -> Setup | None:
    numbers = validate(Numbers, kit.numbers, report, "numbers")
    playtest = validate(Playtest, kit.playtest, report, "playtest")
    questions = needed("RUNAMI", kit, "questions", report)
    component = needed("RUNAMI", kit, "boards", report)
    boards = printed_rows(kit, component, lambda row: row.read(BoardRow, report))
    if not (numbers and playtest and questions and boards):
        return None
    plans = {row.id: checked_plan(row, board, numbers, report) for row, board in boards}

    readings = 1 if playtest.mode == "class" else max(len(board.starts) for _, board in boards)
    if (asked := numbers.rounds * numbers.questions * readings) > len(questions.rows):
        message = f"a game can ask {asked} questions, but only {len(questions.rows)} are printed"
        more = AddMore(asked - len(questions.rows), asked)
        report.error(questions.span, "too-few-questions", message, more, "lower `numbers.rounds`")

    chosen = playtest.board or boards[0][0].id
    if chosen not in plans:
        span = locate(kit.playtest, "board")
        report.error(span, "unknown-board", f"there is no board '{chosen}'", suggest(chosen, plans))
    if not (plan := plans.get(chosen)):
        return None
    marks = list(plan.town.starts.values())
    if playtest.players > len(marks):
        message = f"{plan.town.name} has starts for only {len(marks)} players"
        hint = f"use at most {len(marks)} in `playtest.players`"
        report.error(locate(kit.playtest, "players"), "too-many-players", message, hint)
    names = tuple(mark.capitalize() for mark in marks[: playtest.players])
    return Setup(numbers, playtest, plan, tuple(row.name for row in questions.rows), names)
