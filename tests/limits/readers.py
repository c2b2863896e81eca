"""Each reader, with a sound file for it, and as much of the later work as it takes to trust it."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from kitmaker import KIT, kitpress, write
from limits import samples
from wordmaker import docx, table

from kitpress.diagnostics import Report
from kitpress.export import pdf_bytes, svg_text
from kitpress.frame import Page
from kitpress.layout.art import read_art
from kitpress.layout.photos import read_photo
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.quiz.results.marking import Item, Marking
from kitpress.quiz.results.papers import read_papers
from kitpress.source import File
from kitpress.translation.formats import back_sheet, read_translation

TESTS = Path(__file__).parent.parent
RICH_KIT = """\
format: 1
id: tiny
language: en
title: Floods
cover: {facts: ["{numbers.days} days"], sky: main-tint}
numbers: {days: 30, gain: {wood: 2}}
words: {effects: {wood: "{value, plural, one {# log} other {# logs}}"}}
theme: {colours: {main: "#123456"}, stroke: 0.4mm, styles: {body: {size: 10pt, leading: 1.2}}}
variants: {short: {title: Short, set: {numbers.days: 5}}}
original: [numbers.days]
floor: [cards]
documents: {rules: rules.md}
components:
  cards:
    title: Cards
    template: card
    expect: 3
    rows:
      - &first {id: first, text: Run uphill, copies: 2}
      - {<<: *first, id: second, copies: 1, text: "Wait {bold}{numbers.days}{/bold} days"}
  quiz:
    template: cards/quiz
    quiz: {bank: bank.yaml, count: 1}
"""
TEMPLATE = """\
size: 60mm x 90mm
scale: 1
folds: [[[0, 45], [60, 45]]]
layers:
  - {shape: rect, stroke: ink, thickness: 0.5mm, dash: 2mm, radius: 3mm, box: {inset: 4mm}}
  - stack:
      - {text: "{{ card.text }}", size: 12pt, align: centre, fit: {min: 8pt}}
      - {text: "{{ numbers.days * 2 if card.id == 'first' else [1, 2] | join('+') }}"}
      - row: [{art: a.svg, repeat: 2, as: n, turn: 90, box: {width: 8mm, height: 8mm}}]
        gap: 1mm
    box: {start: 6mm, end: 6mm, top: 6mm, height: 40%}
  - {grid: [{shape: circle, fill: main, place: "c{{ cell.index }}"}], columns: 2, rows: 1,
     box: {start: 6mm, width: 20mm, top: 50mm, height: 10mm}}
  - {hexgrid: [{shape: hex, stroke: ink}], rings: 1, with: {a: 1}, when: "{{ card.text }}",
     box: {start: 30mm, width: 20mm, top: 50mm, height: 20mm}}
back: {layers: [{art: a.svg, fit: cover}]}
"""
RULEBOOK = """\
# Rules

Play **{{ numbers.days | plural("day", "days") }}**, and see [this](a%20b). <!-- a note -->

1. Take ![a card](piece:cards/first)
   - *Run*

> [!WARNING]
> Never wait.

| Who | Days |
|---|--:|
| All | {{ numbers.days * 2 }} |

```figure
beside: 50mm
height: 40mm
panels:
  - {piece: cards, area: [c1, c2], arrows: [[c1, c2]], caption: A card.,
     show: [{piece: cards/first, at: c1, turn: 90}]}
```

```table
rows: "{{ components.cards.rows }}"
columns: [{pieces: ["cards/{{ card.id }}"]}, {head: Text, text: "{{ card.text }}"}]
```

```each
rows: 2
layers: [{text: "{{ number }}"}]
```

```parts
```
"""
FOLDER = {
    "kit.yaml": f"{KIT}documents: {{rules: rules.md}}\n",
    "templates/card.yaml": TEMPLATE,
    "a.svg": samples.svg(),
    "rules.md": "Run.",
    "bank.yaml": samples.BANK,
    "q.csv": samples.CSV,
    "game/kit.yaml": (TESTS / "games/runami/kit.yaml").read_bytes(),
}


class Reader(NamedTuple):
    file: str
    sound: bytes | str | tuple[str, ...]  # or the command that writes it
    read: Callable[[Path], bool]  # says whether it was accepted, or raises InputError
    tries: int = 50  # in the tests; fewer where one is slow

    def prepare(self, folder):
        """Fills the working folder, and returns the sound file's content."""
        write(folder, FOLDER)
        if isinstance(self.sound, tuple):
            assert kitpress(*self.sound).exit_code == 0
            return (folder / self.file).read_bytes()
        (folder / self.file).parent.mkdir(exist_ok=True)
        return self.sound if isinstance(self.sound, bytes) else self.sound.encode()


def command(line):
    def read(_):
        result = kitpress(*line.split())
        assert result.exit_code == 0 or "error" in result.stderr.lower()
        return result.exit_code == 0

    return read


