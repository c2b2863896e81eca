"""Writes questions as rows of a CSV or XLSX file."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kitpress.quiz.question import Question
from kitpress.quiz.readers.emphasis import as_formatted
from kitpress.source.sheets.writing import csv_of, saved, text_workbook

if TYPE_CHECKING:
    from openpyxl import Workbook

LETTERS = "ABCDEF"
WIDTHS = {
    "id": 14,
    "question": 46,
    **dict.fromkeys("ABCD", 22),
    **dict.fromkeys("EF", 12),
    "answer": 14,
    "explanation": 44,
    "topic": 14,
    "level": 10,
    "source": 36,
    "picture": 16,
}
HEADER = tuple(WIDTHS)
_WHEN_NEEDED = (
    "aim",
    "test only",
    "accepted answers",
    *(f"picture {letter}" for letter in LETTERS),
)


def rows_of(questions: Sequence[Question]) -> list[Sequence[str]]:
    """Returns the header and rows. The last columns are each added only if needed."""
    header, rows = (*HEADER, *_WHEN_NEEDED), [_row(question) for question in questions]
    kept = [at for at, name in enumerate(header) if name in HEADER or any(row[at] for row in rows)]
    return [[row[at] for at in kept] for row in (header, *rows)]


def _row(question: Question) -> list[str]:
    options = question.options
    key = ", ".join(LETTERS[at] for at, text in enumerate(options) if text in question.answers)
    cells = (
        question.id,
        question.text,
        *options,
        *[""] * (len(LETTERS) - len(options)),
        key or question.answers[0],
        question.explanation,
        question.topic,
        question.level,
        "\n".join(question.sources),
        question.picture,
        question.aim,
        "yes" * question.test_only,
        "" if options else "\n".join(question.answers[1:]),
        *question.option_pictures,
        *[""] * (len(LETTERS) - len(question.option_pictures)),
    )
    return [cell or "" for cell in cells]


def write_csv(questions: Sequence[Question]) -> bytes:
    return csv_of(rows_of(questions))


def write_xlsx(questions: Sequence[Question]) -> bytes:
    return saved(workbook(rows_of(list(map(as_formatted, questions)))))


def workbook(rows: Sequence[Sequence[str]]) -> "Workbook":
    return text_workbook("Questions", WIDTHS.values(), rows, stressed="answer")
