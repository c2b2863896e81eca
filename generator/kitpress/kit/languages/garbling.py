"""Finds letters that were damaged by opening or saving a CSV file in the wrong encoding."""

import re

# A question mark stands for each letter that the encoding lacked.
_LOST = re.compile(r"\?{3}|\ufffd|[a-z]\?+[a-z]|^[\W\d]*\?\?[\W\d]*$")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_ADDRESS = re.compile(r"\S*/\S*")
_AS_BYTES = {
    ord(character): code
    for code in range(0x80, 0xA0)
    if (character := bytes([code]).decode("cp1252", "ignore"))
}
# Real words can pass for UTF-8, as "É’" does, but they never have these sequences.
_MISREAD_UTF8 = re.compile(r"[Â-ÅÐÑØÙ][\x80-\xbf]|[à-ï][\x80-\xbf]{2}|(?:[Æ-ß][\x80-\xbf]){2}")


def ungarbled(text: str) -> str:
    """Repairs UTF-8 that was read as a Western code page: `Ã©` becomes `é`."""
    narrow = text.translate(_AS_BYTES)
    try:
        return narrow.encode("latin-1").decode() if _MISREAD_UTF8.search(narrow) else text
    except UnicodeError:
        return text


def has_lost_letters(source: str, text: str) -> bool:
    before, after = (_ADDRESS.sub("", _PLACEHOLDER.sub("", words)) for words in (source, text))
    if _LOST.search(after) and not _LOST.search(before):
        return True
    # Some programs drop a few of the bytes too, and then the text cannot be restored.
    return ungarbled(text) != text or len(_MISREAD_UTF8.findall(text.translate(_AS_BYTES))) > 2
