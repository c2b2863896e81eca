"""Finds the cards whose price cannot be paid, or whose effect could never happen."""

from collections.abc import Iterator

from kitpress.diagnostics import Report, Span, suggest
from kitpress.games.survivors.contents import (
    ChanceRow,
    Contents,
    FunctionRow,
    GodRow,
    Numbers,
    ShipRow,
    effect_keys,
)
from kitpress.kit import Kit, Row
from kitpress.source import locate

# When each effect of a function card acts.
_MOMENTS = {
    "extra": "while the card is kept",
    "carry": "while the card is kept",
    "cancel": "when a chance card is drawn",
    "heal": "when the card is used",
    "restore": "when the card is used",
    "run": "when the card is used",
    "worship": "when the card is bought",
}


class CardChecks:
    """Each check runs if what it needs could be read, so that one run reports every mistake."""

    def __init__(self, kit: Kit, contents: Contents, report: Report) -> None:
        self.kit = kit
        self.contents = contents
        self.report = report
        self.printed = {row.id: row.copies for row, _ in contents.resources}
        self.yielded = {tile.yields for _, tile in contents.hexes if tile.yields}

    def run(self, numbers: Numbers | None) -> None:
        self.resources_exist(numbers)
        self.prices()
        self.bonuses()
        self.function_effects()
        self.threats()

    def mentions(self, numbers: Numbers | None) -> Iterator[tuple[str, Span]]:
        """Yields each resource that the kit names, and where."""
        contents = self.contents
        for id in numbers.start if numbers else ():
            yield id, locate(self.kit.numbers, "start", id)
        for row, tile in contents.hexes:
            if tile.yields:
                yield tile.yields, locate(row.fields, "yields")
        for row, job in contents.professions:
            for at, id in enumerate(job.doubles):
                yield id, locate(row.fields, "doubles", at)
        for row, priced in self.priced():
            for id in priced.price:
                yield id, locate(row.fields, "price", id)
        cards: list[tuple[Row, ChanceRow | GodRow | FunctionRow]]
        cards = [*contents.land, *contents.road, *contents.god, *contents.function]
        for row, card in cards:
            for key, value in card.effect:
                for id in value if isinstance(value, dict) else ():
                    yield id, locate(row.fields, "effect", key, id)

    def priced(self) -> list[tuple[Row, FunctionRow | ShipRow]]:
        return [*self.contents.function, *self.contents.ship]

    def resources_exist(self, numbers: Numbers | None) -> None:
        for id, span in self.mentions(numbers) if self.printed else ():
            if id not in self.printed:
                message = f"the kit prints no resource '{id}'"
                self.report.error(span, "unknown-resource", message, suggest(id, self.printed))

    def prices(self) -> None:
        obtainable = self.yielded | ({"cooked_fish"} if "raw_fish" in self.yielded else set())
        for row, priced in self.priced():
            if not any(priced.price.values()):
                message, hint = f"{row.name} costs nothing", "give it a price, like {wood: 2}"
                self.report.warning(locate(row.fields, "price"), "free-piece", message, hint)
            for id, count in priced.price.items():
                if not count or id not in self.printed:
                    continue
                span = locate(row.fields, "price", id)
                if obtainable and id not in obtainable:
                    message = f"{row.name} costs {id}, which no hex yields"
                    hint = f"change the price, or give some hexes `yields: {id}`"
                    self.report.error(span, "unobtainable", message, hint)
                if count > (printed := self.printed[id]):
                    message = f"{row.name} costs {count} {id}, but the kit prints {printed}"
                    hint = f"use at most {printed} {id}, or give resources.{id} `copies: {count}`"
                    self.report.error(span, "unpayable", message, hint)

    def bonuses(self) -> None:
        contents = self.contents
        bonuses = [(row, ("doubles",), list(job.doubles)) for row, job in contents.professions]
        tools = [
            (row, ("effect", "extra"), [*(c.effect.extra or ())]) for row, c in contents.function
        ]
        for row, path, ids in (*bonuses, *tools) if self.yielded else ():
            for id in ids:
                if id in self.printed and id not in self.yielded:
                    message = f"{row.name} helps to gather {id}, which no hex yields"
                    hint = suggest(id, self.yielded)
                    self.report.error(locate(row.fields, *path), "useless-bonus", message, hint)

    def function_effects(self) -> None:
        for row, _ in self.contents.function:
            span = locate(row.fields, "effect")
            keys = {_MOMENTS[key]: key for key in effect_keys(row) if key in _MOMENTS}
            if not effect_keys(row):
                message, hint = f"{row.name} does nothing", suggest("", _MOMENTS)
                self.report.error(span, "no-effect", message, hint)
            elif len(keys) > 1:
                moments = ", and ".join(f"`{key}` {moment}" for moment, key in keys.items())
                message = f"{row.name} would act at different times: {moments}"
                self.report.error(span, "mixed-effects", message, "make a card for each")

    def threats(self) -> None:
        contents = self.contents
        for row, _ in contents.god:
            if "threat" in row.fields:
                message = f"{row.name} has a `threat`, but no card can cancel a God card"
                span = locate(row.fields, "threat")
                self.report.error(span, "misplaced-effect", message, "remove `threat`")
        for row, chance in (*contents.land, *contents.road):
            if chance.threat and not effect_keys(row):
                message = f"{row.name} has a `threat`, but no effect to cancel"
                hint = "remove `threat`, or add an effect such as {lose_health: 1}"
                self.report.warning(locate(row.fields, "threat"), "no-effect", message, hint)
        threats = {chance.threat for _, chance in (*contents.land, *contents.road)}
        for row, card in contents.function if contents.land and contents.road else ():
            if (threat := card.effect.cancel) and threat not in threats:
                message = f"{row.name} cancels a threat that no Land or Road card has"
                hint = f"give some of them `threat: {threat}`, or remove this card"
                self.report.warning(locate(row.fields, "effect"), "useless-card", message, hint)
