"""Limits that files of every kind share. Each is checked before the work that it would swell."""

from kitpress.diagnostics import InputError, Span, fault

MAX_LINES = 500_000
MAX_TEXT = 20_000  # characters in one value, cell or paragraph
MAX_TAGS = 1_000_000


def too_long(span: Span) -> InputError:
    message = f"this text has more than {MAX_TEXT:,} characters"
    return fault(span, "too-large", message, "split it, or look for a quote that is not closed")


def with_plain_line_ends(text: str, file: str) -> str:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.count("\n") > MAX_LINES:
        message = f"this file has more than {MAX_LINES:,} lines"
        raise fault(Span(file), "too-large", message, "split it")
    return text


def refuse_many_tags(count: int, file: str, most: int = MAX_TAGS) -> None:
    """In memory, an XML tag takes fifty times the room that it does in its file."""
    if count > most:
        message = f"this file holds more than {most:,} XML tags"
        raise fault(Span(file), "too-large", message, "copy what you need to a new file")
