"""What a player learns once, by reading the cards and looking at the map."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean

from kitpress.games.survivors.island import CAMP, Island
from kitpress.games.survivors.setup import Card, Setup
from kitpress.games.survivors.skilled import weights

_FOOD_CARD = 0.5
_HALF_A_STORE = 5.0


class Knowledge:
    def __init__(self, setup: Setup) -> None:
        numbers = setup.numbers
        healths = range(numbers.health + 1)
        decks = setup.decks["road"], setup.decks["land"]
        # By whether the player is at a centre; then by their health.
        self.luck = [_mean(deck, [worth(setup, card) for card in deck]) for deck in decks]
        self.danger = [[_danger(deck, health, ()) for health in healths] for deck in decks]
        guarded = [card.cancels for card in setup.guards]
        self.guarded_danger = {
            threat: [[_danger(deck, health, (threat,)) for health in healths] for deck in decks]
            for threat in guarded
        }
        self.worst_wound = max(wound(card) for deck in decks for card in deck)
        self.harm = {threat: _harm(setup, threat) for threat in guarded}
        self.favour = [_mean(deck, [worth(setup, c) for c in deck]) for deck in setup.god_decks]
        # By the number of parts built: what the rest of the ship takes.
        self.owed = [[0] * setup.resources for _ in range(len(setup.ship) + 1)]
        for at, part in enumerate(setup.ship):
            for owed in self.owed[: at + 1]:
                for resource, count in part.price:
                    owed[resource] += count


@lru_cache(maxsize=4)
def knowledge_of(setup: Setup) -> Knowledge:
    return Knowledge(setup)


@lru_cache(maxsize=1024)
def approaches(island: Island, start: int) -> tuple[tuple[int, ...], ...]:
    """Returns, for each hex, its nearest corner, and its best corner on the way to Camp."""
    away, home = island.distances[start], island.distances[CAMP]
    spots = []
    for corners in island.corners:
        nearest = min(corners, key=lambda point: (max(away[point], 1), home[point]))
        homeward = min(corners, key=lambda point: (away[point] + home[point], home[point]))
        spots.append(tuple(dict.fromkeys((nearest, homeward))))
    return tuple(spots)


@lru_cache(maxsize=1024)
def way_home(island: Island, start: int) -> tuple[int, ...]:
    """Returns a shortest path to Camp, from its first step."""
    distances = island.distances
    if start == CAMP:
        return ()
    near = (point for point, steps in enumerate(distances[start]) if steps == 1)
    step = min(near, key=distances[CAMP].__getitem__)
    return step, *way_home(island, step)


def wound(card: Card) -> int:
    return sum(effect.amount for effect in card.effects if effect.key == "lose_health")


def worth(setup: Setup, card: Card) -> float:
    """Estimates what a Land, Road or God card does for the team."""
    team, health = setup.players, weights.HEALTH
    each = {
        "gain": _FOOD_CARD,
        "gain_gathered": 1,
        "heal": health / 2,
        "lose_health": -health,
        "lose_food": -_FOOD_CARD,
        "all_heal": team * health / 2,
        "all_gain": team * _FOOD_CARD,
        "all_lose_food": -team * _FOOD_CARD,
        "all_lose_health": -team * health,
        "roller_loses_health": -health,
        "camp_gains": 1,
        "camp_loses": -1,
        "deadline_later": weights.DAY,
        "deadline_earlier": -weights.DAY,
    }
    total = 0.0
    for key, amount, _, word in card.effects:
        if key == "halve":
            total -= setup.numbers.gather.centre * 0.75 if word == "gathered" else _HALF_A_STORE
        else:
            total += each[key] * amount
    return total


def _mean(deck: Sequence[Card], values: Sequence[float]) -> float:
    return fmean(values, [card.copies for card in deck]) if deck else 0.0


def _danger(deck: Sequence[Card], health: int, cancelled: Sequence[str | None]) -> float:
    return _mean(deck, [wound(card) >= health and card.threat not in cancelled for card in deck])


def _harm(setup: Setup, threat: str | None) -> float:
    """Returns the mean harm of the cards with this threat. Worse cards count for more."""
    cards = [card for deck in setup.decks.values() for card in deck if card.threat == threat]
    harms = [max(-worth(setup, card), 0) for card in cards for _ in range(card.copies)]
    return fmean(harms, harms) if any(harms) else 0.0
