"""Counts the pieces, and finds broken rules."""

from collections import Counter
from collections.abc import Iterator

from kitpress.games.survivors.table import KINDNESS, Phase, SurvivorsTable, Turn


def census(table: SurvivorsTable) -> dict[str, int]:
    piles = table.supply, table.stock, *table.hands
    totals = map(sum, zip(*piles, strict=True))
    found = dict(zip(table.setup.items, totals, strict=True))
    for waiting in (*table.unplaced.values(), *table.decks.values()):
        found |= waiting
    counts = Counter(found)
    counts.update(sum(table.discards.values(), table.tiles))
    return counts


def broken(table: SurvivorsTable, phase: Phase, turn: Turn) -> Iterator[str]:
    setup, numbers = table.setup, table.setup.numbers
    if min(map(min, (table.supply, table.stock, *table.hands))) < 0:
        yield "a pile has a negative number of cards"
    if any(table.stock[setup.resources :]):
        yield "Camp's stock holds a function card"
    if not table.day <= table.deadline <= numbers.last_day:
        yield f"on day {table.day}, the deadline is day {table.deadline}"
    if not 0 <= table.god <= KINDNESS:
        yield "the God marker is off its track"
    for player, hand in enumerate(table.hands):
        who, health = f"the {setup.professions[player]}", table.health[player]
        if not 0 <= health <= numbers.health:
            yield f"{who} has {health} health"
        if not health and any(hand):
            yield f"{who} is dead, but holds cards"
        if not health and phase == "move" and turn.player == player and any(table.health):
            yield f"{who} is dead, but takes a turn"
        if sum(hand[bag.item] for bag in setup.bags) > 1:
            yield f"{who} has more than one bag"
        # A God card may have put someone over the limit before the day's first turn.
        if phase == "move" and table.day not in setup.god_days and table.room(player) < 0:
            yield f"{who} carries too much"
