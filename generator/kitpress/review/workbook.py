"""The parts of a reviewer's workbook that its writer and its reader must agree on."""

import unicodedata
from typing import NamedTuple

from kitpress.quiz.deck.decisions import Decision
from kitpress.quiz.deck.record import fingerprint

# A hidden sheet holds what was sent. It starts with this word and the number of its format.
MARKER, FORMAT = "kitpress review", "1"
ID, DECISION, COMMENT = "id", "decision", "comment"
QUESTION, FACT = "question", "fact"
NAME, OFFICE, DATE = "Your name", "Your office", "Date"


class About(NamedTuple):
    """The first row of the hidden sheet."""

    marker: str
    format: str
    name: str
    kind: str
    language: str
    code: str


class Sent(NamedTuple):
    """What the hidden sheet remembers about one row."""

    name: str
    wording: str
    earlier: str  # a fingerprint of the decision that the kit had
    cells: dict[str, str]  # a fingerprint of each cell's text, by its heading


def checksum(text: str) -> str:
    """Ignores the differences in spaces and accents that saving in another program makes."""
    return f"x{fingerprint(unicodedata.normalize('NFC', text).split())[:8]}"


def decision_checksum(decision: Decision | None) -> str:
    return checksum(decision.model_dump_json(exclude_defaults=True) if decision else "")
