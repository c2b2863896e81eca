import sys

import pytest
from click.testing import CliRunner

from kitpress.cli.commands import main
from kitpress.cli.font_steps import steps_to_get
from kitpress.diagnostics import GetFont
from kitpress.text import system_fonts
from kitpress.text.wanted_fonts import font_for_missing


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Runs kitpress on a computer that has no fonts."""
    monkeypatch.setattr(system_fonts, "_system_folders", list)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, words)


@pytest.mark.parametrize(
    ("language", "word", "family", "status"),
    [("dv", "ކަނޑު", "Noto Sans Thaana", 1), ("ur", "سمندر", "Noto Nastaliq Urdu", 0)],
)
def test_the_steps_are_given_once(run, tmp_path, language, word, family, status):
    rows = f"question,right,wrong\n{word} 1,{word},2\n{word} 2,{word},3\n"
    (tmp_path / "q.csv").write_text(rows, "utf-8")
    for command in (("fonts",), ("deck", "q.csv", "--no-pack")):
        result = run(*command, "--lang", language)
        assert result.exit_code == status
        assert result.output.count(f"To get the font {family}:\n  1. ") == 1
        assert result.output.count("not in the Nastaliq style") == (language == "ur")


@pytest.mark.parametrize(
    ("system", "words"),
    [("win32", "Extract All"), ("darwin", "Double-click"), ("linux", "fonts-noto-cjk")],
)
def test_the_steps_are_for_this_system(monkeypatch, system, words):
    monkeypatch.setattr(sys, "platform", system)
    steps = steps_to_get(GetFont("海", "Noto Sans JP"))
    assert words in steps
    assert ("apt install" in steps) == (system == "linux")


@pytest.mark.parametrize(
    ("missing", "language", "font"),
    [
        ("「海の", "ja", GetFont("海", "Noto Sans JP")),
        ("海", "zh-Hant", GetFont("海", "Noto Sans TC")),
        ("ⵜ", "en", GetFont("ⵜ", "Noto Sans Tifinagh")),
        ("ᚠ", "en", GetFont("ᚠ")),
        ("\U000f0041", "en", None),
    ],
)
def test_the_font_to_get(missing, language, font):
    assert font_for_missing(missing, language) == font
