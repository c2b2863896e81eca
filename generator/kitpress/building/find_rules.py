"""Finds the rules that a kit names, among the installed plug-ins."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from importlib.metadata import EntryPoint, entry_points

from kitpress.diagnostics import InputError, fault, suggest
from kitpress.engine import Game
from kitpress.engine.runner import as_rules_error
from kitpress.source import Scalar

GROUP = "kitpress.games"


@lru_cache(maxsize=16)
def _entry_point(name: Scalar, search_path: tuple[str, ...]) -> EntryPoint:
    """Opens every installed package, so a plug-in that is found is remembered."""
    installed = entry_points(group=GROUP)
    if name not in installed.names:
        hint = "install its plug-in with pip", suggest(name, installed.names)
        raise fault(name.span, "unknown-rules", f"no rules called '{name}' are installed", *hint)
    return installed[name]


def find_rules(name: Scalar) -> type[Game]:
    entry_point = _entry_point(name, tuple(sys.path))
    try:
        rules = entry_point.load()
    except Exception as error:  # a plug-in is someone else's code, and may fail in any way
        message = f"the plug-in '{name}' cannot be loaded: {error!r}"
        raise fault(name.span, "broken-plugin", message, "install it again") from error
    if not (isinstance(rules, type) and issubclass(rules, Game)):
        message = f"the plug-in '{name}' is not a kitpress.engine.Game"
        raise fault(name.span, "broken-plugin", message, "tell the plug-in's author")
    return rules


@contextmanager
def reading_rules(name: Scalar) -> Iterator[None]:
    """Turns a crash of the plug-in, while it reads a kit, into an InputError."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        message = f"while reading this kit, {as_rules_error(error)}"
        hint = "if the kit has every part that these rules expect, tell the plug-in's author"
        raise fault(name.span, "rules-crash", message, hint) from error
