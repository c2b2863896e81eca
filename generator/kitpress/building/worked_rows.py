"""Lets a kit's rules work out rows, such as a board's squares, before anything is laid out."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kitpress.building.find_rules import find_rules, reading_rules
from kitpress.diagnostics import Report, Span
from kitpress.kit import Kit
from kitpress.kit.components import read_component
from kitpress.kit.files import as_fields
from kitpress.kit.load import check_size
from kitpress.source import Fields, Items, Node, Scalar


def with_worked_rows(kit: Kit, topics: Sequence[str], report: Report) -> Kit:
    """Returns the kit as if its author had typed the rows of `Game.work_out_rows`."""
    if not kit.rules:
        return kit
    rules = None
    with Report().gathering():  # rules that are missing are reported when the game is loaded
        rules = find_rules(kit.rules)
    if not rules:
        return kit
    faults, is_done = Report(), False
    with faults.gathering(), reading_rules(kit.rules):
        for id, rows in rules.work_out_rows(kit, topics, faults).items():
            kit = _with_rows(kit, id, rows, faults)
        is_done = True
    report.extend(faults)
    check_size(kit.components.values())
    if faults.errors or not is_done:
        # The rules and the templates would only report what follows from the missing rows.
        parts = {
            id: replace(part, rows=()) if id in rules.row_schemas else part
            for id, part in kit.components.items()
        }
        return replace(kit, components=parts, damaged=kit.damaged | set(parts))
    return kit


def rules_pick_topics(kit: Kit) -> bool:
    with Report().gathering():
        return bool(kit.rules and find_rules(kit.rules).picks_topics)
    return False


def _with_rows(kit: Kit, id: str, rows: Sequence[Mapping[str, object]], report: Report) -> Kit:
    before = kit.components[id]
    spans = {row.id: row.span for row in before.rows}
    written = as_fields(kit.tree["components"])
    node = Fields(written[id].span, as_fields(written[id]).items())
    node["rows"] = Items(
        before.span, (_as_node(row, spans.get(str(row.get("id")), before.span)) for row in rows)
    )
    component, _ = read_component(Scalar(id, before.span), node, report)
    if not component:
        return kit
    spares = tuple(row for row in component.rows if not row.copies and row.id not in spans)
    printed = tuple(row for row in component.rows if row.copies or row.id in spans)
    component = replace(component, rows=printed, spares=spares)
    # A saved game is made from the tree, so it must hold these rows too.
    node["rows"] = Items(before.span, (row.fields for row in printed))
    components = Fields(written.span, [*written.items(), (id, node)])
    tree = Fields(kit.tree.span, [*kit.tree.items(), ("components", components)])
    return replace(kit, tree=tree, components={**kit.components, id: component})


def _as_node(value: object, span: Span) -> Node:
    """A value that comes from the kit keeps its line, and its id for translators."""
    if isinstance(value, Scalar | Items | Fields):
        return value
    if isinstance(value, Mapping):
        pairs = ((k if isinstance(k, str) else str(k), _as_node(v, span)) for k, v in value.items())
        return Fields(span, pairs)
    if isinstance(value, list | tuple):
        return Items(span, (_as_node(item, span) for item in value))
    return Scalar(("yes" if value else "no") if isinstance(value, bool) else str(value), span)
