import codecs

import pytest

from kitpress.diagnostics import InputError, Report, Span, Subject
from kitpress.source import File, replace_values
from kitpress.source.editor import NewKey, YamlEditor, with_fields
from kitpress.source.trial import edited_copy, try_edit
from kitpress.source.yaml_tree import read_fields

TEXT = "# Top.\r\ntitle: 水 é  # short\r\ndays: '30'\nrow: {id: a, name: 'x # y'}\r\nlast: 1"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be")],
)
def test_an_edit_keeps_comments_encoding_and_each_line_end(tmp_path, mark, encoding):
    path = tmp_path / "kit.yaml"
    file = with_fields(File(str(path), mark + TEXT.encode(encoding)), {"title": "No", "new": "z"})
    path.write_bytes(file.data)
    tree = read_fields(file)
    replace_values([(tree["days"], "25"), (NewKey(tree["row"], "copies"), "3")])
    wanted = TEXT.replace("水 é", '"No"').replace("30", "25").replace("name", "copies: 3, name")
    assert path.read_bytes() == mark + f"{wanted}\r\nnew: z".encode(encoding)


def test_a_new_key_takes_the_indent_and_line_end_of_its_row(tmp_path):
    (path := tmp_path / "a.yaml").write_bytes(b"rows:\r\n- id: a\r\n  size: &s 2\r\nb: *s")
    row = read_fields(File(str(path), path.read_bytes()))["rows"][0]
    replace_values([(NewKey(row, "copies"), "3"), (row["size"], "4")])
    assert path.read_bytes() == b"rows:\r\n- id: a\r\n  copies: 3\r\n  size: &s 4\r\nb: *s"


@pytest.mark.parametrize("now", ["days: 300\n", "\ndays: 30\n", "days: '30\n", ""])
def test_a_value_that_has_changed_meanwhile_is_not_written(tmp_path, now):
    (path := tmp_path / "a.yaml").write_text(now)
    old = read_fields(File(str(path), b"days: 30\n"))["days"]
    with pytest.raises(InputError, match="changed-meanwhile"):
        replace_values([(old, "25")])
    assert path.read_text() == now


@pytest.mark.parametrize("text", ["{a: x, b: y}\n", "a: &same x\nb: *same\n"])
def test_an_edit_that_would_change_another_value_is_refused(text):
    with pytest.raises(InputError, match="cannot-merge"):
        with_fields(File("a.yaml", text.encode()), {"a": ["p", "q"]})


def test_comments_are_found_beside_or_above_a_line_and_never_inside_text():
    text = "# File.\na: 1\n# Above,\n# twice.\nb: 'x # y'\nc: 2  # Beside.\n"
    editor = YamlEditor(File("a.yaml", text.encode()))
    found = [editor.comment_at(Span("a.yaml", line)) for line in (2, 5, 6)]
    assert found == ["", "Above, twice.", "Beside."]


@pytest.mark.parametrize(
    ("edited", "new_lines"),
    [
        ("fine\n\nbad a\n", []),  # the old error has only moved
        ("bad a\nbad a\n", [2]),
        ("bad b\n", [1]),  # the same code, line and message, about something else
        ("bad a again\n", [1]),
        ("fine\n", []),
    ],
)
def test_only_new_errors_count_against_an_edit(tmp_path, edited, new_lines):
    def check(folder):
        report, path = Report(), folder / "kit.yaml"
        for number, line in enumerate(path.read_text().splitlines(), 1):
            span = Span(str(path), number)
            report.warning(span, "seen", "a warning never counts")
            if line.startswith("bad"):
                report.error(span, "bad", f"see line {number}", subject=Subject(line.split()[1]))
        return report

    (tmp_path / "kit.yaml").write_text("bad a\n")
    with edited_copy(tmp_path, {tmp_path / "kit.yaml": edited.encode()}) as copy:
        assert [error.span.line for error in try_edit(check, tmp_path, copy)] == new_lines
    assert (tmp_path / "kit.yaml").read_text() == "bad a\n"
