"""Finds options that each come with a flag saying right or wrong, as in Blackboard's files."""

from itertools import count, takewhile

from kitpress.quiz.readers.tables.columns import Columns
from kitpress.quiz.readers.tables.notation import flag
from kitpress.quiz.readers.tables.words import kinds
from kitpress.quiz.words import folded
from kitpress.source.sheets import Row

_SURE_ROWS = 3  # in fewer, a 1 and a 0 may be options or keys


def flagged_layouts(table: Columns) -> list[list[str]]:
    """Returns the roles if options and flags alternate. Flags may fit the options on both sides."""
    rows = [row for row in table.rows if _kind(table, row) in ("", "choice")]
    question = table.having("question")[0]
    usable = {
        at for at in (*table.free(), *table.having("option", "answer", "right")) if at > question
    }
    flags = {at for at in usable if table.roles[at] != "option" and _holds_flags(table, rows, at)}
    start = min((at for at in flags if at + 2 in flags and _texts(rows, at)), default=None)
    if start is None:
        return []
    run = list(takewhile(lambda at: at in flags and _is_like(rows, at, start), count(start, 2)))
    if not _marks_answers(table, rows, run):
        return []
    found = []
    for options in ([at - 1 for at in run], [at + 1 for at in run]):
        pairs = zip(run, options, strict=True)
        if set(options) <= usable and all(_is_pair(rows, *pair, start) for pair in pairs):
            given = dict.fromkeys(run, "flag") | dict.fromkeys(options, "option")
            found.append([given.get(at, role) for at, role in enumerate(table.roles)])
    return [
        roles
        for roles in found
        if roles.count("option") == len(run) and not {"answer", "right"} & set(roles)
    ]


def _kind(table: Columns, row: Row) -> str:
    return next((kinds().get(folded(row.text(at)), "") for at in table.having("type")), "")


def _texts(rows: list[Row], at: int) -> list[str]:
    return [text for row in rows if (text := row.text(at))]


def _holds_flags(table: Columns, rows: list[Row], at: int) -> bool:
    """Allows for a few mistyped flags, which are reported when their rows are read."""
    said = list(map(flag, _texts(rows, at)))
    return 10 * said.count(None) <= len(said) and not table.mentioned(at) & {"wrong", "unused"}


def _is_like(rows: list[Row], at: int, first: int) -> bool:
    """Whether these flags are like the first ones, unlike a column that gives each row 1 point."""
    texts = _texts(rows, at)
    if not texts or not all(text.isdecimal() for text in texts):
        return True
    constant = len(texts) == len(rows) and all(map(flag, texts))
    return _texts(rows, first)[0].isdecimal() and (at == first or not constant)


def _marks_answers(table: Columns, rows: list[Row], flags: list[int]) -> bool:
    said = [[flag(row.text(at)) for at in flags] for row in rows]
    marked = sum(any(row) and not all(row) for row in said)
    worded = any(text[1:].isalpha() for text in _texts(rows, flags[0]))
    return marked > 0.7 * len(rows) and bool(worded or table.header or len(rows) >= _SURE_ROWS)


def _is_pair(rows: list[Row], flags: int, options: int, first: int) -> bool:
    """Checks that options and flags are filled together. Some files flag only the right option."""
    flags_all = len(_texts(rows, first)) == len(rows)
    alone = sum(
        flags_all and not row.text(flags) if row.text(options) else bool(flag(row.text(flags)))
        for row in rows
    )
    return 10 * alone <= len(rows) and bool(_texts(rows, options) or not _texts(rows, flags))
