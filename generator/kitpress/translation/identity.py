"""Makes sure that a translator's file is for this kit, and finds its language."""

from collections.abc import Sequence

from kitpress.diagnostics import Span, fault
from kitpress.kit import Kit, Message
from kitpress.kit.languages import languages_of, normal_tag
from kitpress.kit.languages.tags import with_parents
from kitpress.translation.formats.handout import Returned


def check_kit(kit: Kit, messages: Sequence[Message], returned: Returned, span: Span) -> None:
    hint = "import it into the kit that it was exported from"
    if returned.kit and returned.kit != kit.id:
        message = f"this file is for the kit '{returned.kit}', not for '{kit.id}'"
        raise fault(span, "wrong-kit", message, hint)
    if not returned.replies:
        hint = "`kitpress translate export` writes a file to fill in"
        raise fault(span, "no-translations", "there are no texts in this file", hint)
    known = {message.id for message in messages} | set(messages)
    ours = sum((reply.id or reply.source) in known for reply in returned.replies)
    if not returned.kit and 2 * ours < len(returned.replies):
        message = f"only {ours} of this file's {len(returned.replies)} texts belong to '{kit.id}'"
        raise fault(span, "wrong-kit", message, hint)


def language_of(kit: Kit, returned: Returned, asked: str | None, span: Span) -> str:
    named = _tag_or_none(returned.language)
    if not asked:
        if not named:
            message = "this file does not say which language it is in"
            raise fault(span, "unknown-language", message, "name it with --lang")
        return _as_exported(named, returned, kit)
    wanted = _tag_or_none(asked)
    if named and wanted and named != wanted:
        # Some tools add a country, and turn `ar` into `ar_SA`.
        is_widened = wanted in with_parents(named) and named not in languages_of(kit.files)
        if not is_widened:
            message = f"this file is in '{named}', not in '{wanted}'"
            hint = f"leave out --lang, or export a file with --lang {wanted} and fill that in"
            raise fault(span, "wrong-language", message, hint)
    return asked


def _as_exported(named: str, returned: Returned, kit: Kit) -> str:
    """A country that a tool has added does not make a new language."""
    sent = {reply.stamp.language for reply in returned.replies if reply.stamp}
    if named in languages_of(kit.files):
        return named
    return next((tag for tag in with_parents(named) if tag in sent), named)


def _tag_or_none(typed: str) -> str | None:
    try:
        return normal_tag(typed)
    except ValueError:
        return None
