"""Says in a few words which state each text of a card or a document is in."""

from collections import defaultdict
from collections.abc import Iterable

from kitpress.kit.languages import Translation
from kitpress.kit.message import Role

_OPENING = 24  # characters of a text that are enough to find it
_NAMES = {"missing": "Not translated", "stale": "Stale", "draft": "Draft", "reviewed": "Reviewed"}


def state_of(entry: Translation) -> str:
    return _NAMES[entry.state]


def states_of(entries: Iterable[Translation]) -> str:
    """Counts the texts in the most common state, and names the others by their first words."""
    groups = defaultdict(list)
    for entry in entries:
        if entry.role is not Role.LETTER:
            groups[state_of(entry)].append(entry)
    if not groups:
        return ""
    *others, usual = sorted(groups, key=lambda state: len(groups[state]))
    named = [f"{state}: {', '.join(map(_opening, groups[state]))}." for state in others]
    count = len(groups[usual])
    rest = f"{count} {'other ' * bool(others)}text{'s' * (count > 1)}"
    return " ".join([*named, f"{usual}: {rest}."])


def _opening(entry: Translation) -> str:
    return f"'{entry.source[:_OPENING]}{'…' * (len(entry.source) > _OPENING)}'"
