"""Narrows a long list of moves to one: first the verb, then each detail."""

import re
from collections.abc import Callable, Sequence

from kitpress.cli.table import say
from kitpress.engine import Action
from kitpress.engine.narrator import shared_start
from kitpress.kit import PieceName

_FEW_MOVES = 7  # so few moves are listed one by one
_MOST_LINES = 14  # more details than this are offered by name alone


class Menu:
    def __init__(self, actions: Sequence[Action], describe: Callable[[Action], str]) -> None:
        self.actions = list(actions)
        self._describe = describe
        # The first place where the actions differ.
        self._at = len(shared_start([str(part) for part in action] for action in actions))
        groups: dict[str, list[Action]] = {}
        for action in actions:
            groups.setdefault(" ".join(map(str, action[self._at :][:1])), []).append(action)
        # An amount is typed as it is, and is never mistaken for the number of a line.
        amounts = all(len(a) == self._at + 1 and isinstance(a[-1], int) for a in actions)
        self._by_name = amounts or len(groups) > _MOST_LINES
        whole = len(actions) <= _FEW_MOVES
        self._lines = [[action] for action in actions] if whole else list(groups.values())

    def show(self) -> None:
        if self._by_name:
            say(self._outline(self.actions), "  ")
            details = sorted({self._detail(action) for action in self.actions}, key=_in_order)
            say(" ".join(details), "  Type one of: ")
            return
        names = [self._detail(line[0]) for line in self._lines]
        for number, (name, line) in enumerate(zip(names, self._lines, strict=True), 1):
            ways = f" ({len(line)} ways)" if len(line) > 1 else ""
            say(self._outline(line) + ways, f"  {number:>2}  {name:<{max(map(len, names))}}  ")

    def pick(self, typed: str) -> list[Action]:
        """Returns the actions that fit a line's number or some words of a move. May be empty."""
        words = list(map(_short, typed.casefold().split()))
        if not self._by_name and len(words) == 1 and words[0].isdecimal():
            by_number = {str(number): line for number, line in enumerate(self._lines, 1)}
            return by_number.get(words[0], [])
        if not words:
            return []
        actions, first, rest = self.actions, words[0], words[1:]
        whole = [action for action in actions if as_typed(action).casefold().split() == words]
        named = [action for action in actions if self._detail(action).casefold() == first]
        return (
            whole
            or [action for action in named if _has(action[self._at + 1 :], rest)]
            or [action for action in actions if not first.isdecimal() and _has(action, words)]
        )

    def _detail(self, action: Action) -> str:
        return _short(action[self._at]) if self._at < len(action) else ""

    def _outline(self, actions: Sequence[Action]) -> str:
        """Returns the sentence that these actions share, with a gap where they differ."""
        sentences = [self._describe(action).split() for action in actions]
        start = shared_start(sentences)
        if all(words == start for words in sentences):
            return " ".join(start)
        end = shared_start(words[len(start) :][::-1] for words in sentences)
        return " ".join([*start, "...", *reversed(end)])


def as_typed(action: Action) -> str:
    return " ".join(map(_short, action))


def _short(detail: str | int) -> str:
    """Returns a detail as it is typed: `bend-1` for the piece `dirt.bend-1`."""
    whole, row = PieceName.read(str(detail))
    return (row or whole).replace(" ", "-")


def _in_order(name: str) -> str:
    """Returns a sort key that puts B2 before B10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def _has(details: Action, words: Sequence[str]) -> bool:
    """Checks that each word is one of the details, in their order."""
    remaining = (_short(detail).casefold() for detail in details)
    return all(word in remaining for word in words)
