"""Writes a generated bank in each form that people use, with a random layout."""

import csv
import io
import json
from html import escape
from typing import NamedTuple

import openpyxl
import yaml
from wordmaker import docx, paragraph, run

STEMS = (
    *("Where do you go in a flood?", "12 - 4 = ?", "What is 1/4 + 1/2?", "3.5 + 1 is how much?"),
    *("Which letter comes next?", "A storm is near. What do you do?", "2004 was the year of what?"),
    *("Is 5 < 7, or is 5 > 7?", "Which ratio is right: a:b or b:a?", "Ke mana kita harus pergi?"),
    *('What does "smong" mean?', "Which vitamin is in oranges?", "How many waves may come?"),
)
OPTIONS = (
    ("High ground", "The cellar", "The beach", "A bridge", "Home, then school", "Wait"),
    ("Water", "Sand", "A lid", "A fan", "Salt & soap", "Nothing at all"),
    ("0", "1", "2", "3", "4", "5"),
    ("8", "16", "-8", "1.5", "3/4", "1 500"),
    ("A", "B", "C", "D", "E", "K"),
    ("1 + 1", "2 - 1", "2 × 3", "x = 2", "a:b", "b:a"),
)


class Card(NamedTuple):
    text: str
    options: list[str]
    answer: str

    @property
    def place(self):
        return self.options.index(self.answer)


def bank(rng):
    width, cards = rng.randint(2, 5), []
    for text in rng.sample(STEMS, rng.randint(4, 8)):
        options = rng.sample(rng.choice(OPTIONS), width)
        cards.append(Card(text, options, rng.choice(options)))
    return cards


def _key(rng):
    """Returns a way of writing keys."""
    ways = [
        lambda card: "ABCDE"[card.place],
        lambda card: "abcde"[card.place],
        lambda card: card.answer,
        lambda card: card.place + 1,
        lambda card: card.place,
    ]
    return rng.choice(ways)


def _rows(rng, cards):
    key, width = _key(rng), len(cards[0].options)
    names = rng.choice(
        [
            ("question", "{letter}", "answer", "no"),
            ("Pertanyaan", "Pilihan {number}", "Kunci", "Nomor"),
            ("Kysymys", "Vaihtoehto {number}", "Oikea", "Nro"),
            None,
        ]
    )
    question, option, answer, number = names or ("",) * 4
    options = [option.format(letter="ABCDE"[at], number=at + 1) for at in range(width)]
    blocks = [
        [[question], *([card.text] for card in cards)],
        [options, *(card.options for card in cards)],
        [[answer], *([key(card)] for card in cards)],
    ]
    if rng.random() < 0.4:
        rng.shuffle(blocks)
    if rng.random() < 0.3:
        blocks.insert(0, [[number], *([at] for at in range(1, len(cards) + 1))])
    rows = [[cell for part in parts for cell in part] for parts in zip(*blocks, strict=True)]
    return rows if names else rows[1:]


def as_csv(rng, cards):
    csv.writer(out := io.StringIO(), delimiter=rng.choice(",;\t")).writerows(_rows(rng, cards))
    return out.getvalue()


def as_xlsx(rng, cards):
    book = openpyxl.Workbook()
    for row in _rows(rng, cards):
        book.active.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


def _records(rng, cards):
    key, shape = _key(rng), rng.randrange(4)
    question, options, answer = rng.choice(
        [("question", "options", "answer"), ("q", "choices", "correct"), ("kysy", "valinta", "ok")]
    )
    records = []
    for card in cards:
        flagged = [{"text": text, answer: text == card.answer} for text in card.options]
        rest = [
            {options: list(card.options), answer: key(card)},
            {options: dict(zip("abcde", card.options, strict=False)), answer: key(card)},
            {f"{options}{n}": text for n, text in enumerate(card.options, 1)} | {answer: key(card)},
            {options: flagged},
        ]
        records.append({question: card.text} | rest[shape])
    return rng.choice(
        [records, {"data": {"items": records}}, {"A1": records[:2], "B2": records[2:]}]
    )


def as_json(rng, cards):
    return json.dumps(_records(rng, cards), indent=rng.choice([None, 2]))


def as_yaml(rng, cards):
    return yaml.safe_dump(_records(rng, cards), sort_keys=False, allow_unicode=True)


