"""Reads a component and its rows."""

from collections.abc import Iterable
from dataclasses import replace

from kitpress.diagnostics import Report, fault
from kitpress.kit.files import KitFiles
from kitpress.kit.message import named, with_ids
from kitpress.kit.message_sheets import read_message_sheet
from kitpress.kit.model import Component, Row
from kitpress.kit.row_sheets import SUFFIXES, read_row_sheet
from kitpress.kit.schema import MAX_ROWS, ComponentSchema, CopiesSchema, RowSchema
from kitpress.source import Fields, Items, Node, Scalar, locate, merged, validate

_DEFAULTS = "defaults"


def inline_row_files(tree: Fields, files: KitFiles, report: Report) -> set[str]:
    """Replaces the name of each file of rows with its rows. Returns the components that failed."""
    failed: set[str] = set()
    components, total = tree.get("components"), 0
    for id, component in components.items() if isinstance(components, Fields) else ():
        if isinstance(component, Fields) and isinstance(name := component.get("messages"), Scalar):
            failed.add(id)
            with report.gathering():
                if other := next((key for key in ("rows", "quiz") if key in component), None):
                    message = f"{id} has both `messages` and `{other}`"
                    raise fault(name.span, "bad-value", message, "keep one of them")
                component["rows"] = read_message_sheet(files, name, report)
                del component["messages"]
                failed.remove(id)
                _report_workbook_beside(name, files, report, "messages")
        elif isinstance(component, Fields) and isinstance(name := component.get("rows"), Scalar):
            failed.add(id)
            with report.gathering():
                component["rows"] = (
                    read_row_sheet(files.read(name, name.span), id, report)
                    if name.lower().endswith(SUFFIXES)
                    else _row_list(files.yaml(name, name.span, report))
                )
                failed.remove(id)
                _report_workbook_beside(name, files, report)
        if isinstance(component, Fields) and isinstance(rows := component.get("rows"), Items):
            total += len(rows)
            if total > MAX_ROWS:
                message = f"with these rows, the kit has more than {MAX_ROWS:,} rows"
                raise fault(
                    component.key_span("rows"), "too-large", message, "split it into two kits"
                )
    return failed


def _row_list(file: Node) -> Items:
    if not isinstance(file, Items):
        hint = "begin each row with `- id:`, and write no heading above the first row"
        raise fault(file.span, "bad-value", "this file must be a list of rows", hint)
    return file


def _report_workbook_beside(
    name: Scalar, files: KitFiles, report: Report, key: str = "rows"
) -> None:
    """Notices a workbook beside the CSV file. Spreadsheet programs often save changes there."""
    if name.lower().endswith(".csv"):
        for twin in (name[:-4] + suffix for suffix in (".xlsx", ".xls", ".ods")):
            if files.own.has(twin, name.span):
                message = f"these rows come from '{name}', and not from '{twin}' beside it"
                hint = f"if your changes are in that one, write `{key}: {twin}`"
                report.notice(name.span, "unread-file", message, hint)


def check_component_ids(ids: Iterable[Scalar], report: Report) -> None:
    seen: dict[str, Scalar] = {}
    for id in ids:
        if (first := seen.setdefault(id.casefold(), id)) is not id:
            message = f"'{id}' and '{first}' differ only in capitals, so their files would clash"
            report.error(id.span, "repeated-id", message, "give each component its own id")


def read_component(id: Scalar, node: Node, report: Report) -> tuple[Component | None, bool]:
    """Returns the component with the rows that can be read, and whether that is all of them."""
    written = validate(ComponentSchema, node, report, f"components.{id}")
    if not written:
        return None, False
    faults = Report()
    rows: tuple[Row, ...] = ()
    if not written.quiz:  # a board or a score sheet needs no rows: it is one piece
        lone = [Fields(id.span, [("id", id)])]
        rows = _read_rows(id, lone if written.rows is None else written.rows, faults)
    elif written.rows is not None:
        faults.error(id.span, "bad-value", f"{id} has both `rows` and `quiz`", "keep one of them")
    if written.defaults:
        rows = _with_defaults(id, rows, written.defaults, faults, is_quiz=bool(written.quiz))
    expect = written.expect
    component = Component(
        str(id),
        id.span,
        title=named(written.title or id, f"components.{id}.title"),
        template=written.template,
        rows=rows,
        about=named(written.about, f"components.{id}.about") if written.about else None,
        quiz=written.quiz,
        optional=written.optional,
        expect=None if expect is None else Scalar(str(expect), locate(node, "expect")),
    )
    report.extend(faults)
    if not (faults.errors or component.is_quiz):
        check_count(component, report)
    return component, not faults.errors


def check_count(component: Component, report: Report) -> None:
    if (expect := component.expect) and int(expect) != component.pieces:
        report.error(
            expect.span,
            "wrong-count",
            f"{component.id} should have {expect} pieces, but its rows make {component.pieces}",
            "look for a lost row or a wrong `copies`. If you meant the change, change `expect`",
        )


def _read_rows(component: str, written: list[Fields], report: Report) -> tuple[Row, ...]:
    rows: dict[str, Row] = {}
    for fields in written:
        head = Row(component, str(fields.get("id", "row")), 1, fields).read(RowSchema, report)
        if not head:
            continue
        # Ids become file names. On Windows and macOS, Boar.svg and boar.svg are the same file.
        if first := rows.get(head.id.casefold()):
            message = f"{component} already has a row '{first.id}', on line {first.span.line}"
            hint = "give each row its own id; use `copies` to print one several times"
            report.error(head.id.span, "repeated-id", message, hint)
            continue
        messages = with_ids(fields, f"{component}.{head.id}")
        rows[head.id.casefold()] = Row(str(component), str(head.id), head.copies, messages)
    return tuple(rows.values())


def _with_defaults(
    component: str, rows: tuple[Row, ...], defaults: Fields, report: Report, is_quiz: bool
) -> tuple[Row, ...]:
    """Gives each row the fields that it leaves out. They share an id, and so one translation."""
    if is_quiz:
        report.error(defaults.span, "bad-value", "a quiz cannot have `defaults`", "remove them")
        return rows
    if "id" in defaults:
        message = "`id` cannot be one of the defaults"
        report.error(defaults.key_span("id"), "bad-value", message, "write it in each row")
    if "copies" in defaults and (
        usual := Row(component, _DEFAULTS, 1, defaults).read(CopiesSchema, report)
    ):
        rows = tuple(r if "copies" in r.fields else replace(r, copies=usual.copies) for r in rows)
    for row in rows:
        if row.id == _DEFAULTS:
            message = f"a row cannot be called '{_DEFAULTS}' in a component that has them"
            report.error(row.span, "repeated-id", message, "give it another id")
    shared = with_ids(defaults, f"{component}.{_DEFAULTS}")
    return tuple(replace(row, fields=merged(shared, row.fields)) for row in rows)
