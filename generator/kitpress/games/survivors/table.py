"""Everything on the table, the ways in which its pieces move, and how far the turn has come."""

from collections import Counter
from collections.abc import Iterator
from typing import Literal, Self, TypeAlias

from kitpress.engine import Action
from kitpress.games.survivors.contents import GOD_DECKS
from kitpress.games.survivors.island import CAMP
from kitpress.games.survivors.setup import COOKED_FISH, POTATO, RAW_FISH, Function, Goods, Setup

Phase: TypeAlias = Literal[
    # Moves of chance
    "place",
    "god",
    "roll",
    "draw",
    # Choices, in the order of a turn
    "move",
    "pay",
    "gather",
    "threat",
    "camp",
    "exchange",
    "consent",
    "use",
    "run",
    "discard",
]


class Turn:
    steps: int = 0  # to be paid for, or to be run
    resource: int = 0  # what was gathered
    gathered: int = 0
    deck: str = ""
    card: str = ""  # the chance card drawn
    offer: Action = ()  # the exchange that waits for the partner's answer
    ran: bool = False
    # These two stop cards from being passed back and forth without end.
    withdrawn: tuple[int, ...] = ()
    offered: tuple[tuple[int, int], ...] = ()  # partners and items

    def __init__(self, player: int) -> None:
        self.player = player


KINDNESS = GOD_DECKS.index("kindness")
NOTHING = -1  # what Camp yields


