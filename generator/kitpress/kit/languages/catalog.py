"""Finds the translation of a message. One made for other words is never given."""

import re
from collections.abc import Iterable
from functools import lru_cache

from kitpress.diagnostics import InputError
from kitpress.kit.languages.entries import Entry
from kitpress.kit.message import Message, Role, parse, plain_parts

_LETTER = re.compile(r"[^\W\d_]")


@lru_cache(maxsize=4096)
def _has_words(text: str) -> bool:
    try:
        return any(_LETTER.search(part) for part in plain_parts(parse(Message(text))))
    except InputError:
        return True


def needs_translation(message: Message) -> bool:
    """Numbers, ids, local facts, option letters and bare placeholders can stand as they are."""
    given = message.role in (Role.VERBATIM, Role.LETTER) or "." not in message.id
    return not given and _has_words(str(message))


class Catalog:
    def __init__(self, entries: Iterable[Entry] = ()) -> None:
        self.entries = list(entries)
        translated = [entry for entry in self.entries if entry.state != "missing"]
        self._exact = {(entry.id, entry.source): entry for entry in translated}
        self._by_id = {entry.id: entry for entry in translated}
        self._by_words = {(_parent(entry.id), entry.source): entry for entry in translated}

    def entry(self, message: Message) -> Entry:
        """Its state is as it stands for the message's present wording."""
        # A paragraph or an option gets a new number when one is put in before it.
        found = self._exact.get((message.id, message)) or self._by_words.get(
            (_parent(message.id), message)
        )
        if found:
            return found._replace(id=message.id)
        if old := self._by_id.get(message.id):
            return old._replace(
                source=str(message), state="stale", previous=old.previous or old.source
            )
        return Entry(message.id, str(message), "", "missing", message.span)


def _parent(id: str) -> str:
    return id.rpartition(".")[0]
