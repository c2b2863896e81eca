"""Keeps the worst case of each cause, and words its warning."""

import math
from typing import Literal, NamedTuple, TypeAlias

from kitpress.diagnostics import Report, Span, Subject
from kitpress.frame import Piece
from kitpress.layout.passage import SMALLEST_TYPE
from kitpress.layout.print_checks.safe_zone import SAFE_MARGIN

LEAST_CONTRAST = 4.5
LEAST_LINE = 0.25  # points
LEAST_DPI = 200

Code: TypeAlias = Literal[
    "safe-zone", "low-contrast", "covered-text", "hairline", "low-resolution", "small-text"
]


class _Case(NamedTuple):
    value: float
    subject: str | Subject  # a picture's name, or a text
    piece: Piece


class Findings:
    def __init__(self) -> None:
        self._worst: dict[tuple[Code, Span, str], _Case] = {}
        self.count = 0  # of all cases, not only the worst

    def add(
        self, code: Code, at: Span | None, case: tuple[float, str | Subject, Piece], file: str = ""
    ) -> None:
        """Notes a case. `file` separates the cases of a layer that shows several pictures."""
        found = _Case(*case)
        self.count += 1
        key = (code, at or found.piece.span, file)
        if key not in self._worst or found.value < self._worst[key].value:
            self._worst[key] = found

    def warn(self, report: Report) -> None:
        for (code, span, _), (value, subject, piece) in self._worst.items():
            cause, hint = _wording(code, value)
            text = subject if isinstance(subject, Subject) else None
            name = f"the text {text}" if text else subject
            message = f"on {piece.component}/{piece.id}, {name} {cause}"
            report.warning(span, code, message, hint, subject=text)


def _wording(code: Code, value: float) -> tuple[str, str]:
    match code:
        case "safe-zone":
            cause = f"is {value:.1f} mm from the cut" if value > 0 else "crosses the cut"
            return cause, f"keep it {SAFE_MARGIN:g} mm inside: move its box, or make it smaller"
        case "low-contrast":
            cause = f"has a contrast of {_down(value, 1)}:1 with what is behind it"
            return cause, f"change one of the colours, to reach {LEAST_CONTRAST}:1"
        case "covered-text":
            return "is covered by a later layer", "move one of them, or put the text's layer last"
        case "hairline":
            cause = f"has a line that prints {_down(value, 2)} pt wide, and may vanish"
            return cause, f"thicken it, or print it larger, to reach {LEAST_LINE} pt"
        case "small-text":
            cause = f"has text that prints at {_down(value, 1)} pt, which is too small to read"
            larger = f"make its box larger, to reach {SMALLEST_TYPE:g} pt"
            return cause, f"{larger}; if nobody has to read it, add `decorative: yes`"
        case "low-resolution":
            cause = f"prints at {_down(value, 0)} dpi, and will look blurred"
            return cause, f"use one with more pixels, or print it smaller, to reach {LEAST_DPI} dpi"


def _down(value: float, places: int) -> str:
    """Rounds down, so that a value just under the limit is not shown as the limit itself."""
    return f"{math.floor(value * 10**places + 1e-6) / 10**places:g}"
