"""Hands records to the table reader, and gives what it finds the places in the real file."""

import json
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from kitpress.diagnostics import Report, Span, fault
from kitpress.quiz.question import Question
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.reading import Reading, Skipped
from kitpress.quiz.readers.records.finding import Record
from kitpress.quiz.readers.records.labels import mark_by_labels
from kitpress.quiz.readers.records.names import place_named, role_of
from kitpress.quiz.readers.records.rows import FlatRecord, flatten
from kitpress.quiz.readers.tables import read_grid
from kitpress.quiz.readers.tables.headings import heading
from kitpress.quiz.readers.tables.layout import choose_columns, named_roles
from kitpress.quiz.schema import MAX_OPTIONS
from kitpress.source import Scalar, scalars
from kitpress.source.rich_text import located
from kitpress.source.sheets import Row
from kitpress.source.sheets.grid import MAX_CELLS, MAX_COLUMNS, too_large

_FIRST_ROW = 2
_LETTERS, _NUMBERS = "ABCDEFGH", "01234567"


def read_records(kind: str, records: list[Record], options: ReadOptions, report: Report) -> Reading:
    reading, flat = Reading(kind), flatten(records, report)
    mark_by_labels(flat, options.key, report)
    groups: dict[tuple[bool, bool], list[FlatRecord]] = {}
    for record in flat:
        if (
            count := max((at for at, o in enumerate(record.options, 1) if o.text), default=0)
        ) > MAX_OPTIONS:
            text = next((record.cells[name] for name in record.named("question")), "")
            reason = f"it has {count} options, and a card holds {MAX_OPTIONS}"
            reading.skipped.append(Skipped(record.span, text, reason))
        else:
            groups.setdefault((record.is_marked, record.is_decoded), []).append(record)
    for (is_marked, _), group in groups.items():
        chosen = replace(options, key="letter") if is_marked else options
        reading.extend(_Grid(group).read(chosen, report))
    if list(groups) == [(True, True)]:
        reading.kind = f"Open Trivia DB {kind}"
    reading.questions.sort(key=lambda question: question.span)
    _file_errors_under(records, reading, report)
    return reading


def _file_errors_under(records: Sequence[Record], reading: Reading, report: Report) -> None:
    """Notes the record that each error is in, so that the right question is left out for it."""
    ordered = sorted((record.fields for record in records), key=lambda fields: fields.span)
    starts = [fields.span for fields in ordered]
    for span in (error.span for error in report.errors):
        fields = ordered[at - 1] if (at := bisect_right(starts, span)) else None
        last = max((value.span.line for value in scalars(fields)), default=0) if fields else 0
        inside = fields is not None and span.line <= max(last, fields.span.line)
        reading.belongs_to[span] = starts[at - 1] if inside else Span(span.file)


