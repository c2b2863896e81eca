"""One tree is read from Markdown or built by code, and is drawn as pages or as a web page."""

import re

import pytest
from kitmaker import KIT, drawn, lines_of, load_kit, places, tiny_kit, words_on

from kitpress.diagnostics import Report, Span
from kitpress.documents import DocumentContext, block_pages, tree
from kitpress.documents.frames.pages import page_column
from kitpress.documents.frames.tables import draw_bar
from kitpress.documents.html import html_page
from kitpress.documents.markdown import read_document
from kitpress.frame import Frame
from kitpress.geometry import Size
from kitpress.kit import Message
from kitpress.layout import Compositor
from kitpress.source import File

A4 = DocumentContext("A4", Size(210, 297), 6.35, [["cards"]], span=Span("the report"))
FIGURE = "```figure\nbeside: 40mm\npanels: [{piece: cards, caption: A card}]\n```"
MARKDOWN = f"""\
# Rules

Play **{{{{ numbers.days * 2 }}}}** *days* <now>.

3. Third
4. Fourth

> [!TIP]
> Climb.
>
> Wait.

{FIGURE}

Next to it.

```parts
```
"""
RESULTS = [
    tree.Heading(1, "Results {in} <class>"),
    tree.Tiles([tree.Tile("12", "Pupils", "in all"), tree.Tile("40%", "Gain", "or so")], 2),
    tree.Callout("warning", [tree.Paragraph(tree.Bold("Few pupils.", "Take care."))]),
    tree.Table(
        ["Test", "", "Score"],
        [["Before", tree.Bar(0.25, "a quarter"), tree.WithRemark(tree.Bold("25%"), "of 8")]],
        ["start", "start", "end"],
    ),
    tree.Paragraph(
        tree.Prose(Message("{pupils, plural, one {# pupil} other {# pupils}}"), {"pupils": 12})
    ),
]


def compositor_of(tmp_path, language="en"):
    kit = KIT.replace("language: en", f"language: {language}")
    return Compositor(load_kit(tiny_kit(tmp_path, kit), Report()))


def read(markdown, report=None):
    return read_document("rules", File("rules.md", markdown.encode()), report or Report())


def web_words(page):
    return " ".join(re.sub("<[^>]*>", " ", page.partition("<main>")[2]).split())


def test_a_tree_from_code_has_the_same_words_in_both_forms(tmp_path):
    compositor = compositor_of(tmp_path)
    [page], web = block_pages(RESULTS, compositor, A4), html_page(RESULTS, "T", compositor, A4)
    assert not list(compositor.report)
    assert words_on(page.frame).startswith(
        "Results {in} <class> 12 40% Pupils Gain in all or so Few pupils. Take care. "
        "Test Score Before 25% (of 8) 12 pupils"
    )
    assert web_words(web) == (
        "Results {in} &lt;class&gt; 12 Pupils in all 40% Gain or so Few pupils. Take care. "
        "Test Score Before 25% of 8 12 pupils"
    )
    assert '<td class="bar"><svg role="img" aria-label="a quarter"' in web


def test_a_tree_from_markdown_can_be_a_web_page(tmp_path):
    compositor = compositor_of(tmp_path)
    web = html_page(read(MARKDOWN), "Rules", compositor, A4)
    assert not list(compositor.report)
    for expected in (
        "<p>Play <strong>60</strong> <em>days</em> &lt;now&gt;.</p>",
        '<ol start="3"><li><p>Third</p></li><li><p>Fourth</p></li></ol>',
        '<div class="note tip"><p>Climb.</p>\n<p>Wait.</p></div>',
        '<figure><svg role="img" aria-label="cards A card"',
        "<p>Next to it.</p>",
        '<td class="centre"><strong>1</strong></td>',
    ):
        assert expected in web


@pytest.mark.parametrize(
    "draw", [block_pages, lambda blocks, *more: html_page(blocks, "Rules", *more)]
)
def test_each_drawer_reports_every_mistake(tmp_path, draw):
    compositor = compositor_of(tmp_path)
    draw(read("{{ numbers.dais }}\n\n![x](piece:cards/second)"), compositor, A4)
    assert places(compositor.report) == [
        ("unknown-placeholder", "rules.md", 1),
        ("unknown-piece", "rules.md", 3),
    ]


@pytest.mark.parametrize("text", ["\U0010fffd", tree.Bold("\U0010fffd")])
def test_a_mistake_in_a_text_from_code_is_at_the_place_of_the_context(tmp_path, text):
    compositor = compositor_of(tmp_path)
    block_pages([tree.Paragraph(text)], compositor, A4)
    assert places(compositor.report) == [("missing-glyph", "the report", 0)]


@pytest.mark.parametrize(("language", "direction"), [("en", "ltr"), ("ar", "rtl")])
def test_tiles_bars_and_pictures_follow_the_direction(tmp_path, language, direction):
    compositor, rtl = compositor_of(tmp_path, language), direction == "rtl"
    assert f'<html lang="{language}" dir="{direction}">' in html_page([], "T", compositor, A4)
    web = html_page([tree.Paragraph("Run."), tree.Paragraph("اركض.")], "T", compositor, A4)
    assert re.findall("<span.*</span>", web) == [
        '<span dir="ltr">Run.</span>' if rtl else '<span dir="rtl">اركض.</span>'
    ]

    lines = [tree.Paragraph("Near"), tree.Paragraph("Below")]
    story = tree.Illustrated(lines, tree.Drawing(Frame(90, 5), "A map"), 60, 8, "")
    [page] = block_pages([*RESULTS, story], compositor, A4)
    left = {line.text.strip(): at.x for line, at in lines_of(page.frame)}
    assert (left["Pupils"] > left["Gain"]) == (left["Near"] > 150) == (left["Below"] > 150) == rtl

    bar = draw_bar(tree.Bar(0.25, "", (0.2, 0.3)), page_column(compositor, A4))
    _track, *marks = ([xy[0] for _, xy in path.segments if xy] for path, _ in drawn(bar))
    assert len(marks) == 4
    assert {x > bar.width / 2 for mark in marks for x in mark} == {rtl}


def test_the_tree_is_data_that_drawing_leaves_as_it_was(tmp_path):
    blocks = read(MARKDOWN)
    block_pages(blocks, compositor_of(tmp_path), A4)
    assert blocks == read(MARKDOWN + "\n")
    assert blocks != read(MARKDOWN.replace("* 2", "* 3"))


def test_a_document_that_is_read_again_reports_its_mistakes_again():
    for report in (Report(), Report()):
        read("#Title", report)
        assert places(report) == [("stray-mark", "rules.md", 1)]


def test_text_runs_beside_a_figure_inside_a_callout(tmp_path):
    quoted = "\n".join(f"> {line}" for line in [*FIGURE.split("\n"), "", "Words"])
    [page] = block_pages(read(quoted), compositor_of(tmp_path), A4)
    at = {line.text.strip(): point for line, point in lines_of(page.frame)}
    assert at["Words"].x < at["A card"].x
    assert at["Words"].y < at["A card"].y
