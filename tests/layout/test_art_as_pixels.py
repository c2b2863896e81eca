"""Drawings that paths cannot show, and photos: what prints, and with how many pixels."""

import io
import struct
from base64 import b64encode

import pypdfium2
import pytest
from kitmaker import kitpress, write
from outside import run
from PIL import Image, ImageChops, ImageCms, ImageFilter

from kitpress.diagnostics import InputError, Report
from kitpress.export import pdf_bytes, png_bytes
from kitpress.frame import Frame, Group, Page, Path, rectangle
from kitpress.layout.art import pixels, read_art
from kitpress.layout.ink.greys import Greys
from kitpress.layout.ink.line_art import LineArt
from kitpress.layout.ink.tracing import traced
from kitpress.layout.photos import is_photo, read_photo
from kitpress.layout.pictures import fitted
from kitpress.layout.resolution import Resolution
from kitpress.source import File

BOX = 'x="10" y="10" width="20" height="20"'
FADE = '<linearGradient id="g"><stop stop-color="{}"/><stop offset="1" stop-color="{}"/></linearGradient>'  # noqa: E501
GRADIENT = FADE.format("red", "blue") + f'<rect id="slot" {BOX} fill="url(#g)"/>'


def svg(body):
    root = 'xmlns="http://www.w3.org/2000/svg" width="40mm" height="40mm" viewBox="0 0 40 40"'
    return f"<svg {root}>\n{body}</svg>".encode()


def read(body):
    art = read_art(svg(body), "a.svg", report := Report())
    return art, [found.code for found in report]


def printed(frame, cmyk=False):
    """Five pixels to the millimetre."""
    pdf = pdf_bytes([Page(frame)], title="Art", language="en", cmyk=cmyk)
    return Image.open(io.BytesIO(png_bytes(pdf, 0, 126.99))).convert("RGB")


def on(colour, frame):
    return Frame(*frame.size, (Path(rectangle(frame.rect), colour), Group(frame)))


def saved(picture, format="PNG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def image_of(frame):
    [item] = frame.items
    return image_of(item.frame) if isinstance(item, Group) else item


RED = "data:image/png;base64," + b64encode(saved(Image.new("RGB", (40, 40), "red"))).decode()


@pytest.mark.parametrize(
    ("body", "as_pixels"),
    [
        (GRADIENT, True),
        (GRADIENT.replace('id="g"', 'id="h" gradientTransform="rotate(90)"') + '<linearGradient id="g" href="#h"/>', True),  # noqa: E501
        (f'<mask id="m"><circle r="25" fill="#fff"/></mask><rect {BOX} mask="url(#m)"/>', True),
        (f'<g opacity=".5"><rect {BOX}/><circle r="25"/></g>', True),
        (f"<style>g > rect {{fill: red}}</style><g><rect {BOX}/></g>", True),
        (f'<image {BOX} href="{RED}"/>', True),
        (f'<linearGradient id="s"><stop stop-color="red"/></linearGradient><rect {BOX} fill="url(#s)"/>', False),  # noqa: E501
        (f"<style>@media (min-width:9in){{rect{{fill:#fff}}}}</style><rect {BOX}/>", False),
        (f'<rect {BOX} style="fill:#f00;fill:color(display-p3 1 0 0)"/>', False),
        ('<path d="M15 40 20 18 24 40" stroke="red" stroke-width="4" stroke-miterlimit="9"/>', False),  # noqa: E501
    ],
    ids=lambda value: str(value)[:30],
)  # fmt: skip
def test_it_prints_as_librsvg_draws_it(tmp_path, body, as_pixels):
    art, codes = read(body)
    assert codes == ["svg-as-pixels"] * as_pixels
    (file := tmp_path / "a.svg").write_bytes(svg(body))
    run("rsvg-convert", "-b", "#ffff00", "-w", 200, "-h", 200, "-o", tmp_path / "a.png", file)
    with Image.open(tmp_path / "a.png") as theirs:
        difference = ImageChops.difference(printed(on("#ffff00", art.frame)), theirs.convert("RGB"))
    assert max(high for _, high in difference.filter(ImageFilter.MinFilter(3)).getextrema()) < 24


@pytest.mark.parametrize(
    "fill", ["param(fill) #f00", "var(--sea, red)", "var(--own)", "light-dark(red, blue)"]
)
def test_an_editors_own_way_to_give_a_colour(fill):
    art, codes = read(f'<style>:root{{--own: red}}</style><rect {BOX} fill="{fill}"/>')
    assert (codes, printed(art.frame).getpixel((100, 100))) == ([], (255, 0, 0))


def test_a_style_for_dark_mode_is_not_applied():
    style = '<style media="(prefers-color-scheme: dark)">rect {fill: #fff}</style>'
    assert printed(read(f"{style}<rect {BOX}/>")[0].frame).getpixel((100, 100)) == (0, 0, 0)


def test_it_keeps_its_slots_and_its_transparency_in_grey_and_cmyk():
    art, _ = read(GRADIENT)
    assert art.slots == {"slot": (10, 10, 20, 20)}
    page = on("#000000", art.frame)
    for picture in (printed(Greys().frame(page)), printed(page, cmyk=True)):
        assert max(picture.getpixel((20, 20))) < 60
        assert picture.getpixel((55, 100))[0] > 65


@pytest.mark.parametrize(("colour", "ground"), [("#fff", "#003366"), ("#ffc", "#ffffff")])
def test_a_pale_logo_is_outlined_in_low_ink(colour, ground):
    art, _ = read(FADE.format(colour, colour) + f'<rect {BOX} fill="url(#g)"/>')
    picture = printed(LineArt({}).frame(on(ground, art.frame))).convert("L")
    assert picture.crop((45, 90, 55, 110)).getextrema()[0] < 128
    assert picture.getpixel((100, 100)) == picture.getpixel((20, 20)) == 255


def test_text_in_a_font_that_we_lack_still_prints_in_its_order():
    text = '<text y="20" font-size="9" font-family="Nowhere">I<tspan fill="red">I</tspan>I</text>'
    picture = printed(read(text)[0].frame)
    row = [picture.getpixel((x, 85)) for x in (7, 22, 38)]
    assert [red > 200 for red, _, _ in row] == [False, True, False]
    assert max(green for _, green, _ in row) < 100


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}"/>',
        '<image href="#/../{}"/>',
        '<filter id="f"><feImage href="{}"/></filter>',
        '<pattern id="p"><image href="{}"/></pattern>',
        "<image href=\"data:image/svg+xml,%3Csvg%3E%3Cimage href='{}'/%3E%3C/svg%3E\"/>",
    ],
)
def test_no_other_file_is_drawn(tmp_path, body):
    (other := tmp_path / "other.png").write_bytes(saved(Image.new("RGB", (4, 4))))
    with pytest.raises(InputError, match=r"a\.svg:2: error\[unsupported-svg\]"):
        read(GRADIENT + body.format(other))


