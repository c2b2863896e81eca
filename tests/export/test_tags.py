"""Tagged documents, read back as a screen reader would read them."""

import json
import re
from dataclasses import replace

import outside
import pytest
from kitmaker import KIT, load_kit, tiny_kit

from kitpress.diagnostics import Report
from kitpress.documents import DocumentContext, document_pages
from kitpress.export import pdf_bytes
from kitpress.frame import ARTIFACT, Frame, Group, Page, tagged
from kitpress.geometry import Size, Transform
from kitpress.layout import Compositor

A5 = DocumentContext("A5", Size(148, 210), 6.35, [["cards"]])
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}<path d="M0 0H9V9z"/></svg>'
ART = {
    "art/hill.svg": SVG.format("<title>A steep hill</title>"),
    "art/old-pier.svg": SVG.format(""),
}
WORDS = " ".join(f"word{n}" for n in range(700))
CLAIM = b"/Metadata"


@pytest.fixture
def pages(tmp_path):
    def lay_out(markdown, language="en"):
        kit = KIT.replace("language: en", f"language: {language}") + "documents: {rules: r.md}\n"
        report = Report()
        kit = load_kit(tiny_kit(tmp_path, kit, files={"r.md": markdown, **ART}), report)
        job = Compositor(kit, report)
        made = job.take(document_pages("rules", kit.documents["rules"], job.context, A5))
        assert not report.errors
        return made

    return lay_out


@pytest.fixture
def write(tmp_path):
    def write(pages):
        file = tmp_path / "out.pdf"
        file.write_bytes(pdf_bytes(pages, title="Rules", language="en"))
        return file

    return write


def structure(file):
    """`P(Some Figure(its alt text) words)`. Poppler reads the tree, and qpdf the alt texts."""
    objects = json.loads(outside.run("qpdf", "--json", "--json-key=qpdf", file))["qpdf"][1]
    values = (one.get("value") for one in objects.values())
    alts = iter([one["/Alt"][2:] for one in values if isinstance(one, dict) and "/Alt" in one])
    text, roles = "", []
    for line in outside.run("pdfinfo", "-struct-text", file).splitlines():
        entry = line.lstrip()
        if entry.startswith("/"):  # an attribute
            continue
        while len(roles) > (len(line) - len(entry)) // 2:
            roles.pop()
            text = text.rstrip() + ") "
        if not entry.startswith('"'):
            roles.append(re.match(r"\w+", entry)[0])
            text += f"{roles[-1]}({next(alts) if roles[-1] == 'Figure' else ''}"
        elif roles[-1] != "Figure":
            text += entry[1:-1]
    whole = " ".join((text.rstrip() + ")" * len(roles)).split())
    return whole.removeprefix("Document(")[:-1]


@pytest.mark.parametrize(
    ("markdown", "heard"),
    [
        ("# A\n\nDo **not** wait.\n\n## B", "H1(A) P(Do not wait.) H2(B)"),
        ("## A\n\n#### B\n\n### C\n\n# D", "H1(A) H2(B) H2(C) H1(D)"),
        (
            "3. a\n   - b\n4. c",
            "L(LI(Lbl(3) LBody(P(a) L(LI(LBody(P(b)))))) LI(Lbl(4) LBody(P(c))))",
        ),
        ("|a|b|\n|-|-|\n||2|", "Table(TR(TH(a) TH(b)) TR(TD() TD(2)))"),
        ("| | |\n|-|-|\n|![Pier](art/hill.svg)|2|", "Table(TR(TH(Figure(Pier)) TD(2)))"),
        ("> [!WARNING]\n> Go.", "Div(P(Go.))"),
        ("Go ![up](art/hill.svg) now", "P(Go Figure(up) now)"),
        (
            "![](art/hill.svg) ![](art/old-pier.svg) ![](piece:cards/first)",
            "Figure(A steep hill) Figure(old pier) Figure(cards)",
        ),
        (
            "```figure\nbeside: 20mm\npanels: [{art: art/hill.svg, caption: Up}]\n```\n\nGo.",
            "P(Go.) Div(Figure(A steep hill) Caption(Up))",
        ),
        (
            '```each\nrows: 2\nlayers:\n- stack:\n  - text: "{{ number }}"\n  - text: Go\n'
            "  - {art: art/hill.svg, box: {height: 9mm}}\n```",
            "Div(P(1) P(Go) Figure(A steep hill)) Div(P(2) P(Go) Figure(A steep hill))",
        ),
    ],
)
def test_what_is_written_is_heard_and_the_foot_is_not(pages, write, markdown, heard):
    assert structure(write(pages(markdown))) == heard


@pytest.mark.parametrize(
    ("markdown", "heard"),
    [
        (WORDS, f"P({WORDS})"),
        (f"- {WORDS}\n- last", f"L(LI(LBody(P({WORDS}))) LI(LBody(P(last))))"),
        (
            "|n|\n|-|\n" + "".join(f"|{n}|\n" for n in range(60)),
            f"Table(TR(TH(n)) {' '.join(f'TR(TD({n}))' for n in range(60))})",
        ),
    ],
    ids=["paragraph", "list", "table"],
)
def test_what_runs_over_a_page_stays_one_thing(pages, write, markdown, heard):
    made = pages(markdown)
    assert len(made) > 1
    assert structure(write(made)) == heard


def test_a_line_from_right_to_left_is_heard_from_the_right(pages, write):
    heard = structure(write(pages("ب ![one](art/hill.svg) د ![two](art/hill.svg) ر", "ar")))
    assert re.sub("[ \u200b]", "", heard) == "P(بFigure(one)دFigure(two)ر)"


def test_tags_survive_a_turn_repeats_and_blank_pages(pages, write):
    [page] = pages("# A\n\nb")
    turn = Group(page.frame, Transform.turn(180, page.frame.rect.centre))
    turned = replace(page, frame=Frame(*A5.page, (turn,)))
    file = write([page, Page(Frame(*A5.page)), page, turned])
    assert structure(file) == "H1(A) P(b) H1(A) P(b) H1(A) P(b)"
    assert CLAIM in file.read_bytes()


def test_only_a_file_that_is_tagged_throughout_claims_to_be_accessible(pages, write):
    [page] = pages("# A")
    sheet = Page(tagged(page.frame, ARTIFACT))
    assert b"/StructTreeRoot" not in write([sheet]).read_bytes()
    mixed = write([page, sheet, page])
    assert structure(mixed) == "H1(A) H1(A)"
    assert CLAIM not in mixed.read_bytes()
    outside.run("qpdf", "--check", mixed)