def questions(path):
    read_question_files([path], ReadOptions(), report := Report())
    return not report.errors


def translation(path):
    read_translation(File(path.name, path.read_bytes()), report := Report())
    return not report.errors


def back_translation(path):
    back_sheet.read(File(path.name, path.read_bytes()), report := Report())
    return not report.errors


def results(path):
    items = [Item("a", "Go?", ("Up", "Down"), "A", letters="AB"), Item("b", "Where?", (), None)]
    read_papers([path], Marking("AC34", "", "en", {}, items, items), report := Report())
    return not report.errors


def drawing(path):
    art = read_art(path.read_bytes(), path.name, report := Report(), "#000000")
    if not report.errors:
        svg_text(art.frame, title="A").encode()
        pdf_bytes([Page(art.frame)], title="A", language="en")
    return not report.errors


def photo(path):
    return bool(read_photo(File(path.name, path.read_bytes()), Report()).items)


def exported(name, *more):
    return ("translate", "export", ".", "--lang", "id", "--out", name, *more)


BUILD, DECK = command("build ."), "deck q.csv --no-pack --out new.pdf"
SIMULATE = command("simulate . --games 1 --bot random")
LOCALE = "digits: '0123456789'\nfallback: en\nart: {a.svg: a.svg}\nglossary: {Run: Lari}\n"
BACK = "text,back-translation,comment,code\nLari,Run,,id 0123abcd-4567cdef\n"
RESULTS = "pupil,test,sex,age,q1,q2,code\n007,before,f,9,b,0,AC34\n7,after,P,9,A. Up,1,\n"
READERS = {
    "kit": Reader("kit.yaml", RICH_KIT, BUILD, 6),
    "runami": Reader("kit.yaml", FOLDER["game/kit.yaml"], SIMULATE, 8),
    "survivors": Reader("kit.yaml", (TESTS / "games/survivors/kit.yaml").read_bytes(), SIMULATE, 8),
    "template": Reader("templates/card.yaml", TEMPLATE, BUILD, 4),
    "Markdown": Reader("rules.md", RULEBOOK, BUILD, 4),
    "language": Reader("locales/id.yaml", LOCALE, command("check . --lang id --fallback"), 3),
    "kit's PO": Reader("locales/id.po", samples.PO, command("check . --lang id --fallback"), 3),
    "SVG": Reader("a.svg", (TESTS / "layout/art_features.svg").read_bytes(), drawing, 30),
    "PNG": Reader("a.png", samples.picture("PNG"), photo),
    "JPEG": Reader("a.jpg", samples.picture("JPEG"), photo),
    "PO": Reader("x.po", samples.PO, translation),
    "XLIFF 1.2": Reader("x.xlf", exported("x.xlf"), translation, 12),
    "XLIFF 2": Reader("x.xlf", exported("x.xlf", "--xliff", "2.0"), translation, 12),
    "translator's CSV": Reader("x.csv", exported("x.csv"), translation, 12),
    "back-translation": Reader("x.csv", BACK, back_translation),
    "CSV": Reader("q.csv", samples.CSV, questions),
    "XLSX": Reader("q.xlsx", samples.xlsx(), questions, 30),
    "XLS": Reader("q.xls", samples.xls(), questions, 30),
    "ODS": Reader("q.ods", samples.ods(), questions, 30),
    "GIFT": Reader("q.gift", samples.GIFT, questions),
    "Moodle XML": Reader("q.xml", samples.MOODLE, questions),
    "Word": Reader("q.docx", docx("1. Go?", table(["A. Up*", "B. Down"])), questions, 30),
    "Markdown quiz": Reader("q.md", "## 1. *Go*?\n```\nx\n```\n- [x] Up\n- [ ] Down", questions),
    "Anki": Reader("q.txt", "#separator:tab\nGo {{c1::up}}.\tNow\nWhy?\tWaves", questions),
    "flash cards": Reader("q.txt", "surge - sea water\nquake - shaking", questions),
    "Aiken": Reader("q.txt", samples.AIKEN, questions),
    "typed": Reader("q.txt", samples.TYPED, questions),
    "trivia": Reader("q.json", samples.TRIVIA, questions),
    "bank": Reader("q.yaml", samples.BANK, questions),
    "saved game": Reader(
        "g.json",
        ("replay", "game", "--bot", "random", "--save", "g.json"),
        command("replay game g.json"),
        10,
    ),
    "manifest": Reader(
        "old.manifest.json",
        ("deck", "q.csv", "--no-pack", "--out", "old.pdf"),
        command(f"{DECK} --changed-since old.pdf"),
        10,
    ),
    "results": Reader("r.csv", RESULTS, results),
    "printer": Reader("p.yaml", samples.PRINTER, command(f"{DECK} --printer p.yaml"), 10),
    "local facts": Reader("l.yaml", samples.LOCAL, command(f"{DECK} --local l.yaml"), 10),
}
