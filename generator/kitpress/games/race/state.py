"""A race in progress."""

from collections import Counter
from collections.abc import Iterator, Mapping
from copy import copy
from typing import Final, NamedTuple, Self

from kitpress.engine import (
    CHANCE,
    OVER,
    Action,
    Chances,
    Commentary,
    Outcome,
    Quiz,
    Scene,
    Standing,
    State,
)
from kitpress.engine.translatable import say
from kitpress.games.race.contents import BOARD
from kitpress.games.race.course import Card, Course

ROLL: Final = ("roll",)
FOLLOW: Final = ("follow",)  # do what the square says
RIGHT: Final = ("answer", "right")
WRONG: Final = ("answer", "wrong")


class Seat(NamedTuple):
    name: str
    figure: str  # a piece's name; empty if players bring their own


class RaceState(State):
    def __init__(self, course: Course, seats: tuple[Seat, ...]) -> None:
        self.course, self.seats = course, seats
        self.at = [course.numbers.start] * len(seats)
        self.skips = [0] * len(seats)
        self.cards = {card.name: card for pile in course.piles.values() for card in pile.cards}
        self.left = {name: card.copies for name, card in self.cards.items()}
        self.used: Counter[str] = Counter()
        self.player = self.mover = 0
        self.turns = 1
        self.next = "roll"  # the verb of the next action
        self.card = ""  # the one that was taken in this turn
        self.landed = 0  # the square that the last action put a figure on

    def legal_actions(self) -> list[Action]:
        return [ROLL]

    def chance_outcomes(self) -> Chances:
        if self.next == "die":
            sides = self.course.numbers.die
            return [("die", side) for side in range(1, sides + 1)], [1] * sides
        if self.next == "follow":
            return [FOLLOW], [1]
        if self.next == "answer":
            right = self.course.playtest.right_answers
            return [RIGHT, WRONG], [right, 1 - right]
        names = [card.name for card in self._pile()]
        return [("draw", name) for name in names], [self.left[name] for name in names]

    def apply(self, action: Action) -> None:
        self.landed = 0
        if action == ROLL:
            self._expect("die", CHANCE)
        elif action[0] == "draw":
            self._draw(str(action[1]))
        elif action != FOLLOW:
            self._move(self._steps(action))
        elif onward := self.course.onward(self._here):
            self._land(onward)
        else:
            self.skips[self.player] += self.course.square(self._here).skip
            self._end_turn()

    @property
    def _here(self) -> int:
        return self.at[self.player]

    def _pile(self) -> tuple[Card, ...]:
        return self.course.piles[self.course.square(self._here).draw].cards

    def _is_quiz(self) -> bool:
        return self.course.piles[self.course.square(self._here).draw].is_quiz

    def _steps(self, action: Action) -> int:
        if action[0] == "die":
            return int(action[1])
        return (self.course.numbers.right if action == RIGHT else self.course.numbers.wrong) or 0

    def _expect(self, verb: str, mover: int) -> None:
        self.next, self.mover = verb, mover

    def _draw(self, name: str) -> None:
        self.card = name
        self.left[name] -= 1
        self.used[name] += 1
        if not any(self.left[card.name] for card in self._pile()):
            for card in self._pile():  # the used cards are shuffled into a new pile
                self.left[card.name] = self.used.pop(card.name, 0)
        if self._is_quiz():
            self._expect("answer", CHANCE)
        else:
            self.skips[self.player] += self.cards[name].skip
            self._move(self.cards[name].move)

    def _move(self, steps: int) -> None:
        if to := self.course.step(self._here, steps):
            self._land(to)
        else:
            self._end_turn()

    def _land(self, at: int) -> None:
        self.at[self.player] = self.landed = at
        square = self.course.square(at)
        if at == self.course.last:
            self._expect("", OVER)
        elif square.to or square.move or square.skip:
            self._expect("follow", CHANCE)
        elif square.draw and not self.card:
            self._expect("draw", CHANCE)
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        self.player = (self.player + 1) % len(self.seats)
        while self.skips[self.player]:
            self.skips[self.player] -= 1
            self.player = (self.player + 1) % len(self.seats)
        self.card = ""
        self.turns += 1
        self._expect("roll", self.player)

    def copy(self) -> Self:
        other = copy(self)
        other.at, other.skips = self.at.copy(), self.skips.copy()
        other.left, other.used = self.left.copy(), self.used.copy()
        return other

    def outcome(self) -> Outcome:
        wins = tuple(float(at == self.course.last) for at in self.at)
        return Outcome(wins, "finish", self.turns)

    def census(self) -> Mapping[str, int]:
        return {name: left + self.used[name] for name, left in self.left.items()}

    def invariants(self) -> Iterator[str]:
        for player, (seat, at) in enumerate(zip(self.seats, self.at, strict=True)):
            if not self.course.numbers.start <= at <= self.course.last:
                yield f"{seat.name} is off the board"
            elif player != self.player and at > 1 and self.course.onward(at):
                yield f"{seat.name} has stayed on square {at}, which leads to another"
        if (self.course.last in self.at) != (self.mover == OVER):
            yield "the game must end just when a figure reaches the finish"

    def quiz(self) -> Quiz | None:
        return Quiz(self.player, self.card, RIGHT, WRONG) if self.next == "answer" else None

    def scene(self) -> Scene:
        seats = list(zip(self.seats, self.at, self.skips, strict=True))
        pieces = (
            Standing(seat.figure or f"#{number}", str(at))
            for number, (seat, at, _) in enumerate(seats, 1)
            if at
        )
        notes = (_note(seat, at, skips) for seat, at, skips in seats)
        return Scene(BOARD, tuple(pieces), tuple(notes)).with_paths(self._path)

    def _path(self, start: str, end: str) -> list[str]:
        """A figure passes every square, unless it takes a snake or a ladder."""
        first, last = int(start), int(end)
        if self.course.square(first).to == last:
            return [start, end]
        step = 1 if last > first else -1
        return [str(at) for at in range(first, last + step, step)]

    def commentary(self, action: Action) -> Commentary:
        return Commentary(cards=(str(action[1]),) if action[0] == "draw" else ())

    def sketch(self) -> str:
        width = min(self.course.last, 50)
        return "\n".join(
            f"  {seat.name[:16]:16} |{'=' * (at * width // self.course.last):{width}}|"
            for seat, at in zip(self.seats, self.at, strict=True)
        )

    def describe(self, action: Action) -> str:
        name, square = self.seats[self.player].name, self.course.square(self._here)
        if action == ROLL:
            return say("{0} takes the die.", name)
        if action[0] == "die":
            return say("{0} rolls {1} and {2}.", name, action[1], self._result(self._steps(action)))
        if action[0] == "answer":
            answer, result = (
                "right" if action == RIGHT else "wrong",
                self._result(self._steps(action)),
            )
            return say("{0} gives a {1} answer and {2}.", name, answer, result)
        if action[0] == "draw" and self._is_quiz():
            return say("{0} takes the question {1}.", name, f"'{str(action[1]).partition('.')[2]}'")
        if action[0] == "draw":
            card = self.cards[str(action[1])]
            misses = say(", will miss {0},", _turns(card.skip)) if card.skip else ""
            result = self._result(card.move)
            return say('{0} takes the card "{1}"{2} and {3}.', name, card.title, misses, result)
        if not (to := self.course.onward(self._here)):
            return say("{0} will miss {1}.", name, _turns(square.skip))
        up, down = say("climbs the ladder"), say("slides down the snake")
        if square.move:
            up, down = say("goes forward"), say("goes back")
        return say("{0} {1} to {2}.", name, up if to > self._here else down, self._place(to))

    def _result(self, steps: int) -> str:
        is_over = self._here + steps > self.course.last
        if not (to := self.course.step(self._here, steps)):
            why = say(", because the finish needs the exact number") if is_over else ""
            return say("does not move{0}", why)
        if is_over and self.course.numbers.finish == "bounce":
            return say("bounces back from the finish to {0}", self._place(to))
        return say("moves to {0}" if steps > 0 else "goes back to {0}", self._place(to))

    def _place(self, at: int) -> str:
        if at == self.course.last:
            return say("the finish")
        title = self.course.square(at).title
        return say('square {0}, "{1}"' if title else "square {0}", at, title)


def _note(seat: Seat, at: int, skips: int) -> str:
    where = say("square {0}", at) if at else say("not yet on the board")
    return say("{0}: {1}, misses {2}" if skips else "{0}: {1}", seat.name, where, _turns(skips))


def _turns(count: int) -> str:
    return say("a turn" if count == 1 else "{0} turns", count)
