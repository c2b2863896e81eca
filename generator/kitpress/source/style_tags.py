"""Writes formatting as tags such as `{bold}not{/bold}`, which kits, cards and translators use."""

import re
from collections.abc import Iterator
from typing import Any

from kitpress.source.rich_text import PLAIN, Style, pieces_of, rich, with_styles

TAGS = ("bold", "italic", "underline", "sup", "sub")

_MAX_DEPTH = 10
_TAG = re.compile(rf"\{{(/?)({'|'.join(TAGS)})\}}")


def tags_of(style: Style) -> list[str]:
    return [name for name in TAGS if name == style.shift or getattr(style, name, False)]


def tag_fields(name: str) -> dict[str, Any]:
    """Returns the fields of a style that this tag sets."""
    return {"shift": name} if name in ("sup", "sub") else {name: True}


def with_tags(text: str) -> str:
    """Returns the text with tags for its formatting. Colours have no tags, and are lost."""
    written: list[str] = []
    opened: list[str] = []
    for words, style in (*pieces_of(text), ("", PLAIN)):
        if style.sign:
            continue
        wanted = tags_of(style)
        while not set(opened) <= set(wanted):
            written.append(f"{{/{opened.pop()}}}")
        new = [name for name in wanted if name not in opened]
        opened += new
        written += [*(f"{{{name}}}" for name in new), words]
    return "".join(written)


def split_at_tags(text: str) -> Iterator[tuple[str, str]]:
    """Yields each stretch of words with the tag after it. Tags that do not pair up are words."""
    opened: list[re.Match[str]] = []
    paired = []
    for tag in _TAG.finditer(text):
        if not tag[1]:
            opened.append(tag)
        elif any(first[2] == tag[2] for first in opened[-_MAX_DEPTH:]):
            while (first := opened.pop())[2] != tag[2]:
                pass
            paired += [first, tag]
    start = 0
    for tag in sorted(paired, key=re.Match.start):
        yield text[start : tag.start()], tag[0]
        start = tag.end()
    yield text[start:], ""


def from_tags(text: str) -> str:
    """Returns the formatted text that the tags describe. Its characters are the plain form."""
    if "{/" not in text:
        return text
    pieces, styles = [], [PLAIN]
    for words, tag in split_at_tags(text):
        pieces.append((words, styles[-1]))
        if tag.startswith("{/"):
            styles.pop()
        elif tag:
            styles.append(styles[-1]._replace(**tag_fields(tag[1:-1])))
    return rich(pieces)


def with_shift_tags(text: str) -> str:
    """Returns a cell of a kit, where bold and the like are only the look of the sheet."""
    pieces = pieces_of(text)
    if not any(style.shift for _, style in pieces):
        return text
    return with_tags(with_styles(text, lambda style: Style(shift=style.shift, sign=style.sign)))
