"""What goes to translators and reviewers, what comes back, and what the kit keeps of it."""

from pathlib import Path

import openpyxl
import polib
from frozen.making import done, store
from kitmaker import edit
from studio.returning import reviewed

HANDOUTS = {"fr.po": [], "fr.xlsx": [], "fr.csv": [], "fr.xlf": [], "fr-2.xlf": ["--xliff", "2.0"]}
DECISIONS = {"candle": "reject: We have no candles.", "cooking": "change: Say which stove."}


def in_capitals(kit, file, *flags):
    """Translates by writing the source in capitals."""
    done("translate", "export", kit, "--lang", "fr", *flags, "--out", file)
    catalog = polib.pofile(file)
    for entry in catalog:
        entry.msgstr = "" if "{" in entry.msgid else entry.msgid.upper()
    catalog.save()
    done("translate", "import", kit, file)


def handouts():
    """Each kind of translator's file, for a kit that has no translation yet."""
    done("new", kit := "scratch/cards", "--from", "kits/cards")
    in_capitals(kit, "scratch/fr.po")
    for suffix in ("po", "xlf", "xlsx", "csv"):
        done("translate", "export", kit, "--lang", "fr", "--out", f"handouts/fr.{suffix}")


def retype(file, old, new):
    if file.suffix != ".xlsx":
        assert old.encode() in file.read_bytes()
        file.write_bytes(file.read_bytes().replace(old.encode(), new.encode()))
        return
    book = openpyxl.load_workbook(file)
    [cell] = (cell for row in book.worksheets[0] for cell in row if cell.value == old)
    cell.value = new
    book.save(file)


def conflicts():
    """The translator rewords two texts of the cards. Meanwhile, one of them changes in the kit."""
    done("new", kit := "translated/kit", "--from", "kits/quiz")
    in_capitals(kit, "translated/imported.po", "--scope", "cards")
    export = ("translate", "export", kit, "--lang", "fr", "--scope", "cards", "--out")
    for name, flags in HANDOUTS.items():
        done(*export, file := Path("translated/returned", name), *flags)
        retype(file, "TRY THEM OUT", "Les essayer")
        retype(file, "LET IT BURN", "La laisser brûler")
    edit(Path(kit, "locales/fr.po"), "TRY THEM OUT", "Jouer avec")
    done(*export, back := "translated/back.xlsx", "--back")
    sheet = (book := openpyxl.load_workbook(back)).worksheets[0]
    [cell] = (cell for row in sheet for cell in row if cell.value == "Jouer avec")
    cell.offset(column=1).value = "Play with them"
    book.save(back)


def reviews():
    """A workbook on kits/quiz, and the decisions that a copy of that kit keeps of it."""
    done("review", "export", "kits/quiz", "--out", sent := Path("scratch/review.xlsx"))
    store("reviews/returned.xlsx", reviewed(sent.read_bytes(), DECISIONS))
    done("new", kit := "scratch/reviewed/quiz", "--from", "kits/quiz")
    done("review", "import", kit, "reviews/returned.xlsx")
    store("reviews/questions.review.yaml", Path(kit, "questions.review.yaml").read_bytes())


def write():
    for folder in ("handouts", "translated/returned"):
        Path(folder).mkdir(parents=True)
    handouts()
    conflicts()
    reviews()
