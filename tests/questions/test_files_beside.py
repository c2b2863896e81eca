"""left-out.txt and local.yaml, beside a YAML bank."""

import pytest
from kitmaker import KIT, tiny_kit, write

from kitpress.building.request import BuildRequest, KitChoice, open_kit
from kitpress.diagnostics import InputError, Report
from kitpress.quiz.deck import DeckChoices
from kitpress.quiz.in_kit import deck_of


def bank(*words):
    entries = (f"- {{id: q{n}, text: '{word}?', answer: Up}}\n" for n, word in enumerate(words, 1))
    return "questions:\n" + "".join(entries)


def read(folder, files, *names, **more):
    write(folder, files)
    choices = DeckChoices(questions=tuple(folder / name for name in names), **more)
    return choices.read_files(report := Report()), {found.code: found.message for found in report}


def test_a_list_applies_only_to_its_own_bank_even_where_ids_clash(tmp_path):
    files = {"a/q.yaml": bank("A", "B"), "b/q.yaml": bank("C", "D"), "b/left-out.txt": "q1\r\ngone"}
    options, notices = read(tmp_path, files, "a/q.yaml", "b/q.yaml")
    assert [question.text for question in options.questions] == ["A?", "B?", "D?"]
    assert "1 of the 2" in notices["left-out"]
    assert notices["left-out"].endswith("no question has: gone")


def test_only_a_yaml_bank_has_these_files(tmp_path):
    files = {
        "q.csv": "id,question,answer\nq1,Where?,Up\n",
        "left-out.txt": "q1",
        "local.yaml": "place: X",
    }
    options, notices = read(tmp_path, files, "q.csv")
    assert (len(options.questions), options.local, notices) == (1, None, {})


@pytest.mark.parametrize(
    ("text", "codes"), [("# Nothing yet.\n", []), ("- {id: a-row}\n", ["unused-file"])]
)
def test_a_local_yaml_without_facts_is_not_used(tmp_path, text, codes):
    options, notices = read(tmp_path, {"q.yaml": bank("A"), "local.yaml": text}, "q.yaml")
    assert (options.local, list(notices)) == (None, codes)


def test_facts_that_are_named_win_and_two_that_are_not_named_are_refused(tmp_path):
    files = {"a/q.yaml": bank("A"), "b/q.yaml": bank("B")}
    files |= {"a/local.yaml": "place: Ayu", "b/local.yaml": "place: Biru"}
    with pytest.raises(InputError, match="unclear-local-facts"):
        read(tmp_path, files, "a/q.yaml", "b/q.yaml")
    options, _ = read(tmp_path, files, "a/q.yaml", local=tmp_path / "b/local.yaml")
    assert options.local.facts == {"place": "Biru"}


def test_leaving_out_every_question_is_an_error(tmp_path):
    with pytest.raises(InputError, match="every question is left out"):
        read(tmp_path, {"q.yaml": bank("A"), "left-out.txt": "q1"}, "q.yaml")


def test_a_kit_prints_without_its_left_out_questions_but_keeps_them_for_translators(tmp_path):
    quiz = KIT[: KIT.index("    rows:")] + "    quiz: {bank: bank.yaml}\n"
    kit = tiny_kit(tmp_path, quiz, files={"bank.yaml": bank("A", "B"), "left-out.txt": "q1"})
    decks = [deck_of(open_kit(kind(kit), Report())) for kind in (BuildRequest, KitChoice)]
    assert [[card.question.id for card in deck.cards] for deck in decks] == [["q2"], ["q1", "q2"]]
