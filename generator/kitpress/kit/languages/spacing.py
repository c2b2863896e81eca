"""The spaces around a text such as " and " are easily lost, and then words run together."""

import unicodedata

from kitpress.kit.languages.entries import Entry

NO_SPACE = "{nospace}"  # a translator types it at an end that must touch the next word


def with_spaces_of(source: str, text: str) -> str:
    """With a space at each end where the source has one, unless the text needs none there."""
    if source[:1].isspace() and _needs_space(text[:1]) and not text.startswith(NO_SPACE):
        text = source[0] + text
    if source[-1:].isspace() and _needs_space(text[-1:]) and not text.endswith(NO_SPACE):
        text += source[-1]
    return text


def _needs_space(sign: str) -> bool:
    """Chinese and Japanese put none between words. Korean is as wide, but does."""
    if not sign or sign.isspace():
        return False
    is_wide = unicodedata.east_asian_width(sign) in ("W", "F")
    return not is_wide or unicodedata.name(sign, "").startswith("HANGUL")


def as_printed(entry: Entry) -> Entry:
    text = with_spaces_of(entry.source, entry.text).removeprefix(NO_SPACE).removesuffix(NO_SPACE)
    return entry if text == entry.text else entry._replace(text=text)
