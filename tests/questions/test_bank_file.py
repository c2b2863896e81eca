"""A bank that is read and edited in parts must behave exactly like one that is read whole."""

import pytest

from kitpress.diagnostics import InputError
from kitpress.quiz import bank_file, bank_parts
from kitpress.quiz.bank_file import BankFile
from kitpress.quiz.forms import FormOption, QuestionForm
from kitpress.source import File, bounds

ENTRY = """\
  # About {0}.
  - id: q{0}
    topic: Topic {0}
    text: Question {0}?  # short
    options: [Up, Down]
    answer: Up
    source: book
"""
SOURCES = "sources:\n  book:\n    title: A book\n"
PLAIN = "# Top.\nquestions:\n" + "".join(map(ENTRY.format, range(6))) + "\n# Books.\n" + SOURCES
IN_PARTS = {
    "plain": PLAIN,
    "blank lines": PLAIN.replace("  # About", "\n  # About"),
    "windows": PLAIN.replace("\n", "\r\n"),
    "sources first, no last line end": SOURCES + PLAIN.partition("\n\n")[0],
    "no indent": PLAIN.partition("\n\n")[0].replace("\n  ", "\n") + "\n" + SOURCES,
    "dash alone": PLAIN.replace("- id", "-\n    id"),
    "block text": PLAIN.replace("Question 2?  # short", "|-\n      Two\n\n      - lines?"),
    "one question": "questions:\n" + ENTRY.format(0) + SOURCES,
}
WHOLE = {
    "a dash inside quotes": PLAIN.replace("Question 2?", '"Two\n  - id: lines"'),
    "labels": PLAIN.replace("[Up, Down]", "&ways [Up, Down]", 1).replace(": [Up, Down]", ": *ways"),
}


def form(id, text="New?", **more):
    options = (FormOption(text="Left", right=True), FormOption(text="Right", right=False))
    return QuestionForm(id=id, text=text, options=options, **more)


def outcomes(text):
    bank = BankFile(File("bank.yaml", text.encode()))
    found = [bank.forms(), bank.errors]
    for id in ("q0", "q3", "q5", "new"):
        for edit in (
            lambda id=id: bank.with_question(form(id, topic="topic 0", sources="A leaflet")),
            lambda id=id: bank.with_question(form(id, "question 5")),
            lambda id=id: bank.without_question(id),
        ):
            try:
                found.append(edit().data.decode())
            except InputError as error:
                found.append(error.diagnostics)
    return found


@pytest.mark.parametrize("name", [*IN_PARTS, *WHOLE])
def test_parts_give_the_same_questions_errors_and_edits(name, monkeypatch):
    text = (IN_PARTS | WHOLE)[name]
    parts = bank_parts.split(text)
    assert bool(parts and bank_parts.read_parts(parts, "bank.yaml")) == (name in IN_PARTS)
    in_parts = outcomes(text)
    monkeypatch.setattr(bank_file, "split", lambda text: None)
    assert in_parts == outcomes(text)


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("Question 4?", "Question 1?", "duplicate-question", 34),
        ("id: q4", "id: Q1", "repeated-id", 32),
        ("topic: Topic 4", "topc: Topic 4", "unknown-key", 33),
        ("Question 4?", "Room #4", "yaml-syntax", 34),
        ("\n# Books.\n", "\nquestions: []\n", "repeated-key", 46),
    ],
)
def test_an_error_has_its_true_line_and_stops_every_edit(old, new, code, line):
    bank = BankFile(File("bank.yaml", PLAIN.replace(old, new).encode()))
    assert [(error.code, error.span.line) for error in bank.errors] == [(code, line)]
    with pytest.raises(InputError):
        bank.without_question("q0")


@pytest.mark.parametrize(("limit", "codes"), [(99, []), (98, ["too-large"])])
def test_the_limit_on_values_holds_for_all_the_parts_together(monkeypatch, limit, codes):
    for module in (bounds, bank_parts):
        monkeypatch.setattr(module, "MAX_VALUES", limit)
    assert [error.code for error in BankFile(File("bank.yaml", PLAIN.encode())).errors] == codes


def test_saving_a_question_reads_none_but_its_neighbours(monkeypatch):
    bank, read = BankFile(File("saving.yaml", PLAIN.encode())), []
    real = bank_parts.read_yaml
    monkeypatch.setattr(
        bank_parts, "read_yaml", lambda *given: read.append(given[0]) or real(*given)
    )
    monkeypatch.setattr(bank_file, "read_yaml", None)
    assert b"text: New?  # short" in bank.with_question(form("q1")).data
    assert read
    assert not any("q4" in text for text in read)
