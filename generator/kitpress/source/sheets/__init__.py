"""Any CSV, TSV, XLSX, XLS or ODS file as named grids of the text that a spreadsheet shows."""

from kitpress.source.sheets.grid import Row, Sheet, column_name
from kitpress.source.sheets.opening import is_workbook, read_sheets

__all__ = ["Row", "Sheet", "column_name", "is_workbook", "read_sheets"]
