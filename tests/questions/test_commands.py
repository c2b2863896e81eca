import csv
import json
from dataclasses import replace

import openpyxl
import pytest
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st
from kitmaker import KIT, edit, tiny_kit

from kitpress import bundled
from kitpress.cli import main
from kitpress.diagnostics import Report, Span
from kitpress.kit import load_kit
from kitpress.quiz.content import content_of
from kitpress.quiz.deck.options import DeckChoices
from kitpress.quiz.exports import WRITERS
from kitpress.quiz.in_kit import add_decks, deck_of
from kitpress.quiz.merge import merge
from kitpress.quiz.question import Question, plain
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_file, read_question_files
from kitpress.quiz.readers.tables import KEYS
from kitpress.source import File, Scalar

BANK = """\
# Checked in May.
questions:
  # The most important one.
  - id: where
    topic: escape
    text: Where to in {numbers.days} days?
    options: [Beach, Hill]  # keep short
    answer: Hill
    source: leaflet

  - {id: when, text: "When?", options: [Now, Later], answer: Now}

# Books.
sources:
  leaflet:
    title: A leaflet
"""


def run(*arguments):
    return CliRunner().invoke(main, ["questions", *map(str, arguments)], catch_exceptions=False)


def shown(path):
    return json.loads(run("show", path, "--json").stdout)["questions"]


@pytest.fixture
def kit(tmp_path):
    quiz = KIT[: KIT.index("    rows:")] + "    quiz: {bank: bank.yaml}\n"
    return tiny_kit(tmp_path, quiz, files={"bank.yaml": BANK})


@pytest.fixture
def gift(tmp_path):
    def write(text):
        (tmp_path / "new.gift").write_text(text, "utf-8")
        return tmp_path / "new.gift"

    return write


def test_show_marks_the_right_answer_and_shows_no_key_of_a_faulty_file(gift):
    assert "   A) Beach\n * B) Hill\n" in run("show", gift("Where?{~Beach =Hill}")).stdout
    result = run("show", gift("Go?{T}\n\nWhere?{~Beach ~Hill}"), "--json")
    assert (result.exit_code, json.loads(result.stdout)["questions"]) == (1, [])
    assert "new.gift:3: error[missing-answer]" in result.stderr


def test_add_appends_and_leaves_every_other_line(kit, gift):
    new = gift("$CATEGORY: Escape\n// [id:sign]\n// [source:A book]\nIs \\{x\\} safe?{~Yes =No}")
    assert "1 added" in run("add", new, "--to", kit, "--dry-run").stdout
    assert (kit / "bank.yaml").read_text() == BANK
    assert run("add", new, "--to", kit).exit_code == 0
    text = (kit / "bank.yaml").read_text()
    lines = iter(text.splitlines())
    assert all(line in lines for line in BANK.splitlines())
    assert "text: Is {lbrace}x{rbrace} safe?" in text
    added = shown(kit / "bank.yaml")[-1]
    assert (added["answers"], added["sources"], added["topic"]) == (["No"], ["A book"], "escape")
    assert "0 added, 0 changed, 1 the same" in run("add", new, "--to", kit).stdout


def test_add_changes_only_what_differs(kit, gift):
    new = gift(
        "// [id:where]\nWhere now in \\{numbers.days\\} days?{~Pier =Hill}\n\nWhen?{=Now ~Never}"
    )
    result = run("add", new, "--to", kit)
    assert "changed  where: text, options\nchanged  when: options\n" in result.stdout
    text = (kit / "bank.yaml").read_text()
    for kept in ("# keep short", "# The most", "now in {numbers.days} days", "source: leaflet"):
        assert kept in text
    assert [one["options"] for one in shown(kit / "bank.yaml")] == [
        ["Pier", "Hill"],
        ["Now", "Never"],
    ]


@pytest.mark.parametrize("text", ["Go?{T}\n\nStay?{~a ~b}", "When?{~Now =Tomorrow}"])
def test_a_refused_add_writes_nothing(kit, gift, text):
    assert run("add", gift(text), "--to", kit).exit_code == 1
    assert (kit / "bank.yaml").read_text() == BANK


