"""Finds the rules that a kit names, among the installed plug-ins."""

from dataclasses import replace
from difflib import get_close_matches
from importlib.metadata import entry_points

from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import InputError, Report, fault, suggest
from kitpress.engine import Game
from kitpress.engine.runner import as_rules_error
from kitpress.kit import Kit
from kitpress.source import Fields, Scalar

GROUP = "kitpress.games"


def find_rules(name: Scalar) -> type[Game]:
    installed = entry_points(group=GROUP)
    if name not in installed.names:
        hint = "install its plug-in with pip", suggest(name, installed.names)
        raise fault(name.span, "unknown-rules", f"no rules called '{name}' are installed", *hint)
    try:
        rules = installed[name].load()
    except Exception as error:  # a plug-in is someone else's code, and may fail in any way
        message = f"the plug-in '{name}' cannot be loaded: {error!r}"
        raise fault(name.span, "broken-plugin", message, "install it again") from error
    if not (isinstance(rules, type) and issubclass(rules, Game)):
        message = f"the plug-in '{name}' is not a kitpress.engine.Game"
        raise fault(name.span, "broken-plugin", message, "tell the plug-in's author")
    return rules


def load_game(kit: Kit, report: Report) -> Game | None:
    """Returns the kit's game, or None if it has no rules or too many mistakes to play."""
    if not kit.rules:
        return None
    rules = find_rules(kit.rules)
    # With rows missing, the rules would only report what follows from that.
    if kit.damaged:
        return None
    try:
        return rules.load(_without_print_numbers(kit, rules), report)
    except InputError:
        raise
    except Exception as error:
        message = f"while reading this kit, {as_rules_error(error)}"
        hint = "if the kit has every part that these rules expect, tell the plug-in's author"
        raise fault(kit.rules.span, "rules-crash", message, hint) from error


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
