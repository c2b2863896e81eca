"""Works out skilled play on a board, backwards from the wave.

No player can hinder another, so one plan serves them all.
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
_ROUNDING: Final = 1e-9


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

    def best(self, tip: Tip, squares: int, rounds_left: int) -> list[Tip]:
        """Returns the best ways on from a tip, with so many squares still to draw in this turn."""
        after, people = self._worth[rounds_left][squares - 1], self.town.people
        worth = {way: after[way] + people.get(way.square, 0) for way in self.town.ways[tip]}
        most = max(worth.values())
        return [way for way in worth if worth[way] > most - _ROUNDING]

    def _one_square_earlier(self, after: dict[Tip, float]) -> dict[Tip, float]:
        people = self.town.people
        entering = {tip: worth + people.get(tip.square, 0) for tip, worth in after.items()}
        best = {tip: max(map(entering.__getitem__, ways)) for tip, ways in self.town.ways.items()}
        return best | {SAFE: after[SAFE]}


def answer_chances(numbers: Numbers) -> list[float]:
    """Returns the chance of no right answer in a turn, of one, and so on."""
    asked = numbers.questions
    return [
        comb(asked, right) * USUAL_RATE**right * (1 - USUAL_RATE) ** (asked - right)
        for right in range(asked + 1)
    ]


def _move_chances(numbers: Numbers) -> dict[int, float]:
    """Returns the chance of each number of squares in one turn."""
    chances: dict[int, float] = defaultdict(float)
    for right, chance in enumerate(answer_chances(numbers)):
        for roll in DIE:
            chances[roll + right * numbers.right_squares] += chance / len(DIE)
    return chances
