"""An import beside other people's changes, and translations that are used again."""

import openpyxl
import pytest
from kitmaker import edit, write
from translations.translator import FIRST, FORMATS, SECOND, export, fill, states, stored, take


def reworded(file, old, new):
    if file.suffix != ".xlsx":
        edit(file, old, new)
        return file
    book = openpyxl.load_workbook(file)
    next(cell for cell in book.worksheets[0]["C"] if cell.value == old).value = new
    book.save(file)
    return file


@pytest.mark.parametrize(("name", "xliff"), FORMATS)
def test_a_conflict_stops_the_import_and_is_settled_once(kit, name, xliff):
    out = reworded(export(kit, name, "--xliff", xliff), "Lari ke bukit", "Naik")
    edit(kit / "locales/id.po", "Lari ke bukit", "Mendaki")
    said = take(kit, out).stderr
    assert "is 'Naik' in this file, but the kit now has 'Mendaki'" in said
    assert "Nothing was imported" in said
    take(kit, out, "--on-conflict", "replace")
    assert states(kit)[FIRST] == ("Naik", "draft")
    edit(kit / "locales/id.po", "Naik", "Lari ke bukit")
    assert "notice[already-imported]" in take(kit, out).stderr
    assert states(kit)[FIRST][0] == "Lari ke bukit"


def test_a_second_batch_keeps_corrections_and_a_new_export_can_change_them(kit):
    take(kit, out := fill(export(kit, "x.csv", lang="fr"), {FIRST: {"translation": "Monte"}}))
    edit(kit / "locales/fr.po", "Monte", "Montez")
    edit(out, "days} days;;", "days} days;Attendez {numbers.days} jours;")
    assert "1 added." in take(kit, out).stdout
    assert states(kit, "fr")[FIRST][0] == "Montez"
    take(kit, fill(export(kit, "y.csv", lang="fr"), {FIRST: {"translation": "Monte"}}))
    assert states(kit, "fr")[FIRST][0] == "Monte"


def test_two_columns_are_enough_but_overwrite_nothing_unasked(kit):
    file = (
        write(kit.parent, {"x.csv": f"key,Indonesian\n{FIRST},Naik\nkit.title,Kecil\n"}) / "x.csv"
    )
    assert "error[translation-conflict]" in take(kit, file, "--lang=id").stderr
    take(kit, file, "--lang=id", "--on-conflict=keep")
    assert (states(kit)[FIRST][0], states(kit)["kit.title"]) == (
        "Lari ke bukit",
        ("Kecil", "draft"),
    )
    assert take(kit, file, "--lang=id").exit_code == 0


def test_a_fault_in_the_kit_blocks_no_other_text(kit):
    edit(kit / "locales/id.po", "Lari ke bukit", "Lari {nothing}")
    assert "no changes" in take(kit, out := export(kit, "x.csv")).stdout
    assert "1 added" in take(kit, fill(out, {"kit.title": {"translation": "Kecil"}})).stdout


def test_a_renamed_text_is_offered_its_translation_but_does_not_print_it(kit):
    edit(kit / "kit.yaml", "id: first", "id: hill")
    take(kit, fill(export(kit, "x.csv"), {"kit.title": {"translation": "Kecil"}}))
    assert states(kit)["cards.hill.text"] == ("Lari ke bukit", "stale")


def test_another_kits_words_are_drafts_only_where_their_meaning_is_clear(kit):
    take(kit, export(kit, "x.po"))
    edit(theirs := export(kit, "y.po"), "Lari ke bukit", "Naik")
    (kit / "locales/id.po").unlink()
    edit(kit / "kit.yaml", "id: tiny", "id: other")
    edit(kit / "kit.yaml", "id: first", "id: hill")
    take(kit, theirs)
    found = {id: state for id, (_, state) in states(kit).items()}
    assert found == {"cards.hill.text": "stale", "cards.sum.text": "draft"}
    po = 'msgid ""\nmsgstr "X-Kitpress-Kit: far\\n"\n\nmsgid "Swim"\nmsgstr "Renang"\n'
    assert "error[wrong-kit]" in take(kit, write(kit.parent, {"z.po": po}) / "z.po").stderr


def test_a_review_records_who_and_when(kit):
    out = fill(export(kit, "x.csv"), {SECOND: {"state": "reviewed"}})
    take(kit, out, "--reviewer", "The school")
    first, second, _ = stored(kit).entries
    assert (first.review, second.review.by, second.comment) == (("", ""), "The school", "")
    assert second.review.on.startswith("20")


def test_the_glossary_comes_back(kit):
    (settings := kit / "locales/id.yaml").write_text("glossary: {hill: bukit}\n")
    book = openpyxl.load_workbook(out := export(kit, "x.xlsx"))
    book["Glossary"]["B2"] = "gunung"
    book["Glossary"].append(["wave", "ombak"])
    book.save(out)
    assert "warning[glossary-conflict]" in take(kit, out).stderr
    assert settings.read_text().split() == ["glossary:", "hill:", "bukit", "wave:", "ombak"]
    take(kit, out, "--on-conflict=replace")
    assert "hill: gunung" in settings.read_text()


@pytest.mark.parametrize(
    ("tag", "forms", "said"),
    [
        ("fr", "one {# jour} other {# }", "error[empty-plural]"),
        ("fr", "one {} other {# jours}", "error[empty-plural]"),
        ("fil", "one {isang araw} other {# araw}", "not only for 1, but also for 2, 3, 5 and more"),
    ],
)
def test_a_plural_form_needs_its_words_and_its_number(kit, tag, forms, said):
    row = f'{SECOND},"{{numbers.days, plural, {forms}}}"\n'
    assert said in take(kit, write(kit.parent, {"x.csv": row}) / "x.csv", "--lang", tag).stderr
