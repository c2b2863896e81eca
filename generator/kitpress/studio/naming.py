"""Names a kit's parts in the language of the page that asks."""

import re
from collections.abc import Callable
from dataclasses import replace

from flask import has_request_context, request

from kitpress.diagnostics import Report
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Locale, languages_of, open_locale
from kitpress.source import Fields


def page_language() -> str:
    return request.headers.get("X-Studio-Language", "en") if has_request_context() else "en"


def namer(kit: Kit) -> Callable[[Message], str]:
    """Returns a function that gives a title's translation, or else the title itself."""
    translated = _translator(kit)

    def quoted_word(placeholder: re.Match[str]) -> str:
        found: object = kit.words
        for step in placeholder[1].split("."):
            found = found.get(step) if isinstance(found, Fields) else None
        return translated(found) if isinstance(found, Message) else "…"

    return lambda title: re.sub(r"\{words\.([\w.-]+)\}", quoted_word, translated(title))


def in_page_language(kit: Kit) -> Kit:
    """Returns the same kit with its translation, if it has one, to show its pieces."""
    if locale := _page_locale(kit):
        return replace(kit, locale=locale, fallback=True)
    return kit


def _translator(kit: Kit) -> Callable[[Message], str]:
    if not (locale := _page_locale(kit)):
        return str
    return lambda title: found.text if (found := locale.entry(title)).is_printable else str(title)


def _page_locale(kit: Kit) -> Locale | None:
    if (language := page_language()) in languages_of(kit.files):
        with (report := Report()).gathering():  # the Translate page reports a broken translation
            return open_locale(language, kit.source_language, kit.files, report)
    return None
