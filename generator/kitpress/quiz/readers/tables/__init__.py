"""Questions from spreadsheets and delimited text."""

from kitpress.quiz.readers.tables.keys import KEYS
from kitpress.quiz.readers.tables.workbook import read_grid, read_table
from kitpress.source.sheets import is_workbook

__all__ = ["KEYS", "is_workbook", "read_grid", "read_table"]
