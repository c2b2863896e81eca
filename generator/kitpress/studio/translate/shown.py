"""Texts and their faults, as the Translate page reads them."""

import re
from collections.abc import Iterable
from typing import Any

from kitpress.diagnostics import Diagnostic, Report
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Entry
from kitpress.translation.preview.desk import Desk
from kitpress.translation.units import bank_of

# What is of use only to someone who edits the kit's files.
_FOR_AUTHORS = re.compile(r", or give it more room in .*|, at \S+$")


def entry_json(entry: Entry) -> dict[str, Any]:
    return {name: value for name, value in entry._asdict().items() if name != "span"}


def units_json(desk: Desk) -> list[dict[str, Any]]:
    roles = _roles(desk.source)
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


def _roles(kit: Kit) -> dict[str, str]:
    """What each text of a question is."""
    roles: dict[str, str] = {}
    for component in (one.id for one in kit.components.values() if one.is_quiz):
        for question in bank_of(kit, component, Report()):
            own = {"text": "question", "explanation": "explanation"}
            own |= {f"answer{n}": "right" for n, _ in enumerate(question.answers, 1)}
            for n, option in enumerate(question.options, 1):
                own[f"option{n}"] = "right" if option in question.answers else "wrong"
            roles |= {f"{component}.{question.id}.{name}": role for name, role in own.items()}
    return roles
