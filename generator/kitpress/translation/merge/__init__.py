"""Decides what a translator's file changes. Nothing here reads or writes a file."""

from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from kitpress.diagnostics import Report
from kitpress.kit import Message
from kitpress.kit.languages import Catalog, Locale, Review, Translation, parent_id
from kitpress.translation.formats.handout import Reply, Returned
from kitpress.translation.merge.conflicts import OnConflict, is_conflict, receipt
from kitpress.translation.merge.matching import matched
from kitpress.translation.merge.reusing import same_words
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
    conflicts: list[Change] = field(default_factory=list)  # what the file would do, settled or not


def merge(
    messages: Sequence[Message],
    current: Mapping[str, Translation],
    own: Container[str],
    returned: Returned,
    on_conflict: OnConflict,
    report: Report,
) -> Merged:
    """Merges a file of this kit. `own` has the ids whose translation is the kit's own work."""
    replies, strays = matched(messages, returned.replies, report)
    offers = {entry.id: entry for entry in same_words(messages, strays)}
    entries, conflicts = [], []
    for message in messages:
        old = current[message.id]
        if not (reply := replies.get(message.id)):
            offer = None if old.text else offers.get(old.id)
            entries.append(offer._replace(comment=old.comment) if offer else old)
            continue
        new = updated(old, reply, returned.trimmed, old.id in own, found := Report())
        kept = old._replace(comment=new.comment)
        if new.content == old.content:
            report.extend(found)
            new = kept._replace(previous=new.previous)
        elif receipt(reply) in old.receipts:
            said = f"{old.subject} was imported from this row before, so the kit keeps '{old.text}'"
            hint = "to change it again, do that in a newly exported file"
            report.notice(reply.span, "already-imported", said, hint, subject=old.subject)
            new = old
        else:
            if old.id in own and is_conflict(old, new, reply):
                conflicts.append(Change("reworded", old, new))
                if on_conflict.side(old.id) != "replace":
                    new, found = kept, Report()
            report.extend(found)
            if new is not kept and new.state == "reviewed":
                new = new._replace(review=Review.today(reply.reviewer))
            new = new._replace(receipts=(*old.receipts, receipt(reply)))
        entries.append(new)
    return Merged(entries, _changes(current, entries), strays, conflicts)


def borrow(
    messages: Sequence[Message],
    current: Mapping[str, Translation],
    own: Container[str],
    replies: Iterable[Reply],
) -> Merged:
    """Takes translations of the same words from another kit's file. The kit's own work stays."""
    theirs = [
        Translation(reply.id, reply.source, reply.text, "draft", reply.span)
        for reply in replies
        if reply.text.strip() and reply.state != "stale"
    ]
    entries = {message.id: current[message.id] for message in messages}
    for new in same_words(messages, theirs, asked=True):
        old = entries[new.id]
        if not old.text or (new.is_printable and new.id not in own):
            entries[new.id] = new._replace(comment=old.comment)
    return Merged(list(entries.values()), _changes(current, entries.values()), [])


def _changes(current: Mapping[str, Translation], entries: Iterable[Translation]) -> list[Change]:
    pairs = ((current[new.id], new) for new in entries)
    return [Change(kind, old, new) for old, new in pairs if (kind := _kind(old, new))]


def shared_entries(locale: Locale) -> list[Translation]:
    """Returns the translations of the shared words, without those of a fallback language."""
    return locale.shared[0].entries if locale.shared else []


def current_entries(
    messages: Iterable[Message], locale: Locale, in_kit: Sequence[Translation] | None = None
) -> dict[str, Translation]:
    """Returns what a translator starts from, by id: the kit's entries, or else shared ones.

    `in_kit` replaces the kit's entries. A comment is kept even where there is no translation.
    A text with none is offered that of the same words under another id, as stale.
    """
    if in_kit is None:
        in_kit = locale.catalogs[0].entries if locale.catalogs else []
    translated = {entry.key for entry in in_kit if entry.text}
    catalog = Catalog([*(e for e in shared_entries(locale) if e.key not in translated), *in_kit])
    comments = {entry.id: entry.comment for entry in catalog.entries if not entry.text}
    wanted = list(messages)
    offers = {entry.id: entry for entry in same_words(wanted, in_kit)}
    found = (e if e.text else offers.get(e.id, e) for e in map(catalog.entry, wanted))
    return {e.id: e._replace(comment=e.comment or comments.get(e.id, "")) for e in found}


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
