"""Finds a text file's format from its content. Its name is used only when that is unclear."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import PurePath

from kitpress.diagnostics import Report
from kitpress.quiz.readers.reading import Reading

TextReader = Callable[[str, str, Report], Reading]  # takes the text and the file's name

_SAMPLE = 20_000  # characters
_XML = re.compile(r"\s*<(\?xml|!--|!DOCTYPE|quiz\b)")
_GIFT = re.compile(r"(?<![\\{])\{\s*([=~#]|(T|F|TRUE|FALSE)\s*[#}])|^\$CATEGORY:|^::.*::", re.M)
_CLOZE = re.compile(r"\{\{c\d+(,\d+)*::")
_BLACKBOARD = re.compile(r"^M[CA]\t.*\t(in)?correct\s*$", re.I | re.M)
_ANKI_HEADER = re.compile(r"#(separator|html):")
_MARKDOWN = (".md", ".markdown")
_BY_SUFFIX = {".gift": "gift", ".xml": "moodle_xml"}


def text_reader(text: str, file: str, key: str | None = None) -> TextReader | None:
    """Returns the reader for this text, or None for a table."""
    module = _format(text[:_SAMPLE], PurePath(file).suffix.lower())
    if not module:
        return None
    reader = import_module(f"{__package__}.{module}")
    return partial(reader.read, **({"key": key} if module == "typed" else {}))


def _format(text: str, suffix: str) -> str | None:
    if _CLOZE.search(text) and suffix not in (*_BY_SUFFIX, *_MARKDOWN):
        return "anki"
    if _ANKI_HEADER.match(text) or _BLACKBOARD.search(text):
        return None
    if _XML.match(text) and suffix not in _MARKDOWN:
        return "moodle_xml"
    if is_gift(text):
        return "gift"
    if suffix not in (".csv", ".tsv") and _has_labelled_answers(text):
        return "typed"
    if suffix != ".gift" and _is_table(text, 0.5 if suffix in (".csv", ".tsv") else 0.8):
        return None
    if is_gift(text, least=1):
        return "gift"
    return _typed_format(text, 0.05 if suffix in _MARKDOWN else 0.25) or _BY_SUFFIX.get(suffix)


def is_gift(text: str, least: int = 2) -> bool:
    """Checks whether a good part of the paragraphs, and at least so many, are written in GIFT."""
    bare = re.sub(r"(?m)^[ \t]*//.*", "", text[:_SAMPLE])
    blocks = [block for block in re.split(r"\n\s*\n", bare) if block.strip()]
    gifts = sum(bool(_GIFT.search(block)) for block in blocks)
    return gifts >= least and gifts * 3 >= len(blocks)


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


def _has_labelled_answers(text: str) -> bool:
    """Checks whether most lines end with `Answer: …`, so that their commas are only commas."""
    from kitpress.quiz.readers.typed import lines
    from kitpress.quiz.readers.typed.arranging import front_and_back

    rows = [row for line in text.split("\n")[:200] if (row := lines.tidy(line))]
    answered = sum(bool(lines.before_answer(row)[1:] or front_and_back(row)) for row in rows)
    return answered * 2 > len(rows) and not any(
        "\t" in row for row in rows[:1] if not lines.start(row)
    )


def _typed_format(text: str, least: float) -> str | None:
    """`least` is the share of the lines that must have a label, or be a question."""
    from kitpress.quiz.readers.typed import flash_cards, habits, lines

    rows = [row for line in text.split("\n") if (row := lines.tidy(line.replace("**", "")))][:200]
    if habits.has_sides(rows[len(rows) % 2 :]):
        return "typed"
    if flash_cards.separator_of(rows):
        return "typed.flash_cards"
    bare = (row.lstrip("#> ") for row in rows)
    # Options with no labels leave only the question to show the form, so it counts for them too.
    asking = sum(
        row.endswith(lines.QUESTION_MARKS) and not re.search("[,;|\t]", row) for row in rows
    )
    labelled = asking + sum(
        bool(lines.start(row) or lines.option(row) or lines.answer(row) or lines.unmarked(row)[1])
        or row.startswith("<details")
        or (row.endswith("?") and "," not in row)
        or row[:1] in ("+", "=")
        for row in bare
    )
    return "typed" if labelled > least * len(rows) else None
