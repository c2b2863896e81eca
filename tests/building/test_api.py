import inspect
import json

import pytest
from kitmaker import CARD, KIT, edit, pdf_text, tiny_kit, write
from kitmaker import kitpress as command

import kitpress
from kitpress.building.options import OPTIONS

DAYS = KIT.replace("Run uphill", "Wait {numbers.days} days")
PRINTING = ["paper", "layout", "ink"]
CHANGES = ["variant", "settings"]


def test_the_released_names_and_arguments_are_all_still_there():
    released = {
        "build": ["kit", "out", "language", "fallback", *CHANGES, *PRINTING],
        "check": ["kit", "language", *CHANGES],
        "deck": ["files", "out", "language", "card", "answers", "seed", *PRINTING],
        "simulate": ["kit", "games", "seed", "bot", *CHANGES],
        "load_game": ["kit", *CHANGES],
        "Printed": ["pdf", "manifest", "diagnostics"],
        "Diagnostic": ["severity", "code", "span", "message", "hint"],
    }
    for name, arguments in released.items():
        now = list(inspect.signature(getattr(kitpress, name)).parameters)
        if now[-1] == "options":  # which were released as keywords
            assert arguments[: len(now) - 1] == now[:-1]
            assert set(arguments[len(now) - 1 :]) <= OPTIONS
        else:
            assert now[: len(arguments)] == arguments


def test_build(tmp_path):
    kit = tiny_kit(tmp_path, DAYS)
    made = kitpress.build(str(kit), tmp_path, paper="letter", settings={"numbers.days": 7})
    assert made.pdf == tmp_path / "tiny/en/kit.pdf"
    assert made.manifest["paper"] == "Letter"
    assert "Wait 7 days" in pdf_text(made.pdf)[-1]


def test_check_returns_the_faults_that_build_raises(tmp_path):
    kit = tiny_kit(tmp_path, DAYS)
    line = edit(kit / "kit.yaml", "{numbers.days}", "{numbers.dais}")
    [found] = kitpress.check(kit)
    assert (found.code, found.span.line) == ("unknown-placeholder", line)
    with pytest.raises(kitpress.InputError) as raised:
        kitpress.build(kit, tmp_path / "out")
    assert raised.value.diagnostics == (found,)


def test_deck(tmp_path):
    write(tmp_path, {"q.csv": "question,a,b,answer\nWhere to?,Uphill,The beach,Uphill\n"})
    made = kitpress.deck(tmp_path / "q.csv", tmp_path / "cards.pdf", card="poker")
    assert made.manifest["cards"] == 1
    assert "Where to?" in pdf_text(made.pdf)[0]


def test_simulate_gives_what_the_command_prints():
    printed = command("simulate", "survivors", "--games", 3, "--variant", "easy", "--json").stdout
    assert kitpress.simulate("survivors", games=3, variant="easy") == json.loads(printed)


def test_check_takes_the_options_that_change_what_a_build_finds(tmp_path):
    kit = tiny_kit(tmp_path, DAYS, CARD.replace("poker", "170mm x 240mm"))
    assert kitpress.check(kit) == []
    assert [found.code for found in kitpress.check(kit, paper="a5")] == ["piece-too-big"]
    assert "error" in {found.severity for found in kitpress.check(kit, language="fr")}
    assert "error" not in {f.severity for f in kitpress.check(kit, language="fr", fallback=True)}
