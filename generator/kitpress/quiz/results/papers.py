"""Reads results tables into papers."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kitpress.diagnostics import BadValueError, Report, Span, Subject, fault
from kitpress.quiz.results.answers import CROSS, TICK, AnswerReader, is_blank, yes_or_no
from kitpress.quiz.results.columns import Columns, Headings
from kitpress.quiz.results.groups import GroupReader
from kitpress.quiz.results.marking import Item, Marking, Test
from kitpress.quiz.results.spelling import tidy, uniform
from kitpress.quiz.words import folded, words_for
from kitpress.source import File, Folder
from kitpress.source.sheets import Row, Sheet, read_sheets

__all__ = ["CROSS", "TICK", "Paper", "read_papers"]

HELP_SHEET = "help"
_SHEET_WITH_CODE = re.compile(r"results \(([A-Z0-9]{4})\)")
_REJECTED = ("notapproved", "validationstatusnotapproved", "rejected")
_NOT_GROUPS = ("pupil", "test", "code", "review")
_MOST_ERRORS = 100


@dataclass(frozen=True, slots=True)
class Paper:
    """One pupil's test. Papers with the same `site` and `pupil` are partners."""

    site: str  # "" if there is none. One site has one spelling in all papers.
    pupil: str  # made uniform: 007 is 7
    test: Test
    groups: Mapping[str, str]  # with `site`; a blank one is left out. Sex is `female` or `male`.
    answers: Mapping[str, str]  # by question id: sorted letters such as "B" or "AC"; "" if blank
    span: Span


def sheet_name(code: str) -> str:
    """The name carries the code, so that it is checked even if nobody types it."""
    return f"results ({code})"


def codes_in(files: Sequence[File], marking: Marking) -> Counter[str]:
    """Counts the rows that name each test code. Any marking can find the usual headings."""
    codes, headings = Counter[str](), Headings(marking)
    for file in files:
        with (report := Report()).gathering():  # `read_papers` reports the mistakes
            for columns, rows in filter(None, map(headings.find, read_sheets(file, report))):
                own = (row for row in rows if row.texts != columns.header.texts)
                codes.update(filter(None, (folded(_code(row, columns)).upper() for row in own)))
    return codes


def name_of(file: Path | File) -> str:
    return file.name if isinstance(file, File) else str(file)


def read_papers(files: Sequence[Path | File], marking: Marking, report: Report) -> list[Paper]:
    """Reads every file. A row with a mistake is reported, and is left out."""
    with report.gathering(), words_for(name_of(files[0]) if files else ""):
        reader = _Reader(marking, report)
        for file in files:
            with report.gathering():
                reader.read_file(file)
        return reader.finished()
    return []


