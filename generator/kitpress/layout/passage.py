"""A shaped text that knows where it was written, and can report what is wrong with it."""

import math
import unicodedata

from kitpress.diagnostics import MoreRoom, Remedy, Report, Shorten, Span, Subject
from kitpress.frame import Colour
from kitpress.kit import Message
from kitpress.source import Scalar
from kitpress.text import Lines, Paragraph
from kitpress.text.wanted_fonts import font_for_missing

SMALLEST_TYPE = 8.0
SHRINK_STEP = 0.5


class Passage:
    __slots__ = ("_messages", "_subjects", "asked_at", "colour", "paragraph", "size")

    def __init__(
        self, paragraph: Paragraph, size: float, colour: Colour, sources: list[Scalar], at: Span
    ) -> None:
        self.paragraph, self.size, self.colour = paragraph, size, colour
        self.asked_at = at  # the template or document that prints it
        self._messages = [source for source in sources if isinstance(source, Message)]
        # People know a message with placeholders by how it reads once they are filled in.
        self._subjects = tuple(
            [Subject(text.id, paragraph.text if "{" in text else text) for text in self._messages]
        )

    def size_at(self, shrink: float, floor: float = SMALLEST_TYPE) -> float:
        """Returns the size after losing `shrink` points. Some scripts need a larger size."""
        return max(self.size - shrink, min(floor, self.size), self.paragraph.smallest_size)

    def wrap(self, width: float, size: float = 0.0) -> Lines:
        """Breaks it into lines. Each line that is drawn from them knows its messages."""
        return self.paragraph.wrap(width, size or self.size_at(0), self._subjects)

    def report_missing_glyphs(self, report: Report, language: str) -> None:
        missing = self.paragraph.missing
        listed = ", ".join(map(_describe, missing[:4])) + (", …" if len(missing) > 4 else "")
        font = font_for_missing(missing, language)
        hint = font or "remove it, or install a font that has it on this computer"
        cause = f"has {listed}, which no font can print"
        self._report(report, "missing-glyph", cause, hint, about=missing[0])

    def report_wide_word(self, word: str, width: float, size: float, report: Report) -> None:
        shown = word if len(word) <= 40 else f"{word[:40]}…"
        cause = f"has the word '{shown}', which at {size:g} pt is wider than its {width:.0f} mm"
        hint = "use a shorter word, or put a hyphen where it may break"
        self._report(report, "text-overflow", cause, hint, about=word)

    def report_overflow(self, lines: Lines, size: float, excess: float, report: Report) -> None:
        fit = max(0, lines.count - math.ceil(excess / (lines.height / lines.count)))
        length = len(self.paragraph.text)
        surplus = max(5, 5 * math.ceil(length * (lines.count - fit) / lines.count / 5))
        needs = f"{lines.count} line{'s' * (lines.count != 1)} at {size:g} pt"
        cause = f"is too long: it needs {needs}, and there is room for {fit or 'none'}"
        shorten = Shorten(surplus) if fit else "shorten the texts here"
        self._report(report, "text-overflow", cause, shorten, MoreRoom(str(self.asked_at)))

    def _report(
        self, report: Report, code: str, cause: str, *remedies: Remedy, about: str = ""
    ) -> None:
        """Reports an error at the message to fix: the longest one that contains `about`."""
        span, subject = self.asked_at, Subject("", self.paragraph.text)
        if pairs := list(zip(self._messages, self._subjects, strict=True)):
            message, subject = max(pairs, key=lambda pair: (about in pair[0], len(pair[0])))
            span, subject = message.span, Subject(subject.id, str(subject.words))
        report.error(span, code, f"the text {subject} {cause}", *remedies, subject=subject)


def _describe(character: str) -> str:
    code = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return f"'{character}' ({code})" if character.isprintable() else code
