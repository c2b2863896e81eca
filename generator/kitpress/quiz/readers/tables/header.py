"""Finds where a table starts, and whether its first row is a header."""

from statistics import median

from kitpress.quiz.readers.tables.cells import Column, asks, is_number, is_picture
from kitpress.quiz.readers.tables.headings import heading, known_header, series
from kitpress.quiz.readers.tables.notation import flag, is_label, plain, truth
from kitpress.quiz.readers.tables.words import kinds as question_kinds
from kitpress.quiz.readers.tables.words import sides
from kitpress.quiz.words import folded
from kitpress.source.rich_text import whole_style
from kitpress.source.sheets import Row, Sheet

_ROWS_COMPARED = 50
_MOST_TITLES = 10
_MOST_COLUMNS = 40


def find_table(sheet: Sheet) -> tuple[Row | None, list[Row]]:
    """Returns the header, if there is one, and the rows of questions. Titles are left out."""
    if found := known_header(sheet):
        return found
    rows = _without_titles(sheet.rows)
    if not rows or sheet.preamble:
        return None, rows
    usual = median(map(_width, rows[:_ROWS_COMPARED]))
    for at, row in enumerate(rows[:_MOST_TITLES]):
        if _width(row) >= usual - 1 and _width(row) > 1:
            if _does_not_fit(row, rows[at + 1 : at + 1 + _ROWS_COMPARED]):
                return row, rows[at + 1 :]
            break
        if any(text.endswith(("?", "？", "؟")) for text in row.texts):
            break
    return None, rows


def _width(row: Row) -> int:
    return sum(map(bool, row.texts))


def _without_titles(rows: list[Row]) -> list[Row]:
    """Returns the rows from the first one with more than one cell, or with a question."""
    for at, row in enumerate(rows):
        if _width(row) > 1 or max(row.texts).endswith(("?", "？", "؟")):
            return rows[at:]
    return []


def _does_not_fit(row: Row, below: list[Row]) -> bool:
    """Whether the row differs from those below it as a header does."""
    below = [other for other in below if _width(other) > 1]
    texts = row.texts[:_MOST_COLUMNS]
    if _names_sides(row, below):
        return True
    if not below or any(text.endswith(("?", "？", "؟")) and len(text) > 12 for text in texts):
        return False
    misfits = 0
    for at, text in enumerate(texts):
        cells = Column(below, at)
        if not text or not cells.filled:
            continue
        echoes = 10 * sum(_repeats_a_cell(other, at) for other in below) >= 9 * len(below)
        kinds = (
            (cells.labels, is_label(text) or is_number(text) or _repeats_a_cell(row, at)),
            (cells.truths, truth(text) is not None or is_label(text)),
            (cells.pictures, is_picture(text)),
            (echoes and len(below) > 1, _repeats_a_cell(row, at)),
            (cells.counts and len(below) > 1, is_number(text)),
        )
        if (echoes and _repeats_a_cell(row, at)) or _is_type_or_flag(text, cells):
            return False
        if any(column and fits for column, fits in kinds[:2]) and len(texts) > 2:
            # It has a key like the other rows, unless it heads options that are letters or numbers.
            if not any(at in block for block in series(texts, range(len(texts)))):
                return False
        elif any(column for column, _ in kinds):
            misfits += not any(column and fits for column, fits in kinds)
    if any(map(_is_sentence, texts)):
        return False
    roles = {heading(text).role for text in texts if len(text) > 1} - {""}
    named = len(roles) > 1 or "question" in roles or bool(series(texts, range(len(texts))))
    return bool(misfits) or (named and len(texts) > 2) or _lacks_a_question(texts, below)


def _names_sides(row: Row, below: list[Row]) -> bool:
    """Whether the row heads flash cards, as "English, Español" and "Word, Meaning" do."""
    texts = [text for text in row.texts if text]
    if len(texts) != 2 or not below:
        return False
    if all(whole_style(text).bold for text in texts):
        return not any(whole_style(text).bold for text in below[0].texts if text)

    def meanings(row: Row) -> set[str]:
        return {sides().get(folded(text.partition("(")[0]), "") for text in row.texts if text}

    # "English, Inglés" is a card, and so is a row among others like it.
    named = meanings(row)
    return len(named - {""}) == 2 and "" in meanings(below[0])


def _is_type_or_flag(text: str, cells: Column) -> bool:
    if cells.types:
        return folded(text) in question_kinds()
    return len(text) > 1 and text in cells.filled and flag(text) is not None


def _repeats_a_cell(row: Row, at: int) -> bool:
    return bool(row.text(at)) and [*map(plain, row.texts)].count(plain(row.text(at))) > 1


def _is_sentence(text: str) -> bool:
    words = text.partition("(")[0].partition("\n")[0]
    return len(words.split()) > 4 or words.endswith(("。", "？", "?", "؟")) or "__" in words


def _lacks_a_question(texts: list[str], below: list[Row]) -> bool:
    """Whether the row has a word or two where every other row has a much longer question."""
    for at, text in enumerate(texts):
        cells = Column(below, at)
        short = text and len(text.split()) < 3 and 2 * len(text) < cells.length
        short = short or heading(text).role == "question"
        if short and cells.asking > 0.8 and len(below) > 1 and not asks(text.rstrip(":：")):
            return not any(map(is_number, texts))
    return False
