"""Works out what the columns of a table hold from their cells. Headings only support that."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice

from kitpress.diagnostics import Choose, InputError, Remedy, fault
from kitpress.quiz.readers.format_keys import format_key
from kitpress.quiz.readers.tables.cells import Column
from kitpress.quiz.readers.tables.columns import Columns
from kitpress.quiz.readers.tables.flags import flagged_layouts
from kitpress.quiz.readers.tables.headings import heading
from kitpress.quiz.readers.tables.key_columns import (
    KeyColumn,
    as_key,
    options_in,
    starts_like_an_option,
    without_notes,
)
from kitpress.quiz.readers.tables.key_search import is_named, likely_keys
from kitpress.quiz.readers.tables.layout import COLUMN_ROLES, choose_columns
from kitpress.quiz.readers.tables.notation import marked, truth
from kitpress.quiz.readers.tables.stacked import stacked_roles
from kitpress.source.sheets import Row

_MOST_HINTS = 6  # each is tried on the whole file
_FEW_ROWS = 3  # in so few, a column fits as a key by chance
_UNCLEAR = "the cells of this table do not show what each column holds"
_HOW = "give the columns the headings question, A, B, C and answer"


def worked_out_roles(table: Columns) -> list[str]:
    """Returns the roles. Raises if the cells leave doubt."""
    _find_plain_columns(table)
    if not table.having("question"):
        _find_question(table)
    if not table.having("right", "wrong") and len(table.having("question")) == 1:
        _find_options_and_key(table)
    if not table.header:
        _find_notes(table)
    return table.roles


def _find_plain_columns(table: Columns) -> None:
    for name in ("guid", "notetype", "deck", "tags"):
        role, place = "topic" if name == "deck" else "skip", f"{name} column"
        table.assign(
            role, (a for a in table.free() if table.sheet.preamble.get(place) == str(a + 1))
        )
    for at in table.having("question"):
        others = len(table.having("question")) > 1
        cells = table.cells[at]
        numbered = cells.counts and (others or len(table.rows) > 1) and _has_wording(table, at)
        if numbered or (others and (cells.numbers or cells.codes)):
            table.roles[at] = "counter"
    for at in table.free():
        cells = table.cells[at]
        first = at == table.used.index(True) and sum(table.used) > 2
        if first and cells.numbers and (cells.counts or cells.variety == 1):
            table.roles[at] = "counter"
        elif cells.filled and cells.types and not table.having("type"):
            table.roles[at] = "type"
        elif cells.filled and cells.pictures and not table.having("picture"):
            table.roles[at] = "picture"


def _has_wording(table: Columns, besides: int) -> bool:
    """Whether another column could be the questions."""
    others = (at for at in (*table.free(), *table.having("question")) if at != besides)
    return any(not table.cells[at].numbers for at in others)


def _find_question(table: Columns) -> None:
    free = table.free()
    if not free:
        return
    first = table.cells[free[0]]
    if len(free) == 1 or table.sheet.preamble:
        found = free[0]
    elif len(free) == 2 and not table.having("option", "answer", "right"):
        # Flash cards may ask anything, but not their own number or key.
        if first.counts and len(table.rows) > 1:
            message = "the first column is a running number, so the rows have no answers"
            roles = ["question" if at == free[0] else "answer" for at in range(free[1] + 1)]
            roles = [role if at in free else "skip" for at, role in enumerate(roles)]
            raise _unclear(table, [roles], "add a column of answers", message)
        keys = len(table.rows) > 1 and first.labels and first.variety < 1
        if (keys or (first.counts and table.cells[free[1]].length > 15)) and not first.truths:
            advice = "if the first column gives the answers, write them in words, such as True"
            raise _unclear(table, (), advice)
        found = free[1] if first.truths else free[0]
    else:
        found = _best_question(table, free)
    table.roles[found] = "question"


def _best_question(table: Columns, free: list[int]) -> int:
    worded = [at for at in free if not table.cells[at].numbers and not table.cells[at].labels]
    named = [at for at in worded if table.mentioned(at) == {"question"}]
    asking = [at for at in worded if table.cells[at].asking > 0.5]
    for found in (asking, named, [at for at in named if at in asking]):
        if len(found) == 1 and not table.cells[found[0]].codes:
            return found[0]
    # Ids and topics may come first. An explanation, which is often longer, does not.
    varied = [at for at in worded if table.cells[at].variety > 0.7 and not table.cells[at].codes]
    if not varied:
        raise _unclear(table, ())
    first, *later = (table.cells[at] for at in varied)
    if any((o.asking, o.length) > (first.asking, first.length) for o in later[:2]):
        longest = max(varied[:3], key=lambda at: table.cells[at].length)
        rivals = dict.fromkeys((longest, varied[0]))
        raise _unclear(table, [roles for at in rivals for roles in _likely_roles(table, at)])
    return varied[0]


def _find_options_and_key(table: Columns) -> None:
    if stacked := stacked_roles(table):
        table.roles = stacked
        return
    if flagged := flagged_layouts(table):
        if len(flagged) > 1:
            raise _unclear(table, flagged)
        table.roles = flagged[0]
        return
    answers, options = table.having("answer"), table.having("option")
    if options and len(answers) == 1 and not table.free():
        return
    if table.key in ("first", "mark", "format") and not answers:
        table.assign("option", options or _unkeyed_options(table))
        return
    if table.sheet.preamble and not table.header:
        table.assign("answer", table.free()[:1])
        return
    keys = likely_keys(table, options, answers)
    block = options or _unkeyed_options(table)
    weak = all(key.way == "number" and not is_named(table, key) for key in keys)
    if not answers and weak and _is_marked(table, block):
        if not options and not table.series() and _starts_unmarked(table, block):
            raise _unclear(table, _marked_roles(table, block))
        table.assign("option", block)
    elif keys:
        _take(table, keys)
    elif not options and not answers:
        _find_open_answers(table)
    elif not options:
        _refuse_unread_options(table, answers[0])


def _refuse_unread_options(table: Columns, answer: int) -> None:
    """Raises if columns under unknown headings look like the answer's. They may be wrong ones."""
    own = table.cells[answer]
    alike = [
        at
        for at in table.after_question()
        if (cells := table.cells[at]).variety > 0.8 * own.variety
        and cells.numbers == own.numbers
        and 2 * len(cells.filled) > len(own.filled)
        and own.length / 2 < cells.length < own.length * 2
    ]
    if len(table.rows) > 1 and not own.labels and any(at + 1 in alike for at in alike):
        given = dict.fromkeys(alike, "wrong") | {answer: "right"}
        wrongs = [given.get(at, role) for at, role in enumerate(table.roles)]
        message = "some columns have unknown headings, and may hold wrong answers"
        raise _unclear(table, (wrongs, table.roles), message=message)


