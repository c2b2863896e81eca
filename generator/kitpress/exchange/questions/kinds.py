"""Tells a text file's format from what is in it."""

import re
from collections.abc import Callable
from pathlib import PurePath

from kitpress.diagnostics import Report
from kitpress.exchange.questions.reading import Reading

TextReader = Callable[[str, str, Report], Reading]  # takes the text and the file's name

_YAML = re.compile(r"^(questions:\s*(#.*|\[.*)?$|- +\{?(id|text|topic|level): )", re.MULTILINE)


def text_reader(text: str, file: str) -> TextReader | None:
    """The reader for this text, or None for a table."""
    if _YAML.search(text) or PurePath(file).suffix.lower() in (".yaml", ".yml"):
        from kitpress.exchange.questions import bank

        return bank.read
    return None
