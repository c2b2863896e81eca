"""The ways in which a table's keys might be read, shown so that a user can tell them apart."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from kitpress.diagnostics import Diagnostic, Report
from kitpress.quiz.question import Question
from kitpress.quiz.readers.files import read_question_file
from kitpress.quiz.readers.reading import ReadOptions
from kitpress.quiz.readers.tables import KEYS
from kitpress.source import File
from kitpress.studio.deck.table import Place, place_of

_Answers = Mapping[Place, tuple[str, ...]]


def key_choices(file: File, options: ReadOptions, doubt: Diagnostic) -> list[dict[str, Any]]:
    """Each reading that works for the doubtful row, with what it makes of a few telling rows."""
    doubtful, texts = place_of(doubt.span), dict[Place, str]()
    readings: dict[str, _Answers] = {}
    for key in (key for key in KEYS if (key == "first") == (doubt.code == "no-keys")):
        found = {place_of(one.span): one for one in _read(file, replace(options, key=key))}
        if doubtful in found:
            texts |= {place: one.text for place, one in found.items()}
            answers = {place: one.answers for place, one in found.items()}
            # Of two that agree on every row, the later is the more exact name.
            readings = {old: own for old, own in readings.items() if own != answers}
            readings[key] = answers
    rows = _telling_rows(doubtful, readings.values())
    return [
        {"key": key, "rows": [{"text": texts[at], "answers": own.get(at, ())} for at in rows]}
        for key, own in readings.items()
    ]


def _read(file: File, options: ReadOptions) -> list[Question]:
    with (report := Report()).gathering():
        return read_question_file(file, options, report).questions
    return []


def _telling_rows(first: Place, readings: Iterable[_Answers]) -> list[Place]:
    """Enough that no two readings look alike, or a right-looking click could give wrong keys."""
    rows = [first]
    for one, other in combinations(readings, 2):
        differing = [at for at in sorted({*one, *other}) if one.get(at) != other.get(at)]
        if not set(differing) & set(rows):
            rows.append(differing[0])
    return rows
