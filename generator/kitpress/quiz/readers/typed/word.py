"""Reads a Word file. A table in it may hold questions in rows, the key, data, or only a layout."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, zip_longest

from kitpress.diagnostics import Report, Span, fault
from kitpress.quiz.question import plain
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers import gift
from kitpress.quiz.readers.kinds import is_gift
from kitpress.quiz.readers.reading import Reading, Skipped
from kitpress.quiz.readers.tables.headings import known_header
from kitpress.quiz.readers.tables.labels import without_numbers
from kitpress.quiz.readers.tables.workbook import read_grid
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.flash_cards import read_cards, separator_of
from kitpress.quiz.readers.typed.lines import BULLET, Line
from kitpress.quiz.readers.typed.quiz import read_lines
from kitpress.quiz.words import words
from kitpress.source import File
from kitpress.source.rich_text import joined
from kitpress.source.sheets import Row, Sheet
from kitpress.source.word.document import Block, Paragraph, Table, read_word

_PICTURED = ("question", "picture", "skip")  # the columns that may hold a question's picture
_NUMBER = re.compile(r"\d{1,4}[.)]?")
_LETTER = re.compile(r"\(?[^\W\d_][.)]?")
_LETTERS = re.compile(rf"{_LETTER.pattern}(?:\s*[,&+]\s*{_LETTER.pattern})*")


def read(file: File, options: ReadOptions, report: Report) -> Reading:
    blocks = read_word(file, report)
    outside = [block.text for block in blocks if isinstance(block, Paragraph)]
    has_typed = any(map(_is_option, outside)) or any(map(lines.answer, outside))
    typed: list[Line] = []
    grids: list[tuple[Sheet, Table]] = []
    count = 0
    for block in blocks:
        if not isinstance(block, Paragraph):
            count += 1
            sheet = _sheet(block, file.name, f"table {count}")
            if _is_grid(block, sheet, has_typed, is_named=bool(options.columns)):
                grids.append((sheet, block))
                continue
        typed += _lines([block])
    if not grids and is_gift("\n".join(line.text for line in typed)):
        return _read_gift(typed, file.name, report)
    rows = lines.filled(typed)
    if not grids and separator_of([row.text for row in rows if row.text and row.role == "text"]):
        return read_cards(rows, file.name, report)
    key = None if grids and options.key != "format" else options.key
    reading = read_lines(list(_with_gaps(typed)), "Word", key, report)
    for sheet, table in grids:
        if options.sheet in (None, sheet.name):
            reading.extend(_read_grid(sheet, table, options, report))
    return reading


def _read_gift(typed: Sequence[Line], file: str, report: Report) -> Reading:
    if pictured := next((line for line in typed if line.pictures or line.unprintable), None):
        thing = pictured.unprintable or "a picture"
        message = f"this file is written in GIFT, which cannot hold {thing}"
        hint = f"remove the question near line {pictured.span.line}, or write 'Answer: B' lines"
        raise fault(Span(file), "gift-syntax", message, hint)
    reading = gift.read("\n".join(line.text for line in typed), file, report)
    message = "this file is read as Moodle GIFT, so Word's bold and underline are not printed"
    report.notice(Span(file), "format-removed", message)
    reading.questions = without_numbers(reading.questions, report)
    return reading


def _paragraphs(blocks: Sequence[Block]) -> Iterator[Paragraph]:
    for block in blocks:
        if isinstance(block, Paragraph):
            yield block
        else:
            yield from _paragraphs([inner for row in block for cell in row for inner in cell])


def _text(cell: Sequence[Block]) -> str:
    return joined((paragraph.text for paragraph in _paragraphs(cell)), "\n").strip()


def _is_option(text: str) -> bool:
    option = lines.option(text.strip())
    return bool(option and option.label != BULLET and not option.label.isdecimal())


def _sheet(table: Table, file: str, name: str) -> Sheet:
    rows = (Row(file, name, at, at, list(map(_text, row))) for at, row in enumerate(table, 1))
    return Sheet(file, name, rows=[row for row in rows if any(row.texts)])


def _is_grid(table: Table, sheet: Sheet, has_typed: bool, *, is_named: bool) -> bool:
    """Checks whether each row is a question, with its parts in columns."""
    cells = [text for row in sheet.rows for text in row.texts if text]
    if len(sheet.rows) < 2 or _key_lines(table):
        return False
    if is_named:
        return True
    holds_whole_questions = any(
        not _is_option(first) and any(map(_is_option, rest))
        for first, *rest in (text.split("\n") for text in cells)
    )
    if holds_whole_questions or _has_labels_down(sheet):
        return False
    if known_header(sheet):
        return True
    return not has_typed and not any(_is_option(text) or lines.answer(text) for text in cells)


def _has_labels_down(sheet: Sheet) -> bool:
    """Checks for options on rows of their own."""
    firsts = [next(filter(None, row.texts)) for row in sheet.rows]
    return sum(_is_option(text) or bool(_LETTER.fullmatch(text)) for text in firsts) > 1


def _read_grid(sheet: Sheet, table: Table, options: ReadOptions, report: Report) -> Reading:
    """Reads the rows. A row's picture is kept if there is only one, and it is not an option."""
    reading = read_grid(sheet.rows, replace(options, sheet=None), report, is_plain=True)
    roles = dict(enumerate(reading.tables[0].roles))
    questions, reading.questions = reading.questions, []
    for question in questions:
        cells = enumerate(table[question.span.line - 1])
        held = [(roles.get(at, "skip"), one) for at, cell in cells for one in _paragraphs(cell)]
        pictures = [picture for _, one in held for picture in one.pictures]
        needs = [one.unprintable for _, one in held if one.unprintable]
        if len(pictures) > 1 or any(one.pictures and role not in _PICTURED for role, one in held):
            needs.append("several pictures, or a picture as an option")
        if needs:
            reading.skipped.append(Skipped(question.span, question.text, f"it needs {needs[0]}"))
        else:
            reading.questions.append(
                replace(question, picture=next(iter(pictures), question.picture))
            )
    return reading


