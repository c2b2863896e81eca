"""Finds the edits to a kit that leave each row valid, and the game unplayable or unfair."""

from collections import Counter
from itertools import chain
from math import ceil

from kitpress.diagnostics import Report, Span
from kitpress.games.runami.contents import Contents, reward_span
from kitpress.games.runami.pieces import name_of
from kitpress.games.runami.schema import Numbers, Playtest
from kitpress.kit import Kit
from kitpress.source import Fields, Schema, locate


class DeckChecks:
    """Each check runs if what it needs could be read, so that one run tells of every fault."""

    def __init__(self, kit: Kit, contents: Contents, report: Report) -> None:
        self.kit = kit
        self.contents = contents
        self.report = report

    def run(self, numbers: Numbers | None, playtest: Playtest | None) -> None:
        self.rewards()
        self.action_rows()
        self.action_bag()
        self.equal_surfaces()
        self.chips_pay(numbers)
        if numbers:
            self.room_for_buildings(numbers)
            self.tiles_cross_the_board(numbers)
            self.time_to_cross_the_board(numbers)
        if playtest:
            self.figures(playtest)
        if numbers and playtest:
            self.enough_people_chips(numbers, playtest)

    def span(self, component: str) -> Span:
        return self.kit.components[component].span

    def rewards(self) -> None:
        rewards = {reward_span(row): card.reward for row, card in self.contents.questions}
        for draw, gain in (("tiles", "a path tile"), ("actions", "a step chip")):
            without = [span for span, reward in rewards.items() if not getattr(reward, draw)]
            hint = f"give every reward `{draw}: 1` or more"
            if without and len(without) == len(rewards):
                message = f"no reward can yield {gain}, so nobody can ever lay a path"
                self.report.error(without[0], "useless-rewards", message, hint)
                continue
            for span in without:
                message = f"this reward cannot yield {gain}, so it often gives no move"
                self.report.warning(span, "weak-reward", message, hint)

    def action_rows(self) -> None:
        for row, piece in self.contents.actions:
            if piece.kind == "steps" and not piece.steps:
                message = f"actions.{row.id} is a step chip, but does not say how many steps"
                self.report.error(row.span, "missing-key", message, "add `steps: 1`, 2 or 3")
            elif piece.kind != "steps" and piece.steps:
                message = f"actions.{row.id} has `steps`, which its kind, {piece.kind}, never gives"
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
            hint = "give both surfaces the same rows, unless a handicap is meant"
            self.report.warning(self.span("asphalt"), "unequal-sides", message, hint)

    def chips_pay(self, numbers: Numbers | None) -> None:
        contents = self.contents
        sources: list[tuple[str, Fields, Schema]] = [
            (name_of(row), row.fields, values)
            for row, values in (*contents.buildings, *chain(*contents.tiles.values()))
        ]
        sources += [("numbers", self.kit.numbers, numbers)] if numbers else []
        currencies = ("minutes", "time", contents.time), ("people", "people", contents.people)
        for unit, id, chips in currencies:
            worth = sorted({chip.value for _, chip in chips})
            for name, fields, values in sources if chips else ():
                for key, amount in values:
                    if key.endswith(unit) and not _payable(amount, worth):
                        each = " or ".join(map(str, worth))
                        message = f"{name}.{key} is {amount}, which {id} chips of {each} cannot pay"
                        hint = f"use a sum of the chips' values, or add a chip to `{id}`"
                        self.report.error(locate(fields, key), "unpayable", message, hint)

    def enough_people_chips(self, numbers: Numbers, playtest: Playtest) -> None:
        people = sum(row.copies * building.people for row, building in self.contents.buildings)
        people += numbers.start_people * playtest.players
        printed = sum(row.copies * chip.value for row, chip in self.contents.people)
        if 0 < printed < people:
            message = f"the game has {people:,} people, but its chips add up to only {printed:,}"
            hint = "print more people chips, or look for a building with too many people"
            self.report.warning(self.span("people"), "too-few-chips", message, hint)

    def figures(self, playtest: Playtest) -> None:
        needed = playtest.figures // 2
        for surface in self.contents.tiles if self.contents.figures else ():
            found = sum(row.copies for row, one in self.contents.figures if one.surface == surface)
            if found < needed:
                message = f"{surface} has {found} of the {needed} figures it needs in this mode"
                hint = f"add a row with `surface: {surface}`"
                self.report.error(self.span("figures"), "too-few-figures", message, hint)

    def room_for_buildings(self, numbers: Numbers) -> None:
        # At worst each building keeps the others off a whole 3 × 3 block.
        columns, rows = numbers.board.columns, numbers.board.rows
        first = numbers.first_building_row
        bands = ceil(max(rows - first, 0) / 3)
        room = ceil(columns / 3) * bands
        if numbers.own_columns and bands:
            # Its two neighbours can close a column of up to six rows, but no longer one.
            room = columns if bands > 2 else ceil(columns / 3)
        count = sum(row.copies for row, _ in self.contents.buildings) - bool(numbers.spare_building)
        if count > room:
            message = (
                f"a board of {columns} × {rows} is too small for {count} buildings "
                f"from row {first} on: "
                f"placed at random and never touching, {room} can leave no room for another"
            )
            hint = "add columns or rows, lower `first_building_row`, or print fewer buildings"
            self.report.error(locate(self.kit.numbers, "board"), "board-too-small", message, hint)

    def tiles_cross_the_board(self, numbers: Numbers) -> None:
        for surface, tiles in self.contents.tiles.items():
            bends = sum(row.copies for row, tile in tiles if tile.shape == "bend")
            reach = sum(row.copies for row, _ in tiles) - ceil(bends / 2)  # two bends gain one row
            if tiles and reach < numbers.board.rows:
                message = (
                    f"the {surface} tiles cannot cross the board: "
                    f"laid end to end they span {reach} of its {numbers.board.rows} rows"
                )
                hint = f"make the board shorter, or print more straight tiles in `{surface}`"
                span = locate(self.kit.numbers, "board", "rows")
                self.report.error(span, "board-too-long", message, hint)

    def time_to_cross_the_board(self, numbers: Numbers) -> None:
        deck = sum(row.copies * card.reward.tiles for row, card in self.contents.questions)
        share = ceil(deck * numbers.deck_passes / 2)
        if 0 < share < numbers.board.rows:
            message = (
                f"the wave comes too soon: a side that is always right draws about {share} tiles, "
                f"and the board has {numbers.board.rows} rows"
            )
            hint = "raise `deck_passes`, print more questions, or make the board shorter"
            span = locate(self.kit.numbers, "deck_passes")
            self.report.error(span, "too-few-questions", message, hint)


def _payable(amount: int, chips: list[int]) -> bool:
    sums = 1  # bit n is set when some chips add up to n
    for chip in chips:
        while chip <= amount:
            sums |= sums << chip
            chip *= 2
    return bool(sums >> amount & 1)
