"""Questions as people type them, numbered or not. Aiken is the strictest such form."""

from kitpress.diagnostics import Report
from kitpress.quiz.readers.reading import Reading
from kitpress.quiz.readers.typed.keys import settle
from kitpress.quiz.readers.typed.outline import outline


def read(text: str, file: str, report: Report) -> Reading:
    items = outline(text, file, report)
    is_aiken = bool(items) and all(item.number is None and item.is_aiken for item in items)
    reading = Reading("Aiken" if is_aiken else "typed questions")
    for item in items:
        reading.belongs_to |= dict.fromkeys(item.stray_lines, item.draft.span)
        with report.gathering():
            settle(item).add_to(reading, report)
    return reading
