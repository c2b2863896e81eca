import json

import openpyxl
import polib
import pytest
from kitmaker import KIT, edit, kitpress, lay_out, tiny_kit, words_on, write
from translations.translator import (
    FIRST,
    FORMATS,
    ROWS,
    SECOND,
    STORED,
    export,
    fill,
    states,
    stored,
    take,
)

from kitpress import bundled


@pytest.mark.parametrize(("name", "xliff"), FORMATS)
def test_an_untouched_file_changes_nothing_and_carries_everything(kit, name, xliff):
    out = export(kit, name, "--xliff", xliff)
    assert "no changes" in take(kit, out).stdout
    assert (kit / "locales/id.po").read_text("utf-8") == STORED
    (kit / "locales/id.po").unlink()
    assert take(kit, out).exit_code == 0
    assert states(kit) == {
        FIRST: ("Lari ke bukit", "reviewed"),
        SECOND: ("Tinggal {numbers.days} hari", "stale"),
        "cards.sum.text": ('=JUMLAH & <b>\n"kutip"', "draft"),
    }
    assert stored(kit).entries[0].comment == "Asked a teacher"


def test_a_unit_says_where_it_is_and_what_goes_into_it(kit):
    entry = polib.pofile(str(export(kit, "x.po"))).find(SECOND, by="msgctxt")
    assert (entry.fuzzy, entry.previous_msgid) == (True, "Stay {numbers.days} days")
    assert "'second': text" in entry.comment
    assert "{numbers.days}: a number from the rules (days); now: 30" in entry.comment
    assert "Room for about" in entry.comment


def test_an_option_is_told_its_question_and_whether_it_is_right(tmp_path):
    bank = "questions: [{id: go, text: 'Where to?', options: [Beach, Hill], answer: Hill}]"
    quiz = "  quiz:\n    template: card\n    quiz: {bank: bank.yaml}\n"
    po = polib.pofile(
        str(export(tiny_kit(tmp_path, KIT + quiz, files={"bank.yaml": bank}), "x.po"))
    )
    assert "A wrong answer to 'Where to?'" in po.find("Beach").comment
    assert "A RIGHT answer to 'Where to?'" in po.find("Hill").comment


def test_the_workbook_is_text_and_follows_the_language(kit):
    sheet = openpyxl.load_workbook(export(kit, "x.xlsx", lang="ar")).worksheets[0]
    cells = [cell for row in sheet.iter_rows(min_row=2) for cell in row]
    assert {(cell.number_format, cell.alignment.wrap_text) for cell in cells} == {("@", True)}
    assert "f" not in {cell.data_type for cell in cells}
    assert (sheet["B2"].alignment.readingOrder, sheet["C2"].alignment.readingOrder) == (0, 2)
    assert sheet.freeze_panes == "C2"
    assert "reviewed" in sheet.data_validations.dataValidation[0].formula1


@pytest.mark.parametrize(
    ("id", "cells", "result"),
    [
        (FIRST, {"translation": ""}, ("Lari ke bukit", "reviewed")),
        (FIRST, {"state": "draft"}, ("Lari ke bukit", "reviewed")),
        (FIRST, {"state": "stale"}, ("Lari ke bukit", "stale")),
        (FIRST, {"translation": "Naik", "state": ""}, ("Naik", "draft")),
        (FIRST, {"translation": "Naik", "state": "reviewed"}, ("Naik", "draft")),
        (SECOND, {"state": "Reviewed."}, ("Tinggal {numbers.days} hari", "reviewed")),
        (FIRST, {"translation": "Naik", "state": "stale"}, ("Lari ke bukit", "reviewed")),
        (FIRST, {"translation": "Turun", "source": "Run down"}, ("Lari ke bukit", "reviewed")),
        (SECOND, {"state": ""}, ("Tinggal {numbers.days} hari", "stale")),
        (SECOND, {"state": "draft"}, ("Tinggal {numbers.days} hari", "draft")),
        (SECOND, {"translation": "Tunggu {numbers.days}"}, ("Tunggu {numbers.days}", "draft")),
        (SECOND, {"translation": "Lama", "source": "Old", "state": "reviewed"}, ("Lama", "stale")),
    ],
)
def test_what_a_returned_row_does(kit, id, cells, result):
    # Another change, so that the file is always written again.
    out = fill(export(kit, "x.csv"), {id: cells, "kit.title": {"translation": "Kecil"}})
    assert take(kit, out).exit_code == 0
    assert states(kit)[id] == result


