from io import BytesIO

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from kitpress.diagnostics import Report
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.exports import export_questions
from kitpress.quiz.forms import form_of
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.moodle import shown
from kitpress.source.style_tags import with_tags


def moodle(text, right="Hill", *wrong, more=""):
    def held(html):
        return f"<text><![CDATA[{html}]]></text>"

    options = [(100, right), *((0, option) for option in wrong or ["Beach"])]
    answers = "".join(f'<answer fraction="{n}">{held(option)}</answer>' for n, option in options)
    stem = f'<questiontext format="html">{held(text)}</questiontext>'
    return f'<quiz><question type="multichoice">{stem}{answers}{more}</question></quiz>'


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('10<span style="vertical-align: super">3</span>', "10³"),
        ("2<sup>2<sup>3</sup></sup> m<sub>e</sub>", "2{sup}2³{/sup} m{sub}e{/sub}"),
        ('a<span style="display:none">b<b>c</b></span><p hidden>d</p>e', "ae"),
        ('<ol type="a" start="3"><li>x<li>y</ol>', "c. x\nd. y"),
        (
            '<ol reversed style="list-style-type:upper-roman"><li>x</li><li>y</li></ol>',
            "II. x\nI. y",
        ),
        ("<table><tr><td nowrap>1</td><td></td><td>500</td></tr></table>", "1 | | 500"),
        ("<ruby>津<rp>(</rp><rt>つ</rt><rp>)</rp></ruby>", "津(つ)"),
        ('5 <font face="Symbol">m</font>g', "5 µg"),
        ("<pre>if a:\n  b</pre>", "if a:\n\xa0\xa0b"),
        ("{mlang id}Banjir{mlang} {mlang en}Flood{mlang}!", "Flood!"),
        (r"\(\frac{a+1}{2} \times x^{k}\), \(2\frac12\)", "((a+1)/2) × x{sup}k{/sup}, 2 1/2"),
        (r"\(\frac{1}{2}x\) at \(30^\circ\) for $5", "(1/2)x at 30° for $5"),
        ("<p><br></p>", ""),
    ],
)
def test_html_reads_as_a_browser_shows_it(html, text):
    assert with_tags(shown(html, "html")) == text


def test_markdown_is_read():
    assert with_tags(shown(r"**not** 2\*3 \(a_1\)", "markdown")) == "{bold}not{/bold} 2*3 a₁"


@pytest.mark.parametrize("html", [r"\(\int_0^1 x\)", '<table><td colspan="2">a</td></table>'])
def test_what_cannot_be_printed_is_left_out(read, html):
    got = read(moodle(html))
    assert (got.cards, len(got.reading.skipped)) == ([], 1)


def test_moodle_takes_one_answer_unless_the_file_says_otherwise(read):
    halves = moodle("Which?").replace('"100"', '"50"').replace('"0"', '"50"')
    assert ("unclear-answer", 1) in read(halves).errors


def test_stress_is_kept_and_changes_no_id(read):
    [stressed] = read(moodle("<i>Which is <b>not</b> <s>good</s> safe</i>?")).questions
    assert stressed.text == "Which is {bold}not{/bold} safe?"
    assert stressed.id == read(moodle("Which is not safe?")).questions[0].id


@pytest.mark.parametrize(
    ("options", "printed"),
    [
        (["<b>Go up</b>", "Go in", "Wait"], ["Go up", "Go in", "Wait"]),
        (["Go <u>up</u>", "Go in", "Wait"], ["Go up", "Go in", "Wait"]),
        (["Go up", "Go <u>in</u>", "Go <u>on</u>"], ["Go up", "Go in", "Go on"]),
        (
            ["<b>c<u>a</u>t</b>", "c<u>a</u>r"],
            ["c{underline}a{/underline}t", "c{underline}a{/underline}r"],
        ),
        (["2<sup>k</sup>", "2k"], ["2{sup}k{/sup}", "2k"]),
    ],
)
def test_no_formatting_gives_the_answer_away(read, options, printed):
    assert read(moodle("Which?", *options)).cards == [("Which?", printed, printed[:1])]


def test_a_sheet_s_look_is_not_printed(read):
    book = openpyxl.Workbook()
    text = CellRichText("The ", TextBlock(InlineFont(u="single"), "wave"), " is a?")
    for row in (["question", "A", "B", "answer"], [text, "noun", "verb", "A"]):
        book.active.append(row)
    book.active["B2"].font = Font(bold=True)
    book.save(stream := BytesIO())
    expected = ("The {underline}wave{/underline} is a?", ["noun", "verb"], ["noun"])
    assert read(stream.getvalue()).cards == [expected]


def test_tags_reach_the_card_and_survive_an_edit(read):
    [question] = read(moodle("Is {x} <b>not</b> {sub}?")).questions
    message = "Is {lbrace}x{rbrace} {bold}not{/bold} {lbrace}sub{rbrace}?"
    stressed = message.replace("not", "{underline}not{/underline}")  # the whole question is bold
    assert Card(question, (0, 1)).fields("quiz")["text"] == stressed
    assert form_of(question).question("").text == message
    assert form_of(question).as_saved().text == question.text


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".gift"])
@pytest.mark.parametrize("right", ["e<sup>x</sup>", "{italic}Aedes{/italic}"])
def test_an_export_reads_back_the_same(read, tmp_path, suffix, right):
    before = read(moodle("Which is <b>not <u>a</u></b> < 1?", right, "<p>a &lt;b&gt;</p>"))
    out = tmp_path / f"out{suffix}"
    export_questions(str(tmp_path / "quiz0.txt"), out, ReadOptions(), Report())
    assert read(out.read_bytes()).cards == before.cards
    if suffix == ".gift" and "sup" in right:
        assert "=e<sup>x</sup>" in out.read_text()
