"""Decides who should carry what: at Camp, and between players who meet."""

from collections.abc import Iterator
from math import ceil

from kitpress.engine import Action
from kitpress.games.survivors.island import CAMP
from kitpress.games.survivors.setup import COOKED_FISH, POTATO, RAW_FISH
from kitpress.games.survivors.skilled import weights
from kitpress.games.survivors.skilled.outlook import TeamFood
from kitpress.games.survivors.table import SurvivorsTable

_SMALL_CHANGE = 2  # potatoes, so that an odd step wastes no fish


def unloading(table: SurvivorsTable, player: int) -> list[Action]:
    """Returns the deposits of materials, raw fish, and any food that the ship itself needs."""
    setup, hand = table.setup, table.hands[player]
    cargo = {RAW_FISH, *setup.materials, *(r for r, _ in setup.ship[table.built].price)}
    return [("deposit", setup.items[r], hand[r]) for r in sorted(cargo) if hand[r]]


def packing(team_food: TeamFood) -> Iterator[Action]:
    """Leaves the player with food for a trip, and the rest at Camp for the others."""
    table, hand, stride = team_food.table, team_food.hand, team_food.stride
    potatoes, fish = (hand[food] + table.stock[food] for food in (POTATO, COOKED_FISH))
    steps = min(
        team_food.packed, max(team_food.food / team_food.team * weights.SHARE, team_food.packed / 2)
    )
    change = min(potatoes, _SMALL_CHANGE)
    fish = min(fish, max(ceil((steps - change * stride[POTATO]) / stride[COOKED_FISH]), 0))
    potatoes = min(potatoes, max(ceil((steps - fish * stride[COOKED_FISH]) / stride[POTATO]), 0))
    for food, count in ((POTATO, potatoes), (COOKED_FISH, fish)):
        if change := count - hand[food]:
            yield "withdraw" if change > 0 else "deposit", table.setup.items[food], abs(change)


def next_trade(
    table: SurvivorsTable, player: int, offered: tuple[tuple[int, int], ...]
) -> Action | None:
    for partner in table.companions(player):
        for verb, giver, taker in (("give", player, partner), ("take", partner, player)):
            for item, count in _gifts(table, giver, taker):
                if count > 0 and (partner, item) not in offered:
                    return verb, partner, table.setup.items[item], count
    return None


def _gifts(table: SurvivorsTable, giver: int, taker: int) -> Iterator[tuple[int, int]]:
    setup, steps = table.setup, table.setup.numbers.steps
    hand, other = table.hands[giver], table.hands[taker]
    room = table.room(taker)
    if table.places[giver] != CAMP or not table.steps_in(table.stock):
        share = (table.steps_in(hand) - table.steps_in(other)) // 2
        yield POTATO, min(share // steps.potato, hand[POTATO], max(room, 1))
        yield COOKED_FISH, min(share // steps.cooked_fish, hand[COOKED_FISH], max(room, 1))
    if (excess := -table.room(giver)) > 0:
        for resource in range(setup.resources):
            yield resource, min(excess, room, hand[resource])
    for card in setup.functions:
        if not hand[card.item] or other[card.item]:
            continue
        if card.extra and not card.carry:
            suits = [not setup.doubles[seat].isdisjoint(card.extra) for seat in (giver, taker)]
            yield card.item, int(suits[1] and not suits[0])
        elif card.heal or card.cancels:
            yield card.item, int(table.health[taker] + 1 < table.health[giver])
