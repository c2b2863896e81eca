"""Works out the best play on a board, backwards from the wave.

No player can hinder another, so the result is exact. It guides the skilled bot, and shows whether
one start is better than another.
"""

from collections import defaultdict
from math import comb
from typing import Final

from kitpress.games.runami.pencil.contents import DIE, Numbers
from kitpress.games.runami.pencil.town import SAFE, Tip, Town

USUAL_RATE: Final = 0.7  # of right answers
# An unfinished route loses all its people. The plan counts that as losing this share of the town's
# people, about what a good route holds, so that it need not follow each possible score.
_AT_STAKE: Final = 0.6


class Plan:
    def __init__(self, town: Town, numbers: Numbers) -> None:
        self.town = town
        chances = _move_chances(numbers)
        safe_round = numbers.questions * USUAL_RATE * numbers.safe_people
        ahead = dict.fromkeys(town.ways, -_AT_STAKE * sum(town.people.values())) | {SAFE: 0.0}
        # The people still to be gained: by rounds after this one, squares left to draw, and tip.
        self._worth: list[list[dict[Tip, float]]] = []
        for _ in range(numbers.rounds):
            by_squares = [ahead]
            for _ in range(max(chances)):
                by_squares.append(self._one_square_earlier(by_squares[-1]))
            self._worth.append(by_squares)
            ahead = {
                tip: sum(chance * by_squares[squares][tip] for squares, chance in chances.items())
                for tip in town.ways
            } | {SAFE: ahead[SAFE] + safe_round}
        self.start_worth = {square: ahead[Tip(square)] for square in town.starts}

    def worth(self, tip: Tip, squares_left: int, rounds_left: int) -> float:
        """Returns the people that a route can expect to gain by going on to this tip."""
        return self.town.people.get(tip.square, 0) + self._worth[rounds_left][squares_left][tip]

    def _one_square_earlier(self, after: dict[Tip, float]) -> dict[Tip, float]:
        people = self.town.people
        entering = {tip: worth + people.get(tip.square, 0) for tip, worth in after.items()}
        best = {tip: max(map(entering.__getitem__, ways)) for tip, ways in self.town.ways.items()}
        return best | {SAFE: after[SAFE]}


def _move_chances(numbers: Numbers) -> dict[int, float]:
    """Returns the chance of each number of squares in one turn."""
    chances: dict[int, float] = defaultdict(float)
    asked = numbers.questions
    for right in range(asked + 1):
        chance = comb(asked, right) * USUAL_RATE**right * (1 - USUAL_RATE) ** (asked - right)
        for roll in DIE:
            chances[roll + right * numbers.right_squares] += chance / len(DIE)
    return chances