def _unkeyed_options(table: Columns) -> list[int]:
    found = table.series()
    return found[0] if len(found) == 1 else without_notes(table.after_question(), table.cells)


def _is_marked(table: Columns, block: Sequence[int]) -> bool:
    return not table.key and 2 * sum(map(bool, _marks(table, block))) > len(table.rows)


def _marks(table: Columns, block: Sequence[int]) -> list[frozenset[int]]:
    """Returns the options that a sign or a format marks in each row."""
    rows = [found for found in options_in(table.rows, block) if len(found) > 1]
    formatted = format_key([list(found.values()) for found in rows])
    return formatted.rights if formatted else list(map(marked, rows))


def _starts_unmarked(table: Columns, block: Sequence[int]) -> bool:
    """Whether the first of these columns is never right, and so may be a topic."""
    never = not any(0 in places for places in _marks(table, block))
    return len(block) > 2 and never and not starts_like_an_option(block, table.cells)


def _marked_roles(table: Columns, block: Sequence[int]) -> list[list[str]]:
    roles = ["option" if at in block else role for at, role in enumerate(table.roles)]
    return [roles, [*roles[: block[0]], "topic", *roles[block[0] + 1 :]]]


def _take(table: Columns, keys: list[KeyColumn]) -> None:
    worded = [key for key in keys if key.way != "number"] or keys
    rivals = _chance_rivals(table, keys)
    if rivals or any(one.answers != other.answers for one, other in combinations(worded, 2)):
        message = "the options and their key can be found in more than one way"
        raise _unclear(table, (_with_key(table, key) for key in (*keys, *rivals)), message=message)
    table.roles = _with_key(table, worded[-1])
    table.assign("skip", (key.column for key in keys if not table.roles[key.column]))


def _chance_rivals(table: Columns, keys: list[KeyColumn]) -> list[KeyColumn]:
    """Returns the other ways to read a very short table that has no header."""
    if table.header or len(table.rows) > _FEW_ROWS:
        return []
    free = [at for at in table.after_question() if table.cells[at].length <= 30]
    found = (as_key(table.rows, at, [o for o in free if o != at]) for at in free[:1] + free[-1:])

    def cards(key: KeyColumn) -> tuple[object, ...]:
        return key.answers, [set(row.values()) for row in options_in(table.rows, key.options)]

    return [key for key in found if key and cards(key) not in map(cards, keys)]


def _with_key(table: Columns, key: KeyColumn) -> list[str]:
    roles = ["" if role == "answer" else role for role in table.roles]
    for at in key.options:
        roles[at] = "option"
    roles[key.column] = "answer"
    return roles