def test_an_error_names_its_cell_and_keeps_everything_out(kit):
    out = export(kit, "x.xlsx")
    book = openpyxl.load_workbook(out)
    rows = {row[9].value: row for row in book.worksheets[0].iter_rows()}
    rows[FIRST][2].value, rows[SECOND][2].value = "Naik", "Tunggu"
    book.save(out)
    result = take(kit, out)
    assert result.exit_code == 1
    assert f"(Translation!{rows[SECOND][2].coordinate}): error[lost-placeholder]" in result.stderr
    assert (kit / "locales/id.po").read_text("utf-8") == STORED
    assert "file-exists" in kitpress("translate", "export", kit, "--lang=id", "--out", out).stderr


def test_a_dry_run_tells_of_changes_and_of_what_will_not_print(kit):
    changes = {FIRST: {"translation": "lari " * 400}, "cards.sum.text": {"translation": "a\ue000"}}
    result = take(kit, fill(export(kit, "x.csv"), changes), "--dry-run")
    assert result.exit_code == 0
    assert "2 reworded" in result.stdout
    warnings = [line for line in result.stderr.splitlines() if "x.csv:" in line]
    assert any("warning[text-overflow]" in line for line in warnings)
    assert any("warning[missing-glyph]" in line for line in warnings)
    assert (kit / "locales/id.po").read_text("utf-8") == STORED


@pytest.mark.parametrize(("name", "xliff"), FORMATS)
def test_a_file_for_another_language_is_refused_and_another_kits_is_named(kit, name, xliff):
    out = export(kit, name, "--xliff", xliff)
    assert "error[wrong-language]" in take(kit, out, "--lang", "th").stderr
    edit(kit / "kit.yaml", "id: tiny", "id: other")
    assert "warning[other-kit]" in take(kit, out).stderr


def test_an_installed_kit_is_not_written_to(kit, monkeypatch):
    out = export(kit, "x.po")
    monkeypatch.setattr(bundled, "is_installed", lambda folder: True)
    assert "kitpress new my-kit --from" in take(kit, out).stderr


def test_a_removed_text_is_kept_and_comes_back(kit):
    first = "      - id: first\n        text: Run uphill\n"
    edit(kit / "kit.yaml", first, "")
    assert "1 kept as obsolete" in take(kit, export(kit, "x.po")).stdout
    assert [(one.text, one.comment) for one in stored(kit).obsolete] == [
        ("Lari ke bukit", "Asked a teacher")
    ]
    assert stored(kit).opening == "Made for a test."
    write(kit, {"kit.yaml": KIT + ROWS})
    assert take(kit, export(kit, "y.po")).exit_code == 0
    assert (states(kit)[FIRST], stored(kit).obsolete) == (("Lari ke bukit", "reviewed"), [])


def test_a_po_without_comments_is_a_draft_until_it_says_reviewed(kit):
    po = '\ufeffmsgid ""\nmsgstr ""\n\n'
    po += 'msgctxt "cards.first.text"\nmsgid "Run uphill"\nmsgstr "Suba"\n'
    file = write(kit.parent, {"x.po": po}) / "x.po"
    assert "to name it, use --lang" in take(kit, file).stderr
    take(kit, file, "--lang", "pt_br")
    assert states(kit, "pt-BR") == {FIRST: ("Suba", "draft")}
    edit(file, "msgctxt", "# kitpress: reviewed\nmsgctxt")
    take(kit, file, "--lang", "pt_br")
    assert states(kit, "pt-BR") == {FIRST: ("Suba", "reviewed")}
    assert (kit / "locales/pt-BR.po").read_bytes().startswith(b"#")


