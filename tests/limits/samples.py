"""Small sound files of each kind that kitpress reads."""

import json
import zipfile
from io import BytesIO

import openpyxl
import xlwt
from PIL import Image

ROWS = [
    ["question", "a", "b", "answer", "explanation"],
    ["Where to?", "Beach", "Hill", "B", 'It is "high", and near'],
    ["How many waves?", 1, 2.5, "B", ""],
]
CSV = """\
question,a,b,answer,explanation
Where to?,Beach,Hill,B,"It is ""high"", and near"
How many waves?,1,2.5,B,
"""
GIFT = """\
$CATEGORY: top/Sea

::One:: Where to? {
~Beach #No.
=Hill #It is high.
}

Waves repeat.{T####For hours.}

[html]<p>Signs\\?</p>{~%50%Roar ~%50%Quake ~%-100%Rain}

How high?{#30:5}
"""
MOODLE = """\
<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<question type="category"><category><text>top/Sea</text></category></question>
<question type="multichoice">
<questiontext format="html"><text><![CDATA[<p>Where<sup>2</sup> to?</p>]]></text></questiontext>
<single>true</single>
<answer fraction="0"><text>Beach</text></answer>
<answer fraction="100"><text>Hill</text><feedback><text>It is high.</text></feedback></answer>
</question>
<question type="numerical"><questiontext><text>How high?</text></questiontext>
<answer fraction="100"><text>30</text><tolerance>5</tolerance></answer>
</question>
</quiz>
"""
AIKEN = "Where to?\nA. Beach\nB. Hill\nANSWER: B\n\nWhen?\nA. Now\nB. Later\nANSWER: A\n"
TYPED = "1. Where to?\na) Beach\nb) Hill\n2. When? a) Now b) Later\n\nAnswer key\n1. B\n2. A\n"
TRIVIA = json.dumps(
    {
        "results": [
            {"type": "multiple", "category": "Sea", "question": "Where &amp; how?"}
            | {"correct_answer": "Hill", "incorrect_answers": ["Beach", "Boat"]}
        ]
    },
    indent=1,
)
BANK = """\
questions:
  - id: where
    topic: sea
    text: Where to?
    options: [Beach, Hill]
    answer: Hill
    source: [book]
  - {id: call, text: "Who helps?", answer: [Anyone]}
sources:
  book: {title: A book}
"""
PO = """\
msgid ""
msgstr ""
"Language: id\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

# kitpress: draft
msgctxt "cards.first.text"
msgid "Run uphill"
msgstr ""
"Lari ke "
"{bold}bukit{/bold}"

#, fuzzy
#| msgid "Wait"
msgctxt "cards.second.text"
msgid "Stay"
msgstr "Tunggu"

#~ msgid "Gone"
#~ msgstr "Hilang"
"""
PRINTER = 'format: 1\npaper: a4\nmargin: 8mm\nlayout: duplex\nflip: long\nback_offset: "1,-0.5"\n'
LOCAL = "place: Teluk Biru\nemergency_number: 0112\nassembly_points: [The school, The hill]\n"


def svg(inside='<rect width="5" height="5"/>', start=""):
    return f'{start}<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{inside}</svg>'


def picture(kind="PNG", size=(24, 16), mode="RGB"):
    exif = Image.Exif()
    exif[0x0112] = 6  # held sideways, as by a phone
    Image.new(mode, size).save(stream := BytesIO(), kind, exif=exif)
    return stream.getvalue()


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := BytesIO(), "w") as archive:
        for name, data in parts.items():
            archive.writestr(zipfile.ZipInfo(name), data, method, 1)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def xlsx():
    book = openpyxl.Workbook()
    for row in ROWS:
        book.active.append(row)
    book.active["C3"].number_format = '0.0 "m"'
    book.active.merge_cells("E2:E3")
    book.save(stream := BytesIO())
    parts = unzipped(stream.getvalue())
    return zipped({name: parts[name] for name in parts if not name.startswith(_NEVER_READ)})


_NEVER_READ = ("docProps", "xl/theme")


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    for number, row in enumerate(ROWS):
        for column, cell in enumerate(row):
            sheet.write(number, column, cell)
    book.save(stream := BytesIO())
    return stream.getvalue()


def ods_table(rows=ROWS, repeated=1):
    cell = (
        '<table-cell t:number-columns-repeated="1" t:number-rows-spanned="1"><p>{}</p></table-cell>'
    )
    start = f'<table-row t:number-rows-repeated="{repeated}">'
    written = "".join(f"{start}{''.join(map(cell.format, row))}</table-row>\n" for row in rows)
    return f'<t:table t:name="S">{written}</t:table>'


def ods(tables=None, start="", method=zipfile.ZIP_DEFLATED):
    content = f'{start}<d xmlns="urn:a" xmlns:t="urn:b">{tables or ods_table()}</d>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "content.xml": content}, method)
