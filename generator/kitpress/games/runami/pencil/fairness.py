"""Works out each start's chance to win, by following every answer and roll of skilled play.

Equal averages are not enough: a sure 25 people mostly loses to a likely 26.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import Final, NamedTuple, TypeAlias

from kitpress.games.runami.pencil.contents import DIE, Numbers
from kitpress.games.runami.pencil.plan import Plan, answer_chances
from kitpress.games.runami.pencil.town import SAFE, Tip

LATE: Final = -1  # the total of a route that does not reach the safe zone

_Positions: TypeAlias = defaultdict[tuple[Tip, int], float]  # a chance, by tip and people


class Share(NamedTuple):
    start: str
    players: Sequence[str]  # the starts that are in the game
    wins: float  # this start's share of all wins

    @property
    def gap(self) -> float:
        return abs(self.wins - 1 / len(self.players))


def total_chances(plan: Plan, numbers: Numbers, start: str) -> dict[int, float]:
    """Returns the chance of each final total."""
    now: _Positions = defaultdict(float, {(Tip(start), 0): 1.0})
    for rounds_left in reversed(range(numbers.rounds)):
        # By the squares that are left to draw.
        moving: defaultdict[int, _Positions] = defaultdict(lambda: defaultdict(float))
        for (tip, people), chance in now.items():
            for right, answered in enumerate(answer_chances(numbers)):
                if tip == SAFE:
                    moving[0][tip, people + right * numbers.safe_people] += chance * answered
                    continue
                for roll in DIE:
                    squares = roll + right * numbers.right_squares
                    moving[squares][tip, people] += chance * answered / len(DIE)
        for squares in range(max(moving), 0, -1):
            for (tip, people), chance in moving[squares].items():
                ways = plan.best(tip, squares, rounds_left)
                for way in ways:
                    position = way, people + plan.town.people.get(way.square, 0)
                    moving[0 if way == SAFE else squares - 1][position] += chance / len(ways)
        now = moving[0]
    totals: defaultdict[int, float] = defaultdict(float)
    for (tip, people), chance in now.items():
        totals[people if tip == SAFE else LATE] += chance
    return totals


def least_fair(totals: Mapping[str, Mapping[int, float]]) -> Share:
    """Returns the share of wins that is furthest from even, whichever starts the players pick."""
    shares: list[Share] = []
    for count in range(2, len(totals) + 1):
        for players in combinations(totals, count):
            wins = {
                start: _wins(totals[start], [totals[other] for other in players if other != start])
                for start in players
            }
            shares += (
                Share(start, players, won / sum(wins.values())) for start, won in wins.items()
            )
    return max(shares, key=lambda share: share.gap)


def _wins(own: Mapping[int, float], others: Sequence[Mapping[int, float]]) -> float:
    """Returns the chance to win, with a shared win counted as half, as in `Outcome`."""
    wins = 0.0
    for total, chance in own.items():
        ahead = not_behind = chance * (total != LATE)
        for other in others:
            below = sum(odds for theirs, odds in other.items() if theirs < total)
            ahead *= below
            not_behind *= below + other.get(total, 0)
        wins += (ahead + not_behind) / 2
    return wins
