"""Makes the different spellings of one code or one place equal."""

import re
import unicodedata

_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_JOINERS = re.compile("[\u200c\u200d]")  # these shape some scripts, so a name keeps them
_DASHES = re.compile("[\u2010-\u2015\u2212]")
_SPACES = re.compile(r"(?<!\d) | (?!\d)")
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0+$")


def ascii_digits(text: str) -> str:
    return text if text.isascii() else re.sub(r"\d", lambda digit: str(int(digit[0])), text)


def tidy(text: str) -> str:
    """Returns a cell with single spaces, and without marks that cannot be seen."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split()).lstrip("'")


def uniform(text: str) -> str:
    """Returns `a7` for `A 007`. Signs stay, because 1-12 and 11-2 are different codes."""
    plain = ascii_digits(unicodedata.normalize("NFKC", tidy(_JOINERS.sub("", text)))).casefold()
    plain = _WHOLE_NUMBER.sub(r"\1", _SPACES.sub("", _DASHES.sub("-", plain)))
    return _LEADING_ZEROS.sub("", plain)
