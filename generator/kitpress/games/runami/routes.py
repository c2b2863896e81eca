"""For bots: how hard it is to reach a goal from each space."""

from heapq import heappop, heappush
from typing import Final

from kitpress.games.runami.board import ALL_EDGES, turned
from kitpress.games.runami.moves import closed_surface, reach
from kitpress.games.runami.table import Table

# Effort, in rough tenths of a right answer.
LAY: Final = 10
WALK: Final = 3
REPLACE: Final = 12
UNREACHABLE: Final = 10_000

_DETOUR: Final = 12  # spaces this much further from the goal than the figure are not explored


def efforts(table: Table, side: int, goal: int, start: int) -> list[int]:
    """Dijkstra's search backwards from the goal, supposing that the right tiles turn up."""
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


def effort_by_exit(table: Table, side: int, effort: list[int], square: int) -> dict[int, int]:
    """The effort from a square when it is left by each edge that leads anywhere."""
    return {
        turned(back, 2): effort[to] + (WALK if face else LAY)
        for to, back, face in reach(table, side, square, ALL_EDGES)
    }
