"""Places snakes and ladders so that a game takes a given time, and no two of them collide."""

from collections.abc import Sequence
from dataclasses import replace
from math import hypot, log
from random import Random
from typing import Final, NamedTuple, TypeAlias

from kitpress.games.race.checks import RARE
from kitpress.games.race.course import Course, Square
from kitpress.games.race.odds import odds_of

TOLERANCE: Final = 0.1  # how far a game's mean length may be from the wanted minutes
# Squares and columns, for a board that gives no `count`.
SIZES: Final = ((20, 5), (30, 5), (36, 6), (42, 6), (48, 6), (56, 7), (64, 8), (80, 8), (100, 10))
_ROOM: Final = 4  # squares for each link, at the least
_MOST_SIZES: Final = 3
_CLOSE_ENOUGH: Final = 0.03
_ROUGH: Final = 0.005  # leaving out the very longest games makes the search much quicker
_ATTEMPTS: Final = 20  # to fit them all on the board
_CHANGES: Final = 120  # to come closer to the minutes
_CLEARANCE: Final = 0.7  # in squares: between two links, or a link and a square with words
_MOST_SIDEWAYS: Final = 2

Link: TypeAlias = tuple[int, int]  # from one square to another
_Point: TypeAlias = tuple[int, int]


class Placed(NamedTuple):
    course: Course
    links: tuple[Link, ...]
    minutes: float

    def miss(self, wanted: float) -> float:
        return abs(self.minutes / wanted - 1)


def place_on_any_size(
    course: Course, climbs: Sequence[bool], minutes: float, seed: int
) -> Placed | None:
    """Chooses the board's size too. It tries first those whose plain road takes about as long."""
    needed = max((max(at, course.onward(at) or 0) for at in course.squares), default=0)
    sizes = [size for size in SIZES if size[0] > needed and size[0] >= _ROOM * len(climbs)]
    courses = [replace(course, last=last, columns=columns) for last, columns in sizes]
    courses.sort(key=lambda one: abs(log(odds_of(one).minutes / minutes)))
    found: list[Placed] = []
    for one in courses:
        if placed := place(one, climbs, minutes, seed):
            found.append(placed)
            if placed.miss(minutes) <= TOLERANCE or len(found) == _MOST_SIZES:
                break
    return min(found, key=lambda placed: placed.miss(minutes), default=None)


def place(course: Course, climbs: Sequence[bool], minutes: float, seed: int) -> Placed | None:
    """Returns a ladder for each True and a snake for each False, or None if they do not fit.

    The result is the closest to `minutes` that was found, which may not be close.
    """
    placer = _Placer(course, climbs, Random(f"race {seed}"))
    if not (links := next(filter(None, (placer.fit_all() for _ in range(_ATTEMPTS))), None)):
        return None
    cost, length = placer.judge(links, minutes)
    for _ in range(_CHANGES):
        if cost < _CLOSE_ENOUGH:
            break
        if (changed := placer.change_one(links, minutes / length - 1)) != links:
            new_cost, new_length = placer.judge(changed, minutes)
            if new_cost < cost:
                links, cost, length = changed, new_cost, new_length
    course = _with(course, links)
    return Placed(course, links, odds_of(course).minutes)


