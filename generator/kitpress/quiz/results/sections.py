"""The report on the tests, as the blocks of a document."""

import re
from collections.abc import Iterator, Sequence

from kitpress.documents.charts import ChartPainter, explanation, warning
from kitpress.documents.numerals import counted, percent
from kitpress.documents.tree import (
    Block,
    Bold,
    Callout,
    Cell,
    Heading,
    Paragraph,
    Table,
    Text,
    Tile,
    Tiles,
    WithRemark,
)
from kitpress.quiz.results import sentences
from kitpress.quiz.results.charts import score_chart, two_bars
from kitpress.quiz.results.scores import QuestionScore, Results, Score
from kitpress.text import Align

_SHORT_TABLE = 6  # rows; only a longer table may continue on the next page


def report_blocks(results: Results, title: str, painter: ChartPainter) -> Iterator[Block]:
    marking = results.marking
    yield Heading(1, title)
    about = ("Before and after tests", marking.title, marking.code and f"test code {marking.code}")
    yield Paragraph(" · ".join(filter(None, about)), "caption")
    if not (results.questions and results.overall):
        yield warning("Too few pupils.", sentences.TOO_FEW)
        yield Paragraph(sentences.partners(results))
        return
    yield from _overall(results, results.overall, painter)
    yield from _groups(results, painter)
    if results.aims:
        yield Heading(2, "By aim")
        yield explanation("An aim has only a few questions, so read its figures as a rough guide.")
        aims = [(_breakable(marking.aims.get(aim, aim)), score) for aim, score in results.aims]
        yield _score_table("Aim", aims, painter, counts_pupils=False)
    yield from _questions(results, painter)
    yield from _teach_again(results)


def _overall(results: Results, score: Score, painter: ChartPainter) -> Iterator[Block]:
    passed = f"{percent(score.passed_before)} did before. The pass mark is {results.pass_mark}%"
    interval = f"95% interval: {_unbroken(sentences.gain_range(score))}"
    tiles = [
        Tile(percent(score.before), "Before", "The mean score on the first test"),
        Tile(percent(score.after), "After", "The mean score of the same pupils"),
        Tile(sentences.points(score.gain), "Gain, in points", interval),
        Tile(percent(score.passed_after), "Passed after", passed),
    ]
    yield Tiles(tiles, len(tiles))
    yield Paragraph(Bold(sentences.finding(score), sentences.partners(results)))
    yield score_chart(painter, results)
    yield Callout("note", [Paragraph(Bold("What this cannot show.", sentences.NO_CAUSE))])
    yield Paragraph(f"{sentences.method(results)} {sentences.PRIVACY}", "caption")


def _groups(results: Results, painter: ChartPainter) -> Iterator[Block]:
    if not results.groups:
        return
    yield Heading(2, "By group")
    named = [
        (
            Bold(f"{sentences.group_title(name)}:", _breakable(sentences.value_title(name, value))),
            score,
        )
        for name, rows in results.groups
        for value, score in rows.items()
    ]
    if named:
        yield explanation(
            "The pale bar is before, and the dark bar is after. Where two groups’ intervals "
            "overlap much, the difference between them may be chance."
        )
        yield _score_table("Group", named, painter)
    if hidden := [sentences.group_title(name).lower() for name, rows in results.groups if not rows]:
        yield Paragraph(f"Not shown, to protect small groups: {', '.join(hidden)}.", "caption")


def _score_table(
    title: str,
    rows: Sequence[tuple[Text, Score]],
    painter: ChartPainter,
    counts_pupils: bool = True,
) -> Table:
    head = [title, *["Pupils"] * counts_pupils, "", "Before", "After", "Gain (95%\xa0interval)"]
    cells: list[list[Cell]] = [
        [
            name,
            *[f"{score.pairs:,}"] * counts_pupils,
            two_bars(painter, score.before, score.after),
            percent(score.before),
            percent(score.after),
            WithRemark(sentences.points(score.gain), _unbroken(sentences.gain_range(score))),
            _unbroken(f"{percent(score.passed_before)} → {percent(score.passed_after)}"),
        ]
        for name, score in rows
    ]
    aligns: list[Align] = ["start"]
    aligns += ["end" for _ in head]
    return Table([*head, "Passed"], cells, aligns, keep_together=len(rows) <= _SHORT_TABLE)


def _unbroken(text: str) -> str:
    return text.replace(" ", "\xa0")


def _breakable(text: str) -> str:
    """Lets a very long word, such as a web address, break inside a narrow column."""
    return re.sub(r"[!-~]{12}(?=[!-~]{5})", "\\g<0>\u200b", text)


def _wrong(question: QuestionScore, results: Results) -> Cell:
    if not question.after.wrong:
        return ""
    words = sentences.wrong_words(question.after, results.marking)
    return WithRemark(_breakable(words), sentences.wrong_share(question.after))


def _questions(results: Results, painter: ChartPainter) -> Iterator[Block]:
    def cells(question: QuestionScore) -> list[Cell]:
        before, after = question.before.right, question.after.right
        bars = two_bars(painter, before, after)
        number, text = str(question.after.number), _breakable(question.after.item.text)
        return [number, text, bars, percent(before), percent(after)]

    questions = sorted(results.questions, key=lambda question: question.after.number)
    head = ["No.", "Question", "", "Before", "After"]
    aligns: list[Align] = ["start", "start", "end", "end", "end"]
    yield Heading(2, "By question")
    yield explanation(
        "The share of pupils who were right. The numbers are those of the after test."
    )
    rows = [[*cells(each), _wrong(each, results)] for each in questions if not each.is_open]
    yield Table([*head, "Commonest wrong answer after"], rows, [*aligns, "start"])
    if rows := [cells(each) for each in questions if each.is_open]:
        yield Heading(3, "Open questions")
        yield explanation("The share that the teacher ticked. These are not part of the scores.")
        yield Table(head, rows, aligns, keep_together=len(rows) <= _SHORT_TABLE)


def _teach_again(results: Results) -> Iterator[Block]:
    yield Heading(2, "What to teach again")
    weak, listed = results.below_pass_mark, results.teach_again
    if not weak:
        yield Callout("tip", [Paragraph(sentences.nothing_to_teach(results))])
        return
    order = f"These are the {len(listed)} weakest." if len(weak) > len(listed) else ""
    yield explanation(
        f"On the after test, fewer than {results.pass_mark}% of pupils were right on "
        f"{counted(len(weak), 'question')}. {order}".strip()
    )
    rows: list[list[Cell]] = []
    for question in listed:
        after = question.after
        right = sentences.answer_words(after.item.answer or "", after, results.marking)
        rows.append(
            [
                Bold(_breakable(after.item.text)),
                WithRemark(_breakable(right) or "Ticked by the teacher", percent(after.right)),
                _wrong(question, results),
                percent(after.not_known),
            ]
        )
    head = ["Question", "Right answer", "Commonest wrong answer", "Did not know"]
    yield Table(head, rows, ["start", "start", "start", "end"])
