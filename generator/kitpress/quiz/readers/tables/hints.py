"""Tries each suggested option on the whole file, and keeps only those that work."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from kitpress.diagnostics import Choose, Diagnostic, Remedy, Report
from kitpress.quiz.question import Question
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.reading import DOUBTS

# These show that an option is wrong. A blank key, for example, is an error with any option.
_FAILURES = {*DOUBTS, "bad-key", "too-few-options"}
_SHOWN = 2
_LONGEST = 40  # characters of a text that is shown


def with_tried_hints(
    report: Report, options: ReadOptions, read: Callable[[ReadOptions, Report], list[Question]]
) -> list[Diagnostic]:
    """Returns the diagnostics. Each hint that is left says which questions it would give."""

    @cache
    def tried(remedy: Remedy, given: ReadOptions) -> tuple[Remedy, ...]:
        if not isinstance(remedy, Choose) or not remedy.value:
            return (remedy,)
        if remedy.option == "columns":
            changed = replace(given, columns=str(remedy.value))
        elif remedy.option == "key":
            changed = replace(given, key=str(remedy.value))
        else:
            return (remedy,)
        questions = read(changed, found := Report())
        failures = [error for error in found.errors if error.code in _FAILURES]
        if questions and not failures:
            return (replace(remedy, purpose=f"{remedy.purpose} (so that {_preview(questions)})"),)
        if changed.key or {error.code for error in failures} != {"ambiguous-key"}:
            return ()
        ways = (way for way in failures[0].remedies if isinstance(way, Choose) and way.value)
        keys = [
            key
            for way in ways
            for key in tried(replace(way, purpose="with those columns"), changed)
        ]
        return (remedy, *keys) if keys else ()

    def checked(error: Diagnostic) -> Diagnostic:
        remedies = [kept for remedy in error.remedies for kept in tried(remedy, options)]
        return error.with_remedies(*remedies)

    return [checked(found) if found.code in _FAILURES else found for found in report]


def _preview(questions: list[Question]) -> str:
    return ", and ".join(
        f"{_quoted(question.text)} has the answer {_quoted(' + '.join(question.answers))}"
        + (f" among {len(question.options)} options" if question.options else "")
        for question in questions[:_SHOWN]
    )


def _quoted(text: str) -> str:
    words = " ".join(text.split())
    return f"'{words[:_LONGEST]}…'" if len(words) > _LONGEST else f"'{words}'"
