"""Gives every question an id that is short, safe as a file's name, and the same on every run."""

import re
from collections.abc import Sequence
from hashlib import blake2b
from operator import attrgetter

from kitpress.diagnostics import Report, Subject
from kitpress.quiz.question import Question
from kitpress.source import Scalar
from kitpress.source.schema import is_id
from kitpress.source.style_tags import from_tags

# No vowels, so no words, dates or numbers like 2e34; no 0, 1 or l, which are misread.
_LETTERS = "bcdfghjkmnpqrstvwxz"
_CHARACTERS = _LETTERS + "23456789"
_ALL_BUT_ID = attrgetter(*Question.__slots__[1:])
_UNSAFE = re.compile(r"[^\w-]+")


def with_ids(questions: Sequence[Question], report: Report) -> list[Question]:
    """Returns the questions with ids. If one file repeats an id, the checks report it later."""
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
            id = id_from_content(question, attempt)
            attempt += 1
        if attempt and question.id:
            message = (
                f"the id of {question.subject} is taken or cannot be used, so it is now '{id}'"
            )
            report.notice(question.span, "changed-id", message, subject=Subject(id, question.text))
        owners[id.casefold()] = owner
        named.append(question if id == question.id else _renamed(question, id))
    return named


def is_automatic(id: str) -> bool:
    """Checks for a row's number or an id made from a question's words, which nobody chose."""
    return id.isdecimal() or bool(re.fullmatch(f"[{_LETTERS}][{_CHARACTERS}]{{4}}", id))


def _safe_name(name: str) -> str:
    """Returns as much of the name as an id may hold: `1.2` becomes `1-2`."""
    name = _UNSAFE.sub("-", name).lstrip("-_")[:64] if name else ""
    return f"{name}-q" if name and not is_id(name) else name


def id_from_content(question: Question, attempt: int = 0) -> str:
    text, *options = map(from_tags, (question.text, *question.options))
    parts = (text, *sorted(options), question.picture or "", str(attempt))
    first, *rest = blake2b("\0".join(parts).encode(errors="replace"), digest_size=5).digest()
    return _LETTERS[first % 19] + "".join([_CHARACTERS[byte % 27] for byte in rest])


def _renamed(old: Question, id: str) -> Question:
    # Several times faster than dataclasses.replace, which matters in a deck of thousands.
    return Question(Scalar(id, old.span), *_ALL_BUT_ID(old))
