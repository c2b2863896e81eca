"""Lists what was understood of some question files, as plain data."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kitpress.diagnostics import Report, Span
from kitpress.quiz.content import content_of
from kitpress.quiz.question import Question
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source.style_tags import from_tags


def list_questions(paths: Sequence[Path], options: ReadOptions, report: Report) -> dict[str, Any]:
    """Returns the questions, the rows that were left out, and what the readers guessed."""
    reading = read_question_files(paths, options, report)
    return {
        "kind": reading.kind,
        # A file with errors may have been misread, so none of its keys is shown.
        "questions": [] if report.errors else list(map(_question_json, reading.questions)),
        "skipped": [
            {"text": text, "reason": reason, **_place(span)}
            for span, text, reason, _ in reading.skipped
        ],
        "rejected": [
            {"text": row.text, "reason": row.errors[0].message, **_place(row.span)}
            for row in reading.rejected.values()
        ],
        "guesses": [
            {"option": option, "value": value, **_place(span)}
            for option, value, span in reading.guesses
        ],
    }


def _question_json(question: Question) -> dict[str, Any]:
    content = content_of(question)
    tagged = {
        "text": content["text"],
        "options": content.get("options", []),
        "answers": content["answer"],
        "explanation": content.get("explanation"),
    }
    words = {key: _plain_form(value) for key, value in tagged.items()}
    return {
        "id": question.id,
        **words,
        **({} if words == tagged else {"formatted": tagged}),
        **{key: content.get(key) for key in ("topic", "level", "aim", "picture")},
        **{key: content[key] for key in ("option_pictures",) if key in content},
        **({"test_only": True} if question.test_only else {}),
        "sources": question.sources,
        **_place(question.span),
    }


def _plain_form(value: str | list[str] | None) -> object:
    if isinstance(value, list):
        return list(map(_plain_form, value))
    return value and str(from_tags(value))


def _place(span: Span) -> dict[str, Any]:
    return {"file": span.file, "line": span.line or None}
