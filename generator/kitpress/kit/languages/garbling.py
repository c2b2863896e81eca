"""What a spreadsheet does to letters when it opens or saves a CSV file in the wrong encoding."""

import re

# A question mark stands for each letter that the encoding lacked.
_LOST = re.compile(r"\?{3}|\ufffd|[a-z]\?+[a-z]|^[\W\d]*\?\?[\W\d]*$")
_PLACEHOLDER = re.compile(r"\{[^{}]*\}")
_ADDRESS = re.compile(r"\S*/\S*")
_AS_BYTES = {
    ord(sign): code
    for code in range(0x80, 0xA0)
    if (sign := bytes([code]).decode("cp1252", "ignore"))
}
# Real words can pass for UTF-8, as "É’" does, but they do not hold these.
_TELLTALE = re.compile(r"[Â-ÅÐÑØÙ][\x80-\xbf]|[à-ï][\x80-\xbf]{2}|(?:[Æ-ß][\x80-\xbf]){2}")


def ungarbled(text: str) -> str:
    """`é` for `Ã©`, which is UTF-8 that was taken for a Western code page. Other text is kept."""
    narrow = text.translate(_AS_BYTES)
    try:
        return narrow.encode("latin-1").decode() if _TELLTALE.search(narrow) else text
    except UnicodeError:
        return text


def has_lost_letters(source: str, text: str) -> bool:
    ours, theirs = (_ADDRESS.sub("", _PLACEHOLDER.sub("", one)) for one in (source, text))
    if _LOST.search(theirs) and not _LOST.search(ours):
        return True
    # Some programs drop a few of the bytes too, and then the text cannot be restored.
    return ungarbled(text) != text or len(_TELLTALE.findall(text.translate(_AS_BYTES))) > 2
