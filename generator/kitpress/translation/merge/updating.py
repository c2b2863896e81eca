"""Decides what one reply does to the translation that the kit has."""

import re
import unicodedata

from kitpress.diagnostics import Report
from kitpress.kit.languages import Translation
from kitpress.kit.languages.spacing import with_spaces_of
from kitpress.translation.formats.handout import Reply, folded

# Editors of right-to-left text put these marks around Latin letters.
_MARKS = "\u200e\u200f\u061c\u202a-\u202e\u2066-\u2069"
_DIRECTION_MARK = re.compile(f"[{_MARKS}]")
_PLACEHOLDER = re.compile(f"{{[-/.a-zA-Z0-9_{_MARKS}]+[}},]")


def updated(
    old: Translation, reply: Reply, trimmed: bool, is_own: bool, report: Report
) -> Translation:
    """Returns the entry after the reply. `trimmed`: the format loses spaces around a text.

    Only the kit's own work can be newer than the reply. A draft that kitpress ships is not.
    """
    is_untouched = bool(reply.stamp and reply.stamp.is_for(reply.text))
    return _decided(old, _tidied(reply, old, trimmed), is_untouched, is_own, report)


def _tidied(reply: Reply, old: Translation, trimmed: bool) -> Reply:
    """Undoes the invisible changes that a keyboard or a spreadsheet makes to a text."""
    if not reply.text.strip():
        return reply._replace(text="")
    text = _PLACEHOLDER.sub(lambda name: _DIRECTION_MARK.sub("", name[0]), reply.text.strip("\n"))
    text = with_spaces_of(old.source, text)
    is_same = _plain(text, trimmed) == _plain(with_spaces_of(old.source, old.text), trimmed)
    return reply._replace(text=old.text if is_same else text)


def _plain(text: str, trimmed: bool) -> str:
    return unicodedata.normalize("NFC", text.strip() if trimmed else text)


def _decided(
    old: Translation, reply: Reply, is_untouched: bool, is_own: bool, report: Report
) -> Translation:
    kept = old._replace(comment=reply.comment.strip() or old.comment)
    if not reply.text:
        return kept
    is_same, is_good = reply.text == old.text, old.is_printable
    new = kept._replace(text=reply.text, span=reply.span)
    sent_as = reply.stamp.state if reply.stamp else old.state

    if is_untouched and is_own and folded(reply.text) != folded(old.text):
        problem = f"was changed to '{old.text}' after this file was exported, and that is kept"
        hint = "to change it again, do that in a newly exported file"
        new.report_warning(report, "older-translation", problem, hint)
        return kept
    if folded(reply.source) != folded(old.source):
        if is_same and is_good:
            return kept
        why = f"was made for '{reply.source}', but the kit now says '{old.source}'"
        stale = new._replace(state="stale", previous=reply.source)
        return _held_back(kept if is_good else stale, reply, why, report)
    if reply.state == "stale":
        is_overtaken = is_good and (not is_same or sent_as == "stale")
        why = "is marked as unfinished"
        return _held_back(kept if is_overtaken else new._replace(state="stale"), reply, why, report)
    if is_untouched and is_same and reply.state == sent_as:
        return old._replace(comment=kept.comment, span=reply.span if is_good else old.span)
    is_unchanged = is_untouched or (is_same and old.state == "stale")
    if is_unchanged and not is_good and sent_as == "stale" and reply.state == "unmarked":
        why = "was stale, and has come back unchanged"
        return _held_back(new._replace(state="stale"), reply, why, report)

    is_reviewed = reply.state == "reviewed"
    if (
        is_reviewed
        and sent_as == "reviewed"
        and not (is_untouched or (is_same and not reply.stamp))
    ):
        is_reviewed = False
        message = f"the translation of {old.subject} changed after its review, so it is a draft"
        hint = "have it checked, and mark it as reviewed in a newly exported file"
        report.notice(reply.span, "review-lapsed", message, hint, subject=old.subject)
    is_reviewed = is_reviewed or (is_same and old.state == "reviewed")
    return new._replace(state="reviewed" if is_reviewed else "draft", previous="")


def _held_back(result: Translation, reply: Reply, why: str, report: Report) -> Translation:
    outcome = "it will not be printed" if result.state == "stale" else "it is not imported"
    hint = "in a newly exported file, fix it, or mark it as a draft if it is right"
    in_file = result._replace(span=reply.span)
    in_file.report_warning(report, "stale-translation", f"{why}, so {outcome}", hint)
    return result