class _Reader:
    def __init__(self, marking: Marking, report: Report) -> None:
        self.marking, self.report = marking, report
        self.headings, self.answers = Headings(marking), AnswerReader(marking)
        self.groups = GroupReader(marking, report)
        self.papers: dict[tuple[str, str, Test], Paper] = {}
        self.files: set[Path | bytes] = set()
        self.errors = 0  # in this file
        self.known: dict[tuple[Test, str, str], str] = {}  # answers, by test, question and text
        self.spellings: dict[tuple[str, str], str] = {}  # of pupils' codes
        self.counted: dict[str, tuple[Span, int]] = {}  # the first place of each of `_COUNTED`

    def read_file(self, given: Path | File) -> None:
        span, self.errors = Span(name_of(given)), 0
        file = given if isinstance(given, File) else Folder(given.parent).read(given.name, span)
        if (identity := given.data if isinstance(given, File) else given.resolve()) in self.files:
            raise fault(span, "repeated-file", "this file is given twice", "give it once")
        self.files.add(identity)
        sheets = [sheet for sheet in read_sheets(file, self.report) if sheet.rows]
        tables = [(sheet, self.headings.find(sheet)) for sheet in sheets]
        if not any(table for _, table in tables):
            hint = "it needs a row of headings: pupil, test, q1, q2 and so on"
            raise fault(span, "no-results", "this file has no table of results", hint)
        for sheet, table in tables:
            if table:
                self._read_table(sheet, *table)
            elif sheet.name != HELP_SHEET:
                message = f"the sheet '{sheet.name}' has no headings of results, and is not read"
                self.report.warning(sheet.rows[0].span(0), "unread-sheet", message)
        if not any(table and table[1] for _, table in tables):
            self.report.warning(span, "no-papers", "this file has headings, but no papers")

    def _read_table(self, sheet: Sheet, columns: Columns, rows: list[Row]) -> None:
        header, named = columns.header, columns.named
        rows = [row for row in rows if row.texts != header.texts]  # as in files that were joined
        is_sound = columns.report(rows, self.marking, self.report)
        if "test" not in named and folded(sheet.name) not in self.headings.tests:
            hint = "add it, with before or after in each row"
            self._error(header.span(0), "missing-column", "there is no column 'test'", hint, "test")
        elif is_sound:
            rows = list(self._filled(columns, rows))
            groups = {
                name: (at, self.groups.values(name, _first_places(rows, at)))
                for name, at in named.items()
                if name not in _NOT_GROUPS
            }
            used = [*named.values(), *columns.questions.values()]
            for row in rows:
                sheet.check(row, used, self.report)
                found = {name: means.get(row.text(at)) for name, (at, means) in groups.items()}
                self._read_row(row, columns, {name: text for name, text in found.items() if text})

    def _filled(self, columns: Columns, rows: list[Row]) -> Iterator[Row]:
        """Leaves out the rows that are not papers, such as a note below the table."""
        options = [at for each in columns.options.values() for at in each.values()]
        asked = [*columns.questions.values(), *options]
        for row in rows:
            if folded(_text(row, columns, "review")) in _REJECTED:
                self._count("rejected-paper", row.span(columns.named["review"]))
            elif any(map(row.text, asked)):
                yield row
            elif _text(row, columns, "pupil") and self._test(row, columns):
                self._count("empty-paper", row.span(columns.named["pupil"]))
                yield row
            else:
                self._count("not-a-paper", row.span(0))

    def _test(self, row: Row, columns: Columns) -> Test | None:
        text = _text(row, columns, "test") if "test" in columns.named else row.sheet
        return self.headings.tests.get(folded(text))

    def _read_row(self, row: Row, columns: Columns, groups: dict[str, str]) -> None:
        errors, span = self.errors, row.span(columns.named["pupil"])
        if not self._has_our_code(row, columns):
            return
        typed = tidy(_text(row, columns, "pupil"))
        if not (pupil := uniform(typed)).strip("-?"):
            hint = "type its code. If the paper has none, give it one that no pupil has"
            self._error(span, "missing-pupil", "this paper has no pupil code", hint)
        if not (test := self._test(row, columns)):
            text = _text(row, columns, "test")[:40]
            message = f"'{text}' is not one of the tests" if text else "this paper has no test"
            self._error(
                row.span(columns.named["test"]), "bad-test", message, "type before or after", text
            )
            return
        answers = {
            item.id: self._answer(row, columns, test, number, item)
            for number, item in enumerate(self.marking.items(test), 1)
            if item.answer or columns.place(test, number)
        }
        site = groups.get("site", "")
        if first := self.papers.get((site, pupil, test)):
            message = f"this pupil's {test} test is entered twice: it is also at {first.span}"
            hint = "delete one row, or fix its code. Two pupils of one site cannot share a code"
            self._error(span, "repeated-pupil", message, hint, typed[:40])
        if self.errors == errors:
            self.papers[site, pupil, test] = Paper(site, pupil, test, groups, answers, span)
            if self.spellings.setdefault((site, pupil), typed.casefold()) != typed.casefold():
                self._count("code-spelling", span)

    def _has_our_code(self, row: Row, columns: Columns) -> bool:
        ours, code = self.marking.code, _code(row, columns)
        if not (ours and code) or folded(code) == folded(ours):
            return True
        hint = f"give the manifest of those tests. This one is for the code {ours}"
        if not _text(row, columns, "code"):
            message = f"this workbook is for the tests with the code {code}"
            span = columns.header.span(0)
            self.report.error(span, "other-test", message, hint, subject=Subject("", code))
        else:
            message = f"this paper has the test code '{code[:40]}'"
            self._error(row.span(columns.named["code"]), "other-test", message, hint, code[:40])
        return False

    def _answer(self, row: Row, columns: Columns, test: Test, number: int, item: Item) -> str:
        if not (place := columns.place(test, number)):
            message = f"no column is for question {number} of the {test} test"
            span = columns.header.span(0)
            self._error(span, "missing-column", message, "add that column", f"q{number}")
            return ""
        if (at := columns.questions.get(place)) is not None:
            text = row.text(at)
        else:
            options = columns.options[place]
            at = min(options.values())
            text = " ".join(label for label, each in options.items() if yes_or_no(row.text(each)))
        if (answer := self.known.get((test, item.id, text))) is None:
            try:
                answer = self.answers.letters(text, item) if item.answer else _tick(text)
            except BadValueError as error:
                message = f"question {number} of the {test} test {error.cause}"
                self._error(row.span(at), "bad-answer", message, str(error.remedies[0]), text[:40])
                return ""
            if answer is None:
                self._count("unread-tick", row.span(at))
                return ""
            self.known[test, item.id, text] = answer
        if not answer and item.answer:
            self._count("blank-answers", row.span(at))
        return answer

    def _error(self, span: Span, code: str, message: str, hint: str, words: str = "") -> None:
        """`words` are what the mistake is about, such as the text of a cell."""
        self.errors += 1
        if self.errors > _MOST_ERRORS:
            message = f"this file has more than {_MOST_ERRORS} mistakes, so the rest is not read"
            hint = "check that the manifest belongs to these papers"
            raise fault(span, "too-many-mistakes", message, hint)
        self.report.error(span, code, message, hint, subject=Subject("", words) if words else None)

    def _count(self, code: str, span: Span) -> None:
        first, count = self.counted.get(code, (span, 0))
        self.counted[code] = first, count + 1

    def finished(self) -> list[Paper]:
        papers = list(self.papers.values())
        if any(paper.site for paper in papers):
            for paper in papers:
                if not paper.site:
                    self._count("missing-site", paper.span)
        for code, (span, count) in self.counted.items():
            is_warning, one, several, hint = _COUNTED[code]
            message = one if count == 1 else f"{count:,} {several}; this is the first"
            (self.report.warning if is_warning else self.report.notice)(span, code, message, hint)
        return papers


