import json
import subprocess
from concurrent.futures import ThreadPoolExecutor

import outside
import pytest
from kitmaker import edit, kitpress, pdf_text, write
from openpyxl import load_workbook
from openpyxl.comments import Comment
from openpyxl.styles import Font

from kitpress import bundled
from kitpress.building.request import BuildRequest, open_kit
from kitpress.diagnostics import Report
from kitpress.quiz.deck.decisions import decisions_beside
from kitpress.quiz.in_kit import deck_of
from kitpress.review.importing import import_review

KIT = """\
format: 1
id: tiny
language: en
title: Tiny
components:
  questions: {title: Cards, template: cards/quiz, quiz: {bank: questions.yaml}}
"""
BANK = """\
questions:
  - id: go
    text: Where do you go?
    options: [Uphill, To the beach]
    answer: Uphill
    source: The district plan
  - id: wait
    text: Do you {bold}wait{/bold} for 10{sup}2{/sup} waves?
    answer: Never
  - id: sum
    text: =1+1
    answer: "02"
"""
FRENCH = {
    "go.text": ("Where do you go?", "Où vas-tu ?"),
    "go.option1": ("Uphill", "En haut"),
    "go.option2": ("To the beach", "À la plage"),
    "wait.text": ("Do you {bold}wait{/bold} for 10{sup}2{/sup} waves?", "Attends-tu ?"),
    "wait.answer1": ("Never", "Jamais"),
    "sum.answer1": ("02", "02"),
}
IDS = ["go", "wait", "sum"]
ANA = "Ana, Disaster office"


@pytest.fixture
def kit(tmp_path):
    po = "".join(
        f'msgctxt "questions.{id}"\nmsgid "{source}"\nmsgstr "{text}"\n\n'
        for id, (source, text) in FRENCH.items()
    )
    return write(tmp_path / "tiny", {"kit.yaml": KIT, "questions.yaml": BANK, "locales/fr.po": po})


class Book:
    """An exported workbook, in which every row starts as approved."""

    def __init__(self, kit, *flags, name="review", by="Ana", **decisions):
        self.kit, self.path = kit, kit.parent / f"{name}.xlsx"
        self.exported = kitpress("review", "export", kit, "--out", self.path, *flags)
        assert self.exported.exit_code == 0, self.exported.stderr
        self.book = load_workbook(self.path, rich_text=True)
        self.sheet, self.form = self.book["Review"], self.book["Start here"]
        self.form["B2"], self.form["B3"], self.form["B4"] = by, "Disaster office", "2 May 2026"
        self.ids = [cell.value for cell in self.sheet["A"][1:]]
        for id in self.ids:
            self.cell(id, "decision").value = decisions.get(id, "approve")

    def cell(self, id, heading):
        column = [cell.value for cell in self.sheet[1]].index(heading) + 1
        return self.sheet.cell(self.ids.index(id) + 2, column)

    def send_back(self, *flags):
        self.book.save(self.path)
        return kitpress("review", "import", self.kit, self.path, *flags)


def printed(kit, **choices):
    """The ids on the cards, the reviewers that the cover names, the code, and the diagnostics."""
    opened = open_kit(BuildRequest(kit, fallback=True, **choices), report := Report())
    is_named = getattr(opened.cover.get("notice"), "id", "") == "words.review.done"
    return (
        [card.question.id for card in deck_of(opened).cards],
        opened.local["reviewed_by"] if is_named else None,
        opened.deck_values["review_code"],
        {found.code: found for found in report},
    )


def verdicts(kit):
    return {entry.id: entry.decision for entry in decisions_beside(kit / "questions.yaml").entries}


