"""A game in progress. In a turn, a player answers, rolls the die, and draws square by square."""

from collections.abc import Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Literal, Self

from kitpress.engine import CHANCE, OVER, Action, Chances, Commentary, Outcome, Quiz, Scene, State
from kitpress.games.runami.pencil import views
from kitpress.games.runami.pencil.contents import DIE, Numbers, Playtest
from kitpress.games.runami.pencil.plan import Plan
from kitpress.games.runami.pencil.town import SAFE, Tip

RIGHT, WRONG = ("answer", "right"), ("answer", "wrong")


@dataclass(frozen=True)
class Setup:
    numbers: Numbers
    playtest: Playtest
    plan: Plan
    questions: tuple[str, ...]
    names: tuple[str, ...]  # of the players


class PencilState(State):
    stage: Literal["answer", "roll", "draw"]
    answered: int  # questions, in this turn
    squares_left: int

    def __init__(self, setup: Setup) -> None:
        self.setup, self.town = setup, setup.plan.town
        starts = list(self.town.starts)[: len(setup.names)]
        self.routes: list[tuple[Tip, ...]] = [(Tip(square),) for square in starts]
        self.people = [0] * len(starts)
        self.asked: tuple[str, ...] = ()  # the questions that are ticked on the list
        self.turns = 0
        self._next_turn()

    @property
    def player(self) -> int:
        return (self.turns - 1) % len(self.routes)

    @property
    def round(self) -> int:
        return (self.turns - 1) // len(self.routes) + 1

    @property
    def tip(self) -> Tip:
        return self.routes[self.player][-1]

    @property
    def question(self) -> str | None:
        """The question to answer next, if it has been read. A class's teams share each one."""
        earlier = (self.round if self.setup.playtest.mode == "class" else self.turns) - 1
        index = earlier * self.setup.numbers.questions + self.answered
        return self.asked[index] if index < len(self.asked) else None

    def is_safe(self, player: int) -> bool:
        return self.routes[player][-1] == SAFE

    def legal_actions(self) -> list[Action]:
        return [("draw", tip.square) for tip in self.town.ways[self.tip]]

    def chance_outcomes(self) -> Chances:
        if self.stage == "roll":
            return [("roll", face) for face in DIE], [1] * len(DIE)
        if not self.question:
            new = [("ask", name) for name in self.setup.questions if name not in self.asked]
            return new, [1] * len(new)
        rate = self.setup.playtest.right_answers[min(self.player, 1)]
        return [RIGHT, WRONG], [rate, 1 - rate]

    def quiz(self) -> Quiz | None:
        if self.mover != CHANCE or self.stage != "answer" or not self.question:
            return None
        return Quiz(self.player, self.question, RIGHT, WRONG)

    def apply(self, action: Action) -> None:
        if action[0] == "ask":
            self.asked += (str(action[1]),)
        elif action[0] == "answer":
            self._answer(action == RIGHT)
        elif action[0] == "roll":
            self.squares_left += int(action[1])
            self.stage, self.mover = "draw", self.player
        else:
            self._draw(str(action[1]))

    def _answer(self, is_right: bool) -> None:
        numbers, is_safe = self.setup.numbers, self.tip == SAFE
        if is_right and is_safe:
            self.people[self.player] += numbers.safe_people
        elif is_right:
            self.squares_left += numbers.right_squares
        self.answered += 1
        if self.answered == numbers.questions:
            self.stage = "roll"
            if is_safe:
                self._next_turn()

    def _draw(self, square: str) -> None:
        (tip,) = (tip for tip in self.town.ways[self.tip] if tip.square == square)
        self.routes[self.player] += (tip,)
        self.people[self.player] += self.town.people.get(square, 0)
        self.squares_left -= 1
        if tip == SAFE or not self.squares_left:
            self._next_turn()

    def _next_turn(self) -> None:
        self.stage = "answer"
        self.answered = self.squares_left = 0
        is_last = self.turns == self.setup.numbers.rounds * len(self.routes)
        self.mover = OVER if is_last else CHANCE
        self.turns += not is_last

    def copy(self) -> Self:
        other = copy(self)
        other.routes, other.people = self.routes.copy(), self.people.copy()
        return other

    def outcome(self) -> Outcome:
        safe = {at: people for at, people in enumerate(self.people) if self.is_safe(at)}
        winners = [at for at, people in safe.items() if people == max(safe.values())]
        share = 1.0 if len(winners) == 1 else 0.5
        wins = tuple(share * (at in winners) for at in range(len(self.routes)))
        ending = "all safe" if len(safe) == len(wins) else "some safe" if safe else "none safe"
        return Outcome(wins, ending, self.turns)

    def census(self) -> Mapping[str, int]:
        return {}  # routes are drawn, so there is no piece to lose

    def invariants(self) -> Iterator[str]:
        for name, route in zip(self.setup.names, self.routes, strict=True):
            squares = [tip.square for tip in route]
            rows = [int(tip.square[1:]) for tip in route if tip != SAFE]
            if rows != sorted(rows):
                yield f"{name} has gone back toward the sea"
            if len(set(squares)) < len(squares):
                yield f"{name} has entered a square twice"
            if not self.town.hazards.keys().isdisjoint(squares):
                yield f"{name} has entered a hazard"

    def describe(self, action: Action) -> str:
        return views.describe(self, action)

    def commentary(self, action: Action) -> Commentary:
        after = self.copy()
        after.apply(action)
        return Commentary(tuple(views.wave(after)) if after.mover == OVER else ())

    def scene(self) -> Scene:
        return views.scene(self)

    def sketch(self) -> str:
        return views.sketch(self)
