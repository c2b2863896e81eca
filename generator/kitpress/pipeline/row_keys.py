"""Finds keys in rows that nothing reads: a misspelt key would otherwise be lost in silence."""

import re
from collections.abc import Iterator

from kitpress.diagnostics import Report, suggest
from kitpress.kit import Kit
from kitpress.layout import Compositor
from kitpress.pipeline.plugins import find_rules
from kitpress.source import Fields, Node, Scalar

_ALWAYS_ALLOWED = {"id", "copies", "note"}
_IN_BRACES = re.compile(r"\{[^{}]*")


def check_row_keys(kit: Kit, compositor: Compositor, report: Report) -> None:
    schemas = find_rules(kit.rules).row_schemas if kit.rules else {}
    in_documents = {
        name
        for file in kit.documents.values()
        if kit.files.own.has(file, file.span)
        for name in _names_in(Scalar(kit.files.read(file, file.span).text()))
    }
    anywhere = _ALWAYS_ALLOWED | in_documents | set(_names_in(kit.words))
    for component in kit.components.values():
        template = compositor.template(component.template)
        if component.is_quiz or not template:
            continue
        own = set(_names_in(template.tree))
        if component.id in schemas:
            own |= set(schemas[component.id].model_fields)
        own.update(name for row in component.rows for name in _names_in(row.fields))
        for row in component.rows:
            for key in row.fields.keys() - own - anywhere:
                message = f"{component.id} has the key '{key}', which nothing prints or plays"
                hint = suggest(key, own | _ALWAYS_ALLOWED)
                if not hint.startswith("did you mean"):
                    hint = "remove it, print it in the template, or call it `note`"
                report.error(row.fields.key_span(key), "unknown-key", message, hint)


def _names_in(node: Node) -> Iterator[str]:
    """Every name in a placeholder or an expression."""
    if isinstance(node, Scalar):
        for inside in _IN_BRACES.findall(node):
            yield from re.findall(r"\w[\w-]*", inside)
    else:
        for child in node.values() if isinstance(node, Fields) else node:
            yield from _names_in(child)
