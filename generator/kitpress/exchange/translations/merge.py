"""Decides what a translator's file changes. Nothing here reads or writes a file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from kitpress.diagnostics import Report
from kitpress.exchange.translations.handout import Reply, Returned, folded
from kitpress.kit import Message
from kitpress.kit.translation import Catalog, Entry, State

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
    replies, strays = _matched(messages, returned.replies, report)
    standing = standing_entries(messages, catalog)
    entries, changes = [], []
    for message in messages:
        new = old = standing[message.id]
        if reply := replies.get(message.id):
            if returned.trimmed and reply.text:
                reply = reply._replace(text=_spaced_like(message, reply.text))
            new = _updated(old, reply, report)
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


def _matched(
    messages: Sequence[Message], replies: Iterable[Reply], report: Report
) -> tuple[dict[str, Reply], list[Entry]]:
    """Each message's reply, and those that are left over."""
    sources = {message.id: folded(message) for message in messages}
    by_words: defaultdict[str, list[str]] = defaultdict(list)
    for id, source in sources.items():
        by_words[source].append(id)
    exact: dict[str, Reply] = {}
    moved: dict[str, Reply] = {}
    older: dict[str, Reply] = {}
    strays = []
    for reply in replies:
        if not (reply.text.strip() or reply.comment):
            continue
        alike = by_words.get(folded(reply.source), [])
        if reply.id in alike:
            _put(exact, reply.id, reply, report)
        elif not reply.id and len(alike) == 1:
            _put(exact, alike[0], reply, report)
        # A paragraph or an option gets a new number when one is put in before it.
        elif siblings := [id for id in alike if _parent(id) == _parent(reply.id)]:
            moved.update(dict.fromkeys(siblings, reply))
        elif reply.id in sources:
            _put(older, reply.id, reply, report)
        elif reply.text.strip():
            strays.append(_stray(reply, report))
    return older | moved | exact, strays


def _parent(id: str) -> str:
    return id.rpartition(".")[0]


def _put(replies: dict[str, Reply], id: str, reply: Reply, report: Report) -> None:
    first = replies.setdefault(id, reply)
    if not first.text:
        replies[id] = reply
    elif reply.text and (first.text, first.mark) != (reply.text, reply.mark):
        message = f"{id} is already translated, differently, at {first.span}"
        report.error(reply.span, "repeated-id", message, "keep one of them")


def _stray(reply: Reply, report: Report) -> Entry:
    message = f"the kit has no text '{reply.id or reply.source}', so this will not be printed"
    hint = "it is kept as an obsolete entry; if its id was changed by accident, put that back"
    report.warning(reply.span, "unknown-text", message, hint)
    state: State = "draft" if reply.mark == "unmarked" else reply.mark
    return Entry(reply.id, reply.source, reply.text, state, reply.span, "", reply.comment)


def _spaced_like(source: str, text: str) -> str:
    """The spaces around a separator belong to it."""
    start = len(source) - len(source.lstrip(" "))
    return " " * start + text + source[len(source.rstrip(" ")) :]


def _updated(old: Entry, reply: Reply, report: Report) -> Entry:
    kept = old._replace(comment=reply.comment.strip() or old.comment)
    if not reply.text.strip():
        return kept
    is_same = reply.text.strip() == old.text.strip()
    is_good = old.state in ("draft", "reviewed")
    new = kept._replace(text=old.text if is_same else reply.text, span=reply.span)

    if folded(reply.source) != folded(old.source):
        if is_same and is_good:
            return kept
        why = f"{old.id} was translated from '{reply.source}', but the kit says '{old.source}'"
        stale = new._replace(state="stale", previous=reply.source)
        return _held_back(kept if is_good else stale, reply, why, report)
    if reply.mark == "stale":
        stale = new._replace(state="stale")
        why = f"{old.id} is marked as unfinished"
        return _held_back(kept if is_good and not is_same else stale, reply, why, report)
    if is_same and old.state == "stale" and reply.mark == "unmarked":
        return _held_back(new, reply, f"{old.id} was stale, and has come back unchanged", report)
    is_reviewed = reply.mark == "reviewed" or (is_same and old.state == "reviewed")
    return new._replace(state="reviewed" if is_reviewed else "draft", previous="")


def _held_back(result: Entry, reply: Reply, why: str, report: Report) -> Entry:
    outcome = "it will not be printed" if result.state == "stale" else "the kit's own is kept"
    hint = "in a newly exported file, mend it, or mark it as a draft if it is right"
    report.warning(reply.span, "stale-translation", f"{why}, so {outcome}", hint)
    return result


def _kind(old: Entry, new: Entry) -> Kind | None:
    if new.text != old.text:
        return "reworded" if old.text else "added"
    if (new.state, new.previous) != (old.state, old.previous):
        return "marked"
    return "commented" if new.comment != old.comment else None


def left_over(before: Iterable[Entry], entries: Sequence[Entry]) -> list[Entry]:
    """The translations that none of the entries has taken over, each once."""
    taken = {(entry.id, entry.source) for entry in entries}
    words = {(_parent(entry.id), entry.source) for entry in entries if entry.text}
    reworded = {(entry.id, entry.text) for entry in entries}
    left = {
        (entry.id, entry.source): entry
        for entry in before
        if entry.text
        and (entry.id, entry.source) not in taken
        and (entry.id, entry.text) not in reworded
        and (_parent(entry.id), entry.source) not in words
    }
    return list(left.values())
