"""What a reader of the manual does between its commands: makes files, and fills them in."""

import re
import runpy
from pathlib import Path

import openpyxl
import polib
from kitmaker import edit, kitpress
from manual.pages import ROOT, blocks

QUESTIONS = {f"What is {n} times {n + 40}?": str(n * (n + 40)) for n in range(2, 42)}
MESSAGES = [f"Message {letter}" for letter in "ABCDEFGHIJKL"]
SCHOOL, PHONE = "SD 2 Pantai", "0812 345 678"
PUPILS = 20
REVIEWER = "Example Office"
TRANSLATED = "Nou"  # begins each text that the reader translates


def prepare(run):
    """Makes the files that this command reads, unless an earlier command has made them."""
    for word in run.words:
        if word in FILES and not Path(word).exists() and Path(word) != run.get("folder"):
            FILES[word](Path(word))
    if step := STEPS.get(run.name):
        step(run)


def save_sheet(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def _questions(path):
    rows = ([text, right, str(int(right) + 7)] for text, right in QUESTIONS.items())
    save_sheet(path, [["Question", "Right answer", "Wrong answer"], *rows])


def _local_facts(path):
    [example] = (text for text in blocks(ROOT / "docs/decks.md", "yaml") if "place:" in text)
    path.write_text(example, "utf-8")
    logo = runpy.run_path(ROOT / "docs/example_results.py")["LOGO"]
    Path("donor.svg").write_text(logo, "utf-8")
    Path("school.png").write_bytes((ROOT / "docs/pictures/gallery/die.png").read_bytes())


def _race_with_a_target(path):
    kitpress("new", path, "--starter", "race")
    target = "targets: {length: {measure: minutes, min: 5, max: 60}}"
    edit(path / "kit.yaml", "\nnumbers:", f"\n{target}\nnumbers:")


def _first_kit_in_tetum(path):
    kitpress("new", kit := path.parts[0], "--starter", "quiz")
    kitpress("translate", "export", kit, "--lang", "tet", "--out", "tet.po")
    for entry in (file := polib.pofile("tet.po")):
        entry.msgstr = "" if "{" in entry.msgid else f"{TRANSLATED} {entry.msgid}"
    file.save()
    kitpress("translate", "import", kit, "tet.po")


FILES = {
    "questions.xlsx": _questions,
    "messages.xlsx": lambda path: save_sheet(path, [[text] for text in ("Message", *MESSAGES)]),
    "schools.xlsx": lambda path: save_sheet(
        path, [["School", "Emergency number"], [SCHOOL, PHONE]]
    ),
    "local.yaml": _local_facts,
    "my-kit": lambda path: kitpress("new", path, "--starter", "quiz"),
    "my-race": _race_with_a_target,
    "other-kit": lambda path: kitpress("new", path, "--starter", "cards"),
    "first-kit/locales/tet.po": _first_kit_in_tetum,
}


def _fill_in(path, sheet, column, answer):
    """Types `answer(row)` into each empty cell of this column."""
    book = openpyxl.load_workbook(path)
    headings = [cell.value for cell in book[sheet][1]]
    for cells in book[sheet].iter_rows(min_row=2):
        row = dict(zip(headings, cells, strict=True))
        row[column].value = row[column].value or answer(row)
    if "Start here" in book:
        book["Start here"]["B2"] = REVIEWER
    book.save(path)


def _translate(run):
    if run["file"].suffix == ".xlsx":
        _fill_in(run["file"], "Translation", "translation", _translation_of("source"))


def _translate_back(run):
    if run["back"]:
        _fill_in(run["back"], "Back-translation", "back-translation", _translation_of("text"))


def _translation_of(column):
    """The options' letters stay as they are."""
    return lambda row: f"{TRANSLATED} {text}" if len(text := row[column].value) > 1 else None


def _approve(run):
    _fill_in(run["file"], "Review", "decision", lambda row: "approve")


def _enter_answers(run):
    rows = runpy.run_path(ROOT / "docs/example_results.py")["example_rows"](run["manifest"], PUPILS)
    run["files"][0].write_text("".join(f"{';'.join(row)}\n" for row in rows), "utf-8")


def _correct_a_phone_number(run):
    if run["changed_since"]:
        save_sheet(run["sites"], [["School", "Emergency number"], [SCHOOL, PHONE[::-1]]])


def rename(kit, title):
    file = Path(kit, "kit.yaml")
    edit(file, re.search(r"(?m)^title: .*", file.read_text("utf-8"))[0], f"title: {title}")


STEPS = {
    "translate import": _translate,
    "translate proof": _translate_back,
    "review import": _approve,
    "results": _enter_answers,
    "build": _correct_a_phone_number,
}
