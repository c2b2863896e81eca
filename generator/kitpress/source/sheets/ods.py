"""OpenDocument spreadsheets, which store each cell's text as it is shown."""

from xml.etree.ElementTree import Element

from kitpress.source.sheets.archive import Archive, attributes
from kitpress.source.sheets.formats import raised_or_lowered
from kitpress.source.sheets.grid import Sheet, SheetBuilder, WorkbookSize

_MAX_SPACES = 100


def is_ods(archive: Archive) -> bool:
    return archive.has("mimetype") and b"opendocument.spreadsheet" in archive.read("mimetype")


def read_ods(archive: Archive) -> list[Sheet]:
    styles: dict[str, dict[str, str]] = {}
    sheets, size = [], WorkbookSize()
    for element in archive.elements("content.xml"):
        if element.tag == "style":
            settings = (pair for child in element for pair in attributes(child).items())
            styles[attributes(element).get("name", "")] = dict(settings)
        elif element.tag == "table":
            about = attributes(element)
            hidden = styles.get(about.get("style-name", ""), {}).get("display") == "false"
            builder = SheetBuilder(archive.file, about.get("name", "Sheet"), hidden, size)
            sheets.append(_read_sheet(element, styles, builder))
            element.clear()
    return sheets


def _read_sheet(table: Element, styles: dict[str, dict[str, str]], builder: SheetBuilder) -> Sheet:
    merges = []
    rows = range(1, 1)
    for row in table.iter("table-row"):
        rows = range(rows.stop, rows.stop + int(attributes(row).get("number-rows-repeated", 1)))
        columns = range(0)
        for cell in row:
            about = attributes(cell)
            repeats = int(about.get("number-columns-repeated", 1))
            columns = range(columns.stop, columns.stop + repeats)
            if cell.find("frame/image") is not None:
                builder.sheet.pictured.add(rows.start)
            text = "\n".join(_text(paragraph, styles) for paragraph in cell.findall("p"))
            _put(text, about, rows, columns, builder)
            down, across = (
                int(about.get(f"number-{way}-spanned", 1)) for way in ("rows", "columns")
            )
            if down * across > 1:
                top, left = rows.start, columns.start
                merges.append((range(top, top + down), range(left, left + across)))
    for merge in merges:
        builder.merge(*merge)
    return builder.finished()


def _put(
    text: str, about: dict[str, str], rows: range, columns: range, builder: SheetBuilder
) -> None:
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
    for number in rows if text and columns else ():
        for column in columns:
            row = builder.put(number, column, text)
            if flag:
                flag(row, column)


def _text(element: Element, styles: dict[str, dict[str, str]]) -> str:
    about = attributes(element)
    if element.tag == "s":
        return " " * min(int(about.get("c", 1)), _MAX_SPACES)
    if element.tag in ("tab", "line-break"):
        return "\t" if element.tag == "tab" else "\n"
    inner = "".join(_text(child, styles) + (child.tail or "") for child in element)
    lift = styles.get(about.get("style-name", ""), {}).get("text-position", "0")
    position = "subscript" if lift.startswith(("sub", "-")) else "superscript"
    return raised_or_lowered((element.text or "") + inner, "" if lift[:1] == "0" else position)
