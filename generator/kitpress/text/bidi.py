"""The Unicode bidirectional algorithm. Rule names are those of https://unicode.org/reports/tr9/."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby

from kitpress.text.bidi_runs import ISOLATES, resolve

_MAX_DEPTH = 125
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_REMOVED = frozenset((*_EMBEDDINGS, "PDF", "BN"))
_EXPLICIT = frozenset((*_EMBEDDINGS, *ISOLATES))
_RAISES_LTR = _EXPLICIT | {"R", "AL", "AN"}
_RAISES_RTL = _EXPLICIT | {"L", "EN", "AN"}
# Most text is one of these two kinds, and needs no look at each character.
_PLAIN_LTR = re.compile("[\x00-\u058f\u0900-\u0fff]*")
_PLAIN_ARABIC = re.compile("[\u0621-\u064a][\u0621-\u065f .,:;?!\u060c\u061f]*")


@cache
def kind_of(character: str) -> str:
    """The Bidi_Class. A character newer than Python's tables takes the direction of its block."""
    code = ord(character)
    in_rtl_block = 0x590 <= code <= 0x8FF or code >> 11 in (0x10800 >> 11, 0x1E800 >> 11)
    return unicodedata.bidirectional(character) or ("R" if in_rtl_block else "L")


def direction(text: str, rtl: bool) -> tuple[int, bool]:
    """The paragraph's level, and whether every character is sure to be at that level.

    The level follows `rtl`, unless all the strong characters run the other way.
    """
    if not rtl and _PLAIN_LTR.fullmatch(text):
        return 0, True
    if _PLAIN_ARABIC.fullmatch(text):
        return 1, True
    kinds = set(map(kind_of, set(text)))
    has_rtl = "R" in kinds or "AL" in kinds
    if has_rtl != ("L" in kinds):
        rtl = has_rtl
    return int(rtl), kinds.isdisjoint(_RAISES_RTL if rtl else _RAISES_LTR)


def embedding_levels(text: str, base: int | None = None) -> list[int]:
    """A level for each character of one paragraph. Odd levels run from right to left."""
    original = list(map(kind_of, text))
    closers = _isolate_closers(original)
    if base is None:
        base = _first_strong(original, 0, len(text), closers)
    kinds = original.copy()
    explicit = _explicit_levels(kinds, base, closers)
    levels = explicit.copy()
    kept = [at for at, kind in enumerate(original) if kind not in _REMOVED]
    for places, before, after in _run_sequences(kept, explicit, closers):
        level = explicit[places[0]]
        if after is not None and original[places[-1]] in ISOLATES:
            after = None
        start, end = (
            "LR"[max(level, base if at is None else explicit[at]) % 2] for at in (before, after)
        )
        resolved = resolve(
            [text[at] for at in places], [kinds[at] for at in places], level, start, end
        )
        for at, final in zip(places, resolved, strict=True):
            levels[at] = final
    _reset_whitespace(original, levels, base)
    return levels


def visual_order(levels: Sequence[int]) -> list[int]:
    """L2: the indices of one line, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        turned: list[int] = []
        for inside, run in groupby(order, [found >= level for found in levels].__getitem__):
            turned += list(run)[:: -1 if inside else 1]
        order = turned
    return order


def _isolate_closers(kinds: list[str]) -> dict[int, int]:
    """BD9: where each isolate ends."""
    opened, closers = [], {}
    for at, kind in enumerate(kinds):
        if kind in ISOLATES:
            opened.append(at)
        elif kind == "PDI" and opened:
            closers[opened.pop()] = at
    return closers


def _first_strong(kinds: list[str], at: int, end: int, closers: dict[int, int]) -> int:
    """P2 and P3."""
    while at < end:
        if kinds[at] in ("L", "R", "AL"):
            return int(kinds[at] != "L")
        at = closers.get(at, end) if kinds[at] in ISOLATES else at + 1
    return 0


def _explicit_levels(kinds: list[str], base: int, closers: dict[int, int]) -> list[int]:
    """X1 to X8. Overrides are written into `kinds`."""
    levels = [base] * len(kinds)
    if _EXPLICIT.isdisjoint(kinds):
        return levels
    stack = [(base, "", False)]  # level, override, whether an isolate opened it
    lost_isolates = lost_embeddings = 0
    for at, kind in enumerate(kinds):
        if kind == "PDI":
            if lost_isolates:
                lost_isolates -= 1
            elif any(isolate for _, _, isolate in stack):
                lost_embeddings = 0
                while not stack.pop()[2]:
                    pass
        elif kind == "PDF" and not lost_isolates:
            if lost_embeddings:
                lost_embeddings -= 1
            elif len(stack) > 1 and not stack[-1][2]:
                stack.pop()
        level, override, _ = stack[-1]
        levels[at] = level
        kinds[at] = override or kind
        if kind not in _EXPLICIT:
            continue
        rtl = kind[0] == "R"
        if kind == "FSI":
            rtl = bool(_first_strong(kinds, at + 1, closers.get(at, len(kinds)), closers))
        inner = (level + 1) | 1 if rtl else (level + 2) & ~1
        if inner <= _MAX_DEPTH and not lost_isolates and not lost_embeddings:
            stack.append((inner, kind[0] if kind[2] == "O" else "", kind in ISOLATES))
        elif kind in ISOLATES:
            lost_isolates += 1
        elif not lost_isolates:
            lost_embeddings += 1
    return levels


def _run_sequences(
    kept: list[int], levels: list[int], closers: dict[int, int]
) -> Iterator[tuple[list[int], int | None, int | None]]:
    """X10: each isolating run sequence, with the places of its neighbours."""
    runs = [list(run) for _, run in groupby(kept, levels.__getitem__)]
    unused = {run[0]: number for number, run in enumerate(runs)}
    for first, run in enumerate(runs):
        if unused.pop(run[0], None) is None:
            continue
        places, last = run.copy(), first
        while (closer := closers.get(places[-1], -1)) in unused:
            last = unused.pop(closer)
            places += runs[last]
        before = runs[first - 1][-1] if first else None
        yield places, before, runs[last + 1][0] if last + 1 < len(runs) else None


def _reset_whitespace(kinds: list[str], levels: list[int], base: int) -> None:
    """L1. Characters that X9 removed join the one before, so that a joiner stays in its word."""
    for at, kind in enumerate(kinds):
        if kind in _REMOVED:
            levels[at] = levels[at - 1] if at else base
    trailing = True
    for at in reversed(range(len(kinds))):
        kind = kinds[at]
        blank = kind in ("WS", "PDI") or kind in ISOLATES
        trailing = kind in ("S", "B") or (trailing and (blank or kind in _REMOVED))
        if trailing and kind != "BN":
            levels[at] = base
