"""Fields that a component gives to every row that leaves them out."""

from dataclasses import replace

from kitpress.diagnostics import Report
from kitpress.kit.message import with_ids
from kitpress.kit.model import Row
from kitpress.kit.schema import RowSchema
from kitpress.source import Fields, merged

_NAME = "defaults"


def with_defaults(
    component: str, rows: tuple[Row, ...], defaults: Fields, report: Report, is_quiz: bool
) -> tuple[Row, ...]:
    """Their texts have one id for all the rows, so each is translated once."""
    if is_quiz:
        report.error(defaults.span, "bad-value", "a quiz cannot have `defaults`", "remove them")
        return rows
    for key in RowSchema.model_fields:
        if key in defaults:
            message = f"`{key}` cannot be one of the defaults"
            report.error(defaults.key_span(key), "bad-value", message, "write it in each row")
    for row in rows:
        if row.id == _NAME:
            message = f"a row cannot be called '{_NAME}' in a component that has them"
            report.error(row.span, "repeated-id", message, "give it another id")
    shared = with_ids(defaults, f"{component}.{_NAME}")
    return tuple(replace(row, fields=merged(shared, row.fields)) for row in rows)
