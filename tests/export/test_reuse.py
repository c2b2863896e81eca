"""Work that is shared between files and builds never changes what is written."""

import gc
import os
import random
import shutil
import weakref
from pathlib import Path
from xml.etree import ElementTree

import pytest

from kitpress.export import pdf_bytes, svg_text
from kitpress.export.cache import BytesCache
from kitpress.export.numbers import coordinates, numbers
from kitpress.frame import Bookmark, Frame, Page, rectangle
from kitpress.geometry import Rect
from kitpress.text import FontLibrary


def test_the_same_pages_are_written_once(card):
    frame = card("Run")
    first = pdf_bytes([Page(frame)], title="T", language="en")
    assert pdf_bytes([Page(frame)], title="T", language="en") is first
    assert pdf_bytes([Page(card("Run"))], title="T", language="en") == first


@pytest.mark.parametrize(
    ("page", "options"),
    [
        ({"bookmarks": (Bookmark("B"),)}, {}),
        ({"trim": Rect(1, 1, 9, 9)}, {}),
        ({}, {"title": "U"}),
        ({}, {"language": "id"}),
        ({}, {"cmyk": True}),
        ({}, {"duplex": "long"}),
    ],
)
def test_any_change_gives_a_new_pdf(card, page, options):
    frame, usual = card("Run"), {"title": "T", "language": "en"}
    assert pdf_bytes([Page(frame)], **usual) != pdf_bytes([Page(frame, **page)], **usual | options)


def test_a_new_title_or_clip_gives_a_new_svg(card):
    frame = card("Run")
    clipped = svg_text(frame, title="T", clip=rectangle(frame.rect))
    assert len({svg_text(frame, title="T"), svg_text(frame, title="U"), clipped}) == 3


def test_markup_in_a_text_stays_text(card):
    text = '<a & "b"> </svg>'
    root = ElementTree.fromstring(svg_text(card(text), title=text))
    assert root.findtext("{*}title") == root.find(".//{*}path").get("aria-label") == text


def test_written_frames_are_not_kept_alive():
    frame = Frame(10, 10)
    pdf_bytes([Page(frame)], title="T", language="en")
    svg_text(frame, title="T")
    reference = weakref.ref(frame)
    del frame
    gc.collect()
    assert reference() is None


def test_the_cache_drops_what_was_used_longest_ago():
    cache = BytesCache(4)
    for key in "abac":
        cache.get(key, lambda: b"11")
    assert [cache.get(key, lambda: b"22") for key in "acb"] == [b"11", b"11", b"22"]
    assert cache.get("large", lambda: b"12345") == b"12345"
    assert cache.get("large", lambda: b"") == b""


def test_a_font_file_that_is_replaced_is_read_again(card, tmp_path):
    packaged = FontLibrary(system=False).family("Hind Siliguri")
    light, *_, heavy = sorted(packaged, key=lambda face: face.lightest)

    def written(face, folder, time):
        folder.mkdir(exist_ok=True)
        os.utime(shutil.copy(Path(face.file), folder / "font.ttf"), (time, time))
        frame = card("Run", fonts=FontLibrary([folder], system=False), family="Hind Siliguri")
        return svg_text(frame, title="T")

    written(light, tmp_path / "kit", 1000)
    assert written(heavy, tmp_path / "kit", 2000) == written(heavy, tmp_path / "fresh", 2000)


def test_a_whole_path_has_the_same_numbers_as_its_points():
    rng = random.Random(1)
    values = [0, -0.0, -0.0004, 100, -10.0, 0.1, 0.01, 0.001, 1000.1, 9e6]
    values += [round(rng.uniform(-200, 200), rng.randrange(5)) for _ in range(500)]
    segments = (*(("L", point) for point in zip(values, values[::-1], strict=True)), ("Z", ()))
    assert list(coordinates(segments)) == [numbers(point) for _, point in segments]
