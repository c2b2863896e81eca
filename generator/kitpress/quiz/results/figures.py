"""The results as JSON for other programs, and as a workbook for making one's own charts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from kitpress.diagnostics import Diagnostic
from kitpress.quiz.results import sentences
from kitpress.quiz.results.marking import TESTS, Marking
from kitpress.quiz.results.scores import Answers, Results, Score
from kitpress.source.sheets.writing import fill, saved

_SCORE_HEADS = {
    "before": "Before",
    "after": "After",
    "gain": "Gain",
    "gain_low": "Gain: 95% interval from",
    "gain_high": "Gain: 95% interval to",
    "passed_before": "Passed before",
    "passed_after": "Passed after",
}
_Row = Sequence[str | float | None]  # a float is a share, and an int is a count


def results_json(results: Results, diagnostics: Iterable[Diagnostic]) -> dict[str, Any]:
    marking = results.marking
    return {
        "pairs": results.pairs,
        "unmatched": results.unmatched,
        **_shares(results.overall),
        "pass_mark": results.pass_mark / 100,
        "groups": {
            name: {value: {"pairs": score.pairs, **_shares(score)} for value, score in rows.items()}
            for name, rows in results.groups
        },
        "aims": [
            {"id": aim, "text": marking.aims.get(aim, aim), **_shares(score)}
            for aim, score in results.aims
        ],
        "questions": [
            {
                "id": each.before.item.id,
                "text": each.before.item.text,
                "aim": each.before.item.aim,
                "open": each.is_open,
                "before": each.before.right,
                "after": each.after.right,
                "not_known_before": each.before.not_known,
                "not_known_after": each.after.not_known,
                "wrong_before": _wrong(each.before, marking),
                "wrong_after": _wrong(each.after, marking),
            }
            for each in results.questions
        ],
        "teach_again": [each.after.item.id for each in results.teach_again],
        "notes": [sentences.partners(results), sentences.NO_CAUSE],
        # Only codes and counts, because a message can quote a cell.
        "diagnostics": dict(Counter(found.code for found in diagnostics)),
    }


def _shares(score: Score | None) -> dict[str, float | None]:
    if not score:
        return dict.fromkeys(_SCORE_HEADS)
    low, high = score.interval or (None, None)
    shares = (score.before, score.after, score.gain, low, high)
    return dict(zip(_SCORE_HEADS, (*shares, score.passed_before, score.passed_after), strict=True))


def _wrong(answers: Answers, marking: Marking) -> list[dict[str, object]]:
    return [
        {
            "answer": ",".join(letters),
            "text": sentences.answer_words(letters, answers, marking),
            "share": answers.wrong_share,
        }
        for letters in answers.wrong
    ]


def results_workbook(results: Results, title: str) -> bytes:
    """Words are stored as text, so that none becomes a formula. Figures are stored as numbers."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font, PatternFill
    from openpyxl.utils import get_column_letter

    book = Workbook()
    book.properties.creator = "kitpress"
    book.remove(book.worksheets[0])
    for name, widths, rows in _sheets(results, title):
        sheet = book.create_sheet(name)
        fill(sheet, [[value if isinstance(value, str) else "" for value in row] for row in rows])
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                if isinstance(value, int | float):
                    cell = sheet.cell(number, column, value)
                    cell.number_format = "0.0%" if isinstance(value, float) else "0"
                    cell.alignment = Alignment(vertical="top", horizontal="left")
        for column, cell in enumerate(sheet[1], 1):
            cell.font = Font(name="Calibri", size=11, bold=True, color="FFFFFF")
            cell.fill = PatternFill("solid", fgColor="17475E")
            sheet.column_dimensions[get_column_letter(column)].width = widths.get(column, 13)
        sheet.freeze_panes = "A2"
    return saved(book)


def _sheets(results: Results, title: str) -> Iterator[tuple[str, dict[int, int], list[_Row]]]:
    """Yields each sheet's name, the widths of its wide columns, and its rows."""
    yield "Summary", {1: 30, 2: 80}, list(_summary(results, title))
    if not results.questions:
        return
    marking, heads = results.marking, list(_SCORE_HEADS.values())
    rows: list[_Row] = [["Grouped by", "Group", "Pupils", *heads]]
    for name, scores in results.groups:
        kind = sentences.group_title(name)
        for value, score in scores.items():
            group = sentences.value_title(name, value)
            rows.append([kind, group, score.pairs, *_shares(score).values()])
        if not scores:
            rows.append([kind, "Not shown, to protect small groups"])
    if results.groups:
        yield "Groups", {2: 34}, rows
    if results.aims:
        rows = [[marking.aims.get(aim, aim), *_shares(s).values()] for aim, s in results.aims]
        yield "Aims", {1: 60}, [["Aim", *heads], *rows]
    columns = ("number", "right", "not known", "commonest wrong answer", "chosen by")
    rows = [["Question", "Right answer on the after test"]]
    rows[0] = [*rows[0], *(f"{test.capitalize()}: {each}" for test in TESTS for each in columns)]
    for before, after in (*results.questions, *results.teach_again):
        right = sentences.answer_words(after.item.answer or "", after, marking)
        figures = (*_answer_cells(before, marking), *_answer_cells(after, marking))
        rows.append([after.item.text, right or "Open: the teacher ticks it", *figures])
    widths, end = {1: 50, 2: 32, 6: 32, 11: 32}, len(results.questions) + 1
    yield "Questions", widths, rows[:end]
    yield "Teach again", widths, [rows[0], *(rows[end:] or [[sentences.nothing_to_teach(results)]])]


def _answer_cells(answers: Answers, marking: Marking) -> _Row:
    wrong = sentences.wrong_words(answers, marking)
    return answers.number, answers.right, answers.not_known, wrong, answers.wrong_share or None


def _summary(results: Results, title: str) -> Iterator[_Row]:
    yield "Report", title
    yield "Kit", results.marking.title
    yield "Test code", results.marking.code
    yield "Pupils with both tests", results.pairs
    yield "Papers with no partner", results.unmatched
    if not (results.questions and results.overall):
        yield "Too few pupils", sentences.TOO_FEW
        return
    yield from zip(_SCORE_HEADS.values(), _shares(results.overall).values(), strict=True)
    yield "Pass mark", results.pass_mark / 100
    yield "Finding", sentences.finding(results.overall)
    yield "What this cannot show", sentences.NO_CAUSE
    yield "Method", sentences.method(results)
    yield "Privacy", sentences.PRIVACY