class _Grid:
    def __init__(self, records: list[FlatRecord]) -> None:
        self._records, self._file = records, records[0].span.file
        labels = _NUMBERS if _count_from_0(records) else _LETTERS
        self._cells = [_cells(record, labels) for record in records]
        names = dict.fromkeys(name for cells in self._cells for name in cells)
        if len(names) > MAX_COLUMNS or len(names) * len(records) > MAX_CELLS:
            raise too_large(self._file)
        self._names = sorted(names, key=lambda name: name.startswith("option "))

    def read(self, options: ReadOptions, report: Report) -> Reading:
        texts = [[cells.get(name, "").strip() for name in self._names] for cells in self._cells]
        for at, role in enumerate(named_roles(options.columns or "")[: len(self._names)]):
            for line, record in zip(texts, self._records, strict=True):
                if role == "wrong" and (listed := record.unknown_lists.get(self._names[at])):
                    line[at] = json.dumps(listed, ensure_ascii=False)
        rows = [Row(self._file, "", n, n, row) for n, row in enumerate([self._names, *texts], 1)]
        options, is_plain = replace(options, sheet=None), self._records[0].is_decoded
        reading = read_grid(rows, options, found := Report(), is_plain=is_plain)
        if any(question.span.line < _FIRST_ROW for question in reading.questions):
            message = f"it is not clear what these fields hold: {', '.join(self._names)}"
            hint = "name them question, options and answer"
            raise fault(self._records[0].span, "unclear-columns", message, hint)
        if not options.columns:
            self._refuse_unread_lists(reading)
        # The header is made here, so the user is told nothing about its row.
        notes = (n for n in found if n.code != "passed-over" or n.span.line >= _FIRST_ROW)
        report.extend(replace(note, span=self._place(note.span)) for note in notes)
        reading.questions = list(map(self._question, reading.questions))
        reading.skipped = [row._replace(span=self._start(row.span)) for row in reading.skipped]
        reading.guesses = [g._replace(span=self._place(g.span)) for g in reading.guesses]
        for row in rows:
            row.line = 0  # it is not a line of the file
        return reading

    def _refuse_unread_lists(self, reading: Reading) -> None:
        """Raises if an open question has a list that is not used. It may be wrong answers."""
        for question in (question for question in reading.questions if not question.options):
            roles, record = reading.tables[0].roles, self._records[question.span.line - _FIRST_ROW]
            for at, (name, role) in enumerate(zip(self._names, roles, strict=False)):
                if role == "skip" and name in record.unknown_lists:
                    wrongs = ["right" if other == "answer" else other for other in roles]
                    wrongs[at] = "wrong"
                    raise fault(
                        record.cells[name].span,
                        "unclear-columns",
                        f"the list '{name}' has an unknown name, and may hold wrong answers",
                        choose_columns(wrongs, "if it does"),
                        choose_columns(roles, "to leave it out"),
                    )

    def _start(self, span: Span) -> Span:
        return self._records[max(span.line - _FIRST_ROW, 0)].span if span.line else span

    def _place(self, span: Span) -> Span:
        name = self._names[span.column - 1] if 0 < span.column <= len(self._names) else ""
        cell = self._cells[max(span.line - _FIRST_ROW, 0)].get(name)
        return self._start(span) if cell is None else cell.span

    def _question(self, question: Question) -> Question:
        def moved(value: object) -> object:
            if isinstance(value, Scalar):
                return located(value, self._place(value.span))
            if isinstance(value, Span):
                return self._start(value)
            return tuple(map(moved, value)) if isinstance(value, tuple) else value

        return Question(*(moved(getattr(question, name)) for name in Question.__slots__))  # type: ignore[arg-type]


def _count_from_0(records: list[FlatRecord]) -> bool:
    """Programs count a list's items from 0. So 0 is trusted, if it is as common as any key."""
    listed = [r for r in records if r.options and not any(option.label for option in r.options)]
    zeros = sum(r.cells[name] == "0" for r in listed for name in r.named("right", "answer"))
    return MAX_OPTIONS * zeros >= len(records)


def _cells(record: FlatRecord, labels: str) -> dict[str, Scalar]:
    """Returns the cells by their headings."""
    cells: dict[str, Scalar] = {}
    has_options = bool(record.options) or sum(place_named(n) is not None for n in record.cells) > 1
    for name, value in record.cells.items():
        role = role_of(name) if not heading(name).role else ""
        name = "correct" if role == "right" else role or name
        if name == "a" and not has_options:  # `q` and `a`
            name = "answer"
        cells[name if name not in cells else f"{name} {len(cells)}"] = value
    options = record.options
    if record.is_marked:
        options = [option for option in options if option.text or option.right]
        rights = (letter for letter, o in zip(_LETTERS, options, strict=False) if o.right)
        cells["answer"] = Scalar(", ".join(rights), record.span)
    cells |= {f"option {label}": o.text for label, o in zip(labels, options, strict=False)}
    if any(option.picture for option in options):
        pictures = (option.picture or Scalar("", record.span) for option in options)
        cells |= {f"picture {at}": name for at, name in zip(_LETTERS, pictures, strict=False)}
    return cells
