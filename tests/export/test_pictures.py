"""What PDFium, poppler and librsvg draw from our files."""

from io import BytesIO
from xml.etree import ElementTree

import pytest
from outside import run, system_file
from PIL import Image, ImageChops, ImageFilter

from kitpress.export import pdf_bytes, png_bytes, svg_text
from kitpress.frame import Frame, Group, Page, Path, Stroke, ellipse, place, polyline, rectangle
from kitpress.geometry import Point, Rect, Transform
from kitpress.text import FontLibrary

DPI = 254  # ten pixels to the millimetre
RED, WHITE, BLACK = (255, 0, 0), (255, 255, 255), (0, 0, 0)


def pdf_of(frame):
    return pdf_bytes([Page(frame)], title="Test", language="en")


def render(frame, viewer, folder, clip=None):
    if viewer == "pdfium":
        data = png_bytes(pdf_of(frame), 0, DPI)
    elif viewer == "poppler":
        (folder / "in.pdf").write_bytes(pdf_of(frame))
        run("pdftoppm", "-r", DPI, "-png", "-singlefile", folder / "in.pdf", folder / "out")
        data = (folder / "out.png").read_bytes()
    else:
        (folder / "in.svg").write_text(svg_text(frame, title="Test", clip=clip), "utf-8")
        options = ("-d", DPI, "-p", DPI, "-b", "white", "-o", folder / "out.png")
        run("rsvg-convert", *options, folder / "in.svg")
        data = (folder / "out.png").read_bytes()
    return Image.open(BytesIO(data)).convert("RGB")


@pytest.fixture(params=["pdfium", "poppler", "rsvg"])
def colours(request, tmp_path):
    def colours(items, *points):
        picture = render(Frame(40, 40, items), request.param, tmp_path)
        return [picture.getpixel((int(x * 10), int(y * 10))) for x, y in points]

    return colours


def square(x, y, side, **look):
    return Path(rectangle(Rect(x, y, side, side)), "#ff0000", **look)


def test_a_repeated_frame_may_draw_outside_itself(colours):
    inner = Frame(1, 1, (Path(polyline([Point(8, 0), Point(8, 2)]), None, Stroke("#000000", 6)),))
    art = Frame(1, 1, (square(-9, -9, 4), place(inner, 0, 0, 2)))
    assert colours((place(art, 10, 10), place(art, 10, 30)), (2, 22), (31, 32)) == [RED, BLACK]


def test_opacity_works_in_a_form_and_does_not_leak(colours):
    art = Frame(9, 9, (square(0, 0, 4, fill_opacity=0.5), square(5, 0, 4)))
    pale, solid = colours((place(art, 0, 0), place(art, 0, 10)), (2, 12), (7, 12))
    assert (pale, solid) == (pytest.approx((255, 127, 127), abs=2), RED)


def test_a_clip_moves_with_its_frame_and_ends_with_it(colours):
    art = Frame(10, 10, (square(0, 0, 10),))
    items = (Group(art, Transform(2, 0, 0, 2, 20, 0), ellipse(art.rect)), square(0, 30, 5))
    assert colours(items, (30, 10), (21, 1), (2, 32)) == [RED, WHITE, RED]


def test_holes_and_dashes(colours):
    ring = Path(square(0, 0, 9).segments + square(3, 3, 3).segments, "#ff0000", even_odd=True)
    dashed = Path(polyline([Point(0, 20), Point(40, 20)]), None, Stroke("#000000", 2, (4, 4)))
    solid = Path(polyline([Point(0, 30), Point(40, 30)]), None, Stroke("#000000", 2))
    found = colours((ring, dashed, solid), (1, 1), (4.5, 4.5), (2, 20), (6, 20), (6, 30))
    assert found == [RED, WHITE, BLACK, WHITE, BLACK]


def assert_same_ink(frame, folder):
    """SVG places each outline itself, so it checks the PDF's subsets, widths and offsets."""
    inks = {}
    for viewer in ("rsvg", "pdfium", "poppler"):
        grey = render(frame, viewer, folder).convert("L").crop((0, 0, 990, 290))
        inks[viewer] = (
            grey.point(lambda value: 255 * (value < 64)),
            grey.point(lambda value: 255 * (value < 224)).filter(ImageFilter.MaxFilter(3)),
        )
    core, halo = inks.pop("rsvg")
    assert core.histogram()[255] > 1000
    for other_core, other_halo in inks.values():
        assert ImageChops.subtract(core, other_halo).getbbox() is None
        assert ImageChops.subtract(other_core, halo).getbbox() is None


@pytest.mark.parametrize("text", ["AVA office Ấq̣̂ ङ्गु คลื่น দৌড়", "لا تنتظر (30) فورًا بِسُرْعَة"])
@pytest.mark.parametrize("weight", [400, 700])
def test_pdf_and_svg_draw_the_same_glyphs(card, tmp_path, text, weight):
    assert_same_ink(card(text, weight=weight, size=18), tmp_path)


def test_pdf_and_svg_agree_on_system_fonts(card, tmp_path, monkeypatch):
    system_file("/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc", "fonts-noto-cjk")
    system_file("/usr/share/fonts/truetype/noto/NotoNastaliqUrdu-Regular.ttf", "fonts-noto-core")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    assert_same_ink(card("高台へ逃げる اونچی جگہ پہنچیں", "ur", FontLibrary(), 18), tmp_path)


def test_svg_opens_at_its_true_size_and_needs_no_font(card):
    svg = svg_text(Frame(50, 50, card("Q&A <now>").items), title="A & B\x07")
    root = ElementTree.fromstring(svg)
    assert [root.get(key) for key in ("width", "height", "viewBox")] == [
        "50mm",
        "50mm",
        "0 0 50 50",
    ]
    assert root.find("{*}title").text == "A & B"
    assert [path.get("aria-label") for path in root.findall(".//{*}path")] == ["Q&A <now>"]
    assert root.find(".//{*}text") is None


def test_svg_is_clipped_to_the_cut(tmp_path):
    frame = Frame(20, 20, (square(0, 0, 20),))
    picture = render(frame, "rsvg", tmp_path, clip=list(ellipse(frame.rect)))
    assert [picture.getpixel(at) for at in ((100, 100), (10, 10))] == [RED, WHITE]


def test_png_takes_the_page_asked_for():
    pdf = pdf_bytes([Page(Frame(9, 9)), Page(Frame(25.4, 50.8))], title="Test", language="en")
    assert Image.open(BytesIO(png_bytes(pdf, 1, 144))).size == (144, 288)
    with pytest.raises(IndexError, match="no page 2"):
        png_bytes(pdf, 2, 72)
