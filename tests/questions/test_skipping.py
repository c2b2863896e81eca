"""Questions that have errors can be left out, and each is listed."""

import json

import pytest
from kitmaker import kitpress as command

import kitpress

GOOD = "question,A,B,answer\nGo where?,Hill,Beach,A\nWhen?,Later,Now,B\n"
BAD = GOOD + "Take what?,Water,Sofa,\n"
FILES = {
    "q.csv": (BAD, 4),
    "q.gift": ("Go where?{=Hill ~Beach}\n\nWhen?{~Later =Now}\n\nTake what?{~Water ~Sofa}\n", 5),
    "q.yaml": (
        "- {id: a, text: 'Go where?', answer: Hill}\n- {id: b, text: 'When?', answer: Now}\n"
        "- {id: a, text: 'Take what?', answer: Water}\n",
        3,
    ),
}


@pytest.mark.parametrize("name", FILES)
def test_the_hint_works_and_the_question_is_listed(tmp_path, name):
    text, line = FILES[name]
    (path := tmp_path / name).write_text(text)
    stopped = command("questions", "show", path)
    assert (stopped.exit_code, "--skip-unreadable" in stopped.stderr) == (1, True)
    result = command("questions", "show", path, "--skip-unreadable", "--json")
    found = json.loads(result.stdout)
    assert [question["answers"] for question in found["questions"]] == [["Hill"], ["Now"]]
    notes = [note for note in found["diagnostics"] if note["code"] == "unreadable-question"]
    assert [(note["subject"]["words"], note["line"]) for note in notes] == [("Take what?", line)]
    assert result.exit_code == 0


@pytest.mark.parametrize(
    "text",
    [
        "question,A,B,C,answer\nGo?,Hill,Sea,Bay,1\nWhen?,Now,Soon,Never,2\nWho?,Me,You,Us,\n",
        "question,A,B,answer\nTake what?,Water,Sofa,\n",
        GOOD + "".join(f"Which {n}?,Water,Sofa,D\n" for n in range(3)),
    ],
)
def test_skipping_is_neither_offered_nor_done_when_it_would_not_help(tmp_path, text):
    (path := tmp_path / "q.csv").write_text(text)
    assert "--skip-unreadable" not in command("questions", "show", path).stderr
    assert command("questions", "show", path, "--skip-unreadable").exit_code == 1


def test_the_api_skips_too(tmp_path):
    (path := tmp_path / "q.csv").write_text(BAD)
    kitpress.deck(path, tmp_path / "deck.pdf", skip_unreadable=True)
    assert (tmp_path / "deck.pdf").exists()
