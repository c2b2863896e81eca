"""Loads the game that a kit names."""

from dataclasses import replace
from difflib import get_close_matches

from kitpress.building.find_rules import find_rules, reading_rules
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import InputError, Report, fault
from kitpress.engine import Game
from kitpress.kit import Kit
from kitpress.source import Fields


def load_game(kit: Kit, report: Report) -> Game | None:
    """Returns the kit's game, or None if it has no rules or too many mistakes to play."""
    if not kit.rules:
        return None
    rules = find_rules(kit.rules)
    # With rows missing, the rules would only report what follows from that.
    if kit.damaged:
        return None
    with reading_rules(kit.rules):
        return rules.load(_without_print_numbers(kit, rules), report)


def _without_print_numbers(kit: Kit, rules: type[Game]) -> Kit:
    """Removes numbers that are only for printing. One that looks misspelt stays, to be refused."""
    if not rules.number_schema:
        return kit
    known = rules.number_schema.model_fields
    lacking = [name for name in known if name not in kit.numbers]
    kept = (
        pair
        for pair in kit.numbers.items()
        if pair[0] in known or get_close_matches(pair[0], lacking)
    )
    return replace(kit, numbers=Fields(kit.numbers.span, kept))


def open_game(choice: KitChoice, changes: Fields | None = None) -> tuple[Kit, Game]:
    """Returns the kit and its game. Raises InputError if it cannot be played."""
    report = Report()
    with report.gathering():
        kit = open_kit(choice, report, changes)
        return kit, playable_game(kit, report)
    raise InputError(report)


def playable_game(kit: Kit, report: Report) -> Game:
    """Returns the kit's game. Raises InputError if it cannot be played, or after any error."""
    if not kit.rules:
        hint = "name a plug-in with `rules:`; a kit without one is only printed"
        raise fault(kit.span, "no-rules", "this kit has no rules to play by", hint)
    game = load_game(kit, report)
    if game and not report.errors:
        return game
    raise InputError(report)
