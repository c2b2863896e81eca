"""Questions from JSON and YAML. Each record becomes a row, which the table reader then reads."""

import re
from collections.abc import Callable
from pathlib import PurePath

from kitpress.diagnostics import Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.reading import Reading

_SAMPLE = 20_000  # characters
_JSON = re.compile(r'\s*(```\w*\s*)?(\[\s*)*\{\s*"|\s*(\[\s*\]|\{\s*\})\s*$')
_YAML = re.compile(
    r"^questions: *(\[|(#.*)?\n(\s*#.*\n)*\s*-\s+\{?\w+:)|^ *- +\{?(id|text|question): ", re.M
)
_OTHER_SUFFIXES = (".md", ".markdown", ".xml", ".gift")


def record_reader(
    text: str, file: str
) -> Callable[[str, str, ReadOptions, Report], Reading] | None:
    """Returns the reader for JSON or for YAML, or None if the text is neither."""
    suffix, sample = PurePath(file).suffix.lower(), text[:_SAMPLE]
    named_yaml = suffix in (".yaml", ".yml")
    is_json = not named_yaml and bool(_JSON.match(sample))
    is_json = is_json or (suffix in (".json", ".jsonl") and sample.lstrip().startswith(("[", "{")))
    if not (is_json or named_yaml or (suffix not in _OTHER_SUFFIXES and _YAML.search(sample))):
        return None
    # Imported here because most question files are of other kinds.
    from kitpress.quiz.readers.records import formats

    return formats.read_json_bank if is_json else formats.read_yaml_bank
