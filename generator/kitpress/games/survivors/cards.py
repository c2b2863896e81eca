"""Cards in the form that play needs. A resource is its number in `Setup.items`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from kitpress.games.survivors.contents import effect_keys, name_of
from kitpress.games.survivors.schema import FunctionRow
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
    heal: int  # the most that it can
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
        name=name_of(row),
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
