"""Reads a component and its rows."""

from kitpress.diagnostics import Report
from kitpress.kit.files import KitFiles
from kitpress.kit.message import named, with_ids
from kitpress.kit.model import Component, Row
from kitpress.kit.quiz import quiz_rows
from kitpress.kit.schema import ComponentSchema, RowSchema
from kitpress.source import Fields, Node, Scalar, locate, validate


def inline_row_files(tree: Fields, files: KitFiles, report: Report) -> set[str]:
    """Puts each file of rows in the place of its name. Returns the components where that failed."""
    failed: set[str] = set()
    components = tree.get("components")
    for id, component in components.items() if isinstance(components, Fields) else ():
        if isinstance(component, Fields) and isinstance(name := component.get("rows"), Scalar):
            failed.add(id)
            with report.gathering():
                component["rows"] = files.yaml(name, name.span, report)
                failed.remove(id)
    return failed


def read_component(
    id: Scalar, node: Node, files: KitFiles, report: Report
) -> tuple[Component | None, bool]:
    """The component with the rows that can be read, and whether that is all of them."""
    written = validate(ComponentSchema, node, report, f"components.{id}")
    if not written:
        return None, False
    faults = Report()
    rows: list[Fields] = []
    spares: list[Fields] = []
    with faults.gathering():
        rows, spares = _written_rows(id, written, files, faults)
    component = Component(
        str(id),
        id.span,
        title=named(written.title or id, f"components.{id}.title"),
        template=written.template,
        rows=_read_rows(id, rows, faults),
        about=named(written.about, f"components.{id}.about") if written.about else None,
        spares=_read_rows(id, spares, faults),
        is_quiz=bool(written.quiz),
    )
    report.extend(faults)
    if not faults.errors and written.expect not in (None, component.pieces):
        report.error(
            locate(node, "expect"),
            "wrong-count",
            f"{id} should have {written.expect} pieces, but its rows make {component.pieces}",
            "look for a lost row or a wrong `copies`; if the change is meant, change `expect`",
        )
    return component, not faults.errors


def _written_rows(
    id: Scalar, written: ComponentSchema, files: KitFiles, report: Report
) -> tuple[list[Fields], list[Fields]]:
    """The rows to print, and the spare ones."""
    if written.quiz and written.rows is not None:
        report.error(id.span, "bad-value", f"{id} has both `rows` and `quiz`", "keep one of them")
    if written.quiz:
        return quiz_rows(id, written.quiz, files, report)
    # A board or a score sheet needs no rows: it is one piece.
    return [Fields(id.span, [("id", id)])] if written.rows is None else written.rows, []


def _read_rows(component: str, written: list[Fields], report: Report) -> tuple[Row, ...]:
    rows: dict[str, Row] = {}
    for fields in written:
        head = Row(component, str(fields.get("id", "row")), 1, fields).read(RowSchema, report)
        if not head:
            continue
        # Ids name files, and Windows and macOS take Boar.svg and boar.svg for one file.
        if first := rows.get(head.id.casefold()):
            message = f"{component} already has a row '{first.id}', on line {first.span.line}"
            hint = "give each row its own id; use `copies` to print one several times"
            report.error(head.id.span, "repeated-id", message, hint)
            continue
        messages = with_ids(fields, f"{component}.{head.id}")
        rows[head.id.casefold()] = Row(str(component), str(head.id), head.copies, messages)
    return tuple(rows.values())