def _lines(blocks: Sequence[Block]) -> Iterator[Line]:
    for block in blocks:
        if not isinstance(block, Paragraph):
            yield from _key_lines(block) or _data_lines(block) or _layout_lines(block)
            continue
        parts = [
            block.text[part.start() : part.end()] for part in re.finditer("(?m)^.*$", block.text)
        ]
        for at, part in enumerate(parts):
            span = block.span._replace(line=block.span.line + at)
            is_heading = block.is_heading and at == 0 and not _is_option(part)
            yield Line(
                part,
                span,
                "heading" if is_heading else "text",
                pictures=tuple(block.pictures) if at == block.picture_line else (),
                unprintable=block.unprintable if at == block.picture_line else "",
            )


def _is_key(text: str) -> bool:
    truths = (plain(word) for pair in words().pairs("true-false") for word in pair)
    return bool(_LETTERS.fullmatch(text)) or plain(text) in truths


def _key_lines(table: Table) -> list[Line]:
    """Reads a table of numbers, each with its letter beside it or below it."""
    rows = [list(map(_text, row)) for row in table]
    for grid in (rows, [list(column) for column in zip_longest(*rows, fillvalue="")]):
        pairs, others = [], 0
        for row in grid:
            found = [p for p in pairwise(row) if _NUMBER.fullmatch(p[0]) and _is_key(p[1])]
            pairs += found
            others += sum(map(bool, row)) > 2 * len(found) and any(map(_NUMBER.fullmatch, row))
        if len(pairs) > 1 and not others:
            if len({number for number, _ in pairs}) == len(pairs):
                pairs.sort(key=lambda pair: int(pair[0].rstrip(".)")))
            span = next(one.span for one in _paragraphs([table]) if one.text)
            return [Line(f"{number.rstrip('.)')}. {key}", span) for number, key in pairs]
    return []


def _data_lines(table: Table) -> list[Line]:
    """Keeps a table of facts as text, with a line for each row."""
    rows = [list(map(_text, row)) for row in table]
    paragraphs = list(_paragraphs([table]))
    firsts = [next(filter(None, row), "") for row in rows]
    has_parts = sum(
        bool(_LETTER.fullmatch(text)) and text.lower() in "ab" for text in firsts
    ) > 1 or any(
        _is_option(text) or lines.answer(text) or one.pictures or one.unprintable
        for one in paragraphs
        for text in one.text.split("\n")
    )
    if has_parts or len(rows) < 2 or max(map(len, rows)) < 2 or not any(firsts):
        return []
    return [Line(joined((joined(row, " | ") for row in rows), "\n"), paragraphs[0].span, "code")]


def _layout_lines(table: Table) -> Iterator[Line]:
    """Reads cell after cell. A number or a letter in a cell of its own labels the next cell."""
    key_column = None
    for row in table:
        texts = list(map(_text, row))
        if len(texts) > 1 and lines.answer(texts[-1]) == "" and key_column is None:
            key_column = len(texts) - 1  # this row is a header
            continue
        label, beside = "", []
        for at, (cell, text) in enumerate(zip(row, texts, strict=True)):
            found = lines.filled(_lines(cell))
            if at == key_column and found:
                beside += [
                    found[0]._replace(role="key"),
                    *(line._replace(role="note") for line in found[1:]),
                ]
            elif (
                not label and _is_label(text, is_first=not any(texts[:at])) and any(texts[at + 1 :])
            ):
                label = (
                    text
                    if text[-1] in ".):"
                    else f"{text}{':' if len(text) > 1 and not text.isdecimal() else '.'}"
                )
            elif found:
                first = (label + " " + found[0].text).strip()
                beside += [found[0]._replace(text=first), *found[1:]]
                label = ""
        beside = [line._replace(after_gap=False) for line in beside]
        if len(beside) > 1 and all(
            _is_option(line.text) and not (line.pictures or line.unprintable) for line in beside
        ):
            beside = [beside[0]._replace(text=joined((line.text for line in beside), "\t"))]
        yield from beside


def _is_label(text: str, *, is_first: bool) -> bool:
    is_number = is_first and bool(_NUMBER.fullmatch(text))
    is_word = is_first and (
        lines.answer(text) == "" or bool(lines.note(f"{text.rstrip(':')}:") == ("explanation", ""))
    )
    return is_number or is_word or bool(_LETTER.fullmatch(text))


def _with_gaps(typed: Sequence[Line]) -> Iterator[Line]:
    """Word wraps lines itself, so a new sentence continues neither an option nor a title."""
    texts = ["", *(line.text for line in typed), ""]
    for line, above, below in zip(typed, texts, texts[2:], strict=False):
        is_new = not line.text[:1].islower() and not lines.option(line.text)
        is_apart = is_new and (_is_option(above) or _is_option(below))
        yield line._replace(after_gap=is_apart)
