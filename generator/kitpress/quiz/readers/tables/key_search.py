"""Chooses among the columns that fit as a key. Points, chapters and open answers fit too."""

from kitpress.quiz.readers.tables.columns import Columns
from kitpress.quiz.readers.tables.key_columns import (
    KeyColumn,
    as_key,
    blocks_beside,
    has_clear_edges,
    starts_like_an_option,
    without_notes,
)
from kitpress.quiz.readers.tables.notation import by_letter, by_number


def likely_keys(table: Columns, options: list[int], answers: list[int]) -> list[KeyColumn]:
    """Returns the likeliest keys, each with its options."""
    found = []
    for at in (*answers, *table.free()):
        blocks = [options] if options else [b for b in table.series() if at not in b]
        if not blocks and not table.series():
            # Beside a column "correct", a column "answers" may list the options.
            listing = [[other] for other in answers if other != at and at in answers]
            blocks = _blocks(table, at) + listing
        found += [key for block in blocks if (key := as_key(table.rows, at, block))]
    found = [key for key in found if _is_likely(table, key, bool(options))]
    # Points come after the key. An earlier column of numbers may be a key that looks unlikely.
    doubtful = {at for at in table.free() if table.cells[at].labels} - {k.column for k in found}
    found = [
        key
        for key in found
        if key.way != "number"
        or is_named(table, key)
        or not any(at < key.column and at not in key.options for at in doubtful)
    ]
    if not options and not table.series():
        # A key that repeats the option beside it also looks like an option itself.
        widest = max((len(key.options) for key in found), default=0)
        found = [k for k in found if k.way != "text" or len(k.options) >= widest]

    def rank(key: KeyColumn) -> tuple[bool, bool, bool]:
        return table.roles[key.column] == "answer", is_named(table, key), key.way != "number"

    return [key for key in found if rank(key) == max(map(rank, found))]


def is_named(table: Columns, key: KeyColumn) -> bool:
    return table.roles[key.column] == "answer" or bool(
        table.mentioned(key.column) & {"answer", "right"}
    )


def _blocks(table: Columns, key: int) -> list[list[int]]:
    """Returns where the options of this key could be, if no heading says."""
    free = table.after_question()
    if len(free) > 4 and table.cells[key].labels:
        # The key may be given twice: as a letter, and beside it as the option's text.
        echoes = [at for at in (key - 1, key + 1) if at in free and at in (free[0], free[-2])]
        rest = [at for at in free if at != key]
        free = [
            at
            for at in free
            if at not in echoes or not as_key(table.rows, at, [o for o in rest if o != at])
        ]
    if sum(table.cells[at].variety > 0.8 for at in free if at < key) > 1:
        free = [at for at in free if at < key]  # what follows them and their key is notes
    blocks = [without_notes(block, table.cells) for block in blocks_beside(key, free)]
    return [block for block in blocks if has_clear_edges(block, table.cells)]


def _is_likely(table: Columns, key: KeyColumn, options_known: bool) -> bool:
    """Checks a column that fits as a key against the rest of the table."""
    if is_named(table, key) and options_known:
        return True
    if not is_named(table, key) and not _varies_like_a_key(table, key):
        return False
    if options_known:
        return True
    first = key.options[0]
    before = (table.cells[at] for at in table.after_question() if at < first and at != key.column)
    if table.series():
        # A varied column before the options may be the right answer, and they the wrong ones.
        return key.way == "text" or not any(c.variety > 0.8 and c.length > 2 for c in before)
    return _needs_no_headings(table, key)


def _varies_like_a_key(table: Columns, key: KeyColumn) -> bool:
    cells = table.cells[key.column]
    if "unused" in table.mentioned(key.column):
        return False
    if key.way == "text" or table.key:
        return True
    if key.way == "letter":
        return not table.header or len(table.rows) < 3 or len(set(cells.filled)) > 1
    numbers = [min(by_number(text), default=0) for text in cells.filled]
    rising = numbers == sorted(numbers) and (len(numbers) > 3 or key.column < key.options[0])
    return len(set(numbers)) > 1 and not rising and not table.having("answer")


def _needs_no_headings(table: Columns, key: KeyColumn) -> bool:
    """Whether the cells alone show that these columns are the key's options."""
    cells, first = table.cells[key.column], table.cells[key.options[0]]
    if len(key.options) == 1:
        named = table.mentioned(key.options[0]) & {"option", "answer"}
        return bool(named) or (key.options[0] < key.column and first.length >= 8)
    # Unless the keys reach from end to end, the first of these columns may be a topic.
    starts_well = len(key.options) < 3 or starts_like_an_option(key.options, table.cells)
    if key.way == "text":
        # A column that always repeats one other column is a copy, and not a key.
        copy = any(table.cells[at].filled == cells.filled for at in key.options)
        is_right = any(text in answers for answers in key.answers for text in first.filled)
        return (len(table.rows) < 3 or not copy) and (starts_well or is_right)
    maybe_open = table.having("answer") and len(key.options) < 3
    if key.way == "number" and not table.key and (first.numbers or maybe_open):
        return False
    last = len(key.options) - 1
    reaches = any(last in by_letter(t) or last + 1 in by_number(t) for t in cells.filled)
    from_0 = {0, last} <= {number for text in cells.filled for number in by_number(text)}
    return (
        reaches or from_0 or last < 2 or (starts_well and not table.header and key.way == "letter")
    )
