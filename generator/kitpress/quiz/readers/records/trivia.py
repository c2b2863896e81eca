"""The encodings of Open Trivia DB: HTML entities, two of URLs, and Base64."""

import re
from base64 import b64decode
from collections.abc import Callable, Sequence
from urllib.parse import unquote, unquote_plus

from kitpress.quiz.readers.markup import from_html
from kitpress.source import Fields


def decoder(records: Sequence[Fields]) -> Callable[[str], str]:
    """Returns the decoder for the file's texts. The file does not name it, so the texts decide."""
    if any(record.get("type") in ("bXVsdGlwbGU=", "Ym9vbGVhbg==") for record in records):
        return lambda text: b64decode(text, validate=True).decode()
    questions = "".join(str(record.get("question")) for record in records)
    if re.fullmatch(r"[\w.~%+*-]*", questions, re.ASCII) and re.search(
        "%[0-9A-F]{2}|[a-z][+]", questions
    ):
        unquoted = unquote if "%20" in questions else unquote_plus
        return lambda text: unquoted(text, errors="strict")
    return from_html
