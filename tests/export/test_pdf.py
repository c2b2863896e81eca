import json
import re

import pypdfium2
import pytest
from outside import run, system_file

from kitpress.export import pdf_bytes
from kitpress.frame import Bookmark, Frame, Page, Path, place, rectangle
from kitpress.geometry import Rect
from kitpress.text import FontLibrary

SAMPLES = {
    "en": "Find <high ground> & stay off the flat coast",
    "vi": "Hãy chạy lên chỗ cao",
    "hi": "ऊँची जगह की ओर तुरंत निकलिए",
    "th": "คลื่นน้ำกำลังมา",
    "ta": "சுனாமி கொண்டு வரும்",
    "ar": "لا تنتظر اصعد إلى مكان مرتفع فورًا",
    "fa": "به جای بلند بروید",
}


@pytest.fixture
def write(tmp_path):
    def write(*pages, language="en"):
        pages = (page if isinstance(page, Page) else Page(page) for page in pages)
        (tmp_path / "out.pdf").write_bytes(pdf_bytes(pages, title="Lari (é)", language=language))
        run("qpdf", "--check", tmp_path / "out.pdf")
        return tmp_path / "out.pdf"

    return write


def copied_text(file):
    return re.sub("[\u202a-\u202e]", "", run("pdftotext", "-enc", "UTF-8", file, "-")).strip()


@pytest.mark.parametrize("language", SAMPLES)
def test_text_can_be_copied(write, card, language):
    assert copied_text(write(card(SAMPLES[language], language, size=10))) == SAMPLES[language]


def test_only_embedded_subsets_are_used(write, card):
    file = write(card("Run দৌড়"), card("Run", weight=700), Frame(10, 10))
    rows = [row.split() for row in run("pdffonts", file).splitlines()[2:]]
    assert [row[0][7:] for row in rows] == ["NotoSans-400", "HindSiliguri-Regular", "NotoSans-700"]
    assert {tuple(row[-5:-2]) for row in rows} == {("yes", "yes", "yes")}
    assert file.stat().st_size < 15_000
    assert b"Helvetica" not in file.read_bytes()


def test_a_cff_collection_keeps_characters_that_share_a_glyph(write, card, tmp_path, monkeypatch):
    system_file("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", "fonts-noto-cjk")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    text = "高台へ\u2fbc"  # The last is the radical that is drawn as the first.
    file = write(card(text, "ja", FontLibrary()))
    assert "CID Type 0C" in run("pdffonts", file)
    assert copied_text(file) == text


def test_sizes_and_settings(write):
    file = write(Frame(63.5, 88.9), Frame(297, 210), language="pt_BR")
    with pypdfium2.PdfDocument(file) as document:
        assert document.get_page_size(0) == (180, 252)
        assert document.get_page_size(1) == pytest.approx((841.89, 595.276))
        assert document.get_metadata_value("Title") == "Lari (é)"
    objects = json.dumps(json.loads(run("qpdf", "--json", file))["qpdf"])
    assert '"/Lang": "u:pt-BR"' in objects
    assert '"/PrintScaling": "/None"' in objects


def test_bookmarks_nest_even_when_levels_are_skipped(write):
    first = Page(
        Frame(100, 254), (Bookmark("Deep", 2), Bookmark("قواعد"), Bookmark("Turn", 3, 127))
    )
    second = Page(Frame(100, 254), (Bookmark("End", 1), Bookmark("Parts")))
    with pypdfium2.PdfDocument(write(first, second)) as document:
        found = [
            (
                mark.get_title(),
                mark.level,
                mark.get_dest().get_index(),
                mark.get_dest().get_view()[1][1],
            )
            for mark in document.get_toc()
        ]
    assert found == [
        ("Deep", 0, 0, 720),
        ("قواعد", 0, 0, 720),
        ("Turn", 1, 0, 360),
        ("End", 1, 1, 720),
        ("Parts", 0, 1, 720),
    ]


def test_a_repeated_frame_is_stored_once(write, card):
    art = Frame(5, 5, (Path(rectangle(Rect(0, 0, 5, 5)), "#ff0000", fill_opacity=0.5),))
    once = Frame(20, 20, (place(art, 0, 0),))
    twice = Frame(100, 40, (place(art, 0, 0), place(card("Run"), 0, 0)))
    file = write(Frame(99, 99, (place(once, 0, 0), place(twice, 0, 30))), twice)
    assert file.read_bytes().count(b"/Subtype /Form") == 2
    assert copied_text(file).split() == ["Run", "Run"]


def test_the_same_input_gives_the_same_bytes(card):
    def build():
        pages = [Page(card(text, language)) for language, text in SAMPLES.items()]
        return pdf_bytes(pages, title="Kit", language="en")

    first = build()
    pdf_bytes([Page(card("Something else"))], title="Other", language="en")
    assert build() == first


def test_no_pages_is_an_error():
    with pytest.raises(ValueError, match="at least one page"):
        pdf_bytes([], title="Kit", language="en")
