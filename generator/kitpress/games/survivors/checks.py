"""Finds the mistakes in a kit's map, calendar, counts and cards that make it unplayable."""

from collections import Counter
from collections.abc import Iterator

from kitpress.diagnostics import Report, Span, suggest
from kitpress.games.limits import Limits, Problem
from kitpress.games.rows import count
from kitpress.games.survivors.contents import (
    FOODS,
    GOD_DECKS,
    RINGS,
    ChanceRow,
    Contents,
    FunctionRow,
    GodRow,
    Numbers,
    ShipRow,
    effect_keys,
    unplayed,
)
from kitpress.games.survivors.island import the_island
from kitpress.games.survivors.track_checks import track_problems
from kitpress.kit import Kit, Row
from kitpress.source import Fields, locate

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
_SHARED_MARKERS = 3  # the date, the deadline and the God
_NO_FOOD = "no hex yields food, so the team will starve"
_UNITS = {"days": "days", "calendar.extra_days": "days", "carry": "cards"}


class KitChecks:
    """Each check runs if what it needs could be read, so that one run reports every mistake."""

    def __init__(self, kit: Kit, contents: Contents, report: Report) -> None:
        self.kit = kit
        self.contents = contents
        self.report = report
        self.players = count(contents.professions)
        self.printed = {row.id: row.copies for row, _ in contents.resources}
        self.yielded = {tile.yields for _, tile in contents.hexes if tile.yields}
        self.on_tracks = "tracks" in kit.numbers
        self.ring_sizes = Counter(the_island().rings)

    def run(self) -> Numbers | None:
        """Reports every mistake. Returns the kit's numbers, if they could be read."""
        self.all_are_played()
        self.rings_are_full()
        self.hexes_yield()
        self.foods_are_printed()
        self.god_decks()
        self.markers()
        if numbers := Limits(Numbers, self.problems, _UNITS).read(self.kit.numbers, self.report):
            self.printed_island(numbers)
            self.events(numbers)
            self.plain_day_numbers()
        self.resources_exist(numbers)
        self.prices()
        self.bonuses()
        self.function_effects()
        self.threats()
        self.keys_are_played()
        return numbers

    def keys_are_played(self) -> None:
        """Warns of a key that the shared card template prints, but this deck's rules ignore."""
        cards = self.contents
        for rows, key in ((cards.land, "deck"), (cards.road, "deck"), (cards.god, "threat")):
            for row, _ in rows:
                if row.fields.get(key, "") not in ("", row.component):
                    message = f"the rules do not use the key '{key}' of {row.component}"
                    span = row.fields.key_span(key)
                    self.report.warning(span, "unknown-key", message, "remove it")

    def problems(self, numbers: Numbers) -> Iterator[Problem]:
        yield from self.number_tokens(numbers)
        yield from self.event_days(numbers)
        yield from self.starting_hand(numbers)
        if numbers.tracks:
            yield from track_problems(self.kit, self.contents, numbers, numbers.tracks)
        else:
            yield from self.health_tokens(numbers)

    def span(self, component: str) -> Span:
        return self.kit.components[component].span

    def all_are_played(self) -> None:
        for id, reason in unplayed(self.kit).items():
            if id in self.kit.components:
                message = f"the component '{id}' is printed, but never played, because {reason}"
                hint = "remove the component, or change `numbers`"
                self.report.error(self.span(id), "unplayed-component", message, hint)

    def printed_island(self, numbers: Numbers) -> None:
        if not numbers.island:
            return
        sizes = Counter(the_island(numbers.rings).rings)
        for ring, resources in numbers.island:
            self.yielded.update(resources)
            if (found := len(resources)) != sizes[ring]:
                message = f"the {ring} ring has {sizes[ring]} hexes, but its list has {found}"
                span, hint = locate(self.kit.numbers, "island", ring), f"write {sizes[ring]}"
                self.report.error(span, "wrong-ring-count", message, f"{hint} resources")
        if self.yielded.isdisjoint(FOODS):
            span = locate(self.kit.numbers, "island")
            self.report.error(span, "no-food", _NO_FOOD, "give some hexes potato or raw_fish")

    def rings_are_full(self) -> None:
        for ring in RINGS if self.contents.hexes else ():
            rows = [pair for pair in self.contents.hexes if pair[1].ring == ring]
            if (found := count(rows)) != (size := self.ring_sizes[ring]):
                message = f"the map's {ring} ring holds {size}, but the kit prints {found} for it"
                hint = f"change `copies` until the hexes with `ring: {ring}` add up to {size}"
                span = rows[0][0].span if rows else self.span("hexes")
                self.report.error(span, "wrong-ring-count", message, hint)

    def hexes_yield(self) -> None:
        usual: dict[str, str] = {}
        for row, tile in self.contents.hexes:
            span = locate(row.fields, "yields")
            if tile.ring == "centre":
                if tile.yields is not None:
                    message = f"{row.name} is Camp, which has no number and never produces"
                    self.report.error(span, "bad-value", message, "remove `yields`")
            elif not tile.yields:
                message = f"{row.name} does not say what it yields"
                self.report.error(span, "missing-key", message, "add `yields:` and a resource")
            elif tile.terrain and usual.setdefault(tile.terrain, tile.yields) != tile.yields:
                message = (
                    f"{row.name} yields {tile.yields}, "
                    f"but another {tile.terrain} hex yields {usual[tile.terrain]}"
                )
                hint = "give each terrain one resource, because players look at the picture"
                self.report.warning(span, "mixed-terrain", message, hint)
        yields = {tile.yields for _, tile in self.contents.hexes}
        if yields and yields.isdisjoint(FOODS):
            hint = "give some hexes `yields: potato` or `yields: raw_fish`"
            self.report.error(self.span("hexes"), "no-food", _NO_FOOD, hint)

    def foods_are_printed(self) -> None:
        for food in FOODS if self.printed else ():
            if food not in self.printed:
                message = f"the rules need the resource '{food}', and the kit prints none"
                hint = f"add a row with `id: {food}`; to rename a food, change only its `name`"
                self.report.error(self.span("resources"), "missing-resource", message, hint)

    def god_decks(self) -> None:
        printed = {card.deck for _, card in self.contents.god}
        for deck in GOD_DECKS if printed else ():
            if deck not in printed:
                message = f"the {deck} deck has no cards, so a God day could have nothing to draw"
                hint = f"add a God card with `deck: {deck}`"
                self.report.error(self.span("god"), "empty-deck", message, hint)

    def markers(self) -> None:
        has_events = "calendar" in self.kit.numbers
        printed = count(self.contents.markers)
        needed = self.players + (_SHARED_MARKERS if has_events else 1)
        if self.players and 0 < printed < needed:
            message = f"the game needs {needed} markers, but the kit prints {printed}"
            hint = "print one for each profession, the date, the deadline and the God"
            hint = hint if has_events else "print one for each profession, and one for the date"
            self.report.error(self.span("markers"), "too-few-markers", message, hint)

    def number_tokens(self, numbers: Numbers) -> Iterator[Problem]:
        whole, sizes = True, Counter(the_island(numbers.rings).rings)
        for ring, values in numbers.map:
            if len(values) != (size := sizes[ring]):
                message = f"the {ring} ring has {size} hexes, but {len(values)} numbers"
                span = locate(self.kit.numbers, "map", ring)
                yield Problem(span, "wrong-ring-count", message, (), f"write {size} numbers")
                whole = False
        mapped = Counter(value for _, values in numbers.map for value in values)
        tokens = self.contents.numbers
        for value in sorted({*mapped, *(t.value for _, t in tokens)}) if whole and tokens else ():
            rows = [pair for pair in tokens if pair[1].value == value]
            if count(rows) != mapped[value]:
                message = (
                    f"the map shows the number {value} on {mapped[value]} hexes, "
                    f"but the kit prints {count(rows)} of that token"
                )
                advice = f"change `numbers.map`, or print {mapped[value]} of this token"
                span = rows[0][0].span if rows else self.span("numbers")
                yield Problem(span, "wrong-tokens", message, ("map",), advice)

    def event_days(self, numbers: Numbers) -> Iterator[Problem]:
        last = numbers.last_day
        for day in numbers.calendar.events:
            if not 1 <= day <= last:
                message = f"this event is on day {day}, but the calendar has days 1 to {last}"
                causes = ("days", "calendar.extra_days") if day > last else ()
                span = locate(self.kit.numbers, "calendar", "events", day)
                yield Problem(span, "outside-calendar", message, causes, "move or remove the event")

    def events(self, numbers: Numbers) -> None:
        parts = [row.id for row, _ in self.contents.ship]
        for day, event in numbers.calendar.events.items():
            span = locate(self.kit.numbers, "calendar", "events", day)
            part_span = locate(self.kit.numbers, "calendar", "events", day, "part")
            if event.kind == "god" and event.part is not None:
                message = f"the God event on day {day} names a ship part, which it never checks"
                hint = "remove `part`, or write `kind: ship`"
                self.report.error(part_span, "bad-value", message, hint)
            elif event.kind == "ship" and not event.part:
                message = f"the Ship Building on day {day} does not say which part is due"
                self.report.error(span, "missing-key", message, "add `part:` and a ship part's id")
            elif event.part and parts and event.part not in parts:
                message = f"'{event.part}' is due on day {day}, but the ship has no such part"
                self.report.error(part_span, "unknown-part", message, suggest(event.part, parts))

    def plain_day_numbers(self) -> None:
        """Refuses a day such as `06`. It is another key than `6`, but would replace that event."""
        calendar = self.kit.numbers.get("calendar")
        events = calendar["events"] if isinstance(calendar, Fields) else None
        if not isinstance(events, Fields):
            return
        for day in events:
            if day != (plain := str(int(float(day)))):
                message, hint = f"'{day}' is not a plain day number", f"write it as {plain}"
                self.report.error(events.key_span(day), "bad-value", message, hint)

    def health_tokens(self, numbers: Numbers) -> Iterator[Problem]:
        printed, needed = count(self.contents.health), self.players * numbers.health
        if 0 < printed < needed:
            message = (
                f"{self.players} players with {numbers.health} health need {needed} tokens, "
                f"but the kit prints {printed}"
            )
            advice = f"print {needed} health tokens"
            yield Problem(self.span("health"), "too-few-tokens", message, ("health",), advice)

    def starting_hand(self, numbers: Numbers) -> Iterator[Problem]:
        span, dealt = locate(self.kit.numbers, "start"), [f"start.{id}" for id in numbers.start]
        if not (numbers.carry or numbers.tracks):
            message = "`numbers` does not say how many cards a player may carry"
            yield Problem(self.kit.numbers.span, "missing-key", message, (), "add `carry: 12`")
        if numbers.carry and (cards := sum(numbers.start.values())) > numbers.carry:
            message = f"each player starts with {cards} cards, but may carry {numbers.carry}"
            yield Problem(span, "start-too-large", message, ("carry", *dealt), "deal fewer cards")
        if not any(numbers.start.get(food) for food in FOODS):
            message = "players start with no food, so nobody can leave Camp"
            foods = tuple(f"start.{food}" for food in FOODS if food in numbers.start)
            yield Problem(span, "no-food", message, foods, "" if foods else "deal some potato")
        for row, _ in () if numbers.tracks else self.contents.resources:
            if (total := numbers.start.get(row.id, 0) * self.players) > row.copies:
                message = f"players start with {total} {row.id}, but the kit prints {row.copies}"
                advice = f"give {row.name} `copies: {total}`"
                span = locate(self.kit.numbers, "start", row.id)
                yield Problem(span, "start-too-large", message, (f"start.{row.id}",), advice)

    def mentions(self, numbers: Numbers | None) -> Iterator[tuple[str, Span]]:
        """Yields each resource that the kit names, and where."""
        contents = self.contents
        for id in numbers.start if numbers else ():
            yield id, locate(self.kit.numbers, "start", id)
        for ring, resources in numbers.island if numbers and numbers.island else ():
            for at, id in enumerate(resources):
                yield id, locate(self.kit.numbers, "island", ring, at)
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
            for id, cost in priced.price.items():
                if not cost or id not in self.printed:
                    continue
                span = locate(row.fields, "price", id)
                if obtainable and id not in obtainable:
                    message = f"{row.name} costs {id}, which no hex yields"
                    hint = f"change the price, or give some hexes `yields: {id}`"
                    self.report.error(span, "unobtainable", message, hint)
                if not self.on_tracks and cost > (printed := self.printed[id]):
                    message = f"{row.name} costs {cost} {id}, but the kit prints {printed}"
                    hint = f"use at most {printed} {id}, or give resources.{id} `copies: {cost}`"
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
        for row, card in self.contents.function:
            span = locate(row.fields, "effect")
            for key, number in (("worship", "calendar"), ("carry", "carry")):
                if getattr(card.effect, key) and number not in self.kit.numbers:
                    message = f"{row.name} does nothing, because there is no `numbers.{number}`"
                    self.report.error(span, "no-effect", message, "remove this card")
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
