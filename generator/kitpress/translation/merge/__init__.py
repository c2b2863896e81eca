"""Decides what a translator's file changes. Nothing here reads or writes a file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from kitpress.diagnostics import Report
from kitpress.kit import Message
from kitpress.kit.languages import Catalog, Locale, Translation, parent_id
from kitpress.translation.formats.handout import Returned
from kitpress.translation.merge.matching import matched
from kitpress.translation.merge.updating import updated

Kind: TypeAlias = Literal["added", "reworded", "marked", "commented"]


class Change(NamedTuple):
    kind: Kind
    old: Translation
    new: Translation


@dataclass(frozen=True)
class Merged:
    entries: list[Translation]  # one for each of the kit's messages, in their order
    changes: list[Change]
    strays: list[Translation]  # translations that came in for texts that the kit does not have


def merge(
    messages: Sequence[Message],
    current: Mapping[str, Translation],
    returned: Returned,
    report: Report,
) -> Merged:
    replies, strays = matched(messages, returned.replies, report)
    entries, changes = [], []
    for message in messages:
        new = old = current[message.id]
        if reply := replies.get(message.id):
            new = updated(old, reply, returned.trimmed, report)
        entries.append(new)
        if kind := _kind(old, new):
            changes.append(Change(kind, old, new))
    return Merged(entries, changes, strays)


def shared_entries(locale: Locale) -> list[Translation]:
    """Returns the translations of the shared words, without those of a fallback language."""
    return locale.shared[0].entries if locale.shared else []


def current_entries(
    messages: Iterable[Message], locale: Locale, in_kit: Sequence[Translation] | None = None
) -> dict[str, Translation]:
    """Returns what a translator starts from, by id: the kit's entries, or else shared ones.

    `in_kit` replaces the kit's entries. A comment is kept even where there is no translation.
    """
    if in_kit is None:
        in_kit = locale.catalogs[0].entries if locale.catalogs else []
    translated = {entry.key for entry in in_kit if entry.text}
    catalog = Catalog([*(e for e in shared_entries(locale) if e.key not in translated), *in_kit])
    comments = {entry.id: entry.comment for entry in catalog.entries if not entry.text}
    return {
        entry.id: entry._replace(comment=entry.comment or comments.get(entry.id, ""))
        for entry in map(catalog.entry, messages)
    }


def _kind(old: Translation, new: Translation) -> Kind | None:
    if new.text != old.text:
        return "reworded" if old.text else "added"
    if (new.state, new.previous) != (old.state, old.previous):
        return "marked"
    return "commented" if new.comment != old.comment else None


def left_over(before: Iterable[Translation], entries: Sequence[Translation]) -> list[Translation]:
    """Returns the earlier translations that none of the entries replaces, each once."""
    taken = {entry.key for entry in entries}
    words = {(parent_id(entry.id), entry.source) for entry in entries if entry.text}
    reworded = {(entry.id, entry.text) for entry in entries}
    left = {
        entry.key: entry
        for entry in before
        if entry.text
        and entry.key not in taken
        and (entry.id, entry.text) not in reworded
        and (parent_id(entry.id), entry.source) not in words
    }
    return list(left.values())