def test_status_counts_each_state(kit):
    own = json.loads(kitpress("translate", "status", kit, "--json").stdout)["languages"]["id"]
    assert (own["reviewed"], own["stale"]) == (1, 1)
    assert own["draft"] > 50  # the kit's one, and the shared words that a kit with no quiz prints
    assert 0 < own["complete"] <= (1 + own["draft"]) / (2 + own["draft"] + own["missing"])


def test_check_reports_at_the_line_of_the_translation(kit):
    line = edit(kit / "locales/id.po", "Lari ke bukit", "Lari {numbers.days}")
    result = kitpress("check", kit, "--lang", "id", "--fallback")
    assert f"id.po:{line}: error[invented-placeholder]" in result.stderr


def test_an_older_file_does_not_undo_newer_work(kit):
    older, newer = export(kit, "old.po"), export(kit, "new.csv")
    take(kit, fill(newer, {FIRST: {"translation": "Naik"}, SECOND: {"state": "draft"}}))
    assert "warning[older-translation]" in take(kit, older).stderr
    assert states(kit)[FIRST] == ("Naik", "draft")
    assert states(kit)[SECOND][1] == "draft"


def test_a_reworded_text_loses_its_review_however_often_it_is_imported(kit):
    out = export(kit, "x.po")
    edit(out, "Lari ke bukit", "Naik")
    for _ in range(2):
        assert "notice[review-lapsed]" in take(kit, out).stderr
        assert states(kit)[FIRST] == ("Naik", "draft")


def test_a_translation_of_an_older_source_keeps_that_wording(kit):
    out = fill(export(kit, "x.csv", lang="fr"), {FIRST: {"translation": "Montez"}})
    edit(kit / "kit.yaml", "Run uphill", "Do not run uphill")
    assert "warning[stale-translation]" in take(kit, out).stderr
    [entry] = stored(kit, "fr").entries
    assert (entry.state, entry.previous) == ("stale", "Run uphill")


def test_texts_that_have_slid_to_other_rows_are_refused(kit):
    texts = [text for text, _ in states(kit).values()]
    slid = zip(states(kit), texts[1:] + texts[:1], strict=True)
    out = fill(export(kit, "x.csv"), {id: {"translation": text} for id, text in slid})
    assert "error[shifted-cells]: 3 translations have moved to other rows" in take(kit, out).stderr
    assert (kit / "locales/id.po").read_text("utf-8") == STORED


@pytest.mark.parametrize(("moved", "severity"), [(3, "warning"), (4, "error")])
def test_a_few_stale_translations_may_be_used_again_in_other_rows(tmp_path, moved, severity):
    words = "words:\n" + "".join(f"  w{n}: New {n}\n" for n in range(60))
    old = "\n".join(
        f'msgctxt "words.w{n}"\nmsgid "Old {n}"\nmsgstr "Lama {n}"\n' for n in range(60)
    )
    rulebook = "\n\n".join(f"{{{{ words.w{n} }}}}" for n in range(60))
    files = {"locales/id.po": old, "rules.md": rulebook}
    kit = tiny_kit(tmp_path, f"{KIT}{words}documents: {{rulebook: rules.md}}\n", files=files)
    texts = [f"Lama {n + 10}" if n < moved else f"Baru {n}" for n in range(60)]
    out = fill(
        export(kit, "x.csv"), {f"words.w{n}": {"translation": t} for n, t in enumerate(texts)}
    )
    assert f"{severity}[shifted-cells]: {moved} translations" in take(kit, out).stderr


def test_a_row_is_found_by_its_stamp_and_a_remark_is_left_out(kit):
    remark = {"id": "", "source": "", "stamp": "", "translation": "Done up to here"}
    out = fill(export(kit, "x.csv"), {FIRST: {"id": "", "translation": "Naik"}, SECOND: remark})
    assert "'Done up to here' has no source" in take(kit, out).stderr
    assert (states(kit)[FIRST][0], stored(kit).obsolete) == ("Naik", [])


def test_a_file_that_was_not_filled_in_is_remarked_on(kit):
    assert "warning[no-translations]" in take(kit, export(kit, "x.csv", lang="de")).stderr


