"""Questions from spreadsheets and delimited text."""

from kitpress.exchange.questions.tables.keys import KEYS
from kitpress.exchange.questions.tables.layout import COLUMN_ROLES
from kitpress.exchange.questions.tables.workbook import read_table
from kitpress.source.sheets import is_workbook

__all__ = ["COLUMN_ROLES", "KEYS", "is_workbook", "read_table"]
