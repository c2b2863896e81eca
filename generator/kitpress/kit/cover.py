"""The age and the playing time that a cover states."""

from typing import Annotated, NamedTuple

from pydantic import BeforeValidator, Field

from kitpress.diagnostics import Report, Span
from kitpress.source import Fields, Schema, validate

_Minutes = Annotated[int, Field(ge=1, le=6000)]


def _as_list(value: object) -> object:
    return [value] if isinstance(value, str) else value


class _CoverSchema(Schema):
    """The keys that kitpress reads. A cover's template reads the others."""

    age: Annotated[int, Field(ge=1, le=99)] | None = None
    minutes: Annotated[list[_Minutes], BeforeValidator(_as_list)] | None = None


class PlayingTime(NamedTuple):
    """In minutes. Both ends are the same if the cover gives one number."""

    low: int
    high: int
    span: Span


def read_cover(cover: Fields, report: Report) -> tuple[int | None, PlayingTime | None]:
    """Returns the youngest age and the playing time."""
    ours = Fields(cover.span, (pair for pair in cover.items() if pair[0] in ("age", "minutes")))
    written = validate(_CoverSchema, ours, report, "cover")
    if not written or written.minutes is None:
        return written.age if written else None, None
    minutes, span = written.minutes, cover["minutes"].span
    if len(minutes) not in (1, 2) or minutes[0] > minutes[-1]:
        message = "cover.minutes must be one number, or the shortest and the longest time"
        report.error(span, "bad-value", message, "write it as 30, or as [25, 40]")
        return written.age, None
    return written.age, PlayingTime(minutes[0], minutes[-1], span)
