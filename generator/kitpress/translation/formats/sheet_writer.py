"""Writes a translator's spreadsheet, as XLSX or CSV."""

from kitpress.source.sheets.writing import csv_of, fill, saved, text_workbook
from kitpress.translation.formats.handout import GLOSSARY_COLUMNS, GLOSSARY_SHEET, Handout, Unit

_WIDTHS = {
    "where": 24,
    "source": 44,
    "translation": 44,
    "state": 12,
    "room": 9,
    "note": 44,
    "placeholders": 44,
    "old source": 30,
    "comment": 24,
    "id": 34,
    "stamp": 32,
}
_COLUMNS = tuple(_WIDTHS)
_HOW_TO = (
    "Type in the column 'translation'. Yellow cells are empty. Orange ones are stale: they are "
    "unfinished, or their source has changed, and then 'old source' shows what it used to say.",
    "The most needed texts come first: the cards, then the other parts and pages. A text whose "
    "'where' begins with 'Not printed' can wait.",
    "A stale text is never printed. Fix it, or set its state to 'draft' if it is still right. "
    "Choose 'reviewed' once a second person has checked a text.",
    "Keep whatever is in {braces}, though you may move it. It is filled in when the kit is "
    "printed, and the column 'placeholders' says with what.",
    "Put {bold} before words to print in bold, and {/bold} after them, as the source does.",
    "In {days, plural, one {# day} other {# days}}, translate only 'day' and 'days'. The # becomes "
    "the number. The note says which forms your language has.",
    "'room' is about how many characters fit on a card or a piece. It turns red when a text "
    "without braces is longer than that.",
    "The sheet 'Glossary' has the agreed word for each term. Use it in every text. You may change "
    "these words, and add terms of your own.",
    "You may sort, filter and delete whole rows, and add columns. An empty cell erases nothing. "
    "Leave the grey columns as they are.",
    "Send the file back as XLSX or ODS. Saving it as CSV can damage your language's letters.",
)


def write_csv(handout: Handout) -> bytes:
    return csv_of(_rows(handout))


def write_xlsx(handout: Handout) -> bytes:
    from kitpress.translation.formats.sheet_style import add_guide, style, style_glossary

    book = text_workbook("Translation", _WIDTHS.values(), _rows(handout), stressed="translation")
    style(book.worksheets[0], _WIDTHS, handout)
    glossary = book.create_sheet(GLOSSARY_SHEET)
    fill(glossary, [GLOSSARY_COLUMNS, *handout.glossary.items()])
    style_glossary(glossary, book.worksheets[0], handout)
    title = f"Translating {handout.kit} from '{handout.source_language}' into '{handout.language}'"
    add_guide(book, title, _HOW_TO)
    return saved(book)


def _rows(handout: Handout) -> list[tuple[str, ...]]:
    return [_COLUMNS, *(_row(unit, handout) for unit in handout.units)]


def _row(unit: Unit, handout: Handout) -> tuple[str, ...]:
    entry = unit.entry
    return (
        unit.where,
        entry.source,
        entry.text,
        entry.state,
        str(unit.room or ""),
        unit.note,
        "\n".join(unit.legend),
        entry.previous,
        entry.comment,
        entry.id,
        str(handout.stamp(unit)),
    )
