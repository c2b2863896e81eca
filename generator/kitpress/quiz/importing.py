"""Works out what a bank would gain from a question file, and which rows must be left out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import PureWindowsPath
from typing import Any, TypeAlias

from kitpress.diagnostics import Choose, Diagnostic, InputError, Report, Span
from kitpress.quiz.bank_file import open_bank_file
from kitpress.quiz.conflicts import find_conflicts, settle
from kitpress.quiz.forms import FormOption, QuestionForm, form_of
from kitpress.quiz.key_readings import (
    how_keys_were_read,
    read_without_overriding,
    ways_to_read_keys,
)
from kitpress.quiz.merge import BankEditor, Merged, MergeOptions, merge
from kitpress.quiz.question import Question, check_questions, plain
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.reading import DOUBTS, SheetTable, Skipped, place_of
from kitpress.source import File, Scalar
from kitpress.source.library import in_library
from kitpress.source.pictures import EmbeddedPicture

_SAMPLE_ROWS = 4
_REPEATS = ("duplicate-question", "repeated-option")
_Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Adding:
    kit_language: str | None = None  # only for a kit's bank, where new questions go in first
    language: str | None = None  # none is a guess, and "" is the kit's
    choices: Mapping[str, str] = field(default_factory=dict)  # for conflicts, by the incoming ids


class Import:
    """One file, tried against a bank. Nothing is written.

    `pictures` are the files that came with it. `name_of` gives a picture's name beside the bank.
    `adding` says how questions join the bank.
    """

    def __init__(
        self,
        file: File,
        options: ReadOptions,
        pictures: Sequence[File],
        bank: File,
        name_of: Callable[[File], str],
        adding: Adding,
    ) -> None:
        self._file, self._bank = file, bank
        self._reading, report, self._options = read_without_overriding(file, options)
        self._is_key_refused = self._options != options
        named = (name for question in self._reading.questions for name in question.pictures)
        inside = [File(name, name.data) for name in named if isinstance(name, EmbeddedPicture)]
        self.pictures = [*pictures, *inside]
        self._rename_pictures({one.name.casefold(): name_of(one) for one in self.pictures})
        self._repeats = self._remove_repeats()
        questions = self._reading.questions
        self.conflicts = find_conflicts(bank, questions, adding.choices) if questions else []
        self._language = adding.language
        if self._language is None and adding.kit_language:
            self._language = open_bank_file(bank).other_language(questions, adding.kit_language)
        self.edited_bank = self._merge(first=bool(adding.kit_language)).file
        # An error here stops the import.
        self.diagnostics: list[Diagnostic] = [*self._notes(report), *self._reading.file_errors]

    def _notes(self, report: Report) -> list[Diagnostic]:
        """Leaves out what `as_json` tells in another way: rows left out, and bold as the key."""
        reading = self._reading
        left_out = {place_of(row.span) for row in (*reading.skipped, *self._repeats)}
        left_out.update(reading.rejected)
        ways = {way["key"] for way in how_keys_were_read(reading, self._options)}
        told = {"skipped-question", *(["format-removed"] if ways == {"format"} else [])}
        return [
            note
            for note in report
            if note.severity != "error"
            and note.code not in told
            and not (note.code in _REPEATS and place_of(note.span) in left_out)
        ]

    def as_json(self) -> _Json:
        reading, doubt = self._reading, self._reading.doubt
        keys = ways_to_read_keys(self._file, self._options, reading, doubt) if doubt else []
        return {
            "questions": [form_of(question).model_dump() for question in reading.questions],
            "conflicts": [conflict.as_json() for conflict in self.conflicts],
            "language": self._language or "",
            "left_out": self._left_out(),
            "doubt": doubt and DOUBTS[doubt.code],
            "keys": keys,
            "read_as": how_keys_were_read(reading, self._options),
            "is_key_refused": self._is_key_refused,
            "offers_format": self._offers_format(),
            "sheets": [table.name for table in reading.tables],
            "table": self._sample_table(),
        }

    def _offers_format(self) -> bool:
        """Checks whether formatting may mark the right options of a file that is not a table."""
        errors = (error for row in self._reading.rejected.values() for error in row.errors)
        return self._options.key == "format" or any(
            isinstance(remedy, Choose) and (remedy.option, remedy.value) == ("key", "format")
            for error in errors
            for remedy in error.remedies
        )

    def _rename_pictures(self, pictures: Mapping[str, str]) -> None:
        has_pictures = any(question.pictures for question in self._reading.questions)
        originals = BankEditor(self._bank, Report()).originals.values() if has_pictures else ()
        in_bank = {name for question in originals for name in question.pictures}

        def new_name(name: Scalar) -> Scalar:
            new = pictures.get(PureWindowsPath(name).name.casefold())
            return Scalar(new or (name if name in in_bank or in_library(name) else ""), name.span)

        questions, report = self._reading.questions, Report()
        for at, question in enumerate(questions):
            if (
                question.options
                and not question.option_pictures
                and all(map(new_name, question.options))
            ):
                question = replace(question, option_pictures=question.options)
            if not (name := next((name for name in question.pictures if not new_name(name)), None)):
                questions[at] = question.with_pictures(new_name)
            else:
                message = (
                    f"its picture '{name}' is missing: choose the file and its pictures together"
                )
                report.error(question.span, "missing-file", message, subject=question.subject)
        self._reading.reject(report.errors)

    def _remove_repeats(self) -> list[Skipped]:
        """Leaves out exact repeats, and rejects what else a file may repeat but a bank may not."""
        firsts: dict[object, Question] = {}
        repeats = []
        for question in self._reading.questions:
            sense = plain(question.text), frozenset(question.options), frozenset(question.answers)
            if (first := firsts.setdefault((sense, *question.pictures), question)) is not question:
                reason = f"it repeats row {first.span.line}"
                repeats.append(Skipped(question.span, question.text, reason, "duplicate-question"))
        self._reading.questions = list(firsts.values())
        check_questions(self._reading.questions, report := Report())
        self._reading.reject(report.errors)
        return repeats

    def _merge(self, first: bool) -> Merged:
        """Merges the questions, and rejects those that clash with the bank."""
        while questions := self._reading.questions:
            wanted, matches = settle(questions, self.conflicts, open_bank_file(self._bank).ids)
            options = MergeOptions(matches, first, self._language)
            try:
                return merge(self._bank, wanted, Report(), options)
            except InputError as error:
                clashes = (found for found in error.diagnostics if found.severity == "error")
                self._reading.reject(
                    clash for clash in clashes if clash.span.file == self._file.name
                )
                if len(self._reading.questions) == len(questions):
                    raise
        return Merged(self._bank)

    def _left_out(self) -> list[_Json]:
        """Returns each row with its reason, and a draft for the user to finish. It has no key."""
        cells = {
            (table.name, row.line): list(zip(table.roles, row.texts, strict=False))
            for table in self._reading.tables
            for row in table.rows
        }

        def draft(span: Span, question: Question | None = None) -> QuestionForm | None:
            if question:
                return _without_key(form_of(question))
            row = cells.get((place_of(span).sheet, span.line))
            return _draft_from_cells(row) if row else None

        rows: list[tuple[Span, str, str, str, QuestionForm | None]] = [
            *((*row, draft(row.span)) for row in self._reading.skipped),
            *((*row, None) for row in self._repeats),
            *(
                (span, text, errors[0].message, errors[0].code, draft(span, question))
                for span, text, errors, question in self._reading.rejected.values()
            ),
        ]
        return [
            {
                "sheet": place_of(span).sheet,
                "line": span.line,
                "cell": span.cell,
                "text": text or (form.text if form else ""),
                "reason": reason,
                "code": code,
                "draft": form and form.model_dump(),
            }
            for span, text, reason, code, form in sorted(rows, key=lambda row: place_of(row[0]))
        ]

    def _sample_table(self) -> _Json | None:
        """Returns the top of the sheet that was chosen, is in doubt, or was read first."""
        reading = self._reading
        spans = [reading.doubt.span] if reading.doubt else [q.span for q in reading.questions[:1]]
        names = [self._options.sheet, *(place_of(span).sheet for span in spans)]
        tables = [table for name in names for table in reading.tables if table.name == name]
        return next(map(_table_json, tables or reading.tables), None)


def _without_key(form: QuestionForm) -> QuestionForm:
    options = tuple(FormOption(text=option.text, right=False) for option in form.options)
    return form.model_copy(update={"options": options, "picture": ""})


def _draft_from_cells(cells: list[tuple[str, str]]) -> QuestionForm:
    options = (text for role, text in cells if text and role in ("option", "right", "wrong"))
    by_role = dict(cells)
    return QuestionForm(
        id="new",
        text=by_role.get("question", ""),
        options=tuple(FormOption(text=text, right=False) for text in options),
        explanation=by_role.get("explanation", ""),
        topic=by_role.get("topic", ""),
        aim=by_role.get("aim", ""),
    )


def _table_json(table: SheetTable) -> _Json:
    width = max(len(table.roles), *(len(row.texts) for row in table.rows))
    roles = table.roles + ["skip"] * (width - len(table.roles))
    header = table.header and list(map(table.header.text, range(width)))
    rows = [list(map(row.text, range(width))) for row in table.rows[:_SAMPLE_ROWS]]
    return {"sheet": table.name, "header": header, "rows": rows, "roles": roles}
