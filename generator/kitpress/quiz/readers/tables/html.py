"""Decides whether a table's cells are HTML. A cell is text unless the file shows otherwise."""

import re

from kitpress.diagnostics import Report
from kitpress.quiz.readers.markup import from_html
from kitpress.source.sheets import Row, Sheet

# What editors write, and people do not: wrapped paragraphs, attributes, entities, H<sub>2</sub>O.
_MADE_BY_A_PROGRAM = re.compile(
    r"^<(p|div)>.*</\1>$|<\w+ [\w-]+=|&(#\d+|#x\w+|\w+);|\S<(br ?/?|su[bp])>", re.DOTALL | re.I
)
_ABOUT_HTML = re.compile(r"\b(html|xml|css|tags?)\b", re.IGNORECASE)
_TAG = re.compile(r"</?[a-z]\w*>")


def holds_html(sheet: Sheet, rows: list[Row], question: int, report: Report) -> bool:
    """Returns whether the tags in this sheet are formatting, and says so in a notice."""
    if sheet.is_plain or sheet.preamble.get("html") == "false":
        return False
    tagged = [
        (row, at)
        for row in rows
        for at, text in enumerate(row.texts)
        if ("<" in text or "&" in text) and from_html(text) != text
    ]
    if not tagged:
        return False
    proof = next((cell for cell in tagged if sheet.preamble or _is_proof(*cell, question)), None)
    row, at = proof or tagged[0]
    if proof:
        message = "the cells are read as HTML, so tags such as <b> are not printed"
        hint = "to print a tag, write its < as &lt;"
        report.notice(row.span(at), "read-as-html", message, hint)
    else:
        message = "the cells are read as plain text, so tags such as <b> are printed as they are"
        report.notice(row.span(at), "read-as-text", message, "remove any that are not wanted")
    return bool(proof)


def _is_proof(row: Row, at: int, question: int) -> bool:
    text, asked = row.text(at), row.text(question)
    if re.match("<(p|div)[ >]", asked) and asked.endswith(">"):
        return True
    shown = from_html(asked)
    if _ABOUT_HTML.search(shown) or _TAG.search(shown):
        return False
    stress = at == question and re.search(r"<(b|i|u|em|strong)>.+</\1>", text)
    return bool(stress or _MADE_BY_A_PROGRAM.search(text))
