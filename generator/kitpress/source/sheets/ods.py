"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from kitpress.diagnostics import Report
from kitpress.source.rich_text import Shift, Style, joined
from kitpress.source.sheets.archive import Archive, attributes
from kitpress.source.sheets.builder import SheetBuilder, WorkbookSize
from kitpress.source.sheets.fonts import Font, fill_colour, text_colour, written
from kitpress.source.sheets.grid import MAX_COLUMNS, Sheet

_Settings = dict[str, str]
_Styles = dict[str, _Settings]  # by name
_LINE_THROUGH = ("text-line-through-style", "text-line-through-type")
_DRAWINGS = ("frame", "custom-shape", "g", "line", "rect", "ellipse")
_MAX_SPACES = 100


def is_ods(archive: Archive) -> bool:
    return archive.has("mimetype") and b"opendocument.spreadsheet" in archive.read("mimetype")


def read_ods(archive: Archive, report: Report) -> list[Sheet]:
    styles: _Styles = {}
    sheets, size = [], WorkbookSize()
    for part in ("styles.xml", "content.xml") if archive.has("styles.xml") else ("content.xml",):
        for element in archive.elements(part):
            if element.tag == "style":
                about = attributes(element)
                own = dict(pair for child in element for pair in attributes(child).items())
                # Programs write either of these two settings, or both.
                if lines := [own[key] for key in _LINE_THROUGH if key in own]:
                    own["struck"] = "" if "none" in lines else "yes"
                inherited = styles.get(about.get("parent-style-name", ""), {})
                styles[about.get("name", "")] = inherited | own
            elif element.tag == "table":
                about = attributes(element)
                hidden = styles.get(about.get("style-name", ""), {}).get("display") == "false"
                name = about.get("name", "Sheet")
                builder = SheetBuilder(archive.file, name, hidden, size, report)
                sheets.append(_read_sheet(element, styles, builder))
                element.clear()
    return sheets


def _column_styles(table: Element) -> dict[int, str]:
    """Returns the style of the cells that name none, by column."""
    names: list[str] = []
    for about in map(attributes, table.iter("table-column")):
        repeats = min(int(about.get("number-columns-repeated", 1)), MAX_COLUMNS - len(names))
        names += [about.get("default-cell-style-name", "")] * repeats
    return dict(enumerate(names))


def _read_sheet(table: Element, styles: _Styles, builder: SheetBuilder) -> Sheet:
    merges, column_styles = [], _column_styles(table)
    rows = range(1, 1)
    if table.find("shapes/*") is not None:  # these are fixed to the page, and not to a cell
        builder.put_drawing(1, 0)
    for row in table.iter("table-row"):
        about_row = attributes(row)
        rows = range(rows.stop, rows.stop + int(about_row.get("number-rows-repeated", 1)))
        if about_row.get("visibility", "visible") != "visible":
            builder.hidden_rows.add(rows.start)
        columns = range(0)
        for cell in row:
            about = attributes(cell)
            repeats = int(about.get("number-columns-repeated", 1))
            columns = range(columns.stop, columns.stop + repeats)
            own_style = about.get("style-name") or about_row.get("default-cell-style-name")
            for column in columns if rows else ():
                settings = styles.get(own_style or column_styles.get(column, ""), {})
                lines = [written(list(_runs(line, settings, styles))) for line in cell.findall("p")]
                if not _put(joined(lines, "\n"), about, rows, column, builder):
                    break
            _read_extras(cell, rows.start, columns.start, builder)
            down, across = (
                int(about.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns")
            )
            if down * across > 1:
                top, left = rows.start, columns.start
                merges.append((range(top, top + down), range(left, left + across)))
    for merge in merges:
        builder.merge(*merge)
    return builder.finished()


def _read_extras(cell: Element, number: int, column: int, builder: SheetBuilder) -> None:
    if (comment := cell.find("annotation")) is not None:
        lines = ("".join(line.itertext()) for line in comment.iter("p"))
        builder.put_comment(number, column, "\n".join(lines))
    if cell.find("frame/image") is not None:
        builder.sheet.pictured.add(number)
    elif any(child.tag in _DRAWINGS for child in cell):
        builder.put_drawing(number, column)


def _put(text: str, about: _Settings, rows: range, column: int, builder: SheetBuilder) -> bool:
    """Returns whether the cell has anything in it."""
    kind, flag = about.get("value-type"), None
    if not text and kind:  # scripts often store the value alone
        text = about.get(f"{kind}-value", about.get("value", ""))
        text = text.upper() if kind == "boolean" else text
    if kind in ("date", "time"):
        flag = builder.sheet.flag_date
    elif kind == "error" or ("formula" in about and text.startswith(("#", "Err:"))):
        flag = builder.sheet.flag_error
    elif "formula" in about and not kind and not text:
        text, flag = about["formula"], builder.sheet.flag_formula
    for number in rows if text else ():
        row = builder.put(number, column, text)
        if flag:
            flag(row, column)
    return bool(text)


def _runs(element: Element, outer: _Settings, styles: _Styles) -> Iterator[tuple[str, Font]]:
    about = attributes(element)
    settings = outer | styles.get(about.get("style-name", ""), {})
    font = _font(settings)
    if element.tag == "s":
        yield " " * min(int(about.get("c", 1)), _MAX_SPACES), font
    yield {"tab": "\t", "line-break": "\n"}.get(element.tag, element.text or ""), font
    for child in element:
        yield from _runs(child, settings, styles)
        yield child.tail or "", font


def _font(settings: _Settings) -> Font:
    lift = settings.get("text-position", "0")
    shift: Shift = "" if lift[:1] == "0" else "sub" if lift.startswith(("sub", "-")) else "sup"
    style = Style(
        bold=settings.get("font-weight") in ("bold", "600", "700", "800", "900"),
        italic=settings.get("font-style", "normal") != "normal",
        underline=settings.get("text-underline-style", "none") != "none",
        shift=shift,
        struck=bool(settings.get("struck")),
        colour=text_colour(_rgb(settings.get("color", ""))),
        highlight=fill_colour(_rgb(settings.get("background-color", ""))),
    )
    # A second use of a font is named Symbol1, and so on.
    return Font(re.sub(r"(?<=[a-z])\d+$", "", settings.get("font-name", "")), style)


def _rgb(colour: str) -> bytes:
    return bytes.fromhex(colour[1:]) if re.fullmatch("#[0-9A-Fa-f]{6}", colour) else b""
