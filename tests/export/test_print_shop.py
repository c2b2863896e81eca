"""What a print shop needs of a PDF: its boxes, its sides and its inks."""

import math
import re
import zlib
from io import BytesIO
from itertools import product

import PIL.Image
import pypdfium2
import pytest

from kitpress.export import pdf_bytes
from kitpress.frame import Frame, Image, Page, Path, Stroke, TextLine, place, rectangle
from kitpress.geometry import MM_PER_PT, Rect

COLOURS = [bytes(channels) for channels in product(range(0, 256, 17), repeat=3)]


def pdf_of(*items, trim=None, **options):
    return pdf_bytes([Page(Frame(70, 100, items), trim=trim)], title="T", language="en", **options)


def streams(pdf):
    found = re.findall(rb"stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    return [zlib.decompress(data) for data in found]


def inks(pdf):
    found = re.findall(rb"((?:[\d.]+ ){4})[kK]\b", b" ".join(streams(pdf)))
    return [tuple(map(float, values.split())) for values in found]


def test_the_trim_box_is_the_cut_and_the_bleed_box_is_the_page():
    with pypdfium2.PdfDocument(pdf_of(trim=Rect(3, 2, 63, 88))) as pdf:
        trim, bleed = pdf[0].get_trimbox(False), pdf[0].get_bleedbox(False)
    assert [side * MM_PER_PT for side in trim] == pytest.approx([3, 10, 66, 98], abs=0.01)
    assert [side * MM_PER_PT for side in bleed] == pytest.approx([0, 0, 70, 100], abs=0.01)
    assert b"TrimBox" not in pdf_of()


@pytest.mark.parametrize(("duplex", "code"), [(None, 0), ("short", 2), ("long", 3)])
def test_the_print_dialogue_is_told_which_edge_to_turn_on(duplex, code):
    with pypdfium2.PdfDocument(pdf_of(duplex=duplex)) as pdf:
        assert pypdfium2.raw.FPDF_VIEWERREF_GetDuplex(pdf) == code


def test_every_fill_and_stroke_is_converted_within_the_ink_limit():
    square = rectangle(Rect(0, 0, 5, 5))
    paths = [Path(square, f"#{one.hex()}", Stroke(f"#{one.hex()}", 1)) for one in COLOURS]
    form = Frame(5, 5, tuple(paths))
    pdf = pdf_of(place(form, 0, 0), place(form, 9, 9), cmyk=True)
    assert not re.search(rb" (rg|RG)\b", b" ".join(streams(pdf)))
    assert len(inks(pdf)) == 2 * len(COLOURS)
    assert 2 < max(map(sum, inks(pdf))) <= 2.4
    assert (inks(pdf)[0], inks(pdf)[-1]) == ((0, 0, 0, 1), (0, 0, 0, 0))


@pytest.mark.parametrize("format", ["png", "jpeg"])
def test_pictures_are_converted_within_the_ink_limit(format):
    file = BytesIO()
    PIL.Image.frombytes("RGB", (64, 64), b"".join(COLOURS)).save(file, format)
    pdf = pdf_of(Image(20, 20, (64, 64), file.getvalue(), format), cmyk=True)
    assert b"DeviceRGB" not in pdf
    [data] = [stream for stream in streams(pdf) if len(stream) == 4 * len(COLOURS)]
    assert 2 < max(sum(data[at : at + 4]) for at in range(0, len(data), 4)) / 255 <= 2.4


@pytest.mark.parametrize("colour", ["#6ab04c", "#a8d5a2", "#e8590c", "#2a7fb8", "#808080"])
def test_a_converted_colour_looks_much_as_it_did(colour):
    pdf = pdf_of(Path(rectangle(Rect(0, 0, 70, 100)), colour), cmyk=True)
    with pypdfium2.PdfDocument(pdf) as document:
        seen = document[0].render(scale=0.2).to_pil().getpixel((9, 9))
    assert math.dist(seen, bytes.fromhex(colour[1:])) < 40


def test_dark_text_is_black_ink_alone_and_light_text_stays_light():
    lines = [TextLine(0, 0, 0, 9, c, "") for c in ("#1d2733", "#7a1010", "#ffffff", "#ffe066")]
    navy, red, white, yellow = inks(pdf_of(*lines, cmyk=True))
    assert navy == red == (0, 0, 0, 1)
    assert white == (0, 0, 0, 0)
    assert yellow[2] > 0.5
    assert yellow[3] < 0.05