def test_add_refuses_a_change_that_breaks_the_kit(kit, gift):
    edit(kit / "kit.yaml", "bank.yaml", "bank.yaml, levels: [child]")
    edit(kit / "bank.yaml", "id: when,", "id: when, level: child,")
    before = (kit / "bank.yaml").read_text()
    result = run("add", gift("// [level:adult]\nWhen?{=Now ~Later}"), "--to", kit)
    assert "the kit would no longer load" in result.stderr
    assert (kit / "bank.yaml").read_text() == before


def test_help_names_every_kind_of_key():
    words = run("show", "--help").stdout.replace("\n", "").replace(" ", "")
    assert all(key in words for key in KEYS)


def test_add_never_writes_into_the_installed_package(kit, gift, monkeypatch):
    monkeypatch.setattr(bundled, "_PACKAGE", kit.parent.resolve())
    assert "kitpress new" in run("add", gift("Go?{T}"), "--to", kit).stderr
    assert (kit / "bank.yaml").read_text() == BANK


def test_add_copies_pictures_and_keeps_windows_line_ends(kit, gift, tmp_path):
    (kit / "bank.yaml").write_bytes(BANK.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "sign.svg").write_text("<svg/>")
    assert run("add", gift("// [picture:sign.svg]\nGo?{T}"), "--to", kit).exit_code == 0
    data = (kit / "bank.yaml").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    assert data.count(b"\n") == data.count(b"\r\n")
    assert (kit / shown(kit / "bank.yaml")[-1]["picture"]).read_text() == "<svg/>"


@pytest.mark.parametrize("suffix", WRITERS)
def test_an_exported_kit_adds_back_as_no_change(kit, tmp_path, suffix):
    assert run("export", kit, "--out", tmp_path / f"out{suffix}").exit_code == 0
    assert "2 the same" in run("add", tmp_path / f"out{suffix}", "--to", kit).stdout
    assert (kit / "bank.yaml").read_text() == BANK


