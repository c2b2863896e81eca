"""A workbook to fill in, with an example of each kind of question."""

from openpyxl.styles import Font
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from kitpress.quiz.writers import sheets
from kitpress.source.sheets.writing import saved

_ROWS = 2000
_EXAMPLES = (
    {
        "question": "A long, strong earthquake ends while you are on the beach. What do you do?",
        "A": "Wait for a siren",
        "B": "Go to high ground at once",
        "C": "Watch the sea",
        "answer": "B",
        "explanation": "A tsunami can arrive before any official warning.",
        "topic": "evacuation",
        "level": "child",
    },
    {
        "question": "The first wave of a tsunami is always the largest.",
        "A": "True",
        "B": "False",
        "answer": "B",
        "explanation": "Later waves can be larger, so stay away from the shore.",
        "topic": "waves",
        "level": "child",
    },
    {
        "question": "Which of these can warn you of a tsunami?",
        "A": "The sea draws far back",
        "B": "A red sunset",
        "C": "A loud roar from the sea",
        "D": "Heavy rain",
        "answer": "A, C",
        "explanation": "Either sign alone is reason enough to leave.",
        "topic": "signs",
        "level": "teen",
    },
    {
        "question": "What causes most tsunamis?",
        "answer": "Earthquakes under the sea",
        "explanation": "They lift the sea floor, and the water above it.",
        "topic": "causes",
        "level": "adult",
    },
)
# Each shows when a cell of its column is chosen. Excel allows 255 characters.
_HELP = {
    "id": "Leave this empty, and one is made for you. Keep an id to update that question later.",
    "question": "One question to a row. Type over the four examples, or delete them. Then run: "
    "kitpress deck FILE --out deck.pdf",
    **dict.fromkeys(
        sheets.LETTERS, "Two to six options, starting at A. For an open question, give none."
    ),
    "answer": "The right option's letter. For several, type them like A, C. For an open "
    "question, type the answer itself.",
    "explanation": "Optional: why the answer is right, in one sentence.",
    "topic": "Optional: a word or two. A deck is spread over its topics.",
    "level": "Optional: choose one, or type your own.",
    "source": "Optional: where the answer comes from, one source to a line.",
    "picture": "Optional: the name of a picture in the same folder as this file.",
}
_CHOICES = {"answer": tuple(sheets.LETTERS), "level": ("child", "teen", "adult")}


def write_template() -> bytes:
    rows = [[example.get(name, "") for name in sheets.HEADER] for example in _EXAMPLES]
    book = sheets.workbook([sheets.HEADER, *rows])
    sheet = book.worksheets[0]
    for number, name in enumerate(sheets.HEADER, 1):
        # Other values are allowed too, because "A, C" and open answers must be typed.
        rule = DataValidation(
            type="list" if name in _CHOICES else None,
            formula1=f'"{",".join(_CHOICES[name])}"' if name in _CHOICES else None,
            allow_blank=True,
            showErrorMessage=False,
            showInputMessage=True,
            promptTitle=name,
            prompt=_HELP[name],
        )
        letter = get_column_letter(number)
        rule.add(f"{letter}2:{letter}{_ROWS}")
        sheet.add_data_validation(rule)
        if name == "answer":
            for cell in sheet[letter][1:]:
                cell.font = Font(name="Calibri", size=11, bold=True)
    sheet.sheet_view.selection[-1].activeCell = sheet.sheet_view.selection[-1].sqref = "B2"
    return saved(book)
