"""Finds a "not" that a translation seems to have lost, with the words in negations.yaml."""

import re
import unicodedata
from functools import cache
from pathlib import Path
from typing import cast

from kitpress.source import File
from kitpress.source.yaml_tree import read_fields

_FILE = Path(__file__).with_name("negations.yaml")
# Arabic's vowel signs and hamzas, which writers often leave out, and marks that cannot be seen.
_IGNORED = re.compile("[\u0640\u064b-\u0655\u200b-\u200f\u2060]")


def lost_negation(source: str, text: str, source_language: str, language: str) -> str:
    """Returns the source's negative word, if the text has none. Unknown languages give ""."""
    plain, negative = _pattern(source_language, "plain"), _pattern(language, "plain", "also")
    if not (plain and negative):
        return ""
    found = next(filter(plain.fullmatch, _words(source, source_language)), "")
    if not found or any(map(negative.fullmatch, _words(text, language))):
        return ""
    return unicodedata.normalize("NFC", found)


def _bare(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold().replace("’", "'"))
    return _IGNORED.sub("", letters)


def _words(text: str, tag: str) -> list[str]:
    """Splits at all but letters, their marks and apostrophes. `\\w` would split at a vowel sign."""
    if lookalikes := _lists(tag).get("but-not"):
        text = re.sub(
            "|".join(re.escape(word.strip()) for word in lookalikes.split(",")),
            " ",
            text,
            flags=re.IGNORECASE,
        )
    kept = (c if c == "'" or unicodedata.category(c)[0] in "LM" else " " for c in _bare(text))
    return [word.strip("'") for word in "".join(kept).split()]


@cache
def _pattern(tag: str, *lists: str) -> re.Pattern[str] | None:
    if not (known := _lists(tag)):
        return None
    words = (_bare(word.strip()) for name in lists for word in known[name].split(","))
    return re.compile("|".join(re.escape(word).replace(r"\*", ".*") for word in words))


def _lists(tag: str) -> dict[str, str]:
    """A tag that names a script, such as hi-Latn, is not written with the usual letters."""
    language, *rest = tag.split("-")
    return {} if any(len(part) == 4 for part in rest) else _known().get(language, {})


@cache
def _known() -> dict[str, dict[str, str]]:
    languages = read_fields(File(_FILE.name, _FILE.read_bytes()))
    return cast("dict[str, dict[str, str]]", languages)
