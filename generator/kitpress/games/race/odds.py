"""Calculates a race's length, and how often each square is met, without playing it.

Figures never affect each other, so it is enough to follow the chances of one figure, round by
round. One thing is simplified: each card is treated as if it came from a full pile.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Final, NamedTuple

from kitpress.games.race.course import Course

MOST_ROUNDS: Final = 2000


class Way(NamedTuple):
    """One way that a turn can go."""

    chance: float
    end: int
    skip: int = 0
    met: tuple[int, ...] = ()  # the squares that the figure lands on
    pile: str = ""  # that a card is taken from


class Odds(NamedTuple):
    """The means for one game, counting all its players."""

    turns: float
    minutes: float
    landings: Mapping[int, float]
    draws: Mapping[str, float]  # by pile
    ends: bool  # whether games end within MOST_ROUNDS


def ways_by_square(course: Course) -> dict[int, list[Way]]:
    """Returns the turns from each square that a figure can stand on. There must be no loop."""
    sides = course.numbers.die
    landed: dict[int, list[Way]] = {}
    ways: dict[int, list[Way]] = {}
    waiting = [course.numbers.start]
    while waiting:
        if (at := waiting.pop()) in ways or at == course.last:
            continue
        ways[at] = []
        for roll in range(1, sides + 1):
            if (to := course.step(at, roll)) is None:
                ways[at].append(Way(1 / sides, at))
                continue
            if to not in landed:
                landed[to] = list(_landing(course, Way(1 / sides, to)))
            ways[at] += landed[to]
        waiting += [way.end for way in ways[at]]
    return ways


def _landing(course: Course, way: Way) -> Iterator[Way]:
    at, met = way.end, (*way.met, way.end)
    while onward := course.onward(at):
        at, met = onward, (*met, onward)
    square = course.square(at)
    way = Way(way.chance, at, way.skip + square.skip, met, way.pile)
    if not square.draw or way.pile:
        yield way
        return
    for (move, skip), chance in _card_effects(course, square.draw).items():
        to = course.step(at, move)
        drawn = Way(way.chance * chance, to or at, skip, met, square.draw)
        yield from _landing(course, drawn) if to else [drawn]


def _card_effects(course: Course, name: str) -> dict[tuple[int, int], float]:
    pile, numbers = course.piles[name], course.numbers
    effects: defaultdict[tuple[int, int], float] = defaultdict(float)
    if pile.is_quiz:
        effects[numbers.right or 0, 0] += course.playtest.right_answers
        effects[numbers.wrong or 0, 0] += 1 - course.playtest.right_answers
    else:
        total = sum(card.copies for card in pile.cards)
        for card in pile.cards:
            effects[card.move, card.skip] += card.copies / total
    return effects


def odds_of(course: Course, negligible: float = 1e-6) -> Odds:
    """It stops following games once only the share `negligible` of them is still going on."""
    ways = ways_by_square(course)
    turns_from, ends = _turns_by_square(course, ways, negligible)
    landings: defaultdict[int, float] = defaultdict(float)
    draws: defaultdict[str, float] = defaultdict(float)
    for at, turns in turns_from.items():
        for way in ways[at]:
            for square in way.met:
                landings[square] += turns * way.chance
            if way.pile:
                draws[way.pile] += turns * way.chance
    turns, pace = sum(turns_from.values()), course.playtest
    minutes = turns * pace.minutes_per_turn + sum(draws.values()) * pace.minutes_per_card
    return Odds(turns, minutes, dict(landings), dict(draws), ends)


def _turns_by_square(
    course: Course, ways: Mapping[int, list[Way]], negligible: float
) -> tuple[dict[int, float], bool]:
    """Returns how many turns of a game begin on each square, and whether games end."""
    players, size = course.numbers.players, course.last + 1
    # A figure's position is its square, plus `size` for each turn that it must still miss.
    edges = {
        at: [(way.end + size * way.skip, way.chance) for way in turn if way.end != course.last]
        for at, turn in ways.items()
    }
    turns = dict.fromkeys(ways, 0.0)
    now, racing = {course.numbers.start: 1.0}, 1.0
    for _ in range(MOST_ROUNDS):
        after: defaultdict[int, float] = defaultdict(float)
        for position, chance in now.items():
            if position >= size:
                after[position - size] += chance
            else:
                for to, share in edges[position]:
                    after[to] += chance * share
        still = sum(after.values())
        # A player has a turn if nobody has finished: earlier seats have played this round already.
        seats = sum(still**seat * racing ** (players - 1 - seat) for seat in range(players))
        for position, chance in now.items():
            if position < size:
                turns[position] += chance * seats
        now, racing = after, still
        if racing**players < negligible:
            return turns, True
    return turns, False