class SurvivorsTable:
    """A hand, Camp's stock and the supply are each a pile: a count for every item."""

    def __init__(self, setup: Setup) -> None:
        numbers = setup.numbers
        self.setup = setup
        self.unplaced = {ring: dict(tiles) for ring, tiles in setup.tiles.items()}
        self.tiles: tuple[str, ...] = ()  # those laid around Camp
        self.yields: tuple[int, ...] = (NOTHING, *setup.printed_yields)  # by hex
        self.supply = list(setup.printed)  # the function cards' boxes included
        self.stock = [0] * len(setup.items)
        # For playtests: the most of each item that players held or asked for at one time.
        self.wanted = [0] * len(setup.items)
        self.hands = [[0] * len(setup.items) for _ in range(setup.players)]
        self.health = [numbers.health] * setup.players
        self.places = [CAMP] * setup.players
        self.decks = {
            deck: {card.name: card.copies for card in cards} for deck, cards in setup.decks.items()
        }
        self.discards: dict[str, tuple[str, ...]] = dict.fromkeys(setup.decks, ())
        self.day = 0
        self.deadline = numbers.days
        self.god = GOD_DECKS.index("will")
        self.built = 0
        self.roller = -1
        self.roll = 0
        for hand in self.hands:
            for resource, count in setup.start:
                self.gain(hand, resource, count)

    def copy(self) -> Self:
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        other.unplaced = {ring: tiles.copy() for ring, tiles in self.unplaced.items()}
        other.supply, other.stock = self.supply.copy(), self.stock.copy()
        other.wanted = self.wanted.copy()
        other.hands = [hand.copy() for hand in self.hands]
        other.health, other.places = self.health.copy(), self.places.copy()
        other.decks = {deck: cards.copy() for deck, cards in self.decks.items()}
        other.discards = self.discards.copy()
        return other

    def place(self, tile: str) -> None:
        self.unplaced[self.setup.island.rings[len(self.yields)]][tile] -= 1
        self.tiles += (tile,)
        self.yields += (self.setup.yields[tile],)

    def draw(self, deck: str, card: str) -> None:
        cards = self.decks[deck]
        cards[card] -= 1
        self.discards[deck] += (card,)
        if not any(cards.values()):
            for discarded in self.discards[deck]:
                cards[discarded] += 1
            self.discards[deck] = ()

    def space(self, pile: list[int], item: int) -> int:
        """Returns how many more of the item the pile can hold."""
        limits = self.setup.stock_limits if pile is self.stock else self.setup.hand_limits
        return limits[item] - pile[item]

    def movable(self, source: list[int], target: list[int], item: int) -> int:
        return source[item] and min(source[item], self.space(target, item))

    def gain(self, pile: list[int], item: int, count: int) -> int:
        """Takes as many as the supply has and the pile can hold. Returns how many were taken."""
        wanted = self.setup.printed[item] - self.supply[item] + count
        if wanted > self.wanted[item]:
            self.wanted[item] = wanted
        count = min(count, self.supply[item], self.space(pile, item))
        self.supply[item] -= count
        pile[item] += count
        return count

    def lose(self, pile: list[int], item: int, count: int) -> int:
        """Puts cards back in the supply, as many as the pile has. Returns how many."""
        count = min(count, pile[item])
        pile[item] -= count
        self.supply[item] += count
        return count

    def cook(self, pile: list[int]) -> None:
        self.lose(pile, RAW_FISH, self.gain(pile, COOKED_FISH, pile[RAW_FISH]))

    def affords(self, price: Goods) -> bool:
        stock = self.stock
        for resource, count in price:  # noqa: SIM110 (all() is three times slower)
            if stock[resource] < count:
                return False
        return True

    def spend(self, price: Goods) -> None:
        for resource, count in price:
            self.lose(self.stock, resource, count)

    def buy(self, player: int, card: Function) -> None:
        self.spend(card.price)
        self.gain(self.hands[player], card.item, 1)
        self.god = min(self.god + card.worship, KINDNESS)

    @property
    def ship_built(self) -> bool:
        return self.built == len(self.setup.ship)

    def can_build(self) -> bool:
        return not self.ship_built and self.affords(self.setup.ship[self.built].price)

    def build(self) -> None:
        self.spend(self.setup.ship[self.built].price)
        self.built += 1

    def move_deadline(self, days: int) -> None:
        self.deadline = max(self.day, min(self.deadline + days, self.setup.numbers.last_day))

    def living(self) -> list[int]:
        return [player for player, health in enumerate(self.health) if health]

    def heal(self, player: int, amount: int) -> None:
        self.health[player] = min(self.health[player] + amount, self.setup.numbers.health)

    def hurt(self, player: int, amount: int) -> None:
        self.health[player] = max(self.health[player] - amount, 0)
        if not self.health[player]:
            hand = self.hands[player]
            for item, count in enumerate(hand):
                self.supply[item] += count
                hand[item] = 0

    def steps_in(self, pile: list[int]) -> int:
        """Returns how far the pile's food would take a player."""
        stride = self.setup.stride
        return pile[POTATO] * stride[POTATO] + pile[COOKED_FISH] * stride[COOKED_FISH]

    def bag_room(self, player: int) -> int:
        hand, room = self.hands[player], 0
        for bag in self.setup.bags:
            room += bag.carry * hand[bag.item]
        return room

    def room(self, player: int) -> int:
        """Returns how many more resource cards the player may keep; negative if too many."""
        setup = self.setup
        carried = sum(self.hands[player][: setup.resources])
        return setup.carry + self.bag_room(player) - carried

    def companions(self, player: int) -> list[int]:
        here = self.places[player]
        if self.places.count(here) == 1:
            return []
        return [
            other
            for other, place in enumerate(self.places)
            if place == here and other != player and self.health[other]
        ]

    def producing(self) -> tuple[int, ...]:
        return self._in_season(self.setup.showing[self.roll])

    def producing_at(self, point: int) -> tuple[int, ...]:
        hexes = self.setup.showing_at[self.roll][point]
        return hexes and self._in_season(hexes)

    def _in_season(self, hexes: tuple[int, ...]) -> tuple[int, ...]:
        if self.day <= self.setup.numbers.days:
            return hexes
        return tuple(hex for hex in hexes if self.yields[hex] not in (POTATO, RAW_FISH))

    def harvest(self, player: int, resource: int, at_centre: bool) -> int:
        """Returns what the player gathers from a full supply."""
        setup, hand = self.setup, self.hands[player]
        count = setup.numbers.gather.centre if at_centre else setup.numbers.gather.edge
        if resource in setup.doubles[player]:
            count *= 2
        for tool in setup.tools:
            if hand[tool.item]:
                count += hand[tool.item] * tool.extra.get(resource, 0)
        return count


def census(table: SurvivorsTable) -> dict[str, int]:
    piles = table.supply, table.stock, *table.hands
    totals = map(sum, zip(*piles, strict=True))
    found = dict(zip(table.setup.items, totals, strict=True))
    for waiting in (*table.unplaced.values(), *table.decks.values()):
        found |= waiting
    counts = Counter(found)
    counts.update(sum(table.discards.values(), table.tiles))
    return counts


def broken_rules(table: SurvivorsTable, phase: Phase, turn: Turn) -> Iterator[str]:
    setup, numbers = table.setup, table.setup.numbers
    if min(map(min, (table.supply, table.stock, *table.hands))) < 0:
        yield "a pile has a negative number of cards"
    for pile in (table.stock, *table.hands) if numbers.tracks else ():
        if any(table.space(pile, resource) < 0 for resource in range(setup.resources)):
            yield "a counter is past the end of its track"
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
