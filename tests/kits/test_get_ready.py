"""The kit on floods, cyclones and earthquakes, and how it follows --topic."""

from collections import Counter

import pytest
from kitmaker import proof_of, words_on

from kitpress import bundled
from kitpress.building.options import read_request
from kitpress.building.request import open_kit
from kitpress.diagnostics import Report
from kitpress.quiz.in_kit import deck_of
from kitpress.translation.texts import printable_messages

# A word that each hazard's aims use, and the other hazards' texts never do.
WORDS = {"floods": "floodwater", "cyclones": "cyclone", "earthquakes": "earthquake"}


def test_each_hazard_has_thirty_sourced_questions_and_the_kit_has_no_python():
    kit = open_kit(read_request(kit="get-ready"), Report())
    bank = [card.question for card in deck_of(kit).bank]
    sizes = Counter(question.topic for question in bank)
    assert sizes.keys() == WORDS.keys()
    assert min(sizes.values()) >= 30
    assert [q.id for q in bank if not q.sources or kit.aim_topics[q.aim] != q.topic] == []
    assert list(bundled.kits()["get-ready"].rglob("*.py")) == []


@pytest.mark.parametrize("topic", WORDS)
def test_a_topic_picks_the_board_the_cards_the_aims_and_the_tests(topic):
    kit = open_kit(read_request(kit="get-ready", topics=[topic]), report := Report())
    assert {found.code for found in report} == {"picked"}
    deck = deck_of(kit)
    assert {card.question.topic for card in [*deck.cards, *deck.tests.before]} == {topic}
    assert {habit["topic"] for habit in kit.components["board"].rows[0].fields["habits"]} == {topic}
    assert [kit.aim_topics[aim] for aim in kit.aims] == [topic] * 3
    assert {card.question.aim for card in deck.tests.before} == set(kit.aims)


def test_the_guide_speaks_only_of_the_chosen_hazard():
    proof, _ = proof_of(read_request(kit="get-ready", topics=["cyclones"]))
    guide = " ".join(words_on(page.frame) for page in proof.products.printouts["guide"].pages())
    assert [name for name, word in WORDS.items() if word in guide.lower()] == ["cyclones"]


def test_translators_get_the_habits_that_only_one_topic_prints():
    kit = open_kit(read_request(kit="get-ready"), Report())
    texts = set(printable_messages(kit, Report()))
    assert {"You wash with soap", "Blocked drains flood streets and homes."} <= texts
    assert not {"floods", "facts-hygiene", "library/wash-hands"} & texts


def test_the_indonesian_draft_is_complete_and_fits():
    proof, report = proof_of(read_request(kit="get-ready", language="id", topics=["floods"]))
    assert not report.errors
    assert {entry.state for entry in proof.press.compositor.translations()} == {"draft"}
