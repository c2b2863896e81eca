"""Reads a CSV, TSV, XLSX, XLS or ODS file into sheets of the text that a spreadsheet shows."""

from kitpress.diagnostics import Report, Span, fault
from kitpress.source.decoding import decode
from kitpress.source.folder import File
from kitpress.source.sheets.delimited import read_delimited
from kitpress.source.sheets.grid import Row, Sheet, column_name

__all__ = ["Row", "Sheet", "column_name", "is_workbook", "read_sheets"]

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def is_workbook(data: bytes) -> bool:
    """Checks whether the file is packed like an office file. It may still not be a workbook."""
    return data.startswith((_ZIP, _OLD_OFFICE))


def read_sheets(file: File, report: Report, encoding: str | None = None) -> list[Sheet]:
    if not is_workbook(file.data):
        return [read_delimited(file.name, decode(file, report, encoding))]
    if file.data.startswith(_OLD_OFFICE):
        from kitpress.source.sheets.xls import read_xls

        return read_xls(file, report)
    from kitpress.source.sheets.archive import opened
    from kitpress.source.sheets.ods import is_ods, read_ods
    from kitpress.source.sheets.xlsx import is_xlsx, read_xlsx

    with opened(file) as archive:
        if is_xlsx(archive):
            return read_xlsx(archive, report)
        if is_ods(archive):
            return read_ods(archive, report)
    message = "this is not a spreadsheet of a kind that can be read"
    hint = "save a table as XLSX, ODS or CSV, and a document as plain text"
    raise fault(Span(file.name), "not-a-workbook", message, hint)
