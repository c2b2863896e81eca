"""Finds the mistakes that leave each row valid, but make the game unplayable or unfair."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from math import ceil

from kitpress.diagnostics import AddMore, Report, Span
from kitpress.games.limits import Limits, Problem
from kitpress.games.rows import count
from kitpress.games.runami.contents import Contents, Numbers, Playtest, reward_span
from kitpress.games.runami.village import Village
from kitpress.games.runami.village_checks import VillageChecks
from kitpress.kit import Kit
from kitpress.source import Schema, locate

_MOST_PLAYERS = 4  # one box serves every mode
_UNITS = {"board.columns": "columns", "board.rows": "rows"}


class KitChecks:
    """Each check runs if what it needs could be read, so that one run reports every mistake."""

    def __init__(self, kit: Kit, contents: Contents, report: Report) -> None:
        self.kit = kit
        self.contents = contents
        self.report = report
        self.tiles_in_deck = sum(row.copies * card.reward.tiles for row, card in contents.questions)

    def run(self, playtest: Playtest | None) -> Numbers | None:
        """Reports every mistake. Returns the kit's numbers, if they could be read."""
        self.rewards()
        self.action_rows()
        self.action_bag()
        self.equal_surfaces()
        self.rows_can_be_paid()
        spares = {"spare_building": [0, *(site.people for _, site in self.contents.buildings)]}
        numbers = Limits(Numbers, self.problems, _UNITS, spares).read(self.kit.numbers, self.report)
        if playtest:
            self.figures(playtest)
        if numbers and playtest:
            self.enough_people_chips(numbers, playtest)
            checks = self.village_checks(numbers)
            if not (checks.village.is_plain or checks.problems()):
                checks.fairness(playtest.mode == "duel", self.report)
        return numbers

    def problems(self, numbers: Numbers) -> Iterator[Problem]:
        for key, message, advice in self.unpayable("numbers", numbers):
            yield Problem(locate(self.kit.numbers, key), "unpayable", message, (key,), advice)
        checks = self.village_checks(numbers)
        if in_village := checks.problems():
            yield from in_village
        else:
            yield from self.room_for_buildings(numbers, checks.village)
            yield from self.crossing_the_board(numbers, checks.village)
        yield from self.setting_up(numbers)

    def village_checks(self, numbers: Numbers) -> VillageChecks:
        buildings = self.contents.buildings
        return VillageChecks(self.kit, Village(numbers, buildings), buildings)

    def span(self, component: str) -> Span:
        return self.kit.components[component].span

    def rewards(self) -> None:
        rewards = {reward_span(row): card.reward for row, card in self.contents.questions}
        for draw, gain in (("tiles", "a path tile"), ("actions", "a step chip")):
            without = [span for span, reward in rewards.items() if not getattr(reward, draw)]
            hint = f"give every reward `{draw}: 1` or more"
            if without and len(without) == len(rewards):
                message = f"no reward gives {gain}, so nobody can ever lay a path"
                self.report.error(without[0], "useless-rewards", message, hint)
                continue
            for span in without:
                message = f"this reward never gives {gain}, so the player often cannot move"
                self.report.warning(span, "weak-reward", message, hint)

    def action_rows(self) -> None:
        for row, piece in self.contents.actions:
            if piece.kind == "steps" and not piece.steps:
                message = f"actions.{row.id} is a step chip, but does not say how many steps"
                self.report.error(row.span, "missing-key", message, "add `steps: 1`, 2 or 3")
            elif piece.kind != "steps" and piece.steps:
                message = f"actions.{row.id} has `steps`, but a {piece.kind} never gives steps"
                hint = "remove `steps`, or write `kind: steps`"
                self.report.error(locate(row.fields, "steps"), "bad-value", message, hint)

    def action_bag(self) -> None:
        kinds = {piece.kind for _, piece in self.contents.actions}
        if kinds and "steps" not in kinds:
            message = "the action bag has no step chips, so nobody can ever lay a path"
            hint = "add a row such as `{id: steps-1, kind: steps, steps: 1, copies: 14}`"
            self.report.error(self.span("actions"), "no-steps", message, hint)
        obstacles = bool(kinds & {"hazard", "sign"})
        if obstacles and "opening" not in kinds:
            message = "the action bag has no openings, so hazards and signs can never be removed"
            hint = "add a row with `kind: opening`"
            self.report.warning(self.span("actions"), "no-openings", message, hint)
        if "opening" in kinds and not obstacles:
            message = "the action bag has openings, but no hazard or sign for them to remove"
            hint = "add a row with `kind: hazard`, or remove the openings"
            self.report.warning(self.span("actions"), "useless-openings", message, hint)

    def equal_surfaces(self) -> None:
        dirt, asphalt = (
            Counter((tile.shape, tile.minutes) for row, tile in rows for _ in range(row.copies))
            for rows in self.contents.tiles.values()
        )
        if dirt and asphalt and dirt != asphalt:
            shape, minutes = kind = min((dirt - asphalt) + (asphalt - dirt))
            message = (
                f"the sides' tiles differ: dirt has {dirt[kind]} of the {minutes}-minute {shape}, "
                f"and asphalt has {asphalt[kind]}"
            )
            hint = "give both surfaces the same rows, unless one side should have an advantage"
            self.report.warning(self.span("asphalt"), "unequal-sides", message, hint)

    def rows_can_be_paid(self) -> None:
        for row, values in (*self.contents.buildings, *chain(*self.contents.tiles.values())):
            for key, message, advice in self.unpayable(row.name, values):
                hint = "use a sum of the chips' values", advice
                self.report.error(locate(row.fields, key), "unpayable", message, *hint)

    def unpayable(self, name: str, values: Schema) -> Iterator[tuple[str, str, str]]:
        """Yields a key, a message and advice for each amount that the chips cannot pay."""
        contents = self.contents
        currencies = (
            (("minutes",), "time", contents.time),
            (("people", "bonus"), "people", contents.people),
        )
        for unit, id, chips in currencies:
            worth = sorted({chip.value for _, chip in chips})
            for key, amount in values if chips else ():
                if key.endswith(unit) and not _payable(amount, worth):
                    each = " or ".join(map(str, worth))
                    message = f"{name}.{key} is {amount}, which {id} chips of {each} cannot pay"
                    yield key, message, f"add a chip to `{id}`"

    def enough_people_chips(self, numbers: Numbers, playtest: Playtest) -> None:
        people = sum(row.copies * building.people for row, building in self.contents.buildings)
        people += numbers.start_people * playtest.players + numbers.safety_bonus
        printed = sum(row.copies * chip.value for row, chip in self.contents.people)
        if 0 < printed < people:
            message = f"the game has {people:,} people, but its chips add up to only {printed:,}"
            hint = "print more people chips, or look for a building with too many people"
            self.report.warning(self.span("people"), "too-few-chips", message, hint)

    def figures(self, playtest: Playtest) -> None:
        needed = playtest.figures // 2
        for surface in self.contents.tiles if self.contents.figures else ():
            found = count([pair for pair in self.contents.figures if pair[1].surface == surface])
            if found < needed:
                message = f"{surface} has {found} of the {needed} figures it needs in this mode"
                hint = f"add a row with `surface: {surface}`"
                self.report.error(self.span("figures"), "too-few-figures", message, hint)

    def room_for_buildings(self, numbers: Numbers, village: Village) -> Iterator[Problem]:
        # Buildings are placed at random and may not touch. At worst, each blocks 3 × 3 squares.
        columns, rows = numbers.board.columns, numbers.board.rows
        first = numbers.first_building_row
        bands = ceil(max(rows - first, 0) / 3)
        room = ceil(columns / 3) * bands
        if numbers.own_columns and bands:
            # Its two neighbours can close a column of up to six rows, but no longer one.
            room = columns if bands > 2 else ceil(columns / 3)
        if not village.is_plain:
            room = len(village.fixed) + village.sure_sites()
        buildings = count(self.contents.buildings) - bool(numbers.spare_building)
        if buildings > room:
            message = f"the board of {columns} × {rows} is too small for {buildings} buildings"
            causes = "board.columns", "board.rows", "first_building_row"
            advice = f"print {buildings - room} fewer of the buildings" if room else ""
            advice += " or " * bool(advice) + "give more of them a square, such as `at: B5`"
            span = locate(self.kit.numbers, "board")
            yield Problem(span, "board-too-small", message, causes, advice)

    def crossing_the_board(self, numbers: Numbers, village: Village) -> Iterator[Problem]:
        rows = numbers.board.rows
        way = village.tiles_to()[village.board.safe] if village.board.blocked else 0
        fewest = min(count(tiles) for tiles in self.contents.tiles.values())
        drawn = ceil(self.tiles_in_deck * numbers.deck_passes / 2)
        if way > rows and 0 < (most := min(fewest, drawn)) < way:
            message = (
                f"the village cannot be crossed: the shortest route needs {way} tiles, "
                f"and a side gets at most {most}"
            )
            span = locate(self.kit.numbers, "board", "blocked")
            yield Problem(span, "no-way-across", message, (), "add a bridge, to make it shorter")
        for surface, tiles in self.contents.tiles.items():
            bends = sum(row.copies for row, tile in tiles if tile.shape == "bend")
            reach = count(tiles) - ceil(bends / 2)  # two bends gain one row
            if tiles and reach < rows:
                message = f"the {surface} tiles can cross only {reach} of the board's {rows} rows"
                advice = f"print {rows - reach} more straight tiles in `{surface}`"
                span = locate(self.kit.numbers, "board", "rows")
                yield Problem(span, "board-too-long", message, ("board.rows",), advice)
        if 0 < drawn < rows:
            cards = count(self.contents.questions)
            message = (
                f"the wave comes too soon: with {cards} questions, a side that is always right "
                f"draws about {drawn} tiles, and the board has {rows} rows"
            )
            # A new question may be of the kind that gives the fewest tiles.
            least = min(card.reward.tiles or 1 for _, card in self.contents.questions)
            more = ceil((ceil((2 * rows - 1) / numbers.deck_passes) - self.tiles_in_deck) / least)
            span, causes = locate(self.kit.numbers, "deck_passes"), ("deck_passes", "board.rows")
            yield Problem(span, "too-few-questions", message, causes, AddMore(more, cards + more))

    def setting_up(self, numbers: Numbers) -> Iterator[Problem]:
        def problem(key: str, cause: str, *others: str, advice: str = "") -> Problem:
            message = f"numbers.{key} is {getattr(numbers, key)}, but {cause}"
            span = locate(self.kit.numbers, key)
            return Problem(span, "bad-setup", message, (key, *others), advice)

        for key, kind in (("starting_steps", "steps"), ("head_start_tiles", "tiles")):
            if getattr(numbers, key) > (limit := getattr(numbers.hand, kind)):
                yield problem(key, f"a player may keep only {limit}", f"hand.{kind}")
        actions, buildings = self.contents.actions, self.contents.buildings
        chips = sum(row.copies for row, piece in actions if piece.steps == 1)
        if actions and chips < (needed := _MOST_PLAYERS * numbers.starting_steps):
            cause = f"{chips} one-step chips are too few to give that to {_MOST_PLAYERS} players"
            yield problem("starting_steps", cause, advice=f"print {needed} chips with `steps: 1`")
        if buildings and numbers.spare_building:
            if all(building.people != numbers.spare_building for _, building in buildings):
                yield problem("spare_building", "no building has that many people")
            elif all(site.at for _, site in buildings if site.people == numbers.spare_building):
                yield problem("spare_building", "every building with that many people has `at`")
            elif count(buildings) == 1:
                yield problem("spare_building", "that leaves no building on the board")


def _payable(amount: int, chips: list[int]) -> bool:
    sums = 1  # bit n is set when some chips add up to n
    for chip in chips:
        while chip <= amount:
            sums |= sums << chip
            chip *= 2
    return bool(sums >> amount & 1)
