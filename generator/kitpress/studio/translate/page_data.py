"""Texts and their faults, as the Translate page reads them."""

from collections.abc import Callable, Iterable
from typing import Any

from kitpress.diagnostics import Diagnostic, Report
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Translation
from kitpress.quiz.texts import quiz_texts
from kitpress.studio.answers import diagnostics_json
from kitpress.studio.naming import namer
from kitpress.translation.preview import TranslationPreview
from kitpress.translation.scopes import Needs


def entry_json(entry: Translation) -> dict[str, Any]:
    return {name: value for name, value in entry._asdict().items() if name not in ("span", "role")}


def units_json(preview: TranslationPreview, needs: Needs) -> list[dict[str, Any]]:
    """The most needed come first, as in an exported file."""
    order = sorted(preview.entries, key=lambda id: needs.of(preview.messages[id]))
    roles = {id: text.kind for id, text in quiz_texts(preview.source, Report()).items()}
    name = namer(preview.source)
    return [
        {
            **entry_json(preview.entries[id]),
            "group": preview.group_of(id),
            "section": _section(preview.messages[id], preview.source, name),
            "role": roles.get(id, ""),
        }
        for id in order
    ]


def faults_json(diagnostics: Iterable[Diagnostic]) -> list[dict[str, Any]]:
    return [{**diagnostics_json([found])[0], "id": found.span.file} for found in diagnostics]


def _section(message: Message, kit: Kit, name: Callable[[Message], str]) -> str:
    """Returns the component's title, or else a name that the page has words for."""
    first, second, *_ = message.id.split(".")
    component = kit.components.get(second if first == "components" else first)
    return name(component.title) if component else "cover" if first == "kit" else first