class _Placer:
    def __init__(self, course: Course, climbs: Sequence[bool], rng: Random) -> None:
        self._course, self._climbs, self._rng = course, climbs, rng
        self._at = {n: _centre(n, course.columns) for n in range(1, course.last + 1)}
        self._collisions: dict[tuple[Link, Link], bool] = {}
        fixed = [(at, square.to) for at, square in course.squares.items() if square.to]
        used = {1, course.last, *course.squares}
        free = sorted(self._at.keys() - used - {course.onward(at) for at in course.squares})
        tallest = max(3, round(self._at[course.last][1] * 0.55))
        self._ladders = [
            (low, high)
            for low in free
            for high in free
            if self._has_good_shape(low, high, tallest)
            and all(
                _distance(self._at[n], self._at[low], self._at[high]) > _CLEARANCE for n in used
            )
            and not any(self._collide((low, high), other) for other in fixed)
        ]

    def fit_all(self) -> tuple[Link, ...] | None:
        """Deals the links out over the whole board, with ladders and snakes mixed."""
        count, links = len(self._climbs), {}
        ladders = sum(self._climbs)
        for kind, total in ((True, ladders), (False, count - ladders)):
            indexes = [index for index in range(count) if self._climbs[index] == kind]
            for rank, index in enumerate(indexes):
                links[index] = (rank + self._rng.random()) / total * self._course.last
        placed: dict[int, Link] = {}
        # On a crowded board, short links leave room for the rest.
        length = self._course.columns * min(self._course.last / count / _ROOM - 0.5, 2)
        for index in sorted(links, key=lambda _: self._rng.random()):
            if not (options := self._options(index, list(placed.values()))):
                return None
            spread = self._course.columns * 3
            placed[index] = min(
                options,
                key=lambda link: (
                    abs(sum(link) / 2 - links[index])
                    + abs(abs(link[0] - link[1]) - length) / 2
                    + spread * self._rng.random()
                ),
            )
        return tuple(placed[index] for index in range(count))

    def change_one(self, links: tuple[Link, ...], lacking: float) -> tuple[Link, ...]:
        """Moves a link. `lacking` is the share by which the game should be longer."""
        index = int(self._rng.random() * len(links))
        options = self._options(index, [*links[:index], *links[index + 1 :]])
        if abs(lacking) > TOLERANCE:
            gain = links[index][1] - links[index][0]
            helpful = [(a, b) for a, b in options if (gain - (b - a)) * lacking > 0]
            options = helpful or options
        link = options[int(self._rng.random() * len(options))]
        return (*links[:index], link, *links[index + 1 :])

    def judge(self, links: Sequence[Link], minutes: float) -> tuple[float, float]:
        """Returns how bad the board is, and its minutes. Rare messages count against it."""
        odds = odds_of(_with(self._course, links), _ROUGH)
        rare = sum(odds.landings.get(start, 0) < RARE for start, _ in links)
        return abs(odds.minutes / minutes - 1) + _CLOSE_ENOUGH * rare, odds.minutes

    def _options(self, index: int, others: Sequence[Link]) -> list[Link]:
        links = self._ladders if self._climbs[index] else [(b, a) for a, b in self._ladders]
        for other in others:
            links = [link for link in links if not self._collide(link, other)]
        return links

    def _has_good_shape(self, low: int, high: int, tallest: int) -> bool:
        """A link goes up the board, and is long enough to be seen between its two squares."""
        (x, y), (top_x, top_y) = self._at[low], self._at[high]
        rise, sideways = top_y - y, abs(top_x - x)
        is_visible = rise + sideways > 1 and high - low > max(3, self._course.columns * 0.6)
        return 1 <= rise <= tallest and sideways <= _MOST_SIDEWAYS and is_visible

    def _collide(self, one: Link, other: Link) -> bool:
        if (known := self._collisions.get((one, other))) is None:
            a, b, c, d = (self._at[square] for square in (*one, *other))
            is_near = min(a[1], b[1]) <= max(c[1], d[1]) and min(c[1], d[1]) <= max(a[1], b[1])
            known = self._collisions[one, other] = is_near and _gap(a, b, c, d) < _CLEARANCE
        return known


def _with(course: Course, links: Sequence[Link]) -> Course:
    added = {start: Square(to=end) for start, end in links}
    return replace(course, squares={**course.squares, **added})


def _centre(square: int, columns: int) -> _Point:
    """Returns the column and row on `boards/track`, whose road turns at the end of each row."""
    row, along = divmod(square - 1, columns)
    return (columns - 1 - along if row % 2 else along), row


def _gap(a: _Point, b: _Point, c: _Point, d: _Point) -> float:
    """Returns the distance between the lines a-b and c-d."""
    if _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0:
        return 0.0
    return min(_distance(a, c, d), _distance(b, c, d), _distance(c, a, b), _distance(d, a, b))


def _side(a: _Point, b: _Point, point: _Point) -> int:
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def _distance(point: _Point, a: _Point, b: _Point) -> float:
    x, y, across, up = point[0] - a[0], point[1] - a[1], b[0] - a[0], b[1] - a[1]
    share = min(max((x * across + y * up) / (across * across + up * up), 0), 1)
    return hypot(x - share * across, y - share * up)
