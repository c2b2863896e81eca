import pytest
from kitmaker import KIT, lines_of, load_kit, places, tiny_kit, words_on

from kitpress.diagnostics import Report
from kitpress.documents import DocumentContext, document_pages
from kitpress.geometry import Size
from kitpress.layout import Compositor

A4 = DocumentContext("A4", Size(210, 297), 6.35, [["cards"]])


def pages_of(tmp_path, markdown):
    report = Report()
    folder = tiny_kit(
        tmp_path, KIT + "documents: {rules: rules.md}\n", files={"rules.md": markdown}
    )
    kit = load_kit(folder, report)
    job = Compositor(kit, report)
    return job.take(document_pages("rules", kit.documents["rules"], job.context, A4)), list(report)


@pytest.mark.parametrize(
    ("markdown", "printed"),
    [
        ("Play **{{ numbers.days }}** days, or {{ numbers.days * 2 }}.", "Play 30 days, or 60."),
        ('{{ numbers.days | plural("day", "days") }}', "30 days"),
        ('{{ (numbers.days - 29) | plural("day", "days") }}', "1 day"),
        ("Go to <high ground> & wait {here}", "Go to <high ground> & wait {here}"),
        ("[1]: a-note", "[1]: a-note"),
        ("See [the map](example.org/map)", "See the map (example.org/map)"),
        ("3. third\n4. fourth\n   - inner", "3 third 4 fourth inner"),
        ("> [!WARNING]\n> Do not wait.", "Do not wait."),
        ('| a | b |\n|-|-|\n| {{ numbers.days | plural("x", "y") }} | 2 |', "a b 30 y 2"),
        ("![A card](piece:cards/first)", "Run uphill"),
        ("```parts\n```", "Number Part Sheet Run uphill 1 cards 1"),
        (
            '```table\nrows: "{{ components.cards.rows }}"\n'
            'columns: [{head: Text, text: "{{ card.text }}!"}]\n```',
            "Text Run uphill!",
        ),
    ],
)
def test_what_is_written_is_printed(tmp_path, markdown, printed):
    [page], found = pages_of(tmp_path, markdown)
    assert not found
    assert words_on(page.frame) == f"{printed} 1"


@pytest.mark.parametrize(
    ("markdown", "code", "line"),
    [
        ("{{ numbers.dais }}", "unknown-placeholder", 3),
        ("{numbers.days}", "bad-placeholder", 3),
        ("{{ numbers.days", "bad-placeholder", 3),
        ("{% if x %}", "bad-expression", 3),
        ("![x](piece:cards/second)", "unknown-piece", 3),
        ("| a |\n|-|\n| 1 | lost |", "bad-table", 5),
        ("```figures\n```", "unknown-block", 3),
        ("```figure\npanels:\n  - {piece: cards, area: [c9]}\n```", "unknown-place", 5),
        ("> " + "word " * 2000, "text-overflow", 3),
    ],
)
def test_faults_are_reported_at_their_line(tmp_path, markdown, code, line):
    _, found = pages_of(tmp_path, f"# Title\n\n{markdown}\n")
    assert places(found) == [(code, "rules.md", line)]


def test_no_heading_is_stranded_and_no_word_is_lost(tmp_path):
    sections = [f"## Head{n}\n\n" + "word " * (20 + 37 * n % 150) for n in range(60)]
    pages, found = pages_of(tmp_path, "\n\n".join(sections))
    assert not found
    assert len(pages) > 8
    for number, page in enumerate(pages, 1):
        *body, _title, folio = [line.text for line, _ in lines_of(page.frame)]
        assert folio == str(number)
        assert not any(line.startswith("Head") for line in body[-2:])
    assert sum(words_on(page.frame).count("word") for page in pages) == "".join(sections).count(
        "word"
    )
    titles = [mark.title for page in pages for mark in page.bookmarks]
    assert titles == [f"Head{n}" for n in range(60)]


def test_a_long_table_repeats_its_head(tmp_path):
    pages, _ = pages_of(tmp_path, "| Name |\n|-|\n" + "| cell |\n" * 50)
    assert [words_on(page.frame).split()[0] for page in pages] == ["Name", "Name"]
