"""The part of a kit that rules read. A saved game holds it, so the kit may change afterwards."""

from dataclasses import replace
from typing import Any

from kitpress.diagnostics import InputError, Report
from kitpress.kit import Component, Kit, Row
from kitpress.kit.components import read_component
from kitpress.kit.files import as_fields
from kitpress.kit.load import check_size
from kitpress.kit.message import with_ids
from kitpress.kit.schema import QuizSchema
from kitpress.source import (
    Fields,
    Id,
    Items,
    Located,
    Node,
    Scalar,
    Schema,
    Text,
    merged,
    validate,
)


class _SnapshotSchema(Schema):
    rules: Text
    numbers: Located
    playtest: Located
    components: dict[Id, Any]


KEYS = tuple(_SnapshotSchema.model_fields)


def snapshot_of(kit: Kit) -> Fields:
    """Returns those keys of kit.yaml. A quiz has its cards as `rows`, since its bank may change."""
    written = as_fields(kit.tree["components"])
    components = Fields(written.span)
    for id, part in kit.components.items():
        components[id] = written[id]
        if part.quiz:
            quiz = Fields(part.span, [("bank", part.quiz.bank)])
            rows = Items(part.span, (row.fields for row in part.rows))
            pairs: dict[str, Node] = {"template": part.template, "quiz": quiz, "rows": rows}
            components[id] = Fields(part.span, pairs.items())
    values: tuple[Node, ...] = (kit.rules or Scalar(""), kit.numbers, kit.playtest, components)
    return Fields(kit.span, zip(KEYS, values, strict=True))


def as_played(kit: Kit, snapshot: Fields, report: Report) -> Kit:
    """Returns the kit with the snapshot's rules, numbers and pieces. Raises InputError."""
    if not (written := validate(_SnapshotSchema, snapshot, report, "played_with")):
        raise InputError(report)
    parts = [_component(id, node, report) for id, node in written.components.items()]
    report.stop_on_errors()
    components = {part.id: part for part in parts if part}
    check_size(components.values())
    return replace(
        kit,
        tree=Fields(kit.tree.span, [*kit.tree.items(), *snapshot.items()]),
        rules=written.rules,
        numbers=with_ids(written.numbers, "numbers"),
        playtest=written.playtest,
        components=components,
        damaged=frozenset(),
    )


def _component(id: Scalar, node: Node, report: Report) -> Component | None:
    fields = Fields(node.span, as_fields(node).items())
    quiz = validate(QuizSchema, fields.pop("quiz"), report) if "quiz" in fields else None
    component, _ = read_component(id, fields, report)
    return component and replace(component, quiz=quiz)


def as_shown(kit: Kit, played: Kit) -> Kit:
    """Returns the played kit, with what today's templates need for drawing it.

    A question is asked in today's words, because those may have been corrected.
    """
    components = dict(kit.components)
    for id, then in played.components.items():
        now = kit.components.get(id, then)
        today = {row.id: row for row in (*now.rows, *now.spares)}
        rows = tuple(_shown(row, today.get(row.id, row), then.is_quiz) for row in then.rows)
        components[id] = replace(now, rows=rows, spares=(), quiz=then.quiz)
    return replace(played, numbers=merged(kit.numbers, played.numbers), components=components)


def _shown(then: Row, now: Row, is_quiz: bool) -> Row:
    first, last = (then, now) if is_quiz else (now, then)
    return replace(then, fields=Fields(last.span, [*first.fields.items(), *last.fields.items()]))
