"""Uncut and optional parts, the time to make a kit, and what its cover claims."""

import json
import re

import pytest
from kitmaker import CARD, KIT, copy_of, edit, kitpress, load_kit, pdf_text, places, tiny_kit, write

from kitpress.building.request import KitChoice
from kitpress.diagnostics import Report
from kitpress.engine.pool import Pool
from kitpress.playtest.targets import check_targets

PAGE = 'cut: no\ntiled: yes\nsize: 190mm x 250mm\nlayers: [{text: "Score here"}]\n'
MORE = """\
  chips: {template: card, optional: yes, rows: [{id: chip, text: Chip, copies: 4}]}
  score: {template: page, rows: [{id: score, copies: 2}]}
"""
FORTY = KIT.replace("text: Run uphill", "text: Run uphill\n        copies: 40") + MORE
LIST = """\
format: 1
id: tiny
language: en
components:
  list: {template: cards/quiz-list, quiz: {bank: bank.yaml}}
"""
BANK = "questions:\n" + "".join(
    f"- {{id: q{n}, text: 'Why {n}?', options: [Up, Down], answer: Up, explanation: Go high.}}\n"
    for n in range(13)
)


def built(folder, *options):
    out = folder.parent / "out"
    result = kitpress("build", folder, "--out", out, *options)
    assert result.exit_code == 0, result.output
    made = max(out.glob("*/*/kit.pdf"), key=lambda file: file.stat().st_mtime_ns).parent
    result.folder, result.pages = made, pdf_text(made / "kit.pdf")
    result.manifest = json.loads((made / "manifest.json").read_text())
    return result


@pytest.fixture
def folder(tmp_path):
    return tiny_kit(tmp_path, FORTY, CARD, {"templates/page.yaml": PAGE})


def test_optional_parts_and_uncut_pages_are_printed_but_not_counted(folder):
    kit = built(folder, "--cut-files")
    assert (kit.manifest["pieces_to_cut"], kit.manifest["making_minutes"]) == (40, 6)
    assert "Pieces to cut: 40. Minutes to make this kit: about 6." in kit.pages[0]
    assert f"; {kit.manifest['part_sheets'] - 2} to cut up, and 2 to use whole" in kit.output
    assert "You need scissors, but no glue." in kit.pages[1]
    assert "8 seconds to cut each piece" in kit.pages[0]
    assert [page.count("Score here") for page in kit.pages[-3:]] == [1, 1, 0]
    assert kit.pages[-1].count("Chip") == 4
    assert ["Optional: you can play" in page for page in kit.pages[-2:]] == [False, True]
    cutter = [file.read_text() for file in sorted((kit.folder / "cut").iterdir())]
    assert ["<path" in text for text in cutter[-3:]] == [False, False, True]


def test_a_page_that_needs_several_sheets_is_trimmed_and_glued(folder):
    edit(folder / "templates/page.yaml", "190mm", "300mm")
    kit = built(folder)
    manifest = kit.manifest
    assert f"; {manifest['part_sheets']} to cut up\n" in kit.output
    assert "You need scissors and glue." in kit.pages[1]
    assert (manifest["pieces_to_cut"], manifest["making_basis"]["sheets_to_glue"]) == (42, 4)
    assert manifest["making_minutes"] == 6 + 4 * 3


def test_the_packing_list_adds_up_the_work(folder):
    kit = built(folder, "--copies", 3)
    said = "Pieces to cut: 120 (40 in each kit). Minutes of work: about 18 (6 for each kit)."
    assert said in " ".join(kit.pages)


def test_each_copy_of_a_list_has_every_question_once_with_its_answer_and_mark(tmp_path):
    kit = built(tiny_kit(tmp_path, LIST, files={"bank.yaml": BANK}), "--copies", 2)
    sheets, cards = kit.pages[-4:], kit.manifest["deck"]["cards"]
    assert [page.count("Go high") for page in sheets] == [12, 1, 12, 1]
    for copy in (" ".join(sheets[:2]), " ".join(sheets[2:])):
        assert all(f"{card['edition']} · {card['id']} " in copy for card in cards)
    assert (kit.manifest["pieces_to_cut"], kit.manifest["making_minutes"]) == (0, 0)
    assert "nothing to cut" in kit.pages[1]
    assert "scissors" not in " ".join(kit.pages)


