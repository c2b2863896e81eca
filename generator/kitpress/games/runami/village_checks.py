"""Finds what makes a village impossible to play, or unfair."""

from collections.abc import Iterator
from typing import Final

from kitpress.diagnostics import Report, Span
from kitpress.games.limits import Problem
from kitpress.games.rows import Rows
from kitpress.games.runami.contents import BuildingRow
from kitpress.games.runami.village import Village
from kitpress.kit import Kit
from kitpress.source import locate

_SIZE: Final = ("board.columns", "board.rows")
_NEAR_SHARE: Final = 0.15  # of all the people in buildings
_MEASURE: Final = "measure the wins with a deep check"


class VillageChecks:
    def __init__(self, kit: Kit, village: Village, buildings: Rows[BuildingRow]) -> None:
        self.kit, self.village, self.board = kit, village, village.board
        self.buildings = buildings
        self.fixed = [(row, building) for row, building in buildings if building.at is not None]

    @property
    def river(self) -> Span:
        return locate(self.kit.numbers, "board", "blocked")

    def problems(self) -> list[Problem]:
        """Returns the wrong squares, or else the places that nobody can reach."""
        return [*self.blocked_squares(), *self.building_squares()] or list(self.routes())

    def not_a_square(self, name: str, span: Span) -> Problem:
        last = self.board.names[self.board.squares[-1]]
        advice = f"use a square from A1 to {last}, with a capital letter and no space"
        return Problem(span, "bad-square", f"the board has no square '{name}'", _SIZE, advice)

    def blocked_squares(self) -> Iterator[Problem]:
        names = self.village.numbers.board.blocked
        for at, name in enumerate(names):
            span = locate(self.kit.numbers, "board", "blocked", at)
            if self.board.square(name) is None:
                yield self.not_a_square(name, span)
            elif name in names[:at]:
                advice = "remove one, or write the square that you meant"
                yield Problem(span, "bad-square", f"{name} is blocked twice", (), advice)

    def building_squares(self) -> Iterator[Problem]:
        board, taken = self.board, dict[int, str]()
        for row, building in self.fixed:
            span, name = locate(row.fields, "at"), building.at or ""
            if (square := board.square(name)) is None:
                yield self.not_a_square(name, span)
                continue
            beside = [id for at, id in taken.items() if board.column[at] == board.column[square]]
            cause, advice = "", "move it"
            if square in board.blocked:
                cause = "that square is in `numbers.board.blocked`"
            elif square in taken:
                cause = f"so is '{taken[square]}'"
            elif row.copies > 1:
                cause, advice = f"it has {row.copies} copies", "give each building its own row"
            elif beside and self.village.numbers.own_columns:
                cause = f"'{beside[0]}' is in that column, and `numbers.own_columns` is on"
            if cause:
                message = f"'{row.id}' is at {name}, but {cause}"
                yield Problem(span, "bad-square", message, (), advice)
            taken[square] = row.id

    def routes(self) -> Iterator[Problem]:
        village, board = self.village, self.board
        if not board.blocked:
            return
        reached = village.tiles_to()
        advice = "take a square out of `numbers.board.blocked`, to make a bridge"
        if board.safe not in reached:
            row = max(board.row[space] for space in reached)
            end = f"gets past row {row}" if row else "can leave the coast"
            message = f"the village cannot be crossed: no route {end}"
            yield Problem(self.river, "no-way-across", message, (), advice)
            return
        for fixed, building in self.fixed:
            if village.fixed[fixed.name] not in reached:
                message = f"'{fixed.id}' cannot be reached: no route leads to {building.at}"
                span = locate(fixed.fields, "at")
                yield Problem(span, "unreachable-building", message, (), f"move it, or {advice}")
        cut_off = set(village.free_sites(village.fixed.values())) - set(reached)
        if cut_off and len(self.fixed) < len(self.buildings):
            message = f"a dropped building cannot be reached if it is on {village.named(cut_off)}"
            advice = f"block those squares too, or {advice}"
            yield Problem(self.river, "unreachable-building", message, (), advice)

    def fairness(self, has_hops: bool, report: Report) -> None:
        """Warns of a village in which getting somewhere first decides the game."""
        village = self.village
        if has_hops and (narrow := list(village.bottlenecks())):
            message = (
                f"the village is unfair: every route must use {village.named(narrow)}, "
                "so the first of two players to get there can shut the other out"
            )
            report.warning(self.river, "unfair-village", message, "add a second bridge", _MEASURE)
        tiles, first = village.tiles_to(), village.numbers.first_building_row
        everyone = sum(row.copies * building.people for row, building in self.buildings)
        near = [pair for pair in self.fixed if tiles[village.fixed[pair[0].name]] < first - 1]
        if (people := sum(building.people for _, building in near)) > everyone * _NEAR_SHARE:
            message = (
                f"the village is unfair: the first player can soon reach {people} of its "
                f"{everyone} people, at {village.named(village.fixed[row.name] for row, _ in near)}"
            )
            hint = f"move these buildings to row {first} or further inland"
            span = locate(near[0][0].fields, "at")
            report.warning(span, "unfair-village", message, hint, _MEASURE)
        for group in self.joined_buildings():
            if (people := sum(building.people for _, building in group)) > everyone / 2:
                message = (
                    f"the village is unfair: the buildings at "
                    f"{village.named(village.fixed[row.name] for row, _ in group)} are joined, "
                    f"so the first player to get there rescues {people} of its {everyone} people"
                )
                span, hint = locate(group[0][0].fields, "at"), "leave squares between them"
                report.warning(span, "unfair-village", message, hint, _MEASURE)

    def joined_buildings(self) -> list[Rows[BuildingRow]]:
        """Returns the groups of buildings that a figure can walk through with no tile."""
        squares, groups = self.village.fixed, list[Rows[BuildingRow]]()
        for pair in self.fixed:
            beside = {way.to for way in self.board.ways[squares[pair[0].name]]}
            met = [group for group in groups if any(squares[r.name] in beside for r, _ in group)]
            groups = [group for group in groups if group not in met]
            groups.append([*(other for group in met for other in group), pair])
        return [group for group in groups if len(group) > 1]
