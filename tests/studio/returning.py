"""What a reviewer and a teacher do with the files that they are sent."""

import csv
import io
import subprocess

import openpyxl
import outside
from kitmaker import write

PLACES = ("ships", "farms", "schools", "markets", "clinics", "ports")
BANK = "questions:\n" + "".join(
    f"  - {{id: {who}, text: 'Who warns {who}?', options: [The radio, Nobody, A rumour], "
    "answer: The radio}\n"
    for who in PLACES
)


def deck_in(folder, name="mine", bank=BANK):
    return write(folder / "decks" / name, {"questions.yaml": bank})


def reviewed(data, decisions, by="District office", **edits):
    """Rows that `decisions` does not name are approved. `edits` are new texts of questions."""
    book = openpyxl.load_workbook(io.BytesIO(data))
    for sheet in (sheet for sheet in book if sheet.sheet_state == "visible"):
        heads = None
        for row in sheet.iter_rows():
            texts = [cell.value for cell in row]
            if "Your name" in texts:
                sheet.cell(row[0].row, texts.index("Your name") + 2, by)
            elif "decision" in texts and "id" in texts:
                heads = texts
            elif heads and (id := texts[heads.index("id")]):
                decision, _, comment = decisions.get(id, "approve").partition(": ")
                row[heads.index("decision")].value = decision
                row[heads.index("comment")].value = comment
                if id in edits:
                    row[heads.index("question")].value = edits[id]
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def papers(marking, pupils=6):
    """Nobody knows anything before. After, all is known but the first question on that paper."""
    rows = []
    for pupil in range(pupils):
        after = ["?", *(item.answer for item in marking.after[1:])]
        rows.append([f"pupil-{pupil}", "before", *"?" * len(after)])
        rows.append([f"pupil-{pupil}", "after", *after])
    return [["pupil", "test", *(f"q{n + 1}" for n in range(len(marking.after)))], *rows]


def as_csv(rows):
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def filled(workbook, rows):
    sheet = (book := openpyxl.load_workbook(io.BytesIO(workbook))).worksheets[0]
    heads = [cell.value for cell in sheet[1]]
    for number, row in enumerate(rows[1:], 2):
        for head, text in zip(rows[0], row, strict=True):
            sheet.cell(number, heads.index(head) + 1, text)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def saved_by_libreoffice(data, kind, folder):
    outside.require("soffice")
    (file := folder / "sent.xlsx").write_bytes(data)
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", folder / "saved"]
    subprocess.run([*command, file], check=True, capture_output=True, timeout=120)
    return (folder / "saved" / f"sent.{kind}").read_bytes()
