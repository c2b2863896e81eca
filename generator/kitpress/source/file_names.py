"""Converts file names where a computer's locale is not UTF-8."""

import os


def on_disk(name: str) -> str:
    """Returns the name to store. It is in UTF-8 if the locale lacks one of its letters."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="surrogateescape"))
    return name


def as_text(name: str) -> str:
    """Returns the name as printable text. Bytes that the locale cannot read are read as UTF-8."""
    return name.encode(errors="surrogateescape").decode(errors="replace")
