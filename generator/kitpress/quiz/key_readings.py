"""The ways in which a file's right answers can be read, and the way in which they were."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from kitpress.diagnostics import Choose, Diagnostic, Report
from kitpress.quiz.question import Question
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.quiz.readers.reading import DOUBTS, Place, Reading, SheetTable, place_of
from kitpress.quiz.readers.tables import KEYS
from kitpress.quiz.readers.tables.layout import COLUMN_ROLES
from kitpress.source import File
from kitpress.source.sheets import column_name

_SAMPLE_ROWS = 4
_MOST_COLUMNS_TRIED = 8  # each is another reading of the whole file
_WITHOUT_A_COLUMN = ("first", "format", "mark")
_Found = Mapping[Place, Question]


def read_without_overriding(
    file: File, options: ReadOptions
) -> tuple[Reading, Report, ReadOptions]:
    """Reads the file. A chosen key that the file itself contradicts is dropped from the options."""
    reading = read_question_files([file], options, report := Report())
    is_overridden = any(note.code == "key-overridden" for note in report)
    if not (is_overridden or options.key == "first"):
        return reading, report, options
    unaided = replace(options, key=None)
    own = read_question_files([file], unaided, own_report := Report())
    # Once "first" is chosen, the readers no longer look for keys under an unknown heading.
    chosen = {place_of(question.span): question.answers for question in reading.questions}
    differs = any(chosen.get(place_of(q.span), q.answers) != q.answers for q in own.questions)
    if is_overridden or differs or (own.doubt and own.doubt.code == "ambiguous-key"):
        return own, own_report, unaided
    return reading, report, options


def how_keys_were_read(reading: Reading, options: ReadOptions) -> list[dict[str, str | None]]:
    """Returns each way that was used, with the heading of the column that gave the answers."""
    sheets = {place_of(question.span).sheet for question in reading.questions}
    ways = []
    for sheet in sorted(sheets):
        guesses = (guess for guess in reading.guesses if place_of(guess.span).sheet == sheet)
        key = options.key or next((one.value for one in guesses if one.option == "key"), None)
        table = next((table for table in reading.tables if table.name == sheet), None)
        roles = table.roles if table and key not in _WITHOUT_A_COLUMN else []
        at = next((at for at, role in enumerate(roles) if role in ("answer", "right")), None)
        ways.append({"key": key, "column": _heading(table, at)})
    return [way for at, way in enumerate(ways) if way not in ways[:at]]


def ways_to_read_keys(
    file: File, options: ReadOptions, reading: Reading, doubt: Diagnostic
) -> list[dict[str, Any]]:
    """Returns each way that fits the file, with the answers that it gives for the same few rows."""
    doubtful = place_of(reading.belongs_to.get(doubt.span, doubt.span))
    table = next((table for table in reading.tables if table.name == doubtful.sheet), None)
    ways: list[tuple[dict[str, Any], _Found]] = []
    for key, columns, at in _candidates(doubt, table):
        tried = replace(options, key=key, columns=columns or options.columns)
        other, _, used = read_without_overriding(file, tried)
        rejected = filter(None, (row.question for row in other.rejected.values()))
        found = {place_of(q.span): q for q in (*other.questions, *rejected)}
        fits = doubtful in found if doubt.code == "ambiguous-key" else other.can_skip
        if fits and used == tried:
            # If two ways agree on every row, the later one has the more exact name.
            ways = [way for way in ways if _answers(way[1]) != _answers(found)]
            ways.append(({"key": key, "columns": columns, "column": _heading(table, at)}, found))
    if any(way["key"] != "first" for way, _ in ways):  # the file shows otherwise
        ways = [way for way in ways if way[0]["key"] != "first"]
    texts = {at: question.text for _, found in ways for at, question in found.items()}
    answers = [_answers(found) for _, found in ways]
    rows = _sample([at for at in (doubtful, *sorted(texts)) if at in texts], answers)
    return [
        {**way, "rows": [{"text": texts[at], "answers": its.get(at, ())} for at in rows]}
        for (way, _), its in zip(ways, answers, strict=True)
    ]


def _candidates(
    doubt: Diagnostic, table: SheetTable | None
) -> Iterator[tuple[str, str | None, int | None]]:
    """Yields a key, and perhaps the roles that make an unused column the answer, and its place."""
    in_a_column = [key for key in KEYS if key not in _WITHOUT_A_COLUMN]
    if DOUBTS[doubt.code] != "key":
        # With no headings and no key, the readers suggest that the first option may be right.
        for remedy in doubt.remedies:
            if isinstance(remedy, Choose) and "right" in (named := str(remedy.value).split(",")):
                options = ("option" if role in ("right", "wrong") else role for role in named)
                yield "first", ",".join(options), None
        return
    if doubt.code != "no-keys":
        yield from ((key, None, None) for key in (*in_a_column, "mark"))
        return
    yield from ((key, None, None) for key in ("first", "format"))
    roles = [role if role in COLUMN_ROLES else "skip" for role in table.roles] if table else []
    unused = [at for at, role in enumerate(roles) if role == "skip"]
    for at in unused[:_MOST_COLUMNS_TRIED]:
        columns = ",".join([*roles[:at], "answer", *roles[at + 1 :]])
        yield from ((key, columns, at) for key in in_a_column)


def _heading(table: SheetTable | None, at: int | None) -> str | None:
    if not table or at is None:
        return None
    return (table.header and table.header.text(at)) or column_name(at)


def _answers(found: _Found) -> dict[Place, tuple[str, ...]]:
    return {place: question.answers for place, question in found.items()}


def _sample(places: Sequence[Place], ways: Sequence[Mapping[Place, object]]) -> list[Place]:
    """Returns a few rows, and enough more that no two ways look the same."""
    rows = list(dict.fromkeys(places))[:_SAMPLE_ROWS]
    for way, other in combinations(ways, 2):
        differing = [at for at in places if way.get(at) != other.get(at)]
        if not set(differing) & set(rows):
            rows.append(differing[0])
    return rows