def test_no_cell_becomes_a_formula(gift, tmp_path):
    for name in ("out.csv", "out.xlsx"):
        run("export", gift("\\=1+1{=-5 ~@home}"), "--out", tmp_path / name)
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8").splitlines()))
    assert (rows[0][0], rows[1][1:4]) == ("\ufeffid", ["'=1+1", "'-5", "'@home"])
    cell = openpyxl.load_workbook(tmp_path / "out.xlsx").active["B2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_export_writes_nothing_that_would_read_back_changed(tmp_path):
    (tmp_path / "in.yaml").write_text('- {text: "Go?", answer: "Run\\auphill"}')
    result = run("export", tmp_path / "in.yaml", "--out", tmp_path / "out.xlsx")
    assert "cannot-export" in result.stderr
    assert not (tmp_path / "out.xlsx").exists()


def test_the_template_holds_each_kind_and_is_never_overwritten(tmp_path):
    out = tmp_path / "new.xlsx"
    assert run("template", "--out", out).exit_code == 0
    kinds = [(len(one["options"]), len(one["answers"])) for one in shown(out)]
    assert kinds == [(3, 1), (2, 1), (4, 2), (0, 1)]
    rules = openpyxl.load_workbook(out).active.data_validations.dataValidation
    assert '"A,B,C,D,E,F"' in [rule.formula1 for rule in rules]
    assert run("template", "--out", out).exit_code == 1


PIECES = [*"AB1 é水ب=+-@'\",;~#{}:%*\\/[]<>&\n", "->", "//", "TRUE", "5-10", "[html]", "%50%", "No"]
TEXT = st.lists(st.sampled_from(PIECES), min_size=1, max_size=6).map("".join).map(str.strip)
TEXT = TEXT.filter(plain).map(Scalar)
LINE = TEXT.filter(lambda text: "\n" not in text)


@st.composite
def banks(draw):
    questions = []
    for number, text in enumerate(draw(st.lists(TEXT, min_size=1, max_size=3, unique_by=plain))):
        options = draw(st.just([]) | st.lists(TEXT, min_size=2, max_size=6, unique_by=plain))
        # GIFT cannot hold `->` in one of several open answers, so that export is refused.
        right = st.sampled_from(options) if options else LINE.filter(lambda text: "->" not in text)
        answers = tuple(draw(st.lists(right, min_size=1, max_size=3, unique=True)))
        question = Question(Scalar(f"q{number}"), Span("in"), text, tuple(options), answers)
        notes = {"explanation": draw(st.none() | TEXT), "level": draw(st.none() | LINE)}
        topic = draw(st.sampled_from([None, Scalar("top"), Scalar("sea/land")]))
        sources = tuple(draw(st.lists(LINE, max_size=2)))
        questions.append(replace(question, topic=topic, sources=sources, **notes))
    return questions


@pytest.mark.parametrize("suffix", WRITERS)
@settings(max_examples=25)
@given(banks())
def test_what_is_written_reads_back_unchanged(suffix, questions):
    report = Report()
    file = File(f"out{suffix}", WRITERS[suffix](questions))
    back = read_question_file(file, ReadOptions(), report).questions
    assert report.errors == []
    assert list(map(content_of, back)) == list(map(content_of, questions))


@settings(max_examples=25)
@given(banks())
def test_any_text_survives_being_merged(questions):
    questions = [replace(one, level=None) for one in questions]
    file = merge(File("bank.yaml", b"questions: []\n"), questions, Report()).file
    back = read_question_file(file, ReadOptions(), Report()).questions
    assert list(map(content_of, back)) == list(map(content_of, questions))


def signs(*rows):
    lines = [f"What does this sign mean?,{row}\n" for row in rows]
    return File("signs.csv", ("question,A,B,answer,picture\n" + "".join(lines)).encode())


def merged_signs(bank, *rows):
    reading = read_question_files([signs(*rows)], ReadOptions(), report := Report())
    assert report.errors == []
    return merge(bank, reading.questions, Report())


def test_questions_with_the_same_words_stay_apart():
    rows = ("Stop,Go,A,a.png", "Stop,Go,B,b.png", "Left,Right,A,")
    first = merged_signs(File("bank.yaml", BANK.encode()), *rows)
    assert len(set(first.added)) == 3
    again = merged_signs(first.file, *rows[::-1])
    assert (again.unchanged[::-1], again.file.data) == (first.added, first.file.data)
    later = merged_signs(first.file, "Stop,Go,A,c.png", "Stop,Walk on,A,a.png", "Up,Down,B,")
    assert (len(later.added), later.changed) == (2, {first.added[0]: ["options"]})


@pytest.mark.parametrize(
    ("answers", "written"),
    [
        ("a->b", ["a->b"]),
        ("#30:5", ["#", "=30:5"]),
        ("#-2.5..35", ["#", "=-2.5..35"]),
        ("#=30 =40:1", ["#", "=30", "=40:1"]),
        ("=007", ["=007"]),
        ("=30 =thirty", ["=30", "=thirty"]),
    ],
)
def test_open_answers_are_written_as_moodle_marks_them(gift, tmp_path, answers, written):
    out = tmp_path / "out.gift"
    assert run("export", gift(f"::q::How? {{{answers}}}"), "--out", out).exit_code == 0
    assert [line.strip() for line in out.read_text().splitlines()[2:-1]] == written


def test_gift_needs_no_blank_lines(gift):
    text = "::a::Go?{T}\n$CATEGORY: Sea\n// [id:b]\n::b::Stay?{F}\nWho\nleads?{=Ana}\n"
    found = shown(gift(text + "Run {=up ~down}\nthe hill."))
    assert [(one["text"], one["topic"]) for one in found] == [
        ("Go?", None),
        *((text, "Sea") for text in ("Stay?", "Who leads?", "Run _____ the hill.")),
    ]
    assert found[1]["id"] == "b"


@pytest.mark.parametrize("suffix", WRITERS)
def test_an_exported_placeholder_is_filled_in_again(kit, tmp_path, suffix):
    edit(kit / "bank.yaml", "When?", "When, of {5}?")
    out = tmp_path / f"q{suffix}"
    assert "kept-placeholder" in run("export", kit, "--out", out).stderr
    options = DeckChoices(questions=(out,)).read_files(report := Report())
    deck = deck_of(add_decks(load_kit(kit, report), report, options))
    texts = [deck.fields(card)["text"] for card in deck.cards]
    assert sorted(texts) == ["When, of {5}?", "Where to in {numbers.days} days?"]
