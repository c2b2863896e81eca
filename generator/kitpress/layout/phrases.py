"""Makes words from data, so that a card's rule text cannot differ from what the engine applies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from kitpress.diagnostics import fault, suggest
from kitpress.layout.scope import as_text, member
from kitpress.source import Fields, Node, Scalar

MAX_LIST_PARTS = 10_000
_INNER_SEPARATOR = " + "


@dataclass(frozen=True, slots=True)
class Phrases:
    """Messages, each with the value that its `{value}` stands for."""

    parts: tuple[tuple[object, object], ...]
    separator: str

    def __bool__(self) -> bool:
        return bool(self.parts)


def phrase(data: object, table: object, separator: str = " ") -> Phrases:
    """Returns the table's wording for each key of a mapping, or each item of a list.

    `{gain: {wood: 2}}` takes the wording of `gain`, whose value is in turn the wording of `wood`.
    Where the table has a group for a key, the value chooses from that group.
    """
    if not isinstance(table, Fields):
        raise ValueError("`phrase` needs a group of words, such as words.effects")
    if isinstance(data, Mapping):
        pairs = list(data.items())
    else:
        pairs = [(item, item) for item in (data if isinstance(data, list) else [data])]
    parts = []
    for key, value in pairs:
        wording = _wording(table, key)
        if isinstance(wording, Fields):
            wording = _wording(wording, value)
        elif isinstance(value, Mapping | list) and "value" in wording:
            value = phrase(value, table, _INNER_SEPARATOR)
        if not isinstance(wording, Scalar):
            raise ValueError(f"the wording of '{key}' must be a text")
        parts.append((wording, value))
    return Phrases(tuple(parts), separator)


def joined(items: Iterable[object], separator: str) -> Phrases:
    return Phrases(tuple((item, item) for item in items), separator)


def listed(items: list[object]) -> list[object]:
    """Checks the size of a list written in a template. Lists of lists could grow without limit."""
    within = list(items)
    for item in within:
        if isinstance(item, Phrases):
            within += item.parts
        elif type(item) in (list, tuple):
            within += item  # type: ignore[arg-type]
        if len(within) > MAX_LIST_PARTS:
            raise ValueError(f"its lists have more than {MAX_LIST_PARTS:,} parts")
    return items


def _wording(table: Fields, key: object) -> Node:
    name = as_text(key)
    if name not in table and isinstance(key, Scalar):
        message = f"'{name}' cannot be printed: it has no wording at {table.span}"
        raise fault(key.span, "unknown-name", message, suggest(name, table))
    found: Node = member(table, name)
    return found
