"""Finds slips between rows and templates, which no schema can see: a row may have any keys."""

import re
from collections.abc import Iterator

from kitpress.building.plugins import find_rules
from kitpress.diagnostics import DidYouMean, Remedy, Report, suggest
from kitpress.kit import Kit
from kitpress.layout import Compositor
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Fields, Node, Scalar, scalars

_ALWAYS_ALLOWED = {"id", "copies", "note"}
_IN_BRACES = re.compile(r"\{[^{}]*")


def check_row_keys(kit: Kit, compositor: Compositor, report: Report) -> None:
    schemas = find_rules(kit.rules).row_schemas if kit.rules else {}
    in_documents = {name for text in _documents(kit) for name in _names_in(text)}
    anywhere = _ALWAYS_ALLOWED | in_documents | set(_names_in(kit.tree.get("words", Scalar(""))))
    for component in kit.components.values():
        template = compositor.template(component.template)
        if component.is_quiz or not template:
            continue
        declared = list(template.written.fields or ())
        own = set(declared or (*_names_in(template.tree), *_names_in(kit.words)))
        if component.id in schemas:
            own |= set(schemas[component.id].model_fields)
        own.update(name for row in component.rows for name in _names_in(row.fields))
        for row in component.rows:
            for key in row.fields.keys() - own - anywhere:
                message = f"{component.id} has the key '{key}', which nothing prints or plays"
                hint: Remedy = suggest(key, own | _ALWAYS_ALLOWED)
                if not isinstance(hint, DidYouMean):
                    use = "print it in the template"
                    use = f"use one of {', '.join(declared)}" if declared else use
                    hint = f"remove it, {use}, or call it `note`"
                span = row.fields.key_span(key)
                # A spreadsheet often has columns that are only for the people who keep it.
                is_spare_column = span.cell and not isinstance(hint, DidYouMean)
                tell = report.warning if is_spare_column else report.error
                tell(span, "unknown-key", message, hint)


def _documents(kit: Kit) -> Iterator[Scalar]:
    for file in (*kit.documents.values(), *kit.guides.values()):
        if kit.files.own.has(file, file.span):
            yield Scalar(kit.files.read(file, file.span).text())


def written_texts(kit: Kit, compositor: Compositor) -> Iterator[Scalar]:
    """Everything that may hold a placeholder or an expression."""
    yield from _documents(kit)
    for node in (kit.words, kit.cover, kit.title, kit.tagline, kit.tree["components"]):
        yield from scalars(node)
    yield from compositor.used.messages
    for component in kit.components.values():
        if template := compositor.template(component.template):
            yield from scalars(template.tree)


def _names_in(node: Node) -> Iterator[str]:
    """Every name in a placeholder or an expression."""
    for value in scalars(node):
        for inside in _IN_BRACES.findall(value):
            yield from re.findall(r"\w[\w-]*", inside)


def check_conditions(kit: Kit, compositor: Compositor, report: Report) -> None:
    """A `when` on a field that no row has would leave its layer out of every piece."""
    for name in {component.template for component in kit.components.values()}:
        users = [one for one in kit.components.values() if one.template == name]
        template = compositor.template(name)
        is_own = kit.files.own.has(f"templates/{name}.yaml", name.span)
        if not (template and is_own) or any(one.id in kit.damaged for one in users):
            continue
        fields = {key for one in users for row in one.rows for key in row.fields}
        fields.update(template.written.fields or ())
        for condition in _conditions(template.tree):
            for field in set(re.findall(r"\bcard\.(\w+)", condition)) - fields:
                message = f"no row has `{field}`, so this condition is the same for every piece"
                report.warning(condition.span, "unknown-name", message, suggest(field, fields))


def _conditions(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Fields) and isinstance(when := node.get("when"), Scalar):
        yield when
    if not isinstance(node, Scalar):
        for child in node.values() if isinstance(node, Fields) else node:
            yield from _conditions(child)


def check_topics(kit: Kit, report: Report) -> None:
    """In a kit that names its topics, another one is likely to be misspelt."""
    topics = kit.words["topics"]
    if (deck := deck_of(kit)) and deck.options.questions is not None:
        return  # a facilitator's topics are their own
    for component in kit.components.values():
        for row in (*component.rows, *component.spares) if component.is_quiz and topics else ():
            if isinstance(topic := row.fields["topic"], Scalar) and topic and topic not in topics:
                message = f"'{topic}' is not in words.topics, so its card has no picture"
                report.warning(
                    topic.span, "unknown-topic", message, *_topic_remedies(topic, topics)
                )


def _topic_remedies(topic: str, topics: Node) -> list[Remedy]:
    for key, name in topics.items() if isinstance(topics, Fields) else ():
        if str(name).casefold() == topic.casefold():
            return [f"write '{key}', which is printed as '{name}'"]
    return [f"add it there, with art/topics/{topic}.svg", suggest(topic, map(str, topics))]
