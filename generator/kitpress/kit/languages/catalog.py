"""A translation, and the catalog that finds the one for a message."""

import re
from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple, Self, TypeAlias

from kitpress.diagnostics import InputError, Remedy, Report, Span, Subject
from kitpress.kit.message import Message, Role, parse, plain_parts

State: TypeAlias = Literal["missing", "stale", "draft", "reviewed"]

_LETTER = re.compile(r"[^\W\d_]")


class Review(NamedTuple):
    """Who checked a translation, and when. Either may be unknown."""

    by: str = ""
    on: str = ""  # such as 2026-03-31

    @classmethod
    def today(cls, by: str) -> Self:
        return cls(" ".join(by.split()), date.today().isoformat())


class Translation(NamedTuple):
    """One entry of a catalog: a text of the kit, and its words in another language."""

    id: str
    source: str  # the wording that was translated
    text: str
    state: State
    span: Span
    previous: str = ""  # for a stale one: the older wording that was translated
    comment: str = ""  # the translator's remark
    role: Role = Role.TEXT  # comes from the message; files do not store it
    review: Review = Review()
    receipts: tuple[str, ...] = ()  # one for each row of a translator's file that was imported

    @property
    def key(self) -> tuple[str, str]:
        return self.id, self.source

    @property
    def content(self) -> tuple[str, str, str, State]:
        return self.id, self.source, self.text, self.state

    @property
    def is_printable(self) -> bool:
        return self.state in ("draft", "reviewed")

    @property
    def subject(self) -> Subject:
        return Subject(self.id, self.source)

    def report_error(self, report: Report, code: str, problem: str, *remedies: Remedy) -> None:
        """Reports at the translator's line or cell. `problem` ends the sentence."""
        message = f"the translation of {self.subject} {problem}"
        report.error(self.span, code, message, *remedies, subject=self.subject)

    def report_warning(self, report: Report, code: str, problem: str, *remedies: Remedy) -> None:
        message = f"the translation of {self.subject} {problem}"
        report.warning(self.span, code, message, *remedies, subject=self.subject)


class Catalog:
    def __init__(self, entries: Iterable[Translation] = ()) -> None:
        self.entries = list(entries)
        translated = [entry for entry in self.entries if entry.state != "missing"]
        self._exact = {entry.key: entry for entry in translated}
        self._by_id = {entry.id: entry for entry in translated}
        self._by_words = {(parent_id(entry.id), entry.source): entry for entry in translated}

    def entry(self, message: Message) -> Translation:
        """Returns the message's translation. It is stale if it was made for other words."""
        id, source, role = message.id, str(message), message.role
        # A paragraph or an option gets a new number when another is put in before it.
        if found := self._exact.get((id, source)) or self._by_words.get((parent_id(id), source)):
            return found._replace(id=id, role=role)
        if old := self._by_id.get(id):
            previous = old.previous or old.source
            return old._replace(source=source, state="stale", previous=previous, role=role)
        return Translation(id, source, "", "missing", message.span, role=role)


def parent_id(id: str) -> str:
    """Returns the id of the card, list or section that holds a text. An id is a path."""
    return id.rpartition(".")[0]


def needs_translation(message: Message) -> bool:
    """Returns False for numbers, ids, local facts, option letters and bare placeholders."""
    can_stay = message.role in (Role.VERBATIM, Role.LETTER) or not parent_id(message.id)
    return not can_stay and _has_words(str(message))


@lru_cache(maxsize=4096)
def _has_words(text: str) -> bool:
    try:
        return any(_LETTER.search(part) for part in plain_parts(parse(Message(text))))
    except InputError:
        return True
