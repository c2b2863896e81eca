"""Levels within one isolating run sequence: rules W, N and I of https://unicode.org/reports/tr9/."""

import unicodedata
from collections.abc import Collection, Iterator
from functools import cache

ISOLATES = ("LRI", "RLI", "FSI")
_NEUTRALS = frozenset(("B", "S", "WS", "ON", "PDI", *ISOLATES))
_SIDE = {"L": "L", "R": "R", "EN": "R", "AN": "R"}
_RAISE = ({"L": 0, "R": 1, "EN": 2, "AN": 2}, {"L": 1, "R": 0, "EN": 1, "AN": 1})
_MAX_OPEN_BRACKETS = 63
# Every other closing bracket directly follows its opening bracket in Unicode.
_DISTANT_CLOSERS = {"[": "]", "{": "}", "［": "］", "｛": "｝", "⦍": "⦐", "⦏": "⦎"}


def resolve(text: list[str], given: list[str], level: int, start: str, end: str) -> list[int]:
    """`start` and `end` are the directions, L or R, on either side of the sequence."""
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
            kind = "ON" if previous == "PDI" or previous in ISOLATES else previous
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
    """The start and stop of each unbroken stretch of the wanted kinds."""
    first = None
    for at, kind in enumerate([*kinds, ""]):
        if kind in wanted:
            first = at if first is None else first
        elif first is not None:
            yield first, at
            first = None