def _find_open_answers(table: Columns) -> None:
    free = table.free()
    truths = [at for at in free if table.cells[at].truths]
    worded = [at for at in free if at not in truths and not table.cells[at].numbers]
    named = [at for at in free if table.mentioned(at) & {"answer", "right"}]
    if not free and table.having("type") and not table.header:
        table.roles = [*table.roles[: table.having("type")[0] + 1], "answer"]
    elif len(free) == 1 and not (table.header and worded and table.cells[free[0]].variety < 0.5):
        table.assign("answer", free)
    elif len(truths) == 1 and all(_is_note(table, at) for at in worded) and len(worded) < 3:
        table.assign("answer", truths)
    elif len(named) == 1 and len(free) == 2:
        table.assign("answer", named)
    elif len(free) == 2 and _is_tag(table, free[1]) and table.cells[free[0]].variety > 0.8:
        table.assign("answer", free[:1])
    else:
        raise _unclear(table, _likely_roles(table, table.having("question")[0]))


def _is_tag(table: Columns, at: int) -> bool:
    """Whether each of many rows has the same word here, which then answers none of them."""
    cells = table.cells[at]
    is_same = len(cells.filled) > _FEW_ROWS and len(set(cells.filled)) == 1
    return is_same and not (cells.labels or cells.truths)


def _is_note(table: Columns, at: int) -> bool:
    return at < table.having("question")[0] or table.cells[at].length > 30


def _find_notes(table: Columns) -> None:
    """Takes a column of sentences after the key as explanations, and short texts as topics."""
    last = max(table.having("answer", "option", "flag"), default=len(table.roles))
    for at in table.free() if not table.sheet.preamble else ():
        cells, options = table.cells[at], table.having("option")
        if cells.numbers or cells.labels or cells.codes or cells.truths:
            continue
        if options and as_key(table.rows, at, options):
            continue
        role = "explanation" if cells.length > 30 else "topic"
        repeats = cells.variety < 1 or len(table.rows) < 6
        if not table.having(role) and (repeats if role == "topic" else at > last):
            table.roles[at] = role


def _likely_roles(table: Columns, question: int) -> list[list[str]]:
    """Returns layouts to suggest. Each is tried before the user sees it."""
    rest = [at for at in table.free() if at > question]
    if not rest:
        return []

    def roles(*names: str) -> list[str]:
        given = {question: "question", **dict(zip(rest, names, strict=False))}
        return [given.get(at, role) for at, role in enumerate(table.roles)]

    keyed = []
    for key in rest:
        before, after = rest.index(key), len(rest) - rest.index(key) - 1
        if before > 1 and as_key(table.rows, key, rest[:before]):
            keyed.append(roles(*["option"] * before, "answer"))
            keyed.append(roles("topic", *["option"] * (before - 1), "answer"))
            keyed.append(roles(*["option"] * (before - 1), "topic", "answer"))
        elif not before and after > 1 and as_key(table.rows, key, rest[1:]):
            keyed.append(roles("answer", *["option"] * after))
    if keyed:
        return keyed
    wrongs = without_notes(rest, table.cells)[1:]
    found = [roles("answer", "explanation")] if len(rest) < 3 else []
    if wrongs and may_be_first(table.rows, [rest[0], *wrongs]):
        found.insert(0, roles("right", *["wrong"] * len(wrongs)))
    return found


def _unclear(
    table: Columns, layouts: Iterable[list[str]], advice: str = _HOW, message: str = _UNCLEAR
) -> InputError:
    remedies: list[Remedy] = [
        choose_columns(
            (role if role in COLUMN_ROLES else "skip" for role in roles),
            "if these are the columns, from the left",
        )
        for roles in islice(layouts, _MOST_HINTS)
    ]
    return fault(table.span, "unclear-columns", message, *remedies, advice, Choose("columns"))


def _is_flag(text: str) -> bool:
    return truth(text) is not None or heading(text).role in ("right", "wrong")


def may_be_first(rows: Sequence[Row], options: Sequence[int]) -> bool:
    """Whether nothing in the table speaks against the first option being right in every row."""
    found = options_in(rows, options)
    starred = any(marked(texts) - {0} for texts in found)
    formatted = format_key([list(texts.values()) for texts in found], asked=True)
    if len(rows) < 2 or starred or (formatted and any(at - {0} for at in formatted.rights)):
        return False
    for at in range(max(len(row.texts) for row in rows)):
        cells = Column(rows, at)
        if len(options) > 2 and cells.filled and all(map(_is_flag, cells.filled)):
            return False
        others = [option for option in options if option != at]
        if cells.filled and not cells.counts and (key := as_key(rows, at, others)):
            same = key.way == "number" and len(set(cells.filled)) == 1
            if not same and not (at in options and key.way == "number" and at != options[-1]):
                return False
    return True
