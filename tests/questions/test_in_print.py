"""The fingerprint of what a question says in print."""

import pytest
from kitmaker import load_kit, write

from kitpress.diagnostics import Report
from kitpress.quiz.deck import DeckOptions, read_local_facts
from kitpress.quiz.in_kit import deck_of

FILES = {
    "kit.yaml": """\
        format: 1
        id: tiny
        language: en
        local_facts: [place]
        numbers: {days: 3}
        words: {water: "water for {numbers.days} days"}
        components: {quiz: {template: cards/quiz, quiz: {bank: bank.yaml}}}
        """,
    "bank.yaml": """\
        questions:
          - {id: run, text: "Run where?", options: [Up, Down], answer: Up}
          - {id: bag, text: "Pack what?", answer: "{words.water}"}
          - {id: meet, text: "Meet where?", answer: "{local.place}"}
        """,
    "locales/id.po": 'msgctxt "quiz.run.option1"\nmsgid "Up"\nmsgstr "Naik"\n',
    "local.yaml": "place: The hill\n",
}


def fingerprints(folder, language, with_local_facts):
    report = Report()
    options = DeckOptions(local=read_local_facts(folder / "local.yaml", report))
    deck = deck_of(load_kit(folder, report, language=language, deck=options))
    assert not report.errors
    return {c.question.id: deck.in_print.fingerprint(c, with_local_facts) for c in deck.cards}


@pytest.mark.parametrize(
    ("language", "with_local_facts", "old", "new", "changed"),
    [
        ("id", True, "Naik", "Turun", {"run"}),
        ("en+id", True, "Naik", "Turun", {"run"}),
        ("en", True, "Naik", "Turun", set()),
        ("en", True, "days: 3", "days: 7", {"bag"}),
        ("en", True, "The hill", "The school", {"meet"}),
        ("en", False, "The hill", "The school", set()),
    ],
)
def test_it_changes_with_the_print(tmp_path, language, with_local_facts, old, new, changed):
    before = fingerprints(write(tmp_path, FILES), language, with_local_facts)
    write(tmp_path, {name: text.replace(old, new) for name, text in FILES.items()})
    after = fingerprints(tmp_path, language, with_local_facts)
    assert {id for id in before if before[id] != after[id]} == changed