def test_the_cover_and_key_name_the_reviewer_the_language_and_the_signed_code(kit, tmp_path):
    book = Book(kit)
    (page,) = pdf_text(tmp_path / "review-sign.pdf")
    code = printed(kit)[2]
    assert code in page
    assert book.cell("sum", "question").data_type == "s"
    assert book.cell("go", "source").value == "The district plan"
    assert book.sheet.data_validations.dataValidation[0].formula1 == '"approve,change,reject"'
    assert book.send_back().stderr == ""
    assert kitpress("build", kit, "--out", tmp_path / "out").exit_code == 0
    for name in ("kit.pdf", "key.pdf"):
        page = pdf_text(tmp_path / "out/tiny/en" / name)[0]
        assert f"reviewed by {ANA} (code {code} – English)" in page


def test_one_edit_needs_one_new_approval(kit):
    Book(kit).send_back()
    assert "Nothing needs" in kitpress("review", "export", kit, "--out", kit / "no.xlsx").stdout
    edit(kit / "questions.yaml", "answer: Uphill", "answer: To the beach")
    edit(kit / "questions.yaml", "id: wait", "id: renamed")
    edit(kit / "questions.review.yaml", "decisions:", "# my note\ndecisions:")
    assert printed(kit)[1] is None
    assert "not-approved" in printed(kit)[3]
    second = Book(kit, by="Budi")
    assert second.ids == ["go"]
    second.send_back()
    assert printed(kit)[1] == f"Budi, Disaster office; {ANA}"
    assert "# my note" in (kit / "questions.review.yaml").read_text()


def test_an_approval_is_for_one_language_and_lapses_with_the_translation(kit):
    Book(kit).send_back()
    assert printed(kit, language="fr")[1] is None
    french = Book(kit, "--lang", "fr")
    assert french.cell("go", "right answer").value == "En haut"
    assert "Right: Uphill" in french.cell("go", "original").value
    french.send_back()
    assert printed(kit, language="fr+en")[1] == ANA
    assert printed(kit, language="fr")[2].endswith("Français")
    edit(kit / "locales/fr.po", "En haut", "En bas")
    assert [printed(kit, language=tag)[1] for tag in ("fr", "en+fr", "en")] == [None, None, ANA]


def test_a_code_in_the_local_facts_is_for_one_language(kit):
    def signed(code, language):
        write(kit, {"local.yaml": f"reviewed_by: Office\nreview_code: {code}\n"})
        return printed(kit, language=language)

    edit(kit / "questions.yaml", "10{sup}2{/sup}", "100")
    english, french = "NDCTWDW6", printed(kit, language="fr")[2]  # the first is as released
    assert signed(english, "en")[1] == "Office"
    assert signed(english, "fr")[1] is None
    assert "cannot show" in signed(english, "fr")[3]["not-reviewed"].message
    assert [signed(french, tag)[1] for tag in ("fr", "en", "fr+en")] == ["Office", None, None]
    assert signed(f"{english}, {french}", "fr+en")[1] == "Office"
    edit(kit / "locales/fr.po", "En haut", "En bas")
    assert signed(french, "fr")[1] is None
    Book(kit, go="change").send_back()
    assert signed(english, "en")[1] is None


def test_a_rejection_holds_in_every_language_until_that_language_approves(kit):
    edit(kit / "kit.yaml", "questions.yaml", "questions.yaml, count: 3")
    Book(kit, "--lang", "fr", go="reject").send_back()
    Book(kit).send_back()
    ids, _, _, found = printed(kit)
    assert (ids, {"rejected", "small-deck"} <= found.keys()) == (["wait", "sum"], True)
    edit(kit / "questions.yaml", "id: go", "id: other")
    assert printed(kit)[0] == ["wait", "sum"]
    edit(kit / "questions.yaml", "id: other", "id: go")
    edit(kit / "locales/fr.po", "En haut", "Sur la colline")
    Book(kit, "--lang", "fr", go="change").send_back()
    assert printed(kit, language="fr")[0] == ["wait", "sum"]
    Book(kit, "--lang", "fr").send_back()
    assert printed(kit)[:2] == (IDS, ANA)


