import openpyxl
import pytest
from kitmaker import CARD, KIT, kitpress, lay_out, load_kit, tiny_kit, words_on

from kitpress.diagnostics import InputError, Report
from kitpress.source import replace_values


def kit_with(tmp_path, table, name="rows.csv", card=CARD):
    kit = KIT[: KIT.index("    rows:")] + f"    rows: {name}\n"
    return tiny_kit(tmp_path, kit, card, {name: table})


def rows_of(kit):
    report = Report()
    components = load_kit(kit, report).components
    return [row.fields for one in components.values() for row in one.rows], list(report)


def test_headings_name_the_fields_and_cells_print_as_typed(tmp_path):
    table = "ID;Copies; Text \nwater;3;Store water for {numbers.days} days\nno;;No\n"
    pieces, found = lay_out(kit_with(tmp_path, table))
    assert [(one.id, one.copies, words_on(one.front)) for one in pieces] == [
        ("water", 3, "Store water for 30 days"),
        ("no", 1, "No"),
    ]
    assert found == []


def test_dotted_headings_make_groups_and_lists_and_ids_are_optional(tmp_path):
    table = "Back text,price.wood,price.rock,labels.2,labels.1\nRun,2,,b,a\n"
    [row], _ = rows_of(kit_with(tmp_path, table))
    assert row == {"id": "row-2", "back_text": "Run", "price": {"wood": "2"}, "labels": ["a", "b"]}


def test_the_names_of_squares_are_kept(tmp_path):
    [row], _ = rows_of(kit_with(tmp_path, "id,road.4,road.9,town.F1.Title\nmap,a,b,c\n"))
    assert row == {"id": "map", "road": {"4": "a", "9": "b"}, "town": {"F1": {"title": "c"}}}


def test_a_workbook_gives_the_sheet_named_after_the_component(tmp_path):
    kit = kit_with(tmp_path, "", "rows.xlsx")
    book = openpyxl.Workbook()
    for sheet, text in ((book.active, "Not this"), (book.create_sheet("Other"), "This")):
        sheet.append(["text"])
        sheet.append([text])
    book.save(kit / "rows.xlsx")
    assert [one.code for one in rows_of(kit)[1]] == ["unclear-sheet"]
    book["Other"].title = "Cards"
    book.save(kit / "rows.xlsx")
    assert [row["text"] for row in rows_of(kit)[0]] == ["This"]


@pytest.mark.parametrize(
    ("table", "code", "cell"),
    [
        ("id,text,Text\na,b,c\n", "repeated-key", "C1"),
        ("id,price,price.wood\na,b,c\n", "repeated-key", "C1"),
        ("id,text\na,Run\nb,Do,not run\n", "no-heading", "C3"),
        ("id,copies,text\na,two,Run\n", "bad-value", "B2"),
        ("id,text\na,Run\nA,Walk\n", "repeated-id", "A3"),
        ("id,text\n", "no-rows", ""),
    ],
)
def test_a_fault_is_told_at_its_cell(tmp_path, table, code, cell):
    assert [(one.code, one.span.cell) for one in rows_of(kit_with(tmp_path, table))[1]] == [
        (code, cell)
    ]


@pytest.mark.parametrize(("heading", "severity"), [("checked by", "warning"), ("copis", "error")])
def test_a_spare_column_is_told_once_and_stops_nothing_unless_it_is_a_slip(
    tmp_path, heading, severity
):
    result = kitpress("check", kit_with(tmp_path, f"id,text,{heading}\na,Run,2\nb,Walk,2\n"))
    assert result.stderr.count(f"(C1): {severity}[unknown-key]") == 1
    assert result.exit_code == (severity == "error")


def test_a_cell_is_never_rewritten(tmp_path):
    kit = kit_with(tmp_path, "id,copies,text\na,2,Run\n")
    with pytest.raises(InputError, match="type 3 in this cell"):
        replace_values([(rows_of(kit)[0][0]["copies"], "3")])
