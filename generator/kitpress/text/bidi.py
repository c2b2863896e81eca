"""The Unicode bidirectional algorithm. Rule names are those of https://unicode.org/reports/tr9/."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import groupby

_MAX_DEPTH = 125
_EMBEDDINGS = ("LRE", "RLE", "LRO", "RLO")
_ISOLATES = ("LRI", "RLI", "FSI")
_REMOVED = frozenset((*_EMBEDDINGS, "PDF", "BN"))
_EXPLICIT = frozenset((*_EMBEDDINGS, *_ISOLATES))
_RAISES_LTR = _EXPLICIT | {"R", "AL", "AN"}
_RAISES_RTL = _EXPLICIT | {"L", "EN", "AN"}
# Most text is one of these two kinds, and needs no look at each character.
_PLAIN_LTR = re.compile("[\x00-\u058f\u0900-\u0fff]*")
_PLAIN_ARABIC = re.compile("[\u0621-\u064a][\u0621-\u065f .,:;?!\u060c\u061f]*")
_NEUTRALS = frozenset(("B", "S", "WS", "ON", "PDI", *_ISOLATES))
_SIDE = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_RAISE = ({"L": 0, "R": 1, "EN": 2, "AN": 2}, {"L": 1, "R": 0, "EN": 1, "AN": 1})
_MAX_OPEN_BRACKETS = 63
# Every other closing bracket directly follows its opening bracket in Unicode.
_DISTANT_CLOSERS = {"[": "]", "{": "}", "［": "］", "｛": "｝", "⦍": "⦐", "⦏": "⦎"}


@cache
def kind_of(character: str) -> str:
    """Returns the Bidi_Class. A character unknown to Python takes the direction of its block."""
    code = ord(character)
    in_rtl_block = 0x590 <= code <= 0x8FF or code >> 11 in (0x10800 >> 11, 0x1E800 >> 11)
    return unicodedata.bidirectional(character) or ("R" if in_rtl_block else "L")


def direction(text: str, rtl: bool) -> tuple[int, bool]:
    """Returns the paragraph's level, and whether every character is sure to be at that level.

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
    """Returns a level for each character of one paragraph. Odd levels are right to left."""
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
        if after is not None and original[places[-1]] in _ISOLATES:
            after = None
        start, end = (
            "LR"[max(level, base if at is None else explicit[at]) % 2] for at in (before, after)
        )
        resolved = _resolve(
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
        if kind in _ISOLATES:
            opened.append(at)
        elif kind == "PDI" and opened:
            closers[opened.pop()] = at
    return closers


def _first_strong(kinds: list[str], at: int, end: int, closers: dict[int, int]) -> int:
    """P2 and P3."""
    while at < end:
        if kinds[at] in ("L", "R", "AL"):
            return int(kinds[at] != "L")
        at = closers.get(at, end) if kinds[at] in _ISOLATES else at + 1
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
            stack.append((inner, kind[0] if kind[2] == "O" else "", kind in _ISOLATES))
        elif kind in _ISOLATES:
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
        blank = kind in ("WS", "PDI") or kind in _ISOLATES
        trailing = kind in ("S", "B") or (trailing and (blank or kind in _REMOVED))
        if trailing and kind != "BN":
            levels[at] = base


def _resolve(text: list[str], given: list[str], level: int, start: str, end: str) -> list[int]:
    """Rules W, N and I for one sequence. `start` and `end` are the directions on its two sides."""
    kinds = _resolve_weak(given, start)
    embedding = "LR"[level % 2]
    _resolve_brackets(text, given, kinds, embedding, start)
    for first, stop in _stretches(kinds, _NEUTRALS):  # N1, N2
        before = _SIDE[kinds[first - 1]] if first else start
        after = _SIDE[kinds[stop]] if stop < len(kinds) else end
        kinds[first:stop] = [before if before == after else embedding] * (stop - first)
    raised = _RAISE[level % 2]  # I1, I2
    return [level + raised[kind] for kind in kinds]


@cache
def closing_bracket(character: str) -> str | None:
    if unicodedata.category(character) != "Ps" or not unicodedata.mirrored(character):
        return None
    return _DISTANT_CLOSERS.get(character) or chr(ord(character) + 1)


def _resolve_weak(given: list[str], start: str) -> list[str]:
    kinds = []
    previous = strong = start
    for kind in given:
        if kind == "NSM":  # W1
            kind = "ON" if previous == "PDI" or previous in _ISOLATES else previous
        previous = kind
        if kind in ("L", "R", "AL"):
            strong = kind
        if strong == "AL":  # W2, W3
            kind = {"EN": "AN", "AL": "R"}.get(kind, kind)
        kinds.append(kind)
    for at in range(1, len(kinds) - 1):  # W4
        joins = (kinds[at], kinds[at - 1]) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN"))
        if joins and kinds[at - 1] == kinds[at + 1]:
            kinds[at] = kinds[at - 1]
    for first, stop in _stretches(kinds, ("ET",)):  # W5
        if "EN" in kinds[max(first - 1, 0) : stop + 1]:
            kinds[first:stop] = ["EN"] * (stop - first)
    strong = start
    for at, kind in enumerate(kinds):
        if kind in ("ES", "ET", "CS"):  # W6
            kinds[at] = "ON"
        elif kind in ("L", "R"):
            strong = kind
        elif kind == "EN" and strong == "L":  # W7
            kinds[at] = "L"
    return kinds


def _resolve_brackets(
    text: list[str], given: list[str], kinds: list[str], embedding: str, start: str
) -> None:
    """N0."""
    for opening, closing in _bracket_pairs(text, kinds):
        inside = {_SIDE[kind] for kind in kinds[opening:closing] if kind in _SIDE}
        if not inside:
            continue
        earlier = (_SIDE[kind] for kind in reversed(kinds[:opening]) if kind in _SIDE)
        side = embedding if embedding in inside else next(earlier, start)
        for at in (opening, closing):
            kinds[at] = side
            while (at := at + 1) < len(kinds) and given[at] == "NSM":
                kinds[at] = side


def _bracket_pairs(text: list[str], kinds: list[str]) -> list[tuple[int, int]]:
    """BD16."""
    opened: list[tuple[str, int]] = []
    pairs = []
    for at, kind in enumerate(kinds):
        if kind != "ON":
            continue
        character = unicodedata.normalize("NFC", text[at])[0]
        if closer := closing_bracket(character):
            if len(opened) == _MAX_OPEN_BRACKETS:
                return []
            opened.append((closer, at))
            continue
        for depth in reversed(range(len(opened))):
            if opened[depth][0] == character:
                pairs.append((opened[depth][1], at))
                del opened[depth:]
                break
    return sorted(pairs)


def _stretches(kinds: list[str], wanted: Collection[str]) -> Iterator[tuple[int, int]]:
    """Yields the start and stop of each unbroken stretch of the wanted kinds."""
    first = None
    for at, kind in enumerate([*kinds, ""]):
        if kind in wanted:
            first = at if first is None else first
        elif first is not None:
            yield first, at
            first = None
