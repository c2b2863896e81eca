import pytest
from kitmaker import KIT, load_kit, places, tiny_kit

from kitpress.diagnostics import Report
from kitpress.kit.files import parse
from kitpress.source import File


def load(tmp_path, kit=KIT, files=None, **changes):
    report, loaded = Report(), None
    with report.gathering():
        loaded = load_kit(tiny_kit(tmp_path, kit, files=files), report, **changes)
    return loaded, list(report)


def test_messages_have_stable_ids(tmp_path):
    kit, found = load(tmp_path)
    assert not found
    assert kit.components["cards"].rows[0].fields["text"].id == "cards.first.text"


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "said"),
    [
        ("numbers:", "numbrs:", "unknown-key", 4, "did you mean 'numbers'?"),
        ("template:", "tempalte:", "unknown-key", 8, "did you mean 'template'?"),
        ("language: en\n", "", "missing-key", 1, "language is missing"),
        ("days: 30", "days: 1.000", "bad-value", 5, "two ways"),
        ("language: en", "language: English", "bad-value", 3, "en for English"),
        (
            "numbers:",
            "variants: {a: {title: A, set: {numbers.dais: 1}}}\nnumbers:",
            "unknown-key",
            4,
            "days",
        ),
        ("format: 1", "format: 2", "unknown-format", 1, "newer kitpress"),
        ("    rows:", "    expect: 2\n    rows:", "wrong-count", 9, "its rows make 1"),
        ("text: Run uphill", "copies: many", "bad-value", 11, "whole number, but is 'many'"),
        ("text: Run uphill", "copies: -1", "bad-value", 11, "greater than or equal to 0"),
        ("id: first", "id: ../up", "bad-value", 10, "letters, digits"),
        ("id: first", "id: NUL", "bad-value", 10, "Windows"),
        ("uphill\n", "uphill\n      - id: First\n", "repeated-id", 12, "on line 10"),
    ],
)
def test_a_mistake_gives_one_error_at_its_line(tmp_path, old, new, code, line, said):
    _, found = load(tmp_path, KIT.replace(old, new))
    assert places(found) == [(code, "kit.yaml", line)]
    assert said in str(found[0])


IN_A_FILE = KIT[: KIT.index("    rows:")] + "    rows: decks/cards.yaml\n"


def test_rows_can_be_in_a_file(tmp_path):
    kit, _ = load(tmp_path, IN_A_FILE, {"decks/cards.yaml": "- {id: a, copies: 3}\n- id: b\n"})
    assert kit.components["cards"].pieces == 4


def test_a_missing_file_suggests_the_one_that_is_there(tmp_path):
    kit, found = load(tmp_path, IN_A_FILE, {"decks/card.yaml": "- id: a"})
    assert places(found) == [("missing-file", "kit.yaml", 9)]
    assert found[0].hint == "did you mean 'decks/card.yaml'?"
    assert kit.damaged == {"cards"}


def test_settings_are_laid_over_the_variant(tmp_path):
    text = KIT + "variants:\n  short: {title: Short, set: {numbers.days: 20}}\n"
    kit, _ = load(tmp_path, text, variant="short")
    assert (kit.numbers["days"], kit.edition) == ("20", "tiny-short")
    settings = ["numbers.days=10", "components.cards.rows.first.copies=4"]
    kit, _ = load(tmp_path, text, variant="short", settings=settings)
    assert (kit.numbers["days"], kit.components["cards"].pieces) == ("10", 4)


def test_only_what_exists_can_be_set(tmp_path):
    _, [found] = load(tmp_path, settings=["numbers.dais=10"])
    assert (found.span.file, found.hint) == ("settings=numbers.dais=10", "did you mean 'days'?")
    _, [found] = load(tmp_path, variant="easy")
    assert found.code == "unknown-variant"


def test_a_file_that_is_parsed_again_has_its_own_tree_and_its_mistakes():
    sound, faulty = File("a.yaml", b"a: &x {b: [1]}\nc: *x"), File("a.yaml", b"a: 1\na: 2")
    for _ in range(2):
        tree = parse(sound, report := Report())
        assert tree == {"a": {"b": ["1"]}, "c": {"b": ["1"]}}
        assert (tree["a"] is tree["c"], tree.key_span("c").line) == (True, 2)
        tree["a"]["b"].clear()
        parse(faulty, report)
        assert places(report) == [("repeated-key", "a.yaml", 2)]