def test_two_scripts_need_a_line_each():
    lines = '<text y="9">go উঁচু <tspan {}>ที่สูง</tspan></text>'
    assert read(lines.format('x="0" y="30"'))[1] == ["svg-as-pixels"]
    with pytest.raises(InputError, match="no one font has all"):
        read(lines.format(""))


def test_letters_join_in_the_same_way_after_a_latin_word():
    text = '<text x="39" y="20" font-size="9" text-anchor="end">{}क्षेत्र</text>'
    alone, after = (printed(read(text.format(start))[0].frame) for start in ("", "a    "))
    word = ImageChops.invert(alone).getbbox()
    assert ImageChops.difference(alone, after).crop(word).convert("L").getextrema()[1] < 128


def test_a_slow_drawing_is_stopped(monkeypatch):
    monkeypatch.setattr(pixels, "MAX_SECONDS", 0)
    with pytest.raises(InputError, match=r"too-large.*seconds"):
        read(GRADIENT)


def test_a_drawing_is_drawn_again_when_it_prints_large():
    frame = read(GRADIENT)[0].frame
    assert Resolution().frame(frame) is frame
    assert 300 <= image_of(Resolution().frame(fitted(frame, 127, 127, True))).pixels[0] / 5 < 720


def test_a_large_map_keeps_the_pixels_that_its_scale_needs(tmp_path):
    kit = "format: 1\nid: a\nlanguage: en\ntitle: A\ncomponents: {map: {template: t, rows: [{id: a}]}}"  # noqa: E501
    files = {
        "kit.yaml": kit,
        "templates/t.yaml": "size: 150mm x 30mm\nlayers: [{art: m.jpg, fit: cover}]",
    }
    folder = write(
        tmp_path / "a", files | {"m.jpg": saved(Image.new("L", (7000, 70 * 20)), "JPEG")}
    )
    for scale, least, most in ((1, 1772, 2200), (4, 7000, 7000)):
        result = kitpress("build", folder, "--out", tmp_path / "out", "--scale", scale)
        assert (result.exit_code, "low-resolution" in result.output) == (0, False), result.output
        with pypdfium2.PdfDocument(next((tmp_path / "out").rglob("map.pdf"))) as pdf:
            images = pdf[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
            assert least <= max(image.get_px_size()[0] for image in images) <= most


@pytest.mark.parametrize("mode", ["1", "P"])
def test_thin_lines_survive_shrinking(mode):
    lines = Image.new("L", (4800, 40), 255)
    for x in range(50, 4800, 119):
        lines.paste(0, (x, 0, x + 1, 40))
    image = image_of(read_photo(File("a.png", saved(lines.convert(mode))), Report()))
    for inked in (image, traced(image, 0.25, "#ffffff")):
        small = Image.open(io.BytesIO(inked.data)).convert("L")
        dark = "".join("x" if small.getpixel((x, 5)) < 235 else " " for x in range(small.width))
        assert (small.width, len(dark.split())) == (1200, 40)


def test_a_colour_profile_is_applied_and_a_damaged_one_is_reported():
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = srgb.replace(b"rXYZ", b"....").replace(b"bXYZ", b"rXYZ").replace(b"....", b"bXYZ")
    for profile, colour, codes in (
        (swapped, (0, 0, 255, 128), []),
        (b"damaged", (255, 0, 0, 128), ["doubtful-picture"]),
    ):
        data = saved(Image.new("RGBA", (9, 9), (255, 0, 0, 128)), icc_profile=profile)
        image = image_of(read_photo(File("a.png", data), report := Report()))
        assert Image.open(io.BytesIO(image.data)).getpixel((4, 4)) == pytest.approx(colour, abs=2)
        assert [found.code for found in report] == codes


@pytest.mark.parametrize(
    ("start", "name"),
    [(struct.pack(">I", 24) + b"ftypheic", "HEIC"), (b"II*\0", "TIFF"), (b"%PDF-1.7", "PDF")],
)
def test_another_format_is_named(start, name):
    file = File("IMG.jpg", start + bytes(40))
    assert is_photo(file)
    with pytest.raises(InputError, match=rf"(?s){name}.*save it as JPEG"):
        read_photo(file, Report())
