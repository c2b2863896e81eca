"""The map: its hexes, the points where players stand, and the steps between them."""

from collections.abc import Sequence
from functools import cache

from kitpress.games.survivors.contents import RINGS
from kitpress.geometry import HEX_CORNERS, hex_ring

CAMP = 0  # both the hex and its centre

# From a centre to each of HEX_CORNERS, in half widths and quarter heights, so that corners match.
_CORNER_OFFSETS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Island:
    """Hexes and points are numbers. A centre has its hex's number, and the corners follow."""

    def __init__(self, rings: int) -> None:
        cells = [
            (f"{' ABC'[ring]}{at}" if ring else "camp", RINGS[ring], cell)
            for ring in range(rings + 1)
            for at, cell in enumerate(hex_ring(ring), 1)
        ]
        self.hexes = len(cells)
        self.rings = tuple(ring for _, ring, _ in cells)
        names = [name for name, _, _ in cells]
        found: dict[tuple[int, int], int] = {}
        corners = []
        for name, _, (q, r) in cells:
            places = [(2 * q + r + x, 3 * r + y) for x, y in _CORNER_OFFSETS]
            for place, corner in zip(places, HEX_CORNERS, strict=True):
                if place not in found:
                    found[place] = len(names)
                    names.append(f"{name}-{corner}")
            corners.append(tuple(found[place] for place in places))
        self.names = tuple(names)
        self.points = {name: point for point, name in enumerate(names)}
        self.corners = tuple(corners)  # by hex
        # By point: its place on the printed map, and where it is in the units of the offsets.
        self.spots = (*(f"{name}-centre" for name, _, _ in cells), *names[self.hexes :])
        self.positions = (*((2 * q + r, 3 * r) for _, _, (q, r) in cells), *found)

        touching: list[list[int]] = [[] for _ in names]
        links: list[set[int]] = [set() for _ in names]
        for centre, around in enumerate(corners):
            touching[centre].append(centre)
            links[centre].update(around)
            for at, point in enumerate(around):
                touching[point].append(centre)
                links[point].update((centre, around[at - 1], around[(at + 1) % len(around)]))
        self.touching = tuple(map(tuple, touching))  # the hexes at each point
        self.distances = tuple(_distances(start, links) for start in range(len(names)))
        self.span = max(map(max, self.distances))

    def path(self, start: str, end: str) -> list[str]:
        """Returns the spots on a shortest walk between two spots."""
        points, left = [self.spots.index(start)], self.distances[self.spots.index(end)]
        while left[points[-1]]:
            near = (at for at, steps in enumerate(self.distances[points[-1]]) if steps == 1)
            points.append(min(near, key=left.__getitem__))
        return [self.spots[point] for point in points]


@cache
def the_island(rings: int = len(RINGS) - 1) -> Island:
    """Returns the island with this many rings around Camp."""
    return Island(rings)


def _distances(start: int, links: Sequence[set[int]]) -> tuple[int, ...]:
    steps = [-1] * len(links)
    steps[start] = 0
    queue = [start]
    for point in queue:
        for neighbour in links[point]:
            if steps[neighbour] < 0:
                steps[neighbour] = steps[point] + 1
                queue.append(neighbour)
    return tuple(steps)
