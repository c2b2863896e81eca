"""Reads Anki's text export where it has cloze notes. Without them, it is an ordinary table."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kitpress.diagnostics import Report
from kitpress.quiz.readers.drafts import Choice, Draft
from kitpress.quiz.readers.markup import from_html, pictures_in
from kitpress.quiz.readers.reading import Reading
from kitpress.quiz.readers.tables.headings import heading
from kitpress.quiz.readers.typed.lines import asks
from kitpress.quiz.readers.typed.sequence import report_unused
from kitpress.source.rich_text import joined
from kitpress.source.sheets import Row, Sheet
from kitpress.source.sheets.delimited import read_delimited

BLANK = "_____"

_CLOZE = re.compile(r"\{\{c(\d{1,4}(?:,\d{1,4})*)::((?:(?!\{\{c\d).)*?)\}\}", re.DOTALL)
_OPENING = re.compile(r"\{\{c\d")
_FIELDS = ("text", "front", "question", "cloze")
_ABOUT_THE_NOTE = ("guid", "notetype", "deck", "tags")


def read(text: str, file: str, report: Report) -> Reading:
    sheet = read_delimited(file, text, _separator(text, file))
    reading = Reading("Anki notes")
    rows = sheet.rows["columns" in sheet.preamble :]
    while rows and _is_title(rows[0]):
        report_unused(" ".join(filter(None, rows[0].texts)), rows[0].span(0), report)
        rows = rows[1:]
    if rows and _is_header(rows[0]):
        rows = rows[1:]
    for row in rows:
        with report.gathering():
            for draft in _cards(row, sheet):
                draft.add_to(reading, report)
    return reading


def _is_title(row: Row) -> bool:
    first, *others = row.texts
    return not (any(others) or _OPENING.search(first) or asks(first) or _is_header(row))


def _is_header(row: Row) -> bool:
    names = [text.casefold() for text in row.texts if text]
    known = [name in _FIELDS or bool(heading(name).role) for name in names]
    return bool(names) and (names[0] in _FIELDS or all(known))


def _separator(text: str, file: str) -> str | None:
    """Returns Anki's tab, unless every line has a comma or a semicolon with no space after it."""
    if file.lower().endswith(".csv"):
        return None
    rows = [
        row for row in re.sub(r"&#?\w+;", "", text).split("\n") if row.strip() and row[0] != "#"
    ]
    signs = (sign for sign in ";," if all(re.search(f"{sign}(?![ 0-9])", row) for row in rows))
    return "\t" if "\t" in text else next(signs, "\t")


def _cards(row: Row, sheet: Sheet) -> Iterator[Draft]:
    """Yields a card for each number of cloze in the note, as Anki does."""
    about = {sheet.preamble.get(f"{name} column"): name for name in _ABOUT_THE_NOTE}
    named = {about[str(at)]: text for at, text in enumerate(row.texts, 1) if str(at) in about}
    fields = [text for at, text in enumerate(row.texts, 1) if str(at) not in about] + ["", ""]
    first = next((at for at, field in enumerate(fields) if _OPENING.search(field)), 0)
    is_html = sheet.preamble.get("html") != "false"
    written = fields[first : first + 2]
    front, back = (from_html(text).strip() if is_html else text for text in written)
    span, clozes = (
        row.span(row.texts.index(written[0]) if written[0] else 0),
        list(_CLOZE.finditer(front)),
    )
    note = Draft(span, front, is_open=True, topic=named.get("deck", ""))
    if "[sound:" in front or (is_html and pictures_in(written[0])) or "image-occlusion:" in front:
        note.unfit = "it needs a picture or a sound, which Anki's text export does not hold"
    elif len(clozes) != len(_OPENING.findall(front)):
        note.unfit = "it has a blank inside another, or one that is not closed"
    if note.unfit or not clozes:
        yield replace(note, choices=[Choice(back, True, span)])
        return
    for number in sorted({int(one) for cloze in clozes for one in cloze[1].split(",")}):
        parts, answers, at = [], [], 0
        for cloze in clozes:
            words, _, hint = cloze[2].partition("::")
            answer = front[cloze.start(2) : cloze.start(2) + len(words)]
            is_asked = number in map(int, cloze[1].split(","))
            blank = f"{BLANK} ({hint})" if hint else BLANK
            parts += [front[at : cloze.start()], blank if is_asked else answer]
            answers += [answer.strip()] * is_asked
            at = cloze.end()
        choices = [Choice(joined(answers, "; "), True, span)]
        yield replace(note, text=joined([*parts, front[at:]]), choices=choices, explanation=back)
