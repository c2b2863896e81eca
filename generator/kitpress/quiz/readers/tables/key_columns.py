"""Finds the column of keys, and the options that it names, from the cells."""

from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from kitpress.quiz.readers.tables.cells import Column
from kitpress.quiz.readers.tables.listed import listed_options
from kitpress.quiz.readers.tables.notation import Places, by_letter, by_number, by_text
from kitpress.source.sheets import Row

_MOST_OPTIONS = 10


class KeyColumn(NamedTuple):
    column: int
    options: tuple[int, ...]  # their columns
    way: str  # "text", "letter" or "number"
    answers: tuple[frozenset[str], ...]  # for each row; numbers are kept as they are written


def options_in(rows: Sequence[Row], columns: Sequence[int]) -> list[dict[int, str]]:
    """Returns each row's options by their places. A single column may list them in its cells."""
    if len(columns) == 1:
        cells: Sequence[Sequence[str]] = listed_options([row.cell(columns[0]) for row in rows])
    else:
        cells = [[row.text(column) for column in columns] for row in rows]
    return [{place: text for place, text in enumerate(texts) if text} for texts in cells]


def as_key(rows: Sequence[Row], column: int, options: Sequence[int]) -> KeyColumn | None:
    """Returns the column as a key, if nearly all its cells name an option of their row."""
    keyed = [
        (row.text(column), found)
        for row, found in zip(rows, options_in(rows, options), strict=True)
        if len(found) > 1
    ]
    if 2 * len(keyed) < len(rows) and len(options) == 1:
        return None
    for way, share in (("text", 0.7), ("letter", 0.7), ("number", 0.9)):
        named = [_named(way, key, found) for key, found in keyed]
        # True or false rows among letters or numbers give an option's text.
        fits = [bool(names or by_text(*row)) for names, row in zip(named, keyed, strict=True)]
        if keyed and 2 * sum(map(bool, named)) >= len(keyed) and sum(fits) >= share * len(keyed):
            return KeyColumn(column, tuple(options), way, tuple(named))
    return None


def _named(way: str, key: str, options: dict[int, str]) -> frozenset[str]:
    if not key:
        return frozenset()
    if way == "number":
        numbers = by_number(key)
        return frozenset(map(str, numbers) if max(numbers, default=0) <= max(options) + 1 else ())
    places: Places = by_text(key, options) if way == "text" else by_letter(key)
    return frozenset(map(options.__getitem__, places) if places <= options.keys() else ())


def blocks_beside(key: int, free: Sequence[int]) -> Iterator[list[int]]:
    """Yields the free columns before the key, and those after it. Either may be the options."""
    for side in ([at for at in free if at < key], [at for at in free if at > key]):
        if 0 < len(side) <= _MOST_OPTIONS:
            yield side


def without_notes(block: list[int], columns: Sequence[Column]) -> list[int]:
    """Ends the options before an explanation, or before numbers or pictures that follow words."""
    for end in range(2, len(block)):
        *others, column = (columns[at] for at in block[: end + 1])
        long = column.length > max(30, 3 * median(other.length for other in others))
        if long or (_is_terse(column) and not any(map(_is_terse, others))):
            return block[:end]
    return block


def _is_terse(column: Column) -> bool:
    return column.numbers or column.labels or column.pictures


def starts_like_an_option(block: Sequence[int], columns: Sequence[Column]) -> bool:
    """Whether the first column is of a kind with the others: all numbers, or with shared texts."""
    first, *others = (columns[at] for at in block)
    shared = set(first.filled) & {text for column in others for text in column.filled}
    return bool(shared) or all(column.numbers for column in (first, *others))


def has_clear_edges(block: Sequence[int], columns: Sequence[Column]) -> bool:
    """Checks the first and last option. Mistaking a topic for option A would move every key."""
    if len(block) == 1:
        return True
    first, second, last = columns[block[0]], columns[block[1]], columns[block[-1]]
    starts = len(first.filled) >= len(second.filled) and first.variety > 0.8 * second.variety
    terse = [columns[at] for at in block if _is_terse(columns[at])]
    odd = len(terse) < len(block) and any(column.variety < 1 for column in terse)
    # Two options may be true and false in every row. A further one that repeats is a topic.
    ends = len(block) == 2 or last.variety > 0.7 * second.variety
    return starts and ends and not odd
