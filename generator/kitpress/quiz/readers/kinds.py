"""Finds a text file's format from its content. Its name is used only when that is unclear."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from pathlib import PurePath

from kitpress.diagnostics import Report
from kitpress.quiz.readers.reading import Reading

TextReader = Callable[[str, str, Report], Reading]  # takes the text and the file's name

_SAMPLE = 20_000  # characters
_XML = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|quiz\b)")
_GIFT = re.compile(r"(?<![\\{])\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])|^\$CATEGORY:|^::.*::", re.M)
_BY_SUFFIX = {".gift": "gift", ".xml": "moodle_xml"}


def text_reader(text: str, file: str) -> TextReader | None:
    """Returns the reader for this text, or None for a table."""
    module = _format(text[:_SAMPLE], PurePath(file).suffix.lower())
    return import_module(f"{__package__}.{module}").read if module else None


def _format(text: str, suffix: str) -> str | None:
    if _XML.match(text):
        return "moodle_xml"
    blocks = [
        block
        for block in re.split(r"\n\s*\n", re.sub(r"(?m)^[ \t]*//.*", "", text))
        if block.strip()
    ]
    gifts = sum(bool(_GIFT.search(block)) for block in blocks)
    if gifts > 1 and gifts * 3 >= len(blocks):
        return "gift"
    if suffix != ".gift" and _is_table(text, 0.5 if suffix in (".csv", ".tsv") else 0.8):
        return None
    if gifts and gifts * 3 >= len(blocks):
        return "gift"
    return "typed" if _is_typed(text) else _BY_SUFFIX.get(suffix)


def _is_table(text: str, share: float) -> bool:
    """Checks whether some separator splits that share of the rows into equally many cells."""
    for separator in ",;\t|":
        try:
            rows = [row for row in csv.reader(io.StringIO(text), delimiter=separator) if row]
        except csv.Error:
            continue
        # In typed questions a tab only indents, or follows a label.
        if separator == "\t":
            rows = [row[:1] if len(row) == 2 and len(row[0].strip()) < 4 else row for row in rows]
        widths = Counter(len(row) for row in rows if len(row) > 1)
        if len(rows) > 1 and max(widths.values(), default=0) > share * len(rows):
            return True
    return False


def _is_typed(text: str) -> bool:
    from kitpress.quiz.readers.typed import lines

    rows = [row for line in text.split("\n") if (row := lines.tidy(line))]
    labelled = sum(
        bool(lines.start(row) or lines.option(row) or lines.answer(row)) for row in rows[:200]
    )
    return labelled * 4 > min(len(rows), 200)
