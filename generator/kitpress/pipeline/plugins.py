"""Finds the rules that a kit names, among the installed plug-ins."""

from importlib.metadata import entry_points

from kitpress.diagnostics import Report, fault, suggest
from kitpress.engine import Game
from kitpress.kit import Kit
from kitpress.source import Scalar

GROUP = "kitpress.games"


def find_rules(name: Scalar) -> type[Game]:
    installed = entry_points(group=GROUP)
    if name not in installed.names:
        hint = f"install its plug-in, or {suggest(name, installed.names)}"
        raise fault(name.span, "unknown-rules", f"no rules called '{name}' are installed", hint)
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
    """The kit's game. None if it has no rules, or has faults that leave nothing to play."""
    if not kit.rules:
        return None
    rules = find_rules(kit.rules)
    # With rows missing, the rules would only report what follows from that.
    return None if kit.damaged else rules.load(kit, report)
