"""File names on a computer whose locale is not UTF-8, or that were made on one."""

import os


def on_disk(name: str) -> str:
    """Where the locale lacks a letter of the name, it is stored in UTF-8, as on other computers."""
    try:
        os.fsencode(name)
    except UnicodeEncodeError:
        return os.fsdecode(name.encode(errors="surrogateescape"))
    return name


def as_text(name: str) -> str:
    """Fit for a title. Bytes that the locale could not read are read as UTF-8, if they can be."""
    return name.encode(errors="surrogateescape").decode(errors="replace")
