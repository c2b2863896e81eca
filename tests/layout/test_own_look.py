"""A kit's own theme, fonts and pictures, from its folder to the printed page."""

import io
import re
from pathlib import Path

import pypdfium2
import pytest
from kitmaker import kitpress, write
from PIL import Image

from kitpress.text import FontLibrary

KIT = """\
format: 1
id: tiny
language: en
title: Tiny
theme: {theme}
cover: {cover}
components:
  cards:
    template: cards/picture
    rows: [{{id: one, title: Uphill, picture: {picture}}}]
"""
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">\n{}</svg>'
SQUARE = '<rect width="9" height="9" {}/>'
# How a phone stores an upright picture, for each value of EXIF's orientation.
STORED = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    6: Image.Transpose.ROTATE_90,
    8: Image.Transpose.ROTATE_270,
}


def build(tmp_path, files, picture="art/marks/start.svg", theme="{}", cover="{}"):
    text = KIT.format(picture=picture, theme=theme, cover=cover)
    kit = write(tmp_path / "tiny", {"kit.yaml": text, **files})
    return kitpress("build", kit, "--out", tmp_path / "out")


def where(tmp_path, name, colour):
    """The box of all that has this colour on the file's first page."""
    with pypdfium2.PdfDocument(tmp_path / "out/tiny/en" / name) as pdf:
        page = pdf[0].render(scale=0.6).to_pil().convert("RGB")
    found = Image.new("1", page.size, 1)
    for band, wanted in zip(page.split(), colour, strict=True):
        found.paste(0, mask=band.point([255 * (abs(level - wanted) > 12) for level in range(256)]))
    return found.getbbox()


def photo(format, orientation):
    """Once upright it is tall and blue, with a red square at the top left."""
    upright, exif, saved = Image.new("RGB", (1000, 1500), BLUE), Image.Exif(), io.BytesIO()
    upright.paste(RED, (0, 0, 500, 500))
    exif[0x0112] = orientation
    upright.transpose(STORED[orientation]).save(saved, format, exif=exif)
    return saved.getvalue()


@pytest.mark.parametrize(("format", "orientation"), [*(("JPEG", n) for n in STORED), ("PNG", 6)])
def test_a_photo_is_whole_and_upright_on_a_card_and_on_the_cover(tmp_path, format, orientation):
    name = f"IMG 1.{format}"
    result = build(tmp_path, {name: photo(format, orientation)}, name, cover=f"{{art: {name}}}")
    assert (result.exit_code, "warning" in result.output) == (0, False)
    for file in ("parts/cards.pdf", "kit.pdf"):
        red, (left, top, right, bottom) = (where(tmp_path, file, own) for own in (RED, BLUE))
        half = (right - left) / 2
        assert red == pytest.approx((left, top, left + half, top + half), abs=3)
        assert bottom - top == pytest.approx(3 * half, abs=3)


def test_a_theme_a_font_and_a_drawing_of_its_own_are_printed(tmp_path):
    font = Path(FontLibrary(system=False).family("Baloo 2")[0].file).read_bytes()
    for old, new in (("Baloo 2", "Ourhand"), ("Baloo2", "OurOwn")):  # its family, and its PDF name
        font = font.replace(old.encode("utf-16-be"), new.encode("utf-16-be"))
    files = {
        "fonts/ours.ttf": font,
        "theme.yaml": "colours: {main: '#0000ff'}\nstyles: {heading: {font: Ourhand}}",
        "art/field.svg": SVG.format(SQUARE.format('fill="lime"')),
    }
    assert build(tmp_path, files, "art/field.svg", "theme.yaml").exit_code == 0
    frame, field = (where(tmp_path, "parts/cards.pdf", own) for own in (BLUE, GREEN))
    assert frame[0] < field[0] < field[2] < frame[2]
    assert b"OurOwn" in (tmp_path / "out/tiny/en/parts/cards.pdf").read_bytes()
    assert where(tmp_path, "kit.pdf", GREEN)  # a cover with no art shows the kit's pieces


@pytest.mark.parametrize(
    "body",
    [
        "<text>跑</text>",
        '<rect style="width: 9px"/>',
        SQUARE.format('style="-webkit-mask: url(#a)"'),
        SQUARE.format('style="backdrop-filter: blur(2px)"'),
        '<image href="data:image/png;base64,AAAA"/>',
    ],
)
def test_a_drawing_that_cannot_be_printed_whole_stops_the_build(tmp_path, body):
    result = build(tmp_path, {"a.svg": SVG.format(body)}, "a.svg")
    assert re.search(r"a\.svg:2.*error\[unsupported-svg\].*\n +hint", result.output)
    assert not (tmp_path / "out/tiny/en").exists()
