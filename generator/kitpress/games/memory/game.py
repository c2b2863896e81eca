"""The plug-in's entry point, and its bots."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Annotated, ClassVar, Self

from pydantic import Field

from kitpress.diagnostics import Report
from kitpress.engine import Action, Bot, Game
from kitpress.engine.narrator import player_name
from kitpress.engine.translatable import say
from kitpress.games.memory.cards import CARDS, CardRow, Numbers, card_rows
from kitpress.games.memory.state import Card, Table
from kitpress.games.messages import plain_words, played_numbers
from kitpress.games.rows import needed, printed_rows
from kitpress.kit import Kit
from kitpress.source import Schema, validate


class Playtest(Schema):
    minutes_per_turn: Annotated[float, Field(gt=0, le=60)] = 0.3


def _remembering(most: int | None, rng: Random) -> Bot:
    """Returns a bot that knows the last cards that were turned over. With None, it knows all."""

    def choose(table: Table) -> Action:
        recent = list(table.seen.items())[-most if most else 0 :]
        pairs = {place: table.cards[name].pair for place, name in recent}
        known = [place for place in pairs if place not in table.face_up]
        if table.face_up:
            wanted = pairs[table.face_up[0]]
            sure = [place for place in known if pairs[place] == wanted]
        else:
            counts = Counter(pairs.values())
            sure = [place for place in known if counts[pairs[place]] == 2]
        return ("turn", rng.choice(sure or [at for at in table.places if at not in pairs]))

    return choose


@dataclass(frozen=True)
class Memory(Game):
    cards: Mapping[str, Card]
    seats: int
    turn_minutes: float

    row_schemas: ClassVar = {CARDS: CardRow}
    number_schema = Numbers
    bots: ClassVar = {"forgetful": partial(_remembering, 6), "skilled": partial(_remembering, None)}
    default_bot = "forgetful"

    @classmethod
    def work_out_rows(
        cls, kit: Kit, topics: Sequence[str], report: Report
    ) -> Mapping[str, Sequence[Mapping[str, object]]]:
        numbers = played_numbers(Numbers, kit, report)
        return {CARDS: card_rows(kit, numbers, report)} if numbers else {}

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        numbers = validate(Numbers, kit.numbers, report, "numbers")
        playtest = validate(Playtest, kit.playtest, report, "playtest")
        component = needed("memory", kit, CARDS, report)
        rows = printed_rows(kit, component, lambda row: row.read(CardRow, report))
        if not (numbers and playtest and rows):
            return None
        counts = Counter(card.pair for row, card in rows for _ in range(row.copies))
        if odd := next((row for row, card in rows if counts[card.pair] != 2), None):
            report.error(odd.span, "bad-value", f"{odd.name} is in no pair", "start a new game")
            return None
        cards = {row.name: Card(str(card.pair), _words(card), row.copies) for row, card in rows}
        return cls(cards, numbers.players, playtest.minutes_per_turn)

    @property
    def players(self) -> int:
        return self.seats

    @property
    def seat_names(self) -> list[str]:
        return [player_name(seat) for seat in range(self.seats)]

    @property
    def max_moves(self) -> int:
        # Luck sets no limit. With n cards, random play takes about n * n moves on average.
        return 1000 + 20 * sum(self.supply.values()) ** 2

    @property
    def supply(self) -> Mapping[str, int]:
        return {name: card.copies for name, card in self.cards.items()}

    @property
    def minutes_per_turn(self) -> float:
        return self.turn_minutes

    def start(self) -> Table:
        return Table(self.cards, self.seats)


def _words(card: CardRow) -> str:
    return say(
        "the picture of '{0}'" if card.shows == "picture" else "'{0}'", plain_words(card.title)
    )
