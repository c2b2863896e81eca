"""A shaped text that knows where it was written, and so can say what is wrong with it."""

import math
import unicodedata
from dataclasses import dataclass

from kitpress.diagnostics import MoreRoom, Report, Shorten, Span, Subject
from kitpress.frame import Colour
from kitpress.kit import Message
from kitpress.source import Scalar
from kitpress.text import Lines, Paragraph

SMALLEST_TYPE = 8.0
SHRINK_STEP = 0.5


@dataclass(slots=True)
class Passage:
    paragraph: Paragraph
    size: float
    colour: Colour
    sources: list[Scalar]
    asked_at: Span  # the template or document that prints it

    def size_at(self, shrink: float, floor: float = SMALLEST_TYPE) -> float:
        """The size after losing `shrink` points. Some scripts need more than the design gives."""
        return max(self.size - shrink, min(floor, self.size), self.paragraph.smallest_size)

    def wrap(self, width: float) -> Lines:
        return self.paragraph.wrap(width, self.size_at(0))

    def _origin(self, holding: str = "") -> tuple[Span, str]:
        """The place and name of the message to mend: the longest one that holds the text."""
        messages = [source for source in self.sources if isinstance(source, Message)]
        if not messages:
            return self.asked_at, f"'{self.paragraph.text[:30]}'"
        message = max(messages, key=lambda message: (holding in message, len(message)))
        return message.span, message.id

    def report_missing_glyphs(self, report: Report) -> None:
        missing = self.paragraph.missing
        span, name = self._origin(missing[0])
        listed = ", ".join(map(_describe, missing[:4])) + (", …" if len(missing) > 4 else "")
        hint = "remove it, or put a font that has it in the kit's fonts folder"
        report.error(span, "missing-glyph", f"{name} has {listed}, which no font can print", hint)

    def report_wide_word(self, word: str, width: float, size: float, report: Report) -> None:
        span, name = self._origin(word)
        shown = word if len(word) <= 40 else f"{word[:40]}…"
        report.error(
            span,
            "text-overflow",
            f"{name} has the word '{shown}', which at {size:g} pt is wider than its {width:.0f} mm",
            "use a shorter word, or put a hyphen where it may break",
        )

    def report_overflow(self, lines: Lines, size: float, excess: float, report: Report) -> None:
        span, name = self._origin()
        fit = max(0, lines.count - math.ceil(excess / (lines.height / lines.count)))
        length = len(self.paragraph.text)
        surplus = max(5, 5 * math.ceil(length * (lines.count - fit) / lines.count / 5))
        needs = f"{name} needs {lines.count} line{'s' * (lines.count != 1)} at {size:g} pt"
        shorten = Shorten(surplus) if fit else "shorten the texts here"
        message, room = f"{needs}; {fit} fit{'s' * (fit == 1)}", MoreRoom(str(self.asked_at))
        report.error(span, "text-overflow", message, shorten, room, subject=Subject(name))


def _describe(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"'{character}' ({code})" if character.isprintable() else code
