"""The studio's own words in its other languages, from locales/<language>/."""

from functools import cache
from pathlib import Path

from kitpress.diagnostics import Report, Span
from kitpress.kit.languages.po_file import read_po
from kitpress.source import Folder

_LOCALES = Path(__file__).with_name("locales")


def studio_languages() -> list[str]:
    return ["en", *sorted(folder.name for folder in _LOCALES.iterdir() if folder.is_dir())]


def studio_words(language: str, files: str) -> dict[str, str]:
    """Returns the translations in the files that match, such as `kits/*.po`, by their English."""
    return _read(language, files) if language in studio_languages() else {}


@cache
def _read(language: str, files: str) -> dict[str, str]:
    folder = Folder(_LOCALES)
    entries = (
        entry
        for name in folder.names(f"{language}/{files}")
        for entry in read_po(folder.read(name, Span(name)), Report())[1]
    )
    return {entry.source: entry.text for entry in entries if entry.state in ("draft", "reviewed")}
