"""All that stays the same from game to game. A resource is its number in `Setup.items`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from kitpress.games.survivors.contents import (
    DIE_FACES,
    FOODS,
    GOD_DECKS,
    RINGS,
    Contents,
    FunctionRow,
    Numbers,
    Tracks,
    effect_keys,
)
from kitpress.games.survivors.island import the_island
from kitpress.games.survivors.names import Names
from kitpress.kit import Row
from kitpress.source import Schema

POTATO, RAW_FISH, COOKED_FISH = FOOD = range(3)

Goods: TypeAlias = tuple[tuple[int, int], ...]  # resources, and how many of each


class Effect(NamedTuple):
    """One key of a card's `effect`. A key that names several resources makes one for each."""

    key: str
    amount: int = 0
    resource: int = -1
    word: str = ""


class Card(NamedTuple):
    """A Land, Road or God card."""

    name: str
    copies: int
    effects: tuple[Effect, ...]
    threat: str | None = None


class Part(NamedTuple):
    name: str
    price: Goods


@dataclass(frozen=True, slots=True)
class Function:
    name: str
    item: int
    price: Goods
    effects: tuple[Effect, ...]
    extra: Mapping[int, int]  # by resource
    carry: int
    cancels: str | None
    heal: int  # the most health that it gives back
    run: int
    worship: int


def goods(amounts: Mapping[str, int], resources: Sequence[str]) -> Goods:
    return tuple((resources.index(id), count) for id, count in amounts.items() if count)


def effects(row: Row, effect: Schema, resources: Sequence[str]) -> Iterator[Effect]:
    for key in effect_keys(row):
        value = getattr(effect, key)
        if isinstance(value, dict):
            yield from (Effect(key, count, resource) for resource, count in goods(value, resources))
        else:
            yield Effect(key, value) if isinstance(value, int) else Effect(key, word=str(value))


def function(
    row: Row, card: FunctionRow, item: int, resources: Sequence[str], health: int
) -> Function:
    effect = card.effect
    return Function(
        name=row.name,
        item=item,
        price=goods(card.price, resources),
        effects=tuple(effects(row, effect, resources)),
        extra=dict(goods(effect.extra or {}, resources)),
        carry=effect.carry or 0,
        cancels=effect.cancel,
        heal=health if effect.restore else effect.heal or 0,
        run=effect.run or 0,
        worship=effect.worship or 0,
    )


class Setup:
    """Resources and function cards are both items: foods, then materials, then function cards."""

    def __init__(self, numbers: Numbers, contents: Contents, names: Names) -> None:
        self.numbers = numbers
        self.names = names
        self.island = the_island(numbers.rings)
        self.players = sum(row.copies for row, _ in contents.professions)
        ids = [*FOODS, *(row.id for row, _ in contents.resources if row.id not in FOODS)]
        self._read_items(contents, ids)
        self._read_map(contents, ids)
        self._read_decks(contents, ids)
        steps = numbers.steps
        self.stride = steps.potato, steps.cooked_fish, steps.cooked_fish  # by food, once cooked
        self.start = goods(numbers.start, ids)
        self.ship = tuple(
            Part(row.name, goods(part.price, ids))
            for row, part in contents.ship
            for _ in range(row.copies)
        )
        built = {part.name: count for count, part in enumerate(self.ship, 1)}
        events = numbers.calendar.events.items()
        self.god_days = frozenset(day for day, event in events if event.kind == "god")
        # For each Ship Building day, how many parts must be built by then.
        self.due = {day: built[f"ship.{event.part}"] for day, event in events if event.part}
        seats = [pair for pair in contents.professions for _ in range(pair[0].copies)]
        self.professions = tuple(row.id for row, _ in seats)
        self.doubles = tuple(frozenset(map(ids.index, job.doubles)) for _, job in seats)
        # A profession uses the marker with its name, or else the marker with its seat's number.
        markers = [row for row, _ in contents.markers for _ in range(row.copies)]
        named = {row.id: row for row in markers}
        self.markers = tuple(
            named.get(id, markers[seat]).name for seat, id in enumerate(self.professions)
        )

    def _read_items(self, contents: Contents, ids: list[str]) -> None:
        self.resources = len(ids)
        self.materials = range(len(FOODS), len(ids))
        self.functions = tuple(
            function(row, card, item, ids, self.numbers.health)
            for item, (row, card) in enumerate(contents.function, len(ids))
        )
        self.function = {card.name: card for card in self.functions}
        self.tools = tuple(card for card in self.functions if card.extra)
        self.bags = tuple(card for card in self.functions if card.carry)
        self.guards = tuple(card for card in self.functions if card.cancels)
        self.consumables = tuple(card for card in self.functions if card.heal or card.run)
        self.items = (*(f"resources.{id}" for id in ids), *self.function)
        self.item = {name: item for item, name in enumerate(self.items)}
        copies = {row.name: row.copies for row, _ in (*contents.resources, *contents.function)}
        self.printed = tuple(copies[name] for name in self.items)
        self.resource_cards = () if self.numbers.tracks else self.items[: self.resources]
        # By item: the most that a player, or Camp, can hold.
        self.hand_limits = self.stock_limits = self.printed
        if tracks := self.numbers.tracks:
            self._read_tracks(tracks)
        self.carry = self.numbers.carry or sum(self.hand_limits)

    def _read_tracks(self, tracks: Tracks) -> None:
        resources, cards = range(self.resources), self.printed[self.resources :]
        camp = [0 if resource == RAW_FISH else tracks.camp for resource in resources]
        self.hand_limits = (*(tracks.player for _ in resources), *cards)
        self.stock_limits = (*camp, *cards)
        # The supply is the empty part of every track, so it never runs out.
        self.printed = (*(self.players * tracks.player + limit for limit in camp), *cards)

    def _read_map(self, contents: Contents, ids: list[str]) -> None:
        rings = self.numbers.map
        self.tokens = (0, *rings.inner, *rings.middle, *rings.outer)  # by hex
        self.showing = tuple(
            tuple(hex for hex, token in enumerate(self.tokens) if token == roll)
            for roll in range(DIE_FACES + 1)
        )
        self.showing_at = tuple(
            tuple(tuple(hex for hex in near if hex in hexes) for near in self.island.touching)
            for hexes in self.showing
        )
        self.tiles = {
            ring: {row.name: row.copies for row, tile in contents.hexes if tile.ring == ring}
            for ring in RINGS[1:]
        }
        self.camp = next((row.name for row, tile in contents.hexes if tile.ring == RINGS[0]), "")
        printed = self.numbers.island or ()
        self.printed_yields = tuple(ids.index(id) for _, ring in printed for id in ring)
        self.token_pieces = {token.value: row.name for row, token in contents.numbers}
        self.yields = {
            row.name: ids.index(tile.yields) for row, tile in contents.hexes if tile.yields
        }

    def _read_decks(self, contents: Contents, ids: list[str]) -> None:
        self.decks = {
            deck: tuple(
                Card(row.name, row.copies, tuple(effects(row, card.effect, ids)), card.threat)
                for row, card in rows
            )
            for deck, rows in (("land", contents.land), ("road", contents.road))
        }
        self.god_decks = tuple(
            tuple(
                Card(row.name, row.copies, tuple(effects(row, card.effect, ids)))
                for row, card in contents.god
                if card.deck == deck
            )
            for deck in GOD_DECKS
        )
        self.cards = {
            card.name: card for deck in (*self.decks.values(), *self.god_decks) for card in deck
        }
