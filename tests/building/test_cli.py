import json
import subprocess
import sys

import pytest
from kitmaker import CARD, KIT, copy_of, edit, kitpress, pdf_text, tiny_kit

NO_NUMBERS = KIT.replace("numbers:\n  days: 30\n", "")


def test_list_names_the_bundled_kits():
    kits = json.loads(kitpress("list", "--json").stdout)["kits"]
    assert {"id": "runami", "title": "RUNAMI"}.items() <= kits[0].items()
    assert "en (100%)" in kitpress("list").stdout


def test_a_kit_with_no_rules_builds_and_prints_values_as_typed(tmp_path):
    rows = "".join(
        f"      - {{id: n{n}, text: {t}}}\n" for n, t in enumerate(["No", "010", "7:30"])
    )
    result = kitpress("build", tiny_kit(tmp_path, NO_NUMBERS + rows), "--out", tmp_path / "out")
    assert (result.exit_code, result.stderr) == (0, "")
    [sheet] = pdf_text(tmp_path / "out/tiny/en/parts/cards.pdf")
    assert {"No", "010", "7:30"} <= set(sheet.split())


def test_every_fault_is_told_in_one_run_and_nothing_is_written(tmp_path):
    kit = copy_of("runami", tmp_path)
    yaml, bank = kit / "kit.yaml", kit / "questions.yaml"
    expected = {
        ("repeated-key", yaml, edit(yaml, "  walks: ", "  walks: 9\n  walks: ") + 1),
        ("unknown-key", yaml, edit(yaml, "{id: clinic,", "{id: clinic, peeple: 3,")),
        ("missing-file", yaml, edit(yaml, "template: label", "template: lable")),
        ("text-overflow", bank, edit(bank, "What causes", "What really " * 60 + "causes")),
        ("missing-glyph", bank, edit(bank, "Great storms", "Great \U000f0041 storms")),
        (
            "yaml-syntax",
            kit / "templates/aid.yaml",
            edit(kit / "templates/aid.yaml", "size:", "size: a:"),
        ),
    }
    checked = kitpress("check", kit, "--json")
    found = [
        one for one in json.loads(checked.stdout)["diagnostics"] if one["severity"] != "notice"
    ]
    assert checked.exit_code == 1
    assert {(one["code"], one["file"], one["line"]) for one in found} == {
        (code, str(file), line) for code, file, line in expected
    }
    assert all(one["hint"] and one["severity"] == "error" for one in found)

    built = kitpress("build", kit, "--out", tmp_path / "out")
    assert built.exit_code == 1
    assert all(f"{file}:{line}: error[{code}]" in built.stderr for code, file, line in expected)
    assert not (tmp_path / "out").exists()


def test_simulate_gives_the_same_json_for_the_same_seed():
    first, again, other = (
        kitpress("simulate", "runami", "--games", 5, "--seed", seed, "--json").stdout
        for seed in (1, 1, 2)
    )
    summary = json.loads(first)
    assert first == again
    assert summary["decisions"] != json.loads(other)["decisions"]
    assert (summary["games"], summary["unfinished"]) == (5, 0)
    assert 0 <= summary["win_rate"] <= 1


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("build runami --paper a44", 2, "'a4'"),
        ("build runami --set days", 2, "PATH=VALUE"),
        ("check runamy", 1, "did you mean 'runami'?"),
        ("simulate runami --variant team", 1, "did you mean 'teams'?"),
        ("simulate runami --bot skiled", 1, "did you mean 'skilled'?"),
    ],
)
def test_mistakes_on_the_command_line(arguments, status, said):
    result = kitpress(*arguments.split())
    assert result.exit_code == status
    assert said in result.stderr


def test_help_imports_nothing_heavy():
    code = "import sys, kitpress.cli; print({'pydantic', 'reportlab', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_condition_on_a_field_that_no_row_has_is_pointed_out(tmp_path):
    card = CARD + '    when: "{{ card.txet }}"\n'
    assert (
        "card.yaml:5: warning[unknown-name]"
        in kitpress("check", tiny_kit(tmp_path, card=card)).stderr
    )


def test_a_quiz_needs_nothing_but_its_questions(tmp_path):
    kit = (
        NO_NUMBERS[: NO_NUMBERS.index("    template:")]
        + "    template: cards/quiz\n    quiz: {bank: q.yaml}\n"
    )
    bank = "questions: [{id: a, topic: Floods, text: Run, options: [No, Yes], answer: Yes}]"
    result = kitpress(
        "build", tiny_kit(tmp_path, kit, files={"q.yaml": bank}), "--out", tmp_path / "o"
    )
    assert result.stderr == ""
    assert "Floods Run A No B Yes B " in pdf_text(tmp_path / "o/tiny/en/parts/cards.pdf")[0]
