"""Finds the numbers with which a game could not be set up as the rulebook says."""

from kitpress.diagnostics import Report
from kitpress.games.runami.contents import Contents
from kitpress.games.runami.schema import Numbers
from kitpress.kit import Kit
from kitpress.source import locate

_MOST_PLAYERS = 4  # one box serves every mode


def check_setup(kit: Kit, numbers: Numbers, contents: Contents, report: Report) -> None:
    def refuse(key: str, problem: str, hint: str) -> None:
        message = f"numbers.{key} is {getattr(numbers, key)}, but {problem}"
        report.error(locate(kit.numbers, key), "bad-setup", message, hint)

    for key, kind in (("starting_steps", "steps"), ("head_start_tiles", "tiles")):
        if getattr(numbers, key) > (limit := getattr(numbers.hand, kind)):
            refuse(key, f"a player may keep only {limit}", f"use at most `hand.{kind}`")

    chips = sum(row.copies for row, piece in contents.actions if piece.steps == 1)
    if contents.actions and chips < _MOST_PLAYERS * numbers.starting_steps:
        problem = f"{chips} one-step chips are too few to give that to {_MOST_PLAYERS} players"
        refuse("starting_steps", problem, "lower it, or print more chips with `steps: 1`")

    people = [building.people for row, building in contents.buildings for _ in range(row.copies)]
    if people and numbers.spare_building:
        hint = "write the people of the building that stays in the box, or 0 to use them all"
        if numbers.spare_building not in people:
            refuse("spare_building", "no building has that many people", hint)
        elif len(people) == 1:
            refuse("spare_building", "that leaves no building on the board", hint)