@pytest.mark.parametrize("answers", ["back", "key"])
def test_a_list_can_keep_its_answers_off_the_page(tmp_path, answers):
    kit = built(tiny_kit(tmp_path, LIST, files={"bank.yaml": BANK}), "--answers", answers)
    pages = pdf_text(kit.folder / "parts/list.pdf")
    shown = [page.count("Go high") for page in pages]
    assert shown == ([0, 12, 0, 1] if answers == "back" else [0, 0])


def test_the_cover_counts_another_edition_from_its_files(tmp_path):
    variants = "variants:\n  quiz: {title: Quiz edition, about: For pairs., file: quiz.yaml}\n"
    quiz = "cover: {age: 6, minutes: 20}\n" + LIST[LIST.index("components") :]
    files = {"quiz.yaml": quiz.replace("quiz-list", "quiz"), "bank.yaml": BANK}
    folder = tiny_kit(tmp_path, KIT + variants, files=files)
    assert "Quiz edition For pairs. 6+ 20 13" in built(folder).pages[0]
    edit(folder / "quiz.yaml", "cards/quiz", "cards/quizz")
    broken = built(folder)
    assert "warning[edition-not-listed]" in broken.output
    assert "Quiz edition" not in broken.pages[0]


@pytest.mark.parametrize(
    ("cover", "said"),
    [
        ("{age: 8, minutes: [25, 40]}", "Age 8 and up 25 to 40 minutes"),
        ("{minutes: 9}", "About 9 minutes"),
    ],
)
def test_the_cover_gives_the_age_and_the_time(tmp_path, cover, said):
    assert said in built(tiny_kit(tmp_path, f"{KIT}cover: {cover}\n")).pages[0]


@pytest.mark.parametrize(
    "line", ["cover: {minutes: [40, 25]}", "cover: {age: old}", "original: [[numbers.days]]"]
)
def test_a_wrong_claim_is_an_error_at_its_line(tmp_path, line):
    load_kit(tiny_kit(tmp_path, f"{KIT}{line}\n"), report := Report())
    assert places(report) == [("bad-value", "kit.yaml", KIT.count("\n") + 1)]


def test_a_changed_number_is_no_longer_credited_to_the_original_game(tmp_path):
    text = KIT.replace("days: 30", "days: 30\n  hand: {tiles: 3, signs: 1}")
    folder = tiny_kit(tmp_path, text + "original: [numbers.days: 30, numbers.hand]\n")
    assert "were changed" not in built(folder).pages[0]
    edit(folder / "kit.yaml", "days: 30", "days: 25")
    cover = built(folder, "--set", "numbers.hand.tiles=4").pages[0]
    assert "in brackets: days 25 (30); hand tiles 4 (3)" in cover
    kit = load_kit(folder, Report(), None, ["numbers.hand.tiles=4"])
    assert kit.still_original == ["numbers.hand.signs"]


def test_a_time_that_the_games_contradict_is_a_warning():
    def simulated(minutes, *more):
        setting = f"cover.minutes={minutes}"
        return kitpress("simulate", "runami", "--games", 10, "--set", setting, *more).output

    assert "warning[wrong-playing-time]: the cover says 5 to 10 minutes" in simulated("[5, 10]")
    assert "the cover says about 200 minutes" in simulated(200)
    assert "wrong-playing-time" not in simulated("[5, 200]")
    assert "wrong-playing-time" not in simulated(200, "--bot", "random")


def test_a_deep_check_tests_the_time_of_a_kit_with_no_targets(tmp_path):
    file = copy_of("runami", tmp_path) / "kit.yaml"
    file.write_text(re.sub(r"(?ms)^targets:.*?\n\n", "", file.read_text("utf-8")), "utf-8")
    choice = KitChoice(file.parent, settings=("cover.minutes=5",))
    with Pool(1) as pool:
        assert "wrong-playing-time" in [found.code for found in check_targets(choice, pool)[1]]


def test_a_cover_says_when_an_ai_model_wrote_the_translation(tmp_path):
    folder = tiny_kit(tmp_path, f"{KIT}cover: {{notice: Play well}}\n")
    po = '# kitpress: draft\nmsgctxt "cover.notice"\nmsgid "Play well"\nmsgstr "Halimar"\n'
    for comment in ("", "# model-written\n"):
        write(folder, {"locales/tet.po": comment + po})
        cover = built(folder, "--lang", "tet", "--fallback").pages[0]
        assert ("written by an AI model" in cover) == bool(comment)
