"""Reads a component and its rows."""

from collections.abc import Iterable

from kitpress.diagnostics import Report, fault
from kitpress.kit.deck import Deck, DeckOptions, make_deck
from kitpress.kit.defaults import with_defaults
from kitpress.kit.files import KitFiles
from kitpress.kit.message import named, with_ids
from kitpress.kit.model import Component, Row
from kitpress.kit.row_sheets import SUFFIXES, read_row_sheet
from kitpress.kit.schema import MAX_ROWS, ComponentSchema, RowSchema
from kitpress.source import Fields, Items, Node, Scalar, locate, validate


def inline_row_files(tree: Fields, files: KitFiles, report: Report) -> set[str]:
    """Puts each file of rows in the place of its name. Returns the components where that failed."""
    failed: set[str] = set()
    components, total = tree.get("components"), 0
    for id, component in components.items() if isinstance(components, Fields) else ():
        if isinstance(component, Fields) and isinstance(name := component.get("rows"), Scalar):
            failed.add(id)
            with report.gathering():
                component["rows"] = (
                    read_row_sheet(files.read(name, name.span), id, report)
                    if name.lower().endswith(SUFFIXES)
                    else files.yaml(name, name.span, report)
                )
                failed.remove(id)
                _tell_of_twin(name, files, report)
        if isinstance(component, Fields) and isinstance(rows := component.get("rows"), Items):
            total += len(rows)
            if total > MAX_ROWS:
                message = f"with these, the kit has more than {MAX_ROWS:,} rows"
                raise fault(component.key_span("rows"), "too-large", message, "split it in two")
    return failed


def _tell_of_twin(name: Scalar, files: KitFiles, report: Report) -> None:
    """Spreadsheet programs urge people to save a CSV file in their own format, beside the first."""
    if name.lower().endswith(".csv"):
        for twin in (name[:-4] + suffix for suffix in (".xlsx", ".xls", ".ods")):
            if files.own.has(twin, name.span):
                message = f"these rows come from '{name}', and not from '{twin}' beside it"
                hint = f"if your changes are in that one, write `rows: {twin}`"
                report.notice(name.span, "unread-file", message, hint)


def check_component_ids(ids: Iterable[Scalar], report: Report) -> None:
    seen: dict[str, Scalar] = {}
    for id in ids:
        if (first := seen.setdefault(id.casefold(), id)) is not id:
            message = f"'{id}' and '{first}' would be written to one file on Windows and macOS"
            report.error(id.span, "repeated-id", message, "give each component its own id")


def read_component(
    id: Scalar, node: Node, options: DeckOptions, files: KitFiles, report: Report
) -> tuple[Component | None, bool]:
    """The component with the rows that can be read, and whether that is all of them."""
    written = validate(ComponentSchema, node, report, f"components.{id}")
    if not written:
        return None, False
    faults = Report()
    deck = None
    if written.quiz:
        if written.rows is not None:
            faults.error(
                id.span, "bad-value", f"{id} has both `rows` and `quiz`", "keep one of them"
            )
        with faults.gathering():
            deck = make_deck(id, written.quiz, options, files, faults)
        rows, spares = _card_rows(deck)
    else:  # a board or a score sheet needs no rows: it is one piece
        lone = [Fields(id.span, [("id", id)])]
        rows, spares = _read_rows(id, lone if written.rows is None else written.rows, faults), ()
    if written.defaults:
        rows = with_defaults(id, rows, written.defaults, faults, is_quiz=bool(written.quiz))
    component = Component(
        str(id),
        id.span,
        title=named(written.title or id, f"components.{id}.title"),
        template=written.template,
        rows=rows,
        about=named(written.about, f"components.{id}.about") if written.about else None,
        spares=spares,
        deck=deck,
        is_quiz=bool(written.quiz),
    )
    report.extend(faults)
    chosen = deck and deck.resized
    if not (faults.errors or chosen) and written.expect not in (None, component.pieces):
        report.error(
            locate(node, "expect"),
            "wrong-count",
            f"{id} should have {written.expect} pieces, but its rows make {component.pieces}",
            "look for a lost row or a wrong `copies`; if the change is meant, change `expect`",
        )
    return component, not faults.errors


def _card_rows(deck: Deck | None) -> tuple[tuple[Row, ...], tuple[Row, ...]]:
    """The rows to print, and the spare ones."""
    if not deck:
        return (), ()
    rows, spares = (
        tuple(Row(deck.component, str(c.question.id), 1, deck.fields(c)) for c in cards)
        for cards in (deck.cards, deck.spares)
    )
    return rows, spares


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