def test_a_rejection_in_another_language_is_shown_and_is_not_counted_as_approved(kit):
    Book(kit, "--lang", "fr", go="reject").send_back()
    english = Book(kit, name="english")
    assert f"Rejected by {ANA} (2 May 2026), in the translation 'fr'" in (
        english.cell("go", "note").value
    )
    answer = english.send_back()
    assert "2 of 3 are approved" in answer.stdout
    assert answer.stderr.count("warning[objected-elsewhere]") == 1


def test_rejected_words_are_not_sent_again_until_they_are_edited(kit):
    Book(kit, go="reject", wait="change").send_back()
    assert Book(kit, name="second").ids == ["wait"]
    edit(kit / "questions.yaml", "To the beach", "To the harbour")
    corrected = Book(kit, name="third")
    assert sorted(corrected.ids) == ["go", "wait"]
    assert corrected.send_back().stderr == ""
    assert printed(kit)[:2] == (IDS, ANA)


def test_approving_rejected_words_unchanged_is_reported(kit):
    Book(kit, go="reject").send_back()
    said = Book(kit, "--all", by="Budi").send_back().stderr
    assert said.count("warning[rejected-before]") == 1
    assert f"{ANA} rejected the same words" in " ".join(said.split())
    assert printed(kit)[0] == IDS


def test_a_change_is_shown_until_it_is_approved(kit):
    book = Book(kit, go="change")
    book.cell("go", "comment").value = "Say how high."
    book.send_back()
    edit(kit / "questions.yaml", "Where do you go?", "Where do you run?")
    assert "Say how high." in printed(kit)[3]["change-requested"].message
    again = Book(kit)
    assert "Say how high." in again.cell("go", "note").value
    again.send_back()
    assert "change-requested" not in printed(kit)[3]


def strike(*cells):
    for cell in cells:
        cell.font = Font(strike=True)


def typed(heading, text):
    return lambda book: setattr(book.cell("go", heading), "value", text)


def note(book):
    book.cell("go", "question").comment = Comment("Too vague", "Ana")


def copied(book):
    book.sheet.append([{"approve": "reject"}.get(c.value, c.value) for c in book.sheet[2]])


@pytest.mark.parametrize(
    ("change", "verdict", "words"),
    [
        (lambda book: book.sheet.delete_rows(2), "unclear", "(Review!A1): warning[deleted-row]"),
        (lambda book: strike(*book.sheet[2]), "reject", "(Review!B2): warning[struck-out]"),
        (lambda book: strike(book.sheet["C2"]), "change", "'Uphill' is struck out"),
        (lambda book: strike(book.cell("go", "decision")), "unclear", "'approve' is struck out"),
        (note, "change", "Too vague"),
        (typed("right answer", "Inland"), "change", "edited to 'Inland'"),
        (typed("wrong answers", None), "change", "(Review!D2)"),
        (typed("decision", None), None, "(Review!E2): warning[no-decision]"),
        (typed("decision", "approve?"), "unclear", "'approve?'"),
        (typed("id", "gone"), "unclear", "(Review!A2): warning[unread-remark]"),
        (lambda book: book.sheet.cell(2, 12, "Not here"), "change", "(Review!L2)"),
        (copied, "reject", "(Review!E5): warning[repeated-id]"),
        (lambda book: edit(book.kit / "questions.yaml", "you go", "you run"), None, "has changed"),
        (lambda book: book.form.cell(20, 1, "Ring me"), "approve", "the reviewer wrote: Ring me"),
    ],
)
def test_nothing_that_a_reviewer_does_vanishes(kit, change, verdict, words):
    change(book := Book(kit))
    assert words in book.send_back().stderr
    assert [verdicts(kit).get(id) for id in IDS] == [verdict, "approve", "approve"]
    assert "no new decisions" in book.send_back().stdout


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_sorted_and_filtered_sheet_that_libreoffice_saved(kit, tmp_path, suffix):
    outside.require("soffice")
    book = Book(kit, sum=" Reject ")
    note(book)
    book.sheet.move_range("A2:H2", rows=3)
    book.sheet.row_dimensions[4].hidden = True
    book.book.save(book.path)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    arguments = ["--headless", "--convert-to", suffix, "--outdir", tmp_path / "back", book.path]
    subprocess.run(["soffice", profile, *arguments], check=True, capture_output=True)
    result = kitpress("review", "import", kit, tmp_path / f"back/review.{suffix}")
    assert verdicts(kit) == {"go": "change", "wait": "approve", "sum": "reject"}
    assert (result.stderr.count("warning["), "Too vague" in result.stderr) == (1, True)


