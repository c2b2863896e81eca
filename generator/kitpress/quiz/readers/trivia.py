"""Open Trivia DB's JSON, in each of its encodings: HTML entities, two of URLs, and Base64."""

import json
import re
from base64 import b64decode
from collections.abc import Callable
from typing import Any
from urllib.parse import unquote, unquote_plus

from kitpress.diagnostics import Report, Span, fault
from kitpress.quiz.readers.drafts import Choice, Draft
from kitpress.quiz.readers.markup import plain_text
from kitpress.quiz.readers.reading import Reading

_SHAPE = 'each entry needs "question", "correct_answer" and a list of "incorrect_answers"'
_TRUE_FALSE = ["True", "False"]


class _JsonObject(dict[str, Any]):
    """A JSON object that remembers a name given twice."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__((name.replace("_", "").lower(), value) for name, value in pairs)
        self.repeats = len(self) < len(pairs)


def read(text: str, file: str, report: Report) -> Reading:
    entries = _entries(text, file)
    spans, line, at = list[Span](), 1, 0
    for found in re.finditer(r'(?<!\\)"question"\s*:', text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        spans.append(Span(file, line, len(spans) + 1))
    if len(spans) != len(entries):
        spans = [Span(file, 0, number) for number in range(len(entries))]
    decode = _decoder([entry for entry in entries if isinstance(entry, _JsonObject)])
    reading = Reading("Open Trivia DB JSON")
    for number, (entry, span) in enumerate(zip(entries, spans, strict=True), 1):
        with report.gathering():
            try:
                _draft(entry, span, decode).add_to(reading, report)
            except ValueError as error:
                raise fault(span, "bad-value", f"entry {number}: {error}", _SHAPE) from None
    return reading


def _entries(text: str, file: str) -> list[Any]:
    try:  # numbers stay as they are typed
        data = json.loads(text, object_pairs_hook=_JsonObject, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {error.msg} (column {error.colno})"
        hint = "download it again, or fix the commas, quotes and brackets here"
        raise fault(Span(file, error.lineno), "json-syntax", message, hint) from None
    except RecursionError:
        raise fault(Span(file), "json-syntax", "this JSON is nested too deeply", _SHAPE) from None
    entries = data.get("results", data.get("questions")) if isinstance(data, dict) else data
    if not isinstance(entries, list) or (
        entries
        and not any(isinstance(entry, dict) and "incorrectanswers" in entry for entry in entries)
    ):
        message = (
            "this JSON is not laid out like Open Trivia DB's, so its right answers are unclear"
        )
        raise fault(Span(file, 1), "unknown-format", message, _SHAPE)
    return entries


def _decoder(entries: list[_JsonObject]) -> Callable[[str], str]:
    """Returns the decoder for the file's texts. The file does not name it, so the texts decide."""
    if any(entry.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg==") for entry in entries):
        return lambda text: b64decode(text, validate=True).decode()
    questions = "".join(str(entry.get("question")) for entry in entries)
    if re.fullmatch(r"[\w.~%+*-]*", questions, re.ASCII) and re.search(
        "%[0-9A-F]{2}|[a-z][+]", questions
    ):
        unquoted = unquote if "%20" in questions else unquote_plus
        return lambda text: unquoted(text, errors="strict")
    return plain_text


def _draft(entry: object, span: Span, decode: Callable[[str], str]) -> Draft:
    def text(value: object) -> str:
        if isinstance(value, list | dict):
            raise ValueError("it has a list or a group where text should be")
        # Half of a surrogate pair is valid JSON, but is no text: encoding refuses it.
        return "" if value is None else decode(str(value)).encode().decode().strip()

    if not isinstance(entry, _JsonObject) or not isinstance(entry.get("incorrectanswers"), list):
        raise ValueError("it has no list of incorrect answers")
    if entry.repeats:
        raise ValueError("it gives entry name twice")
    right = text(entry.get("correctanswer"))
    if not right:
        draft = Draft(span, text(entry.get("question")))
        raise draft.fault("missing-answer", "has no right answer", _SHAPE)
    # The file gives no order, and with the right entry first every answer would be A.
    options = sorted([right, *map(text, entry["incorrectanswers"])], key=str.casefold)
    options = _TRUE_FALSE if options[::-1] == _TRUE_FALSE else options
    return Draft(
        span,
        text(entry.get("question")),
        [Choice(option, option == right, span) for option in options],
        explanation=text(entry.get("explanation")),
        topic=text(entry.get("category")),
        level=text(entry.get("difficulty")),
    )
