"""Finds which of the kit's texts each reply in a translator's file is for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kitpress.diagnostics import Report, Subject
from kitpress.kit import Message
from kitpress.kit.languages import State, Translation, parent_id
from kitpress.kit.languages.garbling import ungarbled
from kitpress.translation.formats.handout import Reply, checksum, folded

_FEWEST_SHIFTED = 3  # two may have been swapped on purpose
_REUSED_SHARE = 0.05  # of the stale translations that were changed


def matched(
    messages: Sequence[Message], replies: Sequence[Reply], report: Report
) -> tuple[dict[str, Reply], list[Translation]]:
    """Returns each message's reply by id, and the translations that belong to no message."""
    _check_not_shifted(replies, report)
    ids = {checksum(message.id): message.id for message in messages}
    by_words: defaultdict[str, list[str]] = defaultdict(list)
    for message in messages:
        by_words[folded(message)].append(message.id)
    exact: dict[str, Reply] = {}
    moved: dict[str, Reply] = {}
    older: dict[str, Reply] = {}
    strays = []
    for reply in (_restored(row, ids) for row in replies if row.text.strip() or row.comment):
        alike = by_words.get(folded(reply.source), [])
        if reply.id in alike:
            _put(exact, reply.id, reply, report)
        elif not reply.id and len(alike) == 1:
            _put(exact, alike[0], reply, report)
        # A paragraph or an option gets a new number when another is put in before it.
        elif siblings := [id for id in alike if parent_id(id) == parent_id(reply.id)]:
            moved.update(dict.fromkeys(siblings, reply))
        elif checksum(reply.id) in ids:
            _put(older, ids[checksum(reply.id)], reply, report)
        elif reply.text.strip():
            strays += _stray(reply, report)
    return older | moved | exact, strays


def _restored(reply: Reply, ids: dict[str, str]) -> Reply:
    """Gets back an id that a converter dropped, and removes a stamp copied from another row."""
    stamp = reply.stamp
    id = reply.id or (ids.get(stamp.id_sum, "") if stamp else "")
    stamp = stamp if stamp and stamp.id_sum == checksum(id) else None
    return reply._replace(id=id, source=ungarbled(reply.source), stamp=stamp)


def _check_not_shifted(replies: Iterable[Reply], report: Report) -> None:
    """Finds texts that moved to other rows, as when one column is sorted or a cell deleted."""
    changed = [(row, row.stamp) for row in replies if row.stamp and not row.stamp.is_for(row.text)]
    homes = {stamp.text_sum: row for row, stamp in changed if stamp.state != "missing"}
    shifted = [row for row, _ in changed if checksum(row.text) in homes]
    if len({folded(row.text) for row in shifted}) >= _FEWEST_SHIFTED:
        first = shifted[0]
        message = (
            f"{len(shifted)} translations have moved to other rows: "
            f"'{first.text[:40]}' was exported at {homes[checksum(first.text)].span}"
        )
        # When options are rewritten, a few stale translations rightly belong in other rows.
        stale = {stamp.text_sum for _, stamp in changed if stamp.state == "stale"}
        reused = all(checksum(row.text) in stale for row in shifted)
        if reused and len(shifted) <= len(stale) * _REUSED_SHARE:
            hint = f"check that these are right: {', '.join(row.id for row in shifted)}"
            report.warning(first.span, "shifted-cells", message, hint, subject=first.subject)
            return
        hint = "go back to an earlier copy, and sort or delete only whole rows"
        report.error(first.span, "shifted-cells", message, hint, subject=first.subject)
        report.stop_on_errors()


def _put(replies: dict[str, Reply], id: str, reply: Reply, report: Report) -> None:
    first = replies.setdefault(id, reply)
    if not first.text:
        replies[id] = reply
    elif reply.text and (first.text, first.state) != (reply.text, reply.state):
        subject = Subject(id, reply.source)
        message = f"{subject} already has a different translation at {first.span}"
        report.error(reply.span, "repeated-id", message, "keep one of them", subject=subject)


def _stray(reply: Reply, report: Report) -> list[Translation]:
    if not reply.source.strip():
        why = (
            f"is for '{reply.id}', which the kit does not have"
            if reply.id
            else "has no source beside it"
        )
        message = f"'{reply.text[:40]}' {why}, so it is left out"
        hint = "if it is a translation, move it to its own row"
        report.warning(reply.span, "unknown-text", message, hint)
        return []
    message = f"the kit has no text {reply.subject}, so its translation will not be printed"
    hint = "it is kept as an obsolete entry; if its id was changed by accident, put that back"
    report.warning(reply.span, "unknown-text", message, hint, subject=reply.subject)
    state: State = "draft" if reply.state == "unmarked" else reply.state
    return [Translation(reply.id, reply.source, reply.text, state, reply.span, "", reply.comment)]
