import pytest

from kitpress.diagnostics import InputError, Report, Span
from kitpress.source import File, Folder, read_yaml


def read(text):
    report, tree = Report(), None
    with report.gathering():
        tree = read_yaml(text, "f.yaml", report)
    return tree, list(report)


def test_values_stay_as_typed():
    tree, found = read(
        "{language: no, options: [Yes, No, ~, null], id: 010, time: 7:30, size: 9.10}"
    )
    assert not found
    assert tree == {
        "language": "no",
        "options": ["Yes", "No", "~", "null"],
        "id": "010",
        "time": "7:30",
        "size": "9.10",
    }


def test_values_know_their_place():
    tree, _ = read("a:\n  - x\n  - y\n")
    assert tree["a"][1].span == Span("f.yaml", 3, 5)


def test_a_repeated_key_names_both_lines():
    _, [found] = read("answer: A\ntext: Q\nanswer: C\n")
    assert (found.code, found.span.line) == ("repeated-key", 3)
    assert "lines 1 and 3" in found.message


def test_merged_keys_give_way_to_a_rows_own():
    tree, found = read("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}\n")
    assert (tree["b"], found) == ({"x": "1", "y": "3"}, [])


@pytest.mark.parametrize(
    ("line", "hint"),
    [
        ("text: Rule #1 is to run", "double quotes"),
        ("text: !Danger ahead", "double quotes"),
        ("text: &more to come", "double quotes"),
        ("text: *Never* wait", "double quotes"),
        ("text: Warning: run", "double quotes"),
        ("text: {numbers.days} days", "double quotes"),
        ("text: {{ card.text }}", "double quotes"),
        ('text: "never closed', "close the quote"),
        ("text: [a, b", "close the quote or bracket"),
        ("\ttext: tabbed", "spaces, not tabs"),
        ("topics: {sea: Waves, tides}", "double quotes"),
        ("text:\u00a0run", "retype"),
        ("text: “Coast: start”", "straight"),
        ("text:run", "space after the colon"),
        ("text: bell\x07", "retype"),
        ("---\ntext: second", "remove this line"),
    ],
)
def test_text_that_yaml_would_lose_or_refuse_is_an_error_at_its_line(line, hint):
    _, [found] = read(f"id: one\n{line}\nlast: two\n")
    assert (found.code, found.span.line) == ("yaml-syntax", 2)
    assert hint in found.hint


def test_a_real_comment_is_no_error():
    assert read("days: 30  # a month\n") == ({"days": "30"}, [])


def test_runaway_nesting_and_references_are_refused():
    bomb = "a0: &a0 [x, x]\n" + "".join(
        f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
    )
    for text in ("[" * 100 + "]" * 100, bomb):
        assert [found.code for found in read(text)[1]] == ["too-large"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_saved_by_windows_editors_are_read(encoding):
    assert File("f", "a: Évacuez\r\n".encode(encoding)).text() == "a: Évacuez\n"


def test_another_encoding_is_refused_at_its_line():
    with pytest.raises(InputError, match=r"f:2: error\[bad-encoding\]"):
        File("f", "a: b\nc: Évacuez\n".encode("cp1252")).text()


@pytest.mark.parametrize("name", ["../secret", "..\\secret", "link", "{root}/secret", "C:/secret"])
def test_nothing_outside_the_folder_is_read(tmp_path, name):
    (tmp_path / "kit").mkdir()
    (tmp_path / "secret").write_text("x")
    (tmp_path / "kit/link").symlink_to(tmp_path / "secret")
    with pytest.raises(InputError, match="outside-kit"):
        Folder(tmp_path / "kit").read(name.format(root=tmp_path), Span("kit.yaml", 3))


def test_an_entry_indented_too_far_is_not_joined_to_the_last():
    _, [found] = read("- Go home\n  - Swim out\n")
    assert (found.code, found.span.line) == ("yaml-syntax", 2)