def test_direction_marks_in_a_placeholder_are_dropped(kit):
    take(
        kit,
        fill(export(kit, "x.csv"), {SECOND: {"translation": "{\u200enumbers.days\u200f} hari"}}),
    )
    assert states(kit)[SECOND] == ("{numbers.days} hari", "draft")


def test_a_country_added_by_a_tool_makes_no_new_language(kit):
    edit(out := export(kit, "x.po"), "Language: id", "Language: id_ID")
    assert "id.po: no changes" in take(kit, out).stdout


def test_option_letters_may_be_translated_but_must_differ(tmp_path):
    bank = "questions: [{id: go, text: 'Where to?', options: [Beach, Hill], answer: Hill}]"
    quiz = "  quiz:\n    template: cards/quiz\n    quiz: {bank: bank.yaml}\n"
    kit = tiny_kit(tmp_path, KIT + quiz, files={"bank.yaml": bank})
    out, letter = export(kit, "x.csv", lang="ru"), "words.quiz.letters.{}".format
    copy = write(tmp_path, {"y.csv": out.read_bytes()}) / "y.csv"
    fill(copy, {letter(1): {"translation": "Ж"}, letter(2): {"translation": "Ж"}})
    assert "error[same-options]" in take(kit, copy).stderr
    take(kit, fill(out, {letter(1): {"translation": "Ж"}}))
    [card], _ = lay_out(kit, "quiz", language="ru")
    assert {"Ж", "Б"} <= set(words_on(card.front).split())


def test_a_field_that_is_named_like_an_option_is_not_one(tmp_path):
    kit = KIT + "        option1: Run\n        option2: Flee\n"
    card = "size: poker\nlayers: [text: '{{ card.text }} {{ card.option1 }} {{ card.option2 }}']"
    kit = tiny_kit(tmp_path, kit, card)
    same = {f"cards.first.option{n}": {"translation": "Lari"} for n in (1, 2)}
    assert "2 added" in take(kit, fill(export(kit, "x.csv"), same)).stdout


def test_two_answers_to_an_open_question_may_have_one_translation(tmp_path):
    bank = "questions: [{id: go, text: 'What now?', answer: [Run, Flee]}]"
    quiz = "  quiz:\n    template: cards/quiz\n    quiz: {bank: bank.yaml}\n"
    kit = tiny_kit(tmp_path, KIT + quiz, files={"bank.yaml": bank})
    same = {f"quiz.go.answer{n}": {"translation": "Lari"} for n in (1, 2)}
    assert "2 added" in take(kit, fill(export(kit, "x.csv"), same)).stdout


def test_a_gap_names_the_kits_own_folder_and_the_language_that_lacks_it(tmp_path):
    bank = "questions: [{id: go, text: 'Where to?', options: [Beach, Hill], answer: Hill}]"
    quiz = "  quiz:\n    template: cards/quiz\n    quiz: {bank: bank.yaml}\n"
    kit = tiny_kit(tmp_path, KIT + quiz, files={"bank.yaml": bank})
    said = kitpress("check", kit, "--lang", "en+fr").stderr
    assert f"translate export {kit} --lang fr " in said


def test_list_says_how_complete_each_language_is(kit, monkeypatch):
    monkeypatch.setattr(bundled, "kits", lambda: {"tiny": kit})
    status = json.loads(kitpress("translate", "status", kit, "--json").stdout)
    share = status["languages"]["id"]["complete"]
    assert 0 < share < 1
    assert json.loads(kitpress("list", "--json").stdout)["kits"][0]["languages"]["id"] == share
    assert f"id ({share:.0%})" in kitpress("list").stdout


def test_the_glossary_is_a_sheet_of_the_workbook(kit):
    (kit / "locales/id.yaml").write_text("glossary: {high ground: tempat tinggi, sum: =1+1}\n")
    sheet = openpyxl.load_workbook(export(kit, "x.xlsx"))["Glossary"]
    rows = [("term", "agreed word"), ("high ground", "tempat tinggi"), ("sum", "=1+1")]
    assert (list(sheet.values), sheet["B3"].data_type) == (rows, "s")
