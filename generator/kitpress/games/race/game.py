"""The plug-in's entry point, and the tally that watches a game for playtests."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Self

from kitpress.diagnostics import Report
from kitpress.engine import Action, Bot, Game, Measure, Tally
from kitpress.games.race.board_rows import board_rows
from kitpress.games.race.checks import check_messages, checked_odds, messages
from kitpress.games.race.contents import BOARD, BoardRow, Numbers
from kitpress.games.race.course import Card, Course
from kitpress.games.race.odds import MOST_ROUNDS
from kitpress.games.race.parts import check_parts, read_seats
from kitpress.games.race.reading import board_row, read_course
from kitpress.games.race.state import ROLL, RaceState, Seat
from kitpress.kit import Kit
from kitpress.source import validate


class RaceTally(Tally):
    def __init__(self, course: Course) -> None:
        super().__init__()
        self._course = course
        self._drawn: Counter[str] = Counter()

    def before(self, state: RaceState, action: Action) -> None:
        if state.landed:
            self.visits[str(state.landed)] += 1
        if action[0] == "draw":
            self._drawn[str(action[1])] += 1

    def finish(self, state: RaceState) -> None:
        self.visits[str(state.landed)] += 1
        lead = state.outcome().wins[0] - 1 / len(state.seats)
        totals: dict[str, float] = {"first_advantage": 100 * lead}
        totals |= {f"read.{at}": self.visits[str(at)] for at in messages(self._course)}
        totals |= {f"read.{card.name}": self._drawn[card.name] for card in _events(self._course)}
        if questions := _questions(self._course):
            totals["questions"] = sum(self._drawn[card.name] for card in questions)
        self.measures = {name: (total, 1) for name, total in totals.items()}


def _only_move(rng: Random) -> Bot:
    return lambda state: state.legal_actions()[0]


@dataclass(frozen=True)
class Race(Game):
    course: Course
    seats: tuple[Seat, ...]
    mean_turn: float  # in minutes, with its share of the time that cards take

    row_schemas: ClassVar = {BOARD: BoardRow}
    number_schema = Numbers
    picks_topics = True
    turn_ends = waits_for = (ROLL,)
    bots: ClassVar = {"skilled": _only_move}  # a race has no choices

    @classmethod
    def work_out_rows(
        cls, kit: Kit, topics: Sequence[str], report: Report
    ) -> Mapping[str, Sequence[Mapping[str, object]]]:
        return {BOARD: rows} if (rows := board_rows(kit, topics, report)) else {}

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        found = Report()
        game = cls._read(kit, found)
        report.extend(found)
        return None if found.errors else game

    @classmethod
    def _read(cls, kit: Kit, report: Report) -> Self | None:
        is_valid = validate(Numbers, kit.numbers, report, "numbers")
        board = board_row(kit, report)
        if not (is_valid and board and (course := read_course(kit, board, report))):
            return None
        check_parts(course, kit, board, report)
        seats = read_seats(course.numbers, kit, report)
        if report.errors or not (odds := checked_odds(course, board, report)):
            return None
        check_messages(course, odds, kit, board, report)
        return cls(course, seats, odds.minutes / odds.turns)

    @property
    def measures(self) -> Mapping[str, Measure]:  # type: ignore[override]
        labels = {"first_advantage": "First player's wins above a fair share, in 100 games"}
        if _questions(self.course):
            labels["questions"] = "Questions asked in a game"
        for at, title in messages(self.course).items():
            labels[f"read.{at}"] = f"Times read: {title} (square {at})"
        for card in _events(self.course):
            labels[f"read.{card.name}"] = f"Times read: {card.title} (card)"
        return {name: Measure(label) for name, label in labels.items()}

    @property
    def players(self) -> int:
        return len(self.seats)

    @property
    def seat_names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def max_moves(self) -> int:
        # Luck sets no limit. `checked_odds` has shown that a longer game is far too rare to meet.
        return 3 * MOST_ROUNDS * self.players * (4 + 2 * len(self.course.squares))

    @property
    def supply(self) -> Mapping[str, int]:
        return {card.name: card.copies for card in _events(self.course) + _questions(self.course)}

    @property
    def minutes_per_turn(self) -> float:
        return self.mean_turn

    def length_numbers(self, minutes: int) -> dict[str, list[int]]:
        return {"numbers.minutes": [minutes]}

    def start(self) -> RaceState:
        return RaceState(self.course, self.seats)

    def tally(self) -> RaceTally:
        return RaceTally(self.course)


def _events(course: Course) -> list[Card]:
    return [card for pile in course.piles.values() if not pile.is_quiz for card in pile.cards]


def _questions(course: Course) -> list[Card]:
    return [card for pile in course.piles.values() if pile.is_quiz for card in pile.cards]
