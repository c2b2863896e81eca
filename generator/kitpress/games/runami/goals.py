"""For bots: which building to make for next, and when to make for safety."""

from kitpress.games.runami.table import Table

_MOVES_PER_RESCUE = 4


def goals(table: Table, figure: int) -> list[int]:
    """The spaces worth reaching, best first."""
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
    # A building next door is on the way, however safe the lead.
    if lead_holds and board.distance(here, sites[0]) > 1:
        return [board.safe, *sites]
    return [*sites, board.safe]


def _lead_holds(table: Table, side: int, waiting: dict[int, int]) -> bool:
    """Whether this side would still be ahead if it ran for safety now."""
    board = table.board
    lead = table.people[side] - table.people[1 - side]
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
