"""Finds which of the kit's texts each reply in a translator's file is for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from kitpress.diagnostics import Report
from kitpress.kit import Message
from kitpress.kit.languages import Entry, State
from kitpress.kit.languages.garbling import ungarbled
from kitpress.translation.formats.handout import Reply
from kitpress.translation.formats.stamp import checksum, folded

_FEWEST_SHIFTED = 3  # two may have been swapped on purpose


def parent(id: str) -> str:
    return id.rpartition(".")[0]


def matched(
    messages: Sequence[Message], replies: Sequence[Reply], report: Report
) -> tuple[dict[str, Reply], list[Entry]]:
    """Each message's reply, and those that are left over."""
    _check_not_shifted(replies, report)
    ids = {checksum(message.id): message.id for message in messages}
    by_words: defaultdict[str, list[str]] = defaultdict(list)
    for message in messages:
        by_words[folded(message)].append(message.id)
    exact: dict[str, Reply] = {}
    moved: dict[str, Reply] = {}
    older: dict[str, Reply] = {}
    strays = []
    for reply in (_restored(one, ids) for one in replies if one.text.strip() or one.comment):
        alike = by_words.get(folded(reply.source), [])
        if reply.id in alike:
            _put(exact, reply.id, reply, report)
        elif not reply.id and len(alike) == 1:
            _put(exact, alike[0], reply, report)
        # A paragraph or an option gets a new number when one is put in before it.
        elif siblings := [id for id in alike if parent(id) == parent(reply.id)]:
            moved.update(dict.fromkeys(siblings, reply))
        elif checksum(reply.id) in ids:
            _put(older, ids[checksum(reply.id)], reply, report)
        elif reply.text.strip():
            strays += _stray(reply, report)
    return older | moved | exact, strays


def _restored(reply: Reply, ids: dict[str, str]) -> Reply:
    """Converters drop ids. A stamp that was copied from another row says nothing of this one."""
    stamp = reply.stamp
    id = reply.id or (ids.get(stamp.id_sum, "") if stamp else "")
    own = stamp if stamp and stamp.id_sum == checksum(id) else None
    return reply._replace(id=id, source=ungarbled(reply.source), stamp=own)


def _check_not_shifted(replies: Iterable[Reply], report: Report) -> None:
    """Sorting one column by itself, or deleting one cell, puts texts on the wrong cards."""
    changed = [(one, one.stamp) for one in replies if one.stamp and not one.stamp.is_for(one.text)]
    homes = {stamp.text_sum: one for one, stamp in changed if stamp.state != "missing"}
    shifted = [one for one, _ in changed if checksum(one.text) in homes]
    if len({folded(one.text) for one in shifted}) >= _FEWEST_SHIFTED:
        first = shifted[0]
        message = (
            f"{len(shifted)} translations have left their rows: "
            f"this one was sent out at {homes[checksum(first.text)].span}"
        )
        hint = "go back to an earlier copy, and sort or delete only whole rows"
        report.error(first.span, "shifted-cells", message, hint)
        report.stop_on_errors()


def _put(replies: dict[str, Reply], id: str, reply: Reply, report: Report) -> None:
    first = replies.setdefault(id, reply)
    if not first.text:
        replies[id] = reply
    elif reply.text and (first.text, first.mark) != (reply.text, reply.mark):
        message = f"{id} is already translated, differently, at {first.span}"
        report.error(reply.span, "repeated-id", message, "keep one of them")


def _stray(reply: Reply, report: Report) -> list[Entry]:
    if not reply.source.strip():
        message = f"'{reply.text[:40]}' has no source beside it, so it is left out"
        hint = "if it is a translation, move it to its own row"
        report.warning(reply.span, "unknown-text", message, hint)
        return []
    message = f"the kit has no text '{reply.id or reply.source}', so this will not be printed"
    hint = "it is kept as an obsolete entry; if its id was changed by accident, put that back"
    report.warning(reply.span, "unknown-text", message, hint)
    state: State = "draft" if reply.mark == "unmarked" else reply.mark
    return [Entry(reply.id, reply.source, reply.text, state, reply.span, "", reply.comment)]