# What is reported once for all files: whether it is a warning, its words for one and for
# several, and its hint.
_COUNTED = {
    "blank-answers": (
        False,
        "1 answer is blank, and counts as not known",
        "answers are blank, and count as not known",
        "",
    ),
    "code-spelling": (
        False,
        "this pupil's code is matched with another spelling of it, as 007 is with 7",
        "pupils' codes are matched with another spelling, as 007 is with 7",
        "",
    ),
    "not-a-paper": (
        False,
        "this row has no answers, and is left out",
        "rows have no answers, and are left out",
        "",
    ),
    "rejected-paper": (
        False,
        "this paper is marked as not approved, and is left out",
        "papers are marked as not approved, and are left out",
        "",
    ),
    "empty-paper": (
        True,
        "this paper has no answers, and scores 0",
        "papers have no answers, and score 0",
        "delete the row of a pupil who was absent",
    ),
    "missing-site": (
        True,
        "this paper has no site, so it cannot be matched with a paper that has one",
        "papers have no site, so they cannot be matched with papers that have one",
        "type the site in every row",
    ),
    "unread-tick": (
        True,
        "this answer to an open question is not a tick, and counts as blank",
        "answers to open questions are not ticks, and count as blank",
        "type 1 if the teacher ticked it, and 0 if not",
    ),
}


def _tick(text: str) -> str | None:
    if is_blank(text):
        return ""
    said = yes_or_no(text)
    return None if said is None else TICK if said else CROSS


def _text(row: Row, columns: Columns, name: str) -> str:
    return row.text(columns.named[name]) if name in columns.named else ""


def _code(row: Row, columns: Columns) -> str:
    in_name = _SHEET_WITH_CODE.fullmatch(row.sheet)
    return _text(row, columns, "code") or (in_name[1] if in_name else "")


def _first_places(rows: Sequence[Row], column: int) -> dict[str, Span]:
    first: dict[str, Row] = {}
    for row in rows:
        first.setdefault(row.text(column), row)
    return {text: row.span(column) for text, row in first.items()}
