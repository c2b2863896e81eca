"""Tables with one row for each option. The question is repeated, or is only on its first row."""

from collections.abc import Sequence
from itertools import pairwise

from kitpress.quiz.readers.tables.columns import Columns
from kitpress.quiz.readers.tables.notation import flag, marked
from kitpress.source.sheets import Row

_ROWS_COMPARED = 200


def is_stacked(rows: Sequence[Row], question: int) -> bool:
    """Checks whether at least about half of the rows continue the question above them."""
    texts = [row.text(question) for row in rows[:_ROWS_COMPARED]]
    continued = sum(below in ("", above) for above, below in pairwise(texts))
    return continued > 1 and continued >= 0.45 * len(texts)


def stacks(rows: Sequence[Row], question: int, pictures: Sequence[int] = ()) -> list[list[Row]]:
    """Returns the rows of each question. Two may differ only in their numbers or their pictures."""
    names = [question, *pictures, *(at for at in range(question) if is_stacked(rows, at))]
    found: list[list[Row]] = []
    for row in rows:
        same = found and all(row.text(at) in ("", found[-1][0].text(at)) for at in names)
        if same and (not row.text(question) or found[-1][-1].text(question)):
            found[-1].append(row)
        else:
            found.append([row])
    return found


def stacked_roles(table: Columns) -> list[str] | None:
    """Returns the roles, if one column holds the options, and a flag or a mark shows the key."""
    question, rows = table.having("question")[0], table.all_rows[:_ROWS_COMPARED]
    if not is_stacked(rows, question):
        return None
    usable = [at for at in (*table.free(), *table.having("option", "answer")) if at > question]
    groups = stacks(rows, question)

    def shows_keys(rights: list[int]) -> bool:
        return sum(0 < n < len(g) for n, g in zip(rights, groups, strict=True)) > 0.7 * len(groups)

    flags = [
        at
        for at in usable
        if "wrong" not in table.mentioned(at)
        and all(flag(row.text(at)) is not None for row in rows)
        and shows_keys([sum(bool(flag(row.text(at))) for row in group) for group in groups])
    ]
    full = [at for at in usable if at not in flags and all(row.text(at) for row in rows)]
    options = [at for at in full if table.roles[at]] or full
    if len(options) != 1 or len(flags) > 1:
        return None
    texts = ([row.text(options[0]) for row in group] for group in groups)
    if not flags and not shows_keys([len(marked(dict(enumerate(group)))) for group in texts]):
        return None
    given = dict.fromkeys(flags, "flag") | {options[0]: "option"}
    roles = [given.get(at, role) for at, role in enumerate(table.roles)]
    return roles if roles.count("option") == 1 and "answer" not in roles else None
