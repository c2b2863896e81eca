"""Decides which groups of pupils a report may show.

A set of pupils is an int with one bit for each pupil, so `^` subtracts or joins two sets.
"""

import random
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

SMALLEST_GROUP = 5
_MOST_AGE_BANDS = 10


class ShownGroups:
    """The groups that are shown so far, from all tables, starting with the total.

    Adding and subtracting them never leaves fewer than five pupils. For example, if a school of 23
    is shown, its class of 20 is not.
    """

    def __init__(self, pupils: int) -> None:
        self._pupils = pupils
        self._basis = _with({}, [(1 << pupils) - 1])

    def admit(self, groups: Mapping[str, Sequence[int]]) -> set[str]:
        """Adds the groups that are safe to show, the largest first, and returns their names."""
        sets = {
            name: sum(1 << pupil for pupil in pupils)
            for name, pupils in sorted(groups.items(), key=lambda pair: (-len(pair[1]), pair[0]))
            if len(pupils) >= SMALLEST_GROUP
        }
        return self._admit(list(sets.items()))

    def _admit(self, groups: Sequence[tuple[str, int]]) -> set[str]:
        basis = _with(self._basis, (pupils for _, pupils in groups))
        if len(basis) == len(self._basis) or not _isolates_few(basis, self._pupils):
            self._basis = basis
            return {name for name, _ in groups}
        half = len(groups) // 2
        return self._admit(groups[:half]) | self._admit(groups[half:]) if half else set()


def _with(basis: Mapping[int, int], sets: Iterable[int]) -> dict[int, int]:
    """Adds sets by Gaussian elimination. Each row is kept under a pupil that no other row has."""
    rows = dict(basis)
    for pupils in sets:
        for own, row in rows.items():
            if pupils & own:
                pupils ^= row
        if pupils:
            own = pupils & -pupils
            rows = {key: row ^ pupils if row & own else row for key, row in rows.items()}
            rows[own] = pupils
    return rows


def _isolates_few(basis: Mapping[int, int], pupils: int) -> bool:
    """Checks whether any rows combine into a set of one to four pupils.

    Each row brings its own pupil, so such a set has at most four rows. One of three or four rows
    has at most one other pupil, and so has none in one half of the other pupils. Two pairs of
    rows are therefore combined only if they are equal in a half.
    """
    rows = [0, *basis.values()]
    if any(
        (first ^ second).bit_count() < SMALLEST_GROUP for first, second in combinations(rows, 2)
    ):
        return True
    others = ((1 << pupils) - 1) ^ sum(basis)
    half = others & random.Random(0).getrandbits(pupils)  # any half gives the same answer
    for part in (half, others ^ half):
        # A short hash of each row saves memory. Equal halves always have equal hashes.
        hashes = [_linear_hash(row & part) for row in rows]
        alike: dict[int, list[tuple[int, int]]] = defaultdict(list)
        for a, b in combinations(range(len(rows)), 2):
            earlier = alike[hashes[a] ^ hashes[b]]
            for c, d in earlier:
                if 0 < (rows[a] ^ rows[b] ^ rows[c] ^ rows[d]).bit_count() < SMALLEST_GROUP:
                    return True
            earlier.append((a, b))
    return False


def _linear_hash(pupils: int) -> int:
    """Folds a set into 59 bits, so that the hash of `a ^ b` is that of `a` ^ that of `b`."""
    folded = 0
    while pupils:
        folded ^= pupils & ((1 << 59) - 1)
        pupils >>= 59
    return folded


def age_bands(by_age: Mapping[str, list[int]]) -> dict[str, list[int]]:
    """Joins neighbouring years until each band is large enough. Other values stay as they are."""
    years = sorted((age for age in by_age if age.isdecimal()), key=int)
    least = SMALLEST_GROUP
    if len(years) > _MOST_AGE_BANDS:
        least = max(least, sum(len(by_age[age]) for age in years) // _MOST_AGE_BANDS)
    bands: list[list[str]] = []
    size = least
    for age in years:
        if size >= least:
            bands.append([])
            size = 0
        bands[-1].append(age)
        size += len(by_age[age])
    if size < least and len(bands) > 1:
        bands[-2:] = [bands[-2] + bands[-1]]
    joined = {age: pupils for age, pupils in by_age.items() if not age.isdecimal()}
    named: dict[str, list[int]] = {}
    for band in bands:
        # An open end does not give away the age of the youngest or the oldest pupil.
        if len(band) == 1:
            name = band[0]
        elif band is bands[0]:
            name = f"{band[-1]} or younger" if len(bands) > 1 else "All given ages"
        else:
            name = f"{band[0]} or older" if band is bands[-1] else f"{band[0]} to {band[-1]}"
        named[name] = [pupil for age in band for pupil in by_age[age]] + joined.pop(name, [])
    return named | joined
