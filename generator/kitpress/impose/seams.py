"""Where to split a length that is too long for one sheet."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from kitpress.impose.page_plan import TOLERANCE

FLAP = 10.0  # each part but the last goes on this far, under the next
_SHORTEST_PART = 2 * FLAP


class Split(NamedTuple):
    # The first three fields rank a split: less is better.
    crossed: int  # places that a seam runs through
    astray: int  # seams that follow no place's edge
    uneven: float
    stops: tuple[float, ...]  # 0, each seam, and the length


def parts_needed(length: float, reach: float) -> int:
    return max(1, math.ceil((length - FLAP - TOLERANCE) / (reach - FLAP)))


def split(length: float, reach: float, places: Iterable[tuple[float, float]]) -> Split:
    """Into the fewest parts of at most `reach`, flap included, sparing the places' extents."""
    parts, stride = parts_needed(length, reach), reach - FLAP
    extents = Counter((round(start, 6), round(stop, 6)) for start, stop in places)
    edges = {edge for extent in extents for edge in extent}
    # A seam that cannot be on an edge may have to be a whole stride from one that is.
    candidates = edges | {edge + way * stride for edge in edges for way in (-1, 1)}
    splits = [Split(0, 0, 0.0, (0.0,))]
    for index in range(1, parts):
        even = index * (length - FLAP) / parts
        earliest = length - FLAP - (parts - index) * stride - TOLERANCE
        longer = []
        for seam in sorted(candidates | {even}):
            if not earliest <= seam <= length - _SHORTEST_PART:
                continue
            before = [
                s for s in splits if _SHORTEST_PART <= seam - s.stops[-1] <= stride + TOLERANCE
            ]
            if before:
                crossed, astray, uneven, stops = min(before)
                crossed += sum(n for (start, stop), n in extents.items() if start < seam < stop)
                astray += seam not in edges
                longer.append(Split(crossed, astray, uneven + abs(seam - even), (*stops, seam)))
        splits = longer
    best = min(splits)
    return best._replace(stops=(*best.stops, length))
