"""`kitpress questions`: look at question files, merge them into a kit, and write them out."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

_READING = (
    click.option(
        "--columns",
        metavar="ROLES",
        help="What each column of a table holds, like question,right,wrong.",
    ),
    click.option("--key", metavar="KIND", help="How a table gives the right answer."),
    click.option("--sheet", metavar="NAME", help="Read only this sheet of a workbook."),
    click.option("--encoding", metavar="NAME", help="A text file's encoding, like cp1252."),
)


def reading(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds the options that settle how to read a question file, as one `read_options`."""

    @wraps(command)
    def with_read_options(*arguments: Any, **given: Any) -> Any:
        from kitpress.exchange.questions.reading import ReadOptions

        chosen = {name: given.pop(name) for name in ("columns", "key", "sheet", "encoding")}
        return command(*arguments, read_options=ReadOptions(**chosen), **given)

    decorated: Callable[..., Any] = with_read_options
    for option in reversed(_READING):
        decorated = option(decorated)
    return decorated
