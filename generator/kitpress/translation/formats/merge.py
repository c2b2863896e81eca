"""Decides what a translator's file changes. Nothing here reads or writes a file."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from kitpress.diagnostics import Report
from kitpress.kit import Message
from kitpress.kit.languages import Catalog, Entry
from kitpress.translation.formats.handout import Returned
from kitpress.translation.formats.matching import matched, parent
from kitpress.translation.formats.updating import updated

Kind: TypeAlias = Literal["added", "reworded", "marked", "commented"]


class Change(NamedTuple):
    kind: Kind
    old: Entry
    new: Entry


@dataclass(frozen=True)
class Merged:
    entries: list[Entry]  # one for each of the kit's messages, in their order
    changes: list[Change]
    strays: list[Entry]  # translations that came in for texts that the kit does not have


def merge(
    messages: Sequence[Message], catalog: Catalog, returned: Returned, report: Report
) -> Merged:
    replies, strays = matched(messages, returned.replies, report)
    standing = standing_entries(messages, catalog)
    entries, changes = [], []
    for message in messages:
        new = old = standing[message.id]
        if reply := replies.get(message.id):
            new = updated(old, reply, returned.trimmed, report)
        entries.append(new)
        if kind := _kind(old, new):
            changes.append(Change(kind, old, new))
    return Merged(entries, changes, strays)


def standing_entries(messages: Iterable[Message], catalog: Catalog) -> dict[str, Entry]:
    """By id. A comment is kept even where there is no translation yet."""
    comments = {entry.id: entry.comment for entry in catalog.entries if not entry.text}
    return {
        entry.id: entry._replace(comment=entry.comment or comments.get(entry.id, ""))
        for entry in map(catalog.entry, messages)
    }


def _kind(old: Entry, new: Entry) -> Kind | None:
    if new.text != old.text:
        return "reworded" if old.text else "added"
    if (new.state, new.previous) != (old.state, old.previous):
        return "marked"
    return "commented" if new.comment != old.comment else None


def left_over(before: Iterable[Entry], entries: Sequence[Entry]) -> list[Entry]:
    """The translations that none of the entries has taken over, each once."""
    taken = {(entry.id, entry.source) for entry in entries}
    words = {(parent(entry.id), entry.source) for entry in entries if entry.text}
    reworded = {(entry.id, entry.text) for entry in entries}
    left = {
        (entry.id, entry.source): entry
        for entry in before
        if entry.text
        and (entry.id, entry.source) not in taken
        and (entry.id, entry.text) not in reworded
        and (parent(entry.id), entry.source) not in words
    }
    return list(left.values())
