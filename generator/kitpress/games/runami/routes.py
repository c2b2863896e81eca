"""For bots: which goal to go to, and how hard it is to reach it from each space."""

from heapq import heappop, heappush
from typing import Final

from kitpress.games.runami.board import ALL_EDGES, turned
from kitpress.games.runami.moves import closed_surface, reach
from kitpress.games.runami.table import RunamiTable

_MOVES_PER_RESCUE = 4


def goals(table: RunamiTable, figure: int) -> list[int]:
    """Returns the spaces worth reaching, best first."""
    board, here = table.board, table.figures[figure]
    waiting = {
        site: face.people for site in table.sites if (face := table.faces[site]) and face.people
    }
    if not waiting:
        return [board.safe]
    others = [at for other, at in enumerate(table.figures) if other != figure and at != board.safe]

    def worth(site: int) -> float:
        moves = board.distance(here, site)
        beaten = any(board.distance(other, site) < moves for other in others)
        return waiting[site] / (moves + 1) * (0.5 if beaten else 1)

    sites = sorted(waiting, key=worth, reverse=True)
    lead_holds = _lead_holds(table, figure % 2, waiting)
    # A building one move away is always worth a visit, even with a safe lead.
    if lead_holds and board.distance(here, sites[0]) > 1:
        return [board.safe, *sites]
    return [*sites, board.safe]


def _lead_holds(table: RunamiTable, side: int, waiting: dict[int, int]) -> bool:
    """Whether this side would still be ahead if it ran for safety now."""
    board = table.board
    lead = table.people[side] + table.setup.numbers.safety_bonus - table.people[1 - side]
    if lead <= 0:
        return False
    run = sum(board.distance(at, board.safe) for at in table.figures[side::2])
    rivals = [at for at in table.figures[1 - side :: 2] if at != board.safe]
    in_reach = [
        people
        for site, people in waiting.items()
        if any(board.distance(rival, site) <= run for rival in rivals)
    ]
    return lead > sum(sorted(in_reach, reverse=True)[: 1 + run // _MOVES_PER_RESCUE])


# Effort, in rough tenths of a right answer.
LAY: Final = 10
WALK: Final = 3
REPLACE: Final = 12
UNREACHABLE: Final = 10_000

_DETOUR: Final = 12  # spaces this much further from the goal than the figure are not explored


def efforts(table: RunamiTable, side: int, goal: int, start: int) -> list[int]:
    """Searches backwards from the goal (Dijkstra). It assumes that the right tiles get drawn."""
    faces, ways, safe = table.faces, table.board.ways, table.board.safe
    closed = closed_surface(table, side)
    effort = [UNREACHABLE] * len(faces)
    effort[goal] = 0
    queue = [(0, goal)]
    while queue:
        so_far, space = heappop(queue)
        if so_far > effort[space]:
            continue
        if so_far + WALK > effort[start] + _DETOUR:
            break
        face = faces[space]
        entries, entered = (face.entries, so_far + WALK) if face else (ALL_EDGES, so_far + LAY)
        for edge, heading, origin, beyond in ways[space]:
            if not entries & edge:
                continue
            total = entered
            if behind := faces[origin]:
                if behind.side == closed and beyond is not None:
                    origin, behind = beyond, faces[beyond]
                if origin == safe or (behind and behind.side == closed):
                    continue
                if behind and not behind.exits & heading:
                    if behind.side != side:
                        continue
                    total += REPLACE
            if total < effort[origin]:
                effort[origin] = total
                heappush(queue, (total, origin))
    return effort


def effort_by_exit(table: RunamiTable, side: int, effort: list[int], square: int) -> dict[int, int]:
    """Returns the effort from a square, for each edge by which it can be left."""
    return {
        turned(back, 2): effort[to] + (WALK if face else LAY)
        for to, back, face in reach(table, side, square, ALL_EDGES)
    }
