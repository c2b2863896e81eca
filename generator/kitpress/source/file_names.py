"""Converts file names that a computer would refuse: for its locale, or for their length."""

import os
from pathlib import PurePath, PureWindowsPath
from typing import TypeVar

_P = TypeVar("_P", bound=PurePath)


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


def of_any_length(path: _P) -> _P:
    """Returns a resolved path in the form for which Windows has no limit of 260 characters."""
    if not isinstance(path, PureWindowsPath) or path.drive.startswith("\\\\?"):
        return path
    is_on_network = path.drive.startswith("\\")
    return type(path)(rf"\\?\UNC{str(path)[1:]}" if is_on_network else rf"\\?\{path}")
