"""Deals pictures to boards. No two boards have the same ones, and all are used equally often."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from kitpress.games.shuffling import shuffled

_T = TypeVar("_T")
_TRIES = 12


def deal(pictures: int, size: int, boards: int, seed: int) -> list[list[int]]:
    """Returns each board's pictures, row by row. There must be enough for different boards."""
    rng = Random(seed)
    hands = _different_hands(pictures, size * size, boards, rng)
    _even_out(hands, pictures)
    seen: set[frozenset[int]] = set()
    dealt = []
    for hand in hands:
        # Boards that share a line often win together.
        orders = (shuffled(sorted(hand), rng) for _ in range(_TRIES))
        cells = min(orders, key=lambda order: sum(line in seen for line in lines(order, size)))
        seen.update(lines(cells, size))
        dealt.append(cells)
    return dealt


def lines(cells: Sequence[_T], size: int) -> list[frozenset[_T]]:
    """Returns the rows, the columns and the two diagonals."""
    across = [cells[start : start + size] for start in range(0, len(cells), size)]
    down = [cells[start::size] for start in range(size)]
    diagonals = [cells[:: size + 1], cells[size - 1 : -1 : size - 1]]
    return [frozenset(line) for line in (*across, *down, *diagonals)]


def _different_hands(pictures: int, cells: int, boards: int, rng: Random) -> list[frozenset[int]]:
    uses: Counter[int] = Counter()
    hands: dict[frozenset[int], None] = {}
    while len(hands) < boards:
        hand = frozenset(sorted(shuffled(range(pictures), rng), key=lambda one: uses[one])[:cells])
        while hand in hands:
            hand = frozenset(shuffled(range(pictures), rng)[:cells])
        hands[hand] = None
        uses.update(hand)
    return list(hands)


def _even_out(hands: list[frozenset[int]], pictures: int) -> None:
    """Swaps a common picture for a rare one, until the counts differ by one at most.

    More boards have only the common one than only the rare one, so some swap gives a new board.
    """
    uses = [sum(picture in hand for hand in hands) for picture in range(pictures)]
    while max(uses) - min(uses) > 1:
        common, rare, dealt = uses.index(max(uses)), uses.index(min(uses)), set(hands)
        for at, hand in reversed(list(enumerate(hands))):
            if common in hand and rare not in hand and hand ^ {common, rare} not in dealt:
                hands[at] = hand ^ {common, rare}
                uses[common] -= 1
                uses[rare] += 1
                break
