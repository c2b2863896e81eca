"""Works out the two cards of each pair."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal

from pydantic import Field

from kitpress.diagnostics import AddMore, Report
from kitpress.games.messages import read_messages, repeats, where_listed
from kitpress.kit import Kit, Row
from kitpress.source import Schema, Text

CARDS: Final = "cards"
_FEWEST_PAIRS, _MOST_PAIRS = 3, 60


class Numbers(Schema):
    players: Annotated[int, Field(ge=1, le=6)] = 3  # or teams
    pairs: Literal["same", "words"] = "same"  # `words` matches a picture with its words


class CardRow(Schema):
    pair: Text  # the id of its message
    title: Text
    text: Text | None = None
    picture: Text | None = None
    shows: Literal["both", "picture", "words"]


def card_rows(kit: Kit, numbers: Numbers, report: Report) -> list[Mapping[str, object]]:
    """Raises InputError."""
    messages = read_messages("memory", kit, CARDS, report)
    if not _FEWEST_PAIRS <= (have := len(messages)) <= _MOST_PAIRS:
        message = f"memory needs {_FEWEST_PAIRS} to {_MOST_PAIRS} messages, and there are {have}"
        code = "too-few-pictures" if have < _FEWEST_PAIRS else "too-large"
        more = AddMore(_FEWEST_PAIRS - have, _FEWEST_PAIRS) if have < _FEWEST_PAIRS else ""
        report.error(where_listed(messages), code, message, more, "aim for 8 to 15")
    for picture, first in repeats(messages, "picture"):
        message = f"line {first.span.line} has this picture too, so players would mix up the pairs"
        report.error(picture.span, "repeated-picture", message, "give each its own picture")
    return [card for row in messages for card in _pair(row, numbers, report)]


def _pair(row: Row, numbers: Numbers, report: Report) -> list[Mapping[str, object]]:
    card = {**row.fields, "pair": row.fields["id"]}
    if numbers.pairs == "words":
        if "picture" in card:
            halves = ("picture", "words")
            return [{**card, "id": f"{row.id[:56]}-{half}", "shows": half} for half in halves]
        message = "this row has no picture, so both of its cards have the same words"
        report.notice(row.span, "no-picture", message)
    return [{**card, "shows": "both", "copies": 2}]