def _lines(rng, cards):
    number, label = rng.choice(["{}. ", "{}) ", "Q{}: ", ""]), rng.choice(["{}) ", "{}. ", "({}) "])
    letters, marking = rng.choice(["abcde", "ABCDE"]), rng.choice(["line", "star", "list", "both"])
    marking = "line" if marking == "list" and not number else marking
    lines = []
    for at, card in enumerate(cards, 1):
        lines.append(number.format(at) + card.text)
        for letter, text in zip(letters, card.options, strict=False):
            lines.append(
                "*" * (marking == "star" and text == card.answer) + label.format(letter) + text
            )
        if marking in ("line", "both"):
            lines.append(
                f"Answer: {letters[card.place]}" + f") {card.answer}" * (marking == "both")
            )
        lines.append("")
    keys = [f"{at}. {letters[card.place]}" for at, card in enumerate(cards, 1)]
    return lines + ["Answers", *keys] * (marking == "list")


def as_typed(rng, cards):
    return "\n".join(_lines(rng, cards))


def as_word(rng, cards):
    in_bold, blocks = rng.random() < 0.5, []
    for line in _lines(rng, cards):
        is_right = in_bold and line.startswith("*")
        blocks.append(paragraph(run(escape(line[is_right:]), "<w:b/>" * is_right)))
    return docx(*blocks)


def as_markdown(rng, cards):
    start, marking = rng.choice(["## {}. ", "### ", "{}. "]), rng.randrange(3)
    lines = ["# A quiz", ""] * rng.randrange(2)
    for at, card in enumerate(cards, 1):
        lines += [start.format(at) + card.text, ""]
        for letter, text in zip("ABCDE", card.options, strict=False):
            right = text == card.answer
            bold = f"**{text}**" if right else text
            ways = f"[{' x'[right]}] {text}", f"{letter}) {bold}", f"{letter}) {text}"
            lines.append(f"- {ways[marking]}")
        lines += ["", f"**Answer:** {'ABCDE'[card.place]}"] * (marking == 2) + [""]
    return "\n".join(lines)


def as_aiken(rng, cards):
    label, lines = rng.choice(".)"), []
    for card in cards:
        options = (f"{c}{label} {text}" for c, text in zip("ABCDE", card.options, strict=False))
        lines += [card.text, *options, f"ANSWER: {'ABCDE'[card.place]}"]
    return "\n".join(lines) + "\n"


def as_gift(rng, cards):
    escapes = {ord(mark): f"\\{mark}" for mark in "~=#{}:"}
    inside, between, titled = rng.choice(" \n"), rng.choice(["\n", "\n\n"]), rng.randrange(2)
    blocks = []
    for at, card in enumerate(cards):
        options = ("~="[text == card.answer] + text.translate(escapes) for text in card.options)
        text = f"::Q{at}:: " * titled + card.text.translate(escapes)
        blocks.append(f"{text} {{{inside}{inside.join(options)}{inside}}}")
    return between.join(blocks)


def as_moodle_xml(rng, cards):
    in_html = rng.randrange(2)

    def text(words):
        inner = f"<![CDATA[<p>{escape(words)}</p>]]>" if in_html else escape(words)
        return f'format="{"html" if in_html else "plain_text"}"><text>{inner}</text>'

    parts = []
    for card in cards:
        parts.append(f'<question type="multichoice"><questiontext {text(card.text)}</questiontext>')
        for option in card.options:
            parts.append(
                f'<answer fraction="{100 * (option == card.answer)}" {text(option)}</answer>'
            )
        parts.append("</question>")
    return "<quiz>" + rng.choice(["", "\n"]).join(parts) + "</quiz>"


def as_flash_cards(rng, cards):
    form = rng.choice(["{}\t{}", "{} | {}", "{};{}", "{} :: {}", "Q: {}\nA: {}\n", "{} - {}"])
    return "\n".join(form.format(card.text, card.answer) for card in cards)


FORMS = {
    "q.csv": as_csv,
    "q.xlsx": as_xlsx,
    "q.json": as_json,
    "q.yaml": as_yaml,
    "q.md": as_markdown,
    "typed.txt": as_typed,
    "aiken.txt": as_aiken,
    "q.gift": as_gift,
    "q.xml": as_moodle_xml,
    "q.docx": as_word,
    "flash.txt": as_flash_cards,
}