def test_an_older_workbook_cannot_undo_a_rejection(kit):
    older, newer = Book(kit, name="older"), Book(kit, by="Budi", go="reject")
    newer.send_back()
    assert "decided-meanwhile" in older.send_back().stderr
    assert verdicts(kit)["go"] == "reject"


def test_two_reviewers_share_the_rows_and_import_at_once(kit):
    first, second = Book(kit, name="first"), Book(kit, by="Budi")
    first.sheet.delete_rows(2)
    second.sheet.delete_rows(3, 2)
    for book in (first, second):
        book.book.save(book.path)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda book: import_review(str(kit), book.path, Report()), (first, second)))
    assert verdicts(kit) == dict.fromkeys(IDS, "approve")


def test_local_facts_are_approved_apart_and_for_one_place(kit, tmp_path):
    facts = "place: Teluk\nemergency_number: 0112\n"
    local = write(tmp_path, {"teluk.yaml": facts}) / "teluk.yaml"
    Book(kit).send_back()
    assert printed(kit, local=local)[1] is None
    Book(kit, "--local", local, name="facts").send_back("--local", local)
    assert printed(kit, local=local)[1] == ANA
    other = write(tmp_path, {"other.yaml": facts.replace("Teluk", "Other")}) / "other.yaml"
    assert printed(kit, local=other)[1] is None
    Book(kit, "--local", other, name="other", emergency_number="reject").send_back("--local", other)
    assert "emergency_number" not in open_kit(BuildRequest(kit, local=other), Report()).local
    assert printed(kit, local=local)[1] == ANA


def test_a_bank_with_no_kit(tmp_path):
    bank = write(tmp_path, {"mine.yaml": BANK}) / "mine.yaml"
    Book(bank, go="reject").send_back()
    assert kitpress("deck", bank, "--out", tmp_path / "deck.pdf").exit_code == 0
    assert json.loads((tmp_path / "deck.manifest.json").read_text())["cards"] == 2
    assert f"reviewed by {ANA}" in pdf_text(tmp_path / "deck-key.pdf")[0]
    for name in ("deck.pdf", "deck-key.pdf", "deck-tests.pdf"):
        assert "Where do you go" not in " ".join(pdf_text(tmp_path / name))


def test_refusals_write_nothing(kit, tmp_path, monkeypatch):
    book = Book(kit, by=None)
    book.form["B3"] = None
    assert "(Start here!B2): error[no-reviewer]" in book.send_back().stderr
    assert "file-exists" in kitpress("review", "export", kit, "--out", book.path).stderr
    book.form["B2"] = "Ana"
    assert "dry run" in book.send_back("--dry-run").stdout
    assert "wrong-kit" in kitpress("review", "import", "runami", book.path, "--dry-run").stderr
    assert "not-a-review" in kitpress("review", "import", kit, kit / "kit.yaml").stderr
    book.sheet.delete_cols(3)
    assert "missing-column" in book.send_back().stderr
    monkeypatch.setattr(bundled, "is_installed", lambda folder: True)
    assert "kitpress new my-kit --from" in book.send_back().stderr
    assert not (kit / "questions.review.yaml").exists()


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [("decision: reject", "decision: rejekt", "bad-value"), ("t: 1", "t: 2", "unknown-format")],
)
def test_a_damaged_file_of_decisions_stops_a_build(kit, old, new, code):
    Book(kit, go="reject").send_back()
    line = edit(kit / "questions.review.yaml", old, new)
    assert f"questions.review.yaml:{line}: error[{code}]" in kitpress("check", kit).stderr
