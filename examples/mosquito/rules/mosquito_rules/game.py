"""Reads the kit's numbers and pieces, and checks that they make a game."""

from dataclasses import dataclass
from typing import Self

from pydantic import Field, PositiveInt

from kitpress.engine import Action, Game, Kit, Measure, Report, Schema, Tally, locate, validate
from mosquito_rules.bot import skilled
from mosquito_rules.village import SHIELD, Numbers, Rain, Village


class Playtest(Schema):
    players: PositiveInt


class Board(Schema):
    yards: list[str] = Field(min_length=6, max_length=6)


@dataclass
class Mosquito(Game):
    numbers: Numbers
    yards: list[str]
    figures: list[str]
    cards: dict[str, Rain]
    printed: dict[str, int]

    number_schema = Numbers
    row_schemas = {"board": Board, "rain": Rain}
    bots = {"skilled": skilled}
    default_bot = "skilled"
    turn_ends = [("end",)]
    measures = {"mosquitoes": Measure("Mosquitoes at the end")}
    cooperative = True
    minutes_per_turn = 1.25
    usable = (SHIELD,)

    @classmethod
    def load(cls, kit: Kit, report: Report) -> Self | None:
        rows = {name: component.rows for name, component in kit.components.items()}
        numbers = validate(Numbers, kit.numbers, report, "numbers")
        playtest = validate(Playtest, kit.playtest, report, "playtest")
        board = rows["board"][0].read(Board, report)
        if not (numbers and playtest and board):
            return None

        cards = {}
        for row in rows["rain"]:
            card = row.read(Rain, report)
            if card and card.yard in board.yards:
                cards[row.name] = card
            elif card:
                message = f"the board has no yard '{card.yard}'"
                report.error(row.span, "unknown-yard", message, f"use {', '.join(board.yards)}")
        playable = len(cards) == len(rows["rain"])

        figures = [row.id for row in rows["figures"]]
        printed = {row.name: row.copies for id in ("rain", "tokens") for row in rows[id]}
        larvae = numbers.puddles * len(board.yards)
        for group, key, needed, most, what in (
            (kit.playtest, "players", playtest.players, len(figures), "figures"),
            (kit.numbers, "puddles", larvae, printed["tokens.larva"], "larvae"),
            (kit.numbers, "first_larvae", numbers.first_larvae, numbers.puddles, "puddles"),
            (kit.numbers, "swarm", numbers.swarm, printed["tokens.mosquito"], "mosquitoes"),
        ):
            if needed > most:
                message = f"this needs {needed} {what}, but the kit has {most}"
                report.error(locate(group, key), "too-few", message, "lower it, or print more")
                playable = False
        if not playable:
            return None
        return cls(numbers, board.yards, figures[: playtest.players], cards, printed)

    @property
    def players(self) -> int:
        return len(self.figures)

    @property
    def seat_names(self) -> list[str]:
        return [figure.title() for figure in self.figures]

    @property
    def supply(self) -> dict[str, int]:
        return {name: self.printed[name] for name in (*self.cards, SHIELD)}

    @property
    def max_moves(self) -> int:
        return sum(self.printed[name] for name in self.cards) * (self.numbers.actions + 1)

    def start(self) -> Village:
        return Village(self)

    def tally(self) -> Tally:
        return Count()


class Count(Tally):
    def before(self, state: Village, action: Action) -> None:
        match action:
            case ("protect", _):
                self.uses[SHIELD] += 1
            case ("walk", str(yard)):
                self.visits[yard] += 1

    def finish(self, state: Village) -> None:
        self.measures["mosquitoes"] = (state.mosquitoes, 1)
