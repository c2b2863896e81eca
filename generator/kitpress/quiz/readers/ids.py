"""Gives every question an id that is short, safe as a file's name, and the same on every run."""

import re
from collections.abc import Sequence
from hashlib import blake2b
from operator import attrgetter

from kitpress.diagnostics import Report
from kitpress.quiz.question import Question
from kitpress.source import Scalar

# No vowels, so no words, dates or numbers like 2e34; no 0, 1 or l, which are misread.
_LETTERS = "bcdfghjkmnpqrstvwxz"
_SIGNS = _LETTERS + "23456789"
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)
_ALL_BUT_ID = attrgetter(*Question.__slots__[1:])
_UNSAFE = re.compile(r"[^\w-]+")


def with_ids(questions: Sequence[Question], report: Report) -> list[Question]:
    """An id that one file gives twice is left as it is, for the checks to report."""
    given = {question.id.casefold() for question in questions}
    owners: dict[str, tuple[str, str]] = {}  # the file and the id as written, by final id
    named = []
    for question in questions:
        id, owner = _safe_name(question.id), (question.span.file, question.id.casefold())
        attempt = 0
        while (
            not id
            or (id != question.id and id.casefold() in given)
            or owners.get(id.casefold(), owner) != owner
            or (not question.id and id in owners)
        ):
            id = _from_content(question, attempt)
            attempt += 1
        if attempt and question.id:
            message = f"the id '{question.id}' is taken or unusable, so this question is '{id}'"
            report.notice(question.span, "changed-id", message)
        owners[id.casefold()] = owner
        named.append(question if id == question.id else _renamed(question, id))
    return named


def _safe_name(name: str) -> str:
    """As much of the name as an id may hold: `1.2` becomes `1-2`."""
    name = _UNSAFE.sub("-", name).lstrip("-_")[:64] if name else ""
    return f"{name}-q" if name and _RESERVED.fullmatch(name) else name


def _from_content(question: Question, attempt: int) -> str:
    parts = (question.text, *sorted(question.options), question.picture or "", str(attempt))
    a, b, c, d, e = blake2b("\0".join(parts).encode(errors="replace"), digest_size=5).digest()
    return _LETTERS[a % 19] + _SIGNS[b % 27] + _SIGNS[c % 27] + _SIGNS[d % 27] + _SIGNS[e % 27]


def _renamed(old: Question, id: str) -> Question:
    # Several times faster than dataclasses.replace, which tells in a deck of thousands.
    return Question(Scalar(id, old.span), *_ALL_BUT_ID(old))
