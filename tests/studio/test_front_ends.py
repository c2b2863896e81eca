"""The command line, the Python API and the studio make the same request, with the same result."""

import ast
import gc
import re
from pathlib import Path

import pytest
from kitmaker import kitpress as command
from kitmaker import write
from studio.using import followed

import kitpress
from kitpress.building import jobs, proof
from kitpress.building.options import ONLY_FOR_DECKS, ONLY_FOR_KITS, OPTIONS
from kitpress.cli import main
from kitpress.cli.voice import flag

KIT = """\
format: 1
id: quiz
language: en
variants:
  short: {title: Short, set: {components.questions.quiz.count: 2}}
components:
  questions: {template: cards/quiz, quiz: {bank: questions.yaml, count: 3}}
"""
BANK = "questions:\n" + "".join(
    f"  - {{id: {id}, text: 'Is the {id} safe?', options: [Always, Never], answer: Never}}\n"
    for id in ("beach", "bridge", "harbour")
)


def flags_of(name):
    return {option.name: option for option in main.commands[name].params}


def arguments(options):
    return [part for name, value in options.items() for part in (flag(name), value)]


def files_in(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_every_option_of_a_request_has_a_flag_of_its_name():
    for_kits = OPTIONS - {*ONLY_FOR_DECKS}
    assert flags_of("build").keys() - {"kits", "watch"} == for_kits - {"kit"}
    assert flags_of("check").keys() - {"deep", "jobs", "as_json"} == for_kits - {"out"}
    assert flags_of("deck").keys() == OPTIONS - {"kit", *ONLY_FOR_KITS}
    assert all(flag(name) in flags_of("build")[name].opts for name in for_kits - {"kit"})


def test_a_kit_is_the_same_from_all_three(client, tmp_path):
    kit = write(client.folder / "quiz", {"kit.yaml": KIT, "questions.yaml": BANK})
    options = {"variant": "short", "paper": "letter", "ink": "grey", "copies": 2}
    options |= {"layout": "duplex", "flip": "short", "back_offset": "1,-2"}
    assert command("build", kit, "--out", tmp_path / "cli", *arguments(options)).exit_code == 0
    kitpress.build(kit, tmp_path / "api", **options)
    printer = {"paper": "letter", "ink": "grey", "copies": 2, "sides": "short", "offset": [1, -2]}
    order = {"language": "en", "variant": "short", "printer": printer}
    assert followed(client, client.post("/api/kits/quiz/build", json=order))["state"] == "done"
    assert Path("quiz-short/en/kit.pdf") in (wanted := files_in(tmp_path / "cli"))
    assert files_in(tmp_path / "api") == files_in(*client.folder.glob("output/made/*")) == wanted


def test_a_deck_is_the_same_from_all_three(client, tmp_path, monkeypatch):
    bank = write(client.folder / "decks/mine", {"questions.yaml": BANK}) / "questions.yaml"
    options = {"card": "large", "answers": "back", "count": 2, "layout": "fold", "paper": "a3"}
    out = tmp_path / "cli/deck.pdf"
    assert command("deck", bank, "--out", out, *arguments(options)).exit_code == 0

    collecting = []
    monkeypatch.setattr(
        jobs, "make_proof", lambda *all: collecting.append(gc.isenabled()) or proof.make_proof(*all)
    )
    kitpress.deck(bank, tmp_path / "api/deck.pdf", **options)
    look, printer = {"card": "large", "answers": "back"}, {"sides": "fold", "paper": "a3"}
    order = {"look": {**look, "count": 2}, "printer": printer}
    job = followed(client, client.post("/api/banks/decks/mine/build", json=order))
    assert job["state"] == "done"
    assert Path("deck-key.pdf") in (wanted := files_in(out.parent))
    assert files_in(tmp_path / "api") == files_in(*client.folder.glob("output/made/*")) == wanted
    assert collecting == [True, True]  # neither of them owns the process


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("paper", "a44", "did you mean 'a4'?"),
        ("ink", "color", "did you mean 'colour'?"),
        ("copies", 0, "from 1 to 1,000"),
        ("card", "pocker", "did you mean 'poker'?"),
        ("card", "70 by 100", "write it as 30mm x 40mm"),
        ("answers", "front", "choose from: back, face, key"),
    ],
)
def test_a_wrong_option_is_refused_by_all_three_for_one_reason(client, name, value, cause):
    bank = write(client.folder / "decks/mine", {"questions.yaml": BANK}) / "questions.yaml"
    refused = command("deck", bank, flag(name), value)
    assert (refused.exit_code, flag(name) in refused.stderr) == (2, True)
    assert cause in refused.stderr
    with pytest.raises(ValueError, match=re.escape(cause)):
        kitpress.deck(bank, **{name: value})
    order = {"look": {}, "printer": {}}
    order["look" if name in ("card", "answers") else "printer"][name] = value
    answer = client.post("/api/banks/decks/mine/build", json=order)
    assert answer.status_code == 400
    assert cause in answer.json["problem"]


def test_nothing_below_the_command_line_names_a_flag_or_a_command():
    def commands(group):
        for each in group.commands.values():
            yield each
            yield from commands(each) if hasattr(each, "commands") else ()

    flags = {name for each in commands(main) for option in each.params for name in option.opts}
    names = [re.escape(name) for name in flags if name.startswith("--")]
    pattern = re.compile(rf"(?<![\w(-])({'|'.join(names)})\b(?!:)|`kitpress \w")
    source = Path(kitpress.__file__).parent
    found = {
        file.relative_to(source).as_posix()
        for file in source.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Constant) and pattern.search(str(node.value))
    }
    # These write instructions into files that people open without kitpress.
    in_files = {"building/printers.py", "impose/calibration.py", "quiz/writers/template.py"}
    assert {name for name in found if not name.startswith("cli/")} <= in_files
