"""Reads results tables into papers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from kitpress.diagnostics import Report, Span
from kitpress.quiz.results.marking import Marking, Test

# The answers to an open question. A blank one is "".
TICK, CROSS = "✓", "✗"


@dataclass(frozen=True, slots=True)
class Paper:
    """One pupil's test. Papers with the same `site` and `pupil` are partners."""

    site: str  # "" if there is none. One site has one spelling in all papers.
    pupil: str  # made uniform: 007 is 7
    test: Test
    groups: Mapping[str, str]  # with `site`; a blank one is left out. Sex is `female` or `male`.
    answers: Mapping[str, str]  # by question id: sorted letters such as "B" or "AC"; "" if blank
    span: Span


def read_papers(files: Sequence[Path], marking: Marking, report: Report) -> list[Paper]:
    """Reads every file. A row with a mistake is reported, and is left out."""
    raise NotImplementedError
