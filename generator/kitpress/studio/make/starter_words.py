"""Rewrites a new game in the page's language, so that it is not a translation of an English one."""

import csv
import io
import re
from collections.abc import Mapping
from pathlib import Path

from kitpress.diagnostics import Span
from kitpress.kit import KIT_FILE
from kitpress.source import Folder, write_together
from kitpress.source.editor import with_value
from kitpress.studio.words import studio_words

# A line of YAML or Markdown: its marks and key, its text, and any quotes and comment.
_LINE = re.compile(
    r"""(?m)^(?P<start> *(?:(?:[-#>]+|\d+\.) +)?(?:[a-z_\d]+: +)?(?P<quote>"?))"""
    r"""(?P<text>.+?)(?P<end>(?P=quote)(?: {2,}# .*)?\r?)$"""
)


def translate_starter(folder: Path, language: str, *, has_example: bool) -> None:
    """Replaces each text that the studio has a translation for. The user's messages stay."""
    if not (words := studio_words(language, "starters/*.po")):
        return
    source, files = Folder(folder), {}
    by_ending = {".yaml": _lines, ".md": _lines, ".csv": _cells if has_example else None}
    for name in source.content_names():
        if translate := by_ending.get(Path(name).suffix):
            file = source.read(name, Span(name))
            file = file.with_text(translate(file.text(), words))
            if name == KIT_FILE:
                file = with_value(file, ["language"], language)
            files[folder / name] = file.data
    write_together(files)


def _lines(text: str, words: Mapping[str, str]) -> str:
    return _LINE.sub(lambda m: m["start"] + words.get(m["text"], m["text"]) + m["end"], text)


def _cells(text: str, words: Mapping[str, str]) -> str:
    headings, *rows = csv.reader(io.StringIO(text))
    translated = ([words.get(cell, cell) for cell in row] for row in rows)
    csv.writer(out := io.StringIO(), lineterminator="\n").writerows([headings, *translated])
    return out.getvalue()
