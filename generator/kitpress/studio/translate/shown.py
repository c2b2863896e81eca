"""Texts and their faults, as the Translate page reads them."""

import re
from collections.abc import Iterable
from typing import Any

from kitpress.diagnostics import Diagnostic, Report
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Translation
from kitpress.quiz.texts import quiz_texts
from kitpress.translation.preview.desk import Desk

# What is of use only to someone who edits the kit's files.
_FOR_AUTHORS = re.compile(r", or give it more room in .*|, at \S+$")


def entry_json(entry: Translation) -> dict[str, Any]:
    return {name: value for name, value in entry._asdict().items() if name not in ("span", "role")}


def units_json(desk: Desk) -> list[dict[str, Any]]:
    roles = {id: text.kind for id, text in quiz_texts(desk.source, Report()).items()}
    return [
        {
            **entry_json(entry),
            "group": desk.group_of(id),
            "section": _section(desk.messages[id], desk.source),
            "role": roles.get(id, ""),
        }
        for id, entry in desk.entries.items()
    ]


def faults_json(diagnostics: Iterable[Diagnostic]) -> list[dict[str, str]]:
    return [
        {
            "id": one.span.file,
            "severity": one.severity,
            "code": one.code,
            "message": _FOR_AUTHORS.sub("", one.message),
            "hint": _FOR_AUTHORS.sub("", one.hint),
        }
        for one in diagnostics
    ]


def _section(message: Message, kit: Kit) -> str:
    """A component's title, or else a name for the page to put into words."""
    first, second, *_ = message.id.split(".")
    component = kit.components.get(second if first == "components" else first)
    return str(component.title) if component else "cover" if first == "kit" else first
