"""Checks that rows and templates match. No schema can, because a row may have any keys."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from kitpress.building.checks.printed_keys import PrintedKeys
from kitpress.building.find_rules import find_rules
from kitpress.choices import piece_size
from kitpress.diagnostics import DidYouMean, Remedy, Report, suggest
from kitpress.frame import Piece
from kitpress.kit import Kit
from kitpress.kit.document_parts import all_parts
from kitpress.layout import Compositor
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Fields, Node, Scalar, scalars

_BOX_SLACK = 1.0  # mm; a box is 2 mm larger than its `size`
_ALWAYS_ALLOWED = {"id", "copies", "note"}


def check_row_keys(kit: Kit, compositor: Compositor, report: Report) -> None:
    schemas = find_rules(kit.rules).row_schemas if kit.rules else {}
    printed = PrintedKeys(kit, compositor, _documents(kit))
    for component in kit.components.values():
        template = compositor.template(component.template)
        if component.is_quiz or not template:
            continue
        declared = list(template.written.fields or ())
        known = {*declared, *printed.of(component), *_ALWAYS_ALLOWED}
        if component.id in schemas:
            known |= set(schemas[component.id].model_fields)
        for row in component.rows:
            for key in row.fields.keys() - known:
                message = f"no template or rule uses the key '{key}' of {component.id}"
                hint: Remedy = suggest(key, known)
                if not isinstance(hint, DidYouMean):
                    use = "print it in the template"
                    use = f"use one of {', '.join(declared)}" if declared else use
                    hint = f"remove it, {use}, or call it `note`"
                span = row.fields.key_span(key)
                # A spreadsheet often has columns that are only for the people who keep it.
                is_spare_column = span.cell and not isinstance(hint, DidYouMean)
                is_mild = is_spare_column or key in printed.mentioned(component, bool(declared))
                tell = report.warning if is_mild else report.error
                tell(span, "unknown-key", message, hint)


def _documents(kit: Kit) -> Iterator[Scalar]:
    for _, file in (*all_parts(kit.documents), *all_parts(kit.guides)):
        if kit.files.own.has(file, file.span):
            yield Scalar(kit.files.read(file, file.span).text())


def written_texts(kit: Kit, compositor: Compositor) -> Iterator[Scalar]:
    """Returns every text that may have a placeholder or an expression."""
    yield from _documents(kit)
    for node in (kit.words, kit.aims, kit.cover, kit.title, kit.tagline, kit.tree["components"]):
        yield from scalars(node)
    yield from compositor.used.messages
    for component in kit.components.values():
        if template := compositor.template(component.template):
            yield from scalars(template.tree)


def check_conditions(kit: Kit, compositor: Compositor, report: Report) -> None:
    """Warns of a `when` that tests a field that no row has. Its layer would never print."""
    for name in {component.template for component in kit.components.values()}:
        users = [user for user in kit.components.values() if user.template == name]
        template = compositor.template(name)
        is_own = kit.files.own.has(f"templates/{name}.yaml", name.span)
        if not (template and is_own) or any(user.id in kit.damaged for user in users):
            continue
        fields = {key for user in users for row in user.rows for key in row.fields}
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
    """Warns of a topic that the kit does not list. It is probably misspelt."""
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


def check_boxes(kit: Kit, pieces: Mapping[str, Sequence[Piece]], report: Report) -> None:
    """Checks that each card box is large enough for the cards that it holds."""
    boxes = (part for part in kit.components.values() if part.template == "pieces/box")
    for row in (row for box in boxes for row in box.rows):
        holds, size = row.fields.get("holds"), row.fields.get("size")
        with suppress(ValueError):  # the template reports a wrong size
            short, long = sorted(piece_size(str(size or "poker")))
            sizes = (card.size for card in pieces.get(str(holds), ()))
            if large := [
                s for s in sizes if min(s) > short + _BOX_SLACK or max(s) > long + _BOX_SLACK
            ]:
                needed = "{:g}mm x {:g}mm".format(*max(large))
                message = f"this box is too small for {holds}, which are {needed}"
                hint = f"give the box `size: {needed}`"
                report.warning(size.span if size else row.span, "small-box", message, hint)
