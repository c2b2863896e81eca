"""The workbook in which the answers are typed. It does not show which answers are right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from openpyxl.styles import Font
from openpyxl.worksheet.datavalidation import DataValidation

from kitpress.quiz.results.columns import label_of_test
from kitpress.quiz.results.marking import TESTS, Marking
from kitpress.quiz.results.papers import HELP_SHEET, sheet_name
from kitpress.source.sheets import column_name
from kitpress.source.sheets.grid import MAX_ROWS
from kitpress.source.sheets.writing import fill, saved, text_workbook

_MOST_CHARACTERS = 255  # that Excel allows in a list, and in a prompt


class _Column(NamedTuple):
    name: str
    width: int
    about: str
    choices: Sequence[str] = ()


def write_workbook(marking: Marking) -> bytes:
    columns = list(_columns(marking))
    header = [column.name for column in columns]
    book = text_workbook(sheet_name(marking.code), (c.width for c in columns), [header], "pupil")
    for at, column in enumerate(columns):
        listed = ",".join(column.choices)
        is_list = 0 < len(listed) < _MOST_CHARACTERS - 2 and '"' not in listed
        # Excel only asks about another value, because a pupil may circle two letters.
        rule = DataValidation(
            type="list" if is_list else None,
            formula1=f'"{listed}"' if is_list else None,
            allow_blank=True,
            errorStyle="warning",
            showErrorMessage=is_list,
            showInputMessage=True,
            prompt="".join(filter(str.isprintable, column.about))[:_MOST_CHARACTERS],
        )
        rule.add(f"{column_name(at)}2:{column_name(at)}{MAX_ROWS}")
        book.worksheets[0].add_data_validation(rule)
    guide = book.create_sheet(HELP_SHEET)
    fill(guide, list(_help(marking, columns)))
    guide.column_dimensions["A"].width, guide.column_dimensions["B"].width = 14, 100
    guide["B1"].font = Font(name="Calibri", size=14, bold=True)
    return saved(book)


def _columns(marking: Marking) -> Iterator[_Column]:
    labels = marking.labels
    yield _Column("pupil", 12, labels.get("pupil", ""))
    yield _Column("test", 12, label_of_test(marking), [labels.get(t, t) for t in TESTS])
    for group in marking.groups:
        choices = [each.value if "," in each.label else each.label for each in group.choices]
        yield _Column(group.name, 24 if group.name == "site" else 11, group.label, choices)
    for number, items in enumerate(zip(marking.before, marking.after, strict=True), 1):
        letters = sorted({letter for item in items for letter in item.letters})
        is_open = any(item.answer is None for item in items)
        about = f"{labels.get('tick', '')} (1 = ✓, 0 = ✗)" if is_open else ""
        choices = [*map(marking.printed, letters), *("10" if is_open else "")]
        yield _Column(f"q{number}", 6, about, choices)
    yield _Column("code", 9, marking.code, [marking.code])


def _help(marking: Marking, columns: Sequence[_Column]) -> Iterator[Sequence[str]]:
    yield "", marking.title
    yield "", marking.labels.get("entry", "")
    yield ()
    yield from ((column.name, column.about) for column in columns if column.about)
    for test in TESTS:
        yield ()
        yield "", marking.labels.get(test, test)
        yield from ((f"q{n}", item.text) for n, item in enumerate(marking.items(test), 1))
