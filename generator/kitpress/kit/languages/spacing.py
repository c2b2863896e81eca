"""Keeps the spaces around a text such as " and ", which translators and tools easily lose."""

import unicodedata

from kitpress.kit.languages.catalog import Translation

NO_SPACE = "{nospace}"  # a translator types it at an end that must touch the next word


def with_spaces_of(source: str, text: str) -> str:
    """Adds a space at each end where the source has one, unless the text needs none there."""
    if source[:1].isspace() and _needs_space(text[:1]) and not text.startswith(NO_SPACE):
        text = source[0] + text
    if source[-1:].isspace() and _needs_space(text[-1:]) and not text.endswith(NO_SPACE):
        text += source[-1]
    return text


def _needs_space(character: str) -> bool:
    """Chinese and Japanese have no spaces between words. Korean is also wide, but has them."""
    if not character or character.isspace():
        return False
    is_wide = unicodedata.east_asian_width(character) in ("W", "F")
    return not is_wide or unicodedata.name(character, "").startswith("HANGUL")


def as_printed(entry: Translation) -> Translation:
    text = with_spaces_of(entry.source, entry.text).removeprefix(NO_SPACE).removesuffix(NO_SPACE)
    return entry if text == entry.text else entry._replace(text=text)
