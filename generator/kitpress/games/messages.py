"""Reads the messages that bingo, memory and sorting games are made from."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from kitpress.diagnostics import InputError, Report, Span
from kitpress.games.rows import needed
from kitpress.kit import Kit, Row
from kitpress.kit.message_sheets import only_columns
from kitpress.source import Fields, Scalar, Schema, Text, validate
from kitpress.source.style_tags import TAGS

_S = TypeVar("_S", bound=Schema)
_WORKED_OUT = {"copies", "number", "pair", "shows"}
_TAG = re.compile(r"\{/?(?:" + "|".join(TAGS) + r")\}")


class MessageRow(Schema):
    title: Text
    text: Text | None = None
    picture: Text | None = None


def read_messages(
    game: str, kit: Kit, id: str, report: Report, more_columns: Collection[str] = ()
) -> list[Row]:
    """Returns the component's rows, each with a title of its own. Raises InputError."""
    component = needed(game, kit, id, report)
    if not component or kit.damaged or report.errors:
        raise InputError(report)
    used = (*MessageRow.model_fields, *more_columns)
    rows = [replace(row, fields=only_columns(row.fields, used, report)) for row in component.rows]
    for row in rows:
        row.read(MessageRow, report)
        for key in row.fields.keys() & _WORKED_OUT:
            message = f"a message cannot have `{key}`, because the {game} rules lay out the cards"
            report.error(row.fields.key_span(key), "bad-value", message, "remove it")
    report.stop_on_errors()
    for title, first in repeats(rows, "title"):
        message = f"'{title}' is also on line {first.span.line}"
        report.error(title.span, "repeated-message", message, "delete one, or change its words")
    report.stop_on_errors()
    return rows


def repeats(rows: Sequence[Row], field: str) -> Iterator[tuple[Scalar, Row]]:
    """Yields each value that an earlier row has too, with that row."""
    seen: dict[str, Row] = {}
    for row in rows:
        value = row.fields.get(field)
        if isinstance(value, Scalar):
            first = seen.setdefault(" ".join(value.casefold().split()), row)
            if first is not row:
                yield value, first


def where_listed(rows: Sequence[Row]) -> Span:
    """Returns the place for a mistake in all the messages, such as having too few."""
    return Span(rows[0].span.file) if rows[0].span.cell else rows[0].span


def plain_words(title: str) -> str:
    """Returns a title for a story."""
    return " ".join(_TAG.sub("", title).split()).rstrip(".")


def played_numbers(schema: type[_S], kit: Kit, report: Report) -> _S | None:
    """Reads the numbers that the schema names. A kit may have others, only for printing."""
    known = (pair for pair in kit.numbers.items() if pair[0] in schema.model_fields)
    return validate(schema, Fields(kit.numbers.span, known), report, "numbers")
