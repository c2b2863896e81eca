"""Works out the columns of a table with no header, where its cells leave no doubt."""

from collections import Counter
from statistics import fmean

from kitpress.diagnostics import Choose, Report, fault
from kitpress.quiz.readers.tables.layout import Layout, choose_columns
from kitpress.quiz.readers.tables.notation import by_letter, by_number, plain, unmarked
from kitpress.quiz.readers.tables.words import kinds
from kitpress.quiz.words import folded
from kitpress.source.sheets import Row, Sheet

_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_ENDS_OF_QUESTIONS = tuple("?？؟:…")


def without_titles(rows: list[Row]) -> list[Row]:
    """Returns the rows from the first one with more than one cell, or with a question."""
    for at, row in enumerate(rows):
        filled = [text for text in row.texts if text]
        if len(filled) > 1 or filled[0].endswith(("?", "？", "؟")):
            return rows[at:]
    return []


def guessed_layout(sheet: Sheet, rows: list[Row], key: str | None, report: Report) -> Layout:
    width = max(len(row.texts) for row in rows)
    columns = [[row.text(column) for row in rows] for column in range(width)]
    roles = [_plain_role(sheet, at, columns) for at in range(width)]
    free = [at for at, role in enumerate(roles) if not role]
    if len(free) == 1 and "type" in roles:
        roles[free[0]] = "question"
        roles = [*roles[: roles.index("type") + 1], "answer"]
    elif len(free) == 2 or (len(free) > 2 and sheet.preamble):
        _assign(roles, free, ["question", "answer"])
    elif not _find_key(roles, free, columns, key):
        span = rows[0].span(0)
        message = "this table has no known header, and its cells do not show what each column holds"
        raise fault(span, "unclear-columns", message, *_likely_columns(roles, free, rows))
    layout = Layout([role or "skip" for role in roles])
    first = rows[0].text(layout.columns["question"][0])
    report.notice(
        rows[0].span(0),
        "guessed-columns",
        f"no header was found; the columns are read as {', '.join(layout.roles)}, "
        f"and the first question is '{first}'",
        "if that is wrong, add a header",
        Choose("columns"),
    )
    return layout


def _assign(roles: list[str], columns: list[int], names: list[str]) -> list[str]:
    for column, name in zip(columns, names, strict=False):
        roles[column] = name
    return roles


def _plain_role(sheet: Sheet, at: int, columns: list[list[str]]) -> str:
    for name in ("guid", "notetype", "deck", "tags"):
        if sheet.preamble.get(f"{name} column") == str(at + 1):
            return "topic" if name == "deck" else "skip"
    filled = [text for text in columns[at] if text]
    counts = at == 0 and len(columns) > 2 and len(set(filled)) == len(filled)
    if not filled or (counts and all(text.rstrip(".)").isdecimal() for text in filled)):
        return "skip"
    if all(text.lower().endswith(_PICTURES) for text in filled):
        return "picture"
    types = {kinds().get(folded(text)) for text in set(filled)}
    return "type" if None not in types and types & {"truth", "choice"} else ""


def _find_key(roles: list[str], free: list[int], columns: list[list[str]], key: str | None) -> bool:
    """Assigns the roles if it finds the key. Numbers may be points, so they need confirming."""
    if len(free) < 3:
        return False
    question, *rest = free
    if not _asks(columns[question], [columns[at] for at in rest]):
        return False
    cells = list(zip(*(columns[at] for at in rest), strict=True))
    marked = sum(any(unmarked(text) != text for text in row) for row in cells)
    if key in ("first", "mark") or (not key and marked > len(cells) / 2):
        _assign(roles, free, ["question", *["option"] * len(rest)])
        return True
    keys = [at for at in (rest[0], rest[-1]) if _holds_keys(rest.index(at), cells, key)]
    if len(keys) != 1 or len(rest) < 3:
        return False
    if not _starts_the_options(*[columns[at] for at in rest if at not in keys][:2]):
        return False
    _assign(roles, free, ["question", *("answer" if at in keys else "option" for at in rest)])
    return True


def _asks(first: list[str], others: list[list[str]]) -> bool:
    """Checks that the first column is the questions, and not their topics or ids."""

    def asking(texts: list[str]) -> tuple[float, float]:
        share = fmean(text.endswith(_ENDS_OF_QUESTIONS) for text in texts)
        return share, fmean(map(len, texts))

    return all(asking(first) >= asking(other) for other in others)


def _starts_the_options(first: list[str], second: list[str]) -> bool:
    """Checks that `first` is option A. Mistaking a topic for it would move every key by one."""
    gaps = any(after and not text for text, after in zip(first, second, strict=True))
    return not gaps and len(set(first)) > 0.8 * len(set(second))


def _holds_keys(at: int, cells: list[tuple[str, ...]], key: str | None) -> bool:
    fits = sum(
        bool(by_letter(row[at]))
        or (key in ("from-0", "from-1") and bool(by_number(row[at])))
        or (bool(row[at]) and Counter(map(plain, row))[plain(row[at])] > 1)
        for row in cells
    )
    return fits >= 0.7 * len(cells)


def _likely_columns(roles: list[str], free: list[int], rows: list[Row]) -> list[Choose]:
    def choose(purpose: str, *names: str) -> Choose:
        return choose_columns(
            (role or "skip" for role in _assign([*roles], free, [*names])), purpose
        )

    keyed = ("question", *["option"] * max(len(free) - 2, 2), "answer")
    if free and by_number(rows[-1].text(free[-1])) and len(free) > 3:
        return [
            choose("if the last column has the number of the right option", *keyed),
            Choose("key", "from-1", "then, if 1 is the first option"),
            Choose("key", "from-0", "if 0 is the first option"),
        ]
    right_first = ("question", "right", *["wrong"] * (len(free) - 2))
    other = keyed if len(free) > 3 else ("question", "answer", "explanation")
    return [
        choose("if the right answer always comes first", *right_first),
        choose("if these are the columns, from the left", *other),
    ]
