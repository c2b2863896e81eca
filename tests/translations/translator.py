"""A small kit with a translation, and what a translator does with it."""

import csv

from kitmaker import kitpress

from kitpress.diagnostics import Report
from kitpress.source import File
from kitpress.translation.formats.po import read_stored

ROWS = """\
      - id: second
        text: Wait {numbers.days} days
      - id: sum
        text: =SUM & <b> "quoted"
"""
STORED = """\
# Made for a test.
msgid ""
msgstr "Language: id\\n"

# Asked a teacher
msgctxt "cards.first.text"
msgid "Run uphill"
msgstr "Lari ke bukit"

# kitpress: draft
msgctxt "cards.second.text"
msgid "Stay {numbers.days} days"
msgstr "Tinggal {numbers.days} hari"

# kitpress: draft
msgctxt "cards.sum.text"
msgid "=SUM & <b> \\"quoted\\""
msgstr "=JUMLAH & <b>\\n\\"kutip\\""
"""
FIRST, SECOND = "cards.first.text", "cards.second.text"
FORMATS = [
    ("x.po", "1.2"),
    ("x.xlf", "1.2"),
    ("x.xliff", "2.0"),
    ("x.xlsx", "1.2"),
    ("x.csv", "1.2"),
]


def export(kit, name, *more, lang="id"):
    out = kit.parent / name
    result = kitpress("translate", "export", kit, "--lang", lang, "--out", out, *more)
    assert result.exit_code == 0, result.output
    return out


def take(kit, file, *more):
    return kitpress("translate", "import", kit, file, *more)


def stored(kit, tag="id"):
    return read_stored(File("", (kit / f"locales/{tag}.po").read_bytes()), Report())


def states(kit, tag="id"):
    return {entry.id: (entry.text, entry.state) for entry in stored(kit, tag).entries}


def fill(file, changes):
    """As a spreadsheet's user might: sorted, header and all, with a column of their own."""
    with file.open(encoding="utf-8-sig", newline="") as stream:
        rows = list(csv.DictReader(stream))
    table = [list(rows[0]), *(list((row | changes.get(row["id"], {})).values()) for row in rows)]
    with file.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=";").writerows(["mine", *row] for row in sorted(table))
    return file
