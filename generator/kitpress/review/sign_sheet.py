"""Draws the one page that a reviewer signs."""

from kitpress.bundled import DECK_KIT
from kitpress.choices import Paper
from kitpress.diagnostics import Report, Span
from kitpress.documents import DocumentContext, block_pages
from kitpress.documents.tree import Block, Bold, Callout, Heading, Paragraph, Table
from kitpress.export import pdf_bytes
from kitpress.impose import SheetSetup
from kitpress.kit import load_kit
from kitpress.kit.languages.names import language_name
from kitpress.layout import Compositor
from kitpress.quiz.for_review import Material

TITLE = "Record of review"
_WORDS = ("approve", "change", "reject")
_LINE = "_" * 44


def sign_sheet(material: Material, rows: int, workbook: str, paper: Paper, report: Report) -> bytes:
    things = "local facts" if material.kind == "facts" else "questions"
    about = [("Kit or bank", material.name), ("Workbook", workbook)]
    if material.kind == "questions":
        about.append(("Language", language_name(material.language)))
    about.append((f"{things.capitalize()} in the workbook", f"{rows} of {len(material.items)}"))
    blocks: list[Block] = [
        Heading(1, TITLE),
        Table(["Review code", material.code], about, ["start", "start"]),
        Paragraph(
            f"I have read the {things} in the workbook that has this code, and have written my "
            "decisions in it. I approve only the rows where I chose 'approve', and only with the "
            "words that they have there."
        ),
        Table(["Decision", "Number of rows"], [(word, "") for word in _WORDS], ["start", "start"]),
        *(
            block
            for label in ("Name", "Office", "Date", "Signature and stamp")
            for block in (Heading(3, label), Paragraph(_LINE))
        ),
        Callout("note", [Paragraph(Bold("Send this page back with the workbook."))]),
    ]
    context = DocumentContext(paper.name, paper.size, SheetSetup(paper).margin, span=Span(workbook))
    pages = block_pages(blocks, Compositor(load_kit(DECK_KIT, report), report), context)
    return pdf_bytes(pages, title=TITLE, language="en")
