"""Questions as people type them: as plain text, in Markdown or in Word. Aiken is one such form."""

from kitpress.diagnostics import Report, Span
from kitpress.quiz.readers.reading import Reading
from kitpress.quiz.readers.typed.lines import Line
from kitpress.quiz.readers.typed.markdown import is_markdown, markdown_lines
from kitpress.quiz.readers.typed.quiz import read_lines


def read(text: str, file: str, report: Report, key: str | None = None) -> Reading:
    kind = "Markdown" if is_markdown(text, file) else "typed questions"
    return read_lines(text_lines(text, file, report), kind, key, report)


def text_lines(text: str, file: str, report: Report) -> list[Line]:
    if is_markdown(text, file):
        return markdown_lines(text, file, report)
    return [Line(line, Span(file, number)) for number, line in enumerate(text.split("\n"), 1)]
