"""Finds the mistakes in a kit's map, calendar and counts that make the game unplayable."""

from collections import Counter
from collections.abc import Iterator

from kitpress.diagnostics import Report, Span, suggest
from kitpress.games.limits import Limits, Problem
from kitpress.games.rows import count
from kitpress.games.survivors.contents import FOODS, GOD_DECKS, RINGS, Contents, Numbers
from kitpress.games.survivors.island import the_island
from kitpress.kit import Kit
from kitpress.source import Fields, locate

_SHARED_MARKERS = 3  # the date, the deadline and the God
_UNITS = {"days": "days", "calendar.extra_days": "days", "carry": "cards"}


class KitChecks:
    """Each check runs if what it needs could be read, so that one run reports every mistake."""

    def __init__(self, kit: Kit, contents: Contents, report: Report) -> None:
        self.kit = kit
        self.contents = contents
        self.report = report
        self.players = count(contents.professions)
        self.ring_sizes = Counter(the_island().rings)

    def run(self) -> Numbers | None:
        """Reports every mistake. Returns the kit's numbers, if they could be read."""
        self.rings_are_full()
        self.hexes_yield()
        self.foods_are_printed()
        self.god_decks()
        self.markers()
        if numbers := Limits(Numbers, self.problems, _UNITS).read(self.kit.numbers, self.report):
            self.events(numbers)
            self.plain_day_numbers()
        return numbers

    def problems(self, numbers: Numbers) -> Iterator[Problem]:
        yield from self.number_tokens(numbers)
        yield from self.event_days(numbers)
        yield from self.health_tokens(numbers)
        yield from self.starting_hand(numbers)

    def span(self, component: str) -> Span:
        return self.kit.components[component].span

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
            message = "no hex yields food, so the team will starve"
            hint = "give some hexes `yields: potato` or `yields: raw_fish`"
            self.report.error(self.span("hexes"), "no-food", message, hint)

    def foods_are_printed(self) -> None:
        printed = {row.id for row, _ in self.contents.resources}
        for food in FOODS if printed else ():
            if food not in printed:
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
        printed, needed = count(self.contents.markers), self.players + _SHARED_MARKERS
        if self.players and 0 < printed < needed:
            message = f"the game needs {needed} markers, but the kit prints {printed}"
            hint = "print one for each profession, the date, the deadline and the God"
            self.report.error(self.span("markers"), "too-few-markers", message, hint)

    def number_tokens(self, numbers: Numbers) -> Iterator[Problem]:
        whole = True
        for ring, values in numbers.map:
            if len(values) != (size := self.ring_sizes[ring]):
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
        calendar = self.kit.numbers["calendar"]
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
        if (cards := sum(numbers.start.values())) > numbers.carry:
            message = f"each player starts with {cards} cards, but may carry {numbers.carry}"
            yield Problem(span, "start-too-large", message, ("carry", *dealt), "deal fewer cards")
        if not any(numbers.start.get(food) for food in FOODS):
            message = "players start with no food, so nobody can leave Camp"
            foods = tuple(f"start.{food}" for food in FOODS if food in numbers.start)
            yield Problem(span, "no-food", message, foods, "" if foods else "deal some potato")
        for row, _ in self.contents.resources:
            if (total := numbers.start.get(row.id, 0) * self.players) > row.copies:
                message = f"players start with {total} {row.id}, but the kit prints {row.copies}"
                advice = f"give {row.name} `copies: {total}`"
                span = locate(self.kit.numbers, "start", row.id)
                yield Problem(span, "start-too-large", message, (f"start.{row.id}",), advice)
