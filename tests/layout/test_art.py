import io
import math
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from outside import run
from PIL import Image, ImageChops, ImageFilter

from kitpress.diagnostics import InputError, Report
from kitpress.export import pdf_bytes, png_bytes
from kitpress.frame import Group, Page, Stroke
from kitpress.geometry import Point
from kitpress.layout.art import read_art

MM = 'width="40mm" height="40mm" viewBox="0 0 40 40"'
BOX = 'width="10" height="10"'


def svg(body, root=MM):
    """The body starts on line 2."""
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} xmlns:editor="urn:editor" {root}>\n{body}</svg>'.encode()


def read(body, root=MM, **options):
    report = Report()
    art = read_art(svg(body, root), "a.svg", report, **options)
    assert list(report) == []
    return art


def faults(data):
    report = Report()
    with report.gathering():
        read_art(data, "a.svg", report)
    assert all(found.hint for found in report)
    return [(found.code, found.span.line) for found in report]


def paths(frame):
    nested = (paths(item.frame) if isinstance(item, Group) else [item] for item in frame.items)
    return [path for found in nested for path in found]


def coordinates(data):
    [path] = paths(read(f'<path d="{data}"/>').frame)
    return [value for _, values in path.segments for value in values]


@pytest.mark.parametrize(
    ("root", "size", "slot"),
    [
        (MM, (40, 40), (0, 0, 10, 10)),
        ('width="1in" height="144pt"', (25.4, 50.8), (0, 0, 254 / 96, 254 / 96)),
        ('viewBox="-96 0 192 96"', (50.8, 25.4), (25.4, 0, 254 / 96, 254 / 96)),
        ('width="2cm" viewBox="0 0 10 20"', (20, 40), (0, 0, 20, 20)),
        ('width="40mm" height="20mm" viewBox="0 0 10 10"', (40, 20), (10, 0, 20, 20)),
    ],
)
def test_sizes_and_slots_are_in_millimetres(root, size, slot):
    art = read(f'<title> A\n wave </title><rect id="body" {BOX} fill="none"/>', root)
    assert art.frame.size == pytest.approx(size)
    assert art.slots == {"body": pytest.approx(slot)}
    assert (art.title, art.frame.items) == ("A wave", ())


def test_a_hidden_layer_keeps_its_slots_and_is_not_refused():
    art = read(
        '<g style="display:none" transform="translate(5) scale(2)"><text>Note</text>'
        f'<rect id="body" {BOX}/></g><editor:view/><metadata><x/></metadata>'
        '<defs><linearGradient id="unused"/></defs><text visibility="hidden">Note</text>'
    )
    assert (art.slots, art.frame.items) == ({"body": (5, 0, 20, 20)}, ())


@pytest.mark.parametrize(
    ("paint", "fill", "opacity"),
    [
        ('fill="Teal"', "#008080", 1),
        ('fill="#F00" opacity=".5" fill-opacity="50%"', "#ff0000", 0.25),
        ('fill="rgba(0, 100%, 16, .5)"', "#00ff10", 0.5),
        ('fill="hsl(240 100% 50%)"', "#0000ff", 1),
        ('fill="currentColor"', "#123456", 1),
        ('fill="currentColor" color="red"', "#ff0000", 1),
        ('class="sea" fill="red"', "#0000ff", 1),
        ('class="sea" id="roof"', "#00ff00", 1),
        ('class="sea" id="roof" style="fill: red"', "#ff0000", 1),
    ],
)
def test_paint_follows_the_cascade(paint, fill, opacity):
    sheet = "<style>#roof{fill:lime} /* } */ .sky, rect.sea{fill:blue}</style>"
    [path] = paths(read(f"{sheet}<rect {BOX} {paint}/>", current_colour="#123456").frame)
    assert (path.fill, path.fill_opacity) == (fill, opacity)


def test_a_stroke_scales_with_its_shape():
    pen = 'stroke="red" stroke-dasharray="1,2" stroke-linecap="round" stroke-linejoin="bevel"'
    [path] = paths(read(f'<g transform="scale(2)" {pen}><line x2="5"/></g>').frame)
    assert path.stroke == Stroke(
        "#ff0000", pytest.approx(2), pytest.approx((2, 4)), "round", "bevel"
    )


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("m1 1 2 0v2h-2zl5-.5.5.5", "M1 1 L3 1 L3 3 L1 3 Z M1 1 L6 .5 L6.5 1"),
        ("M0 0c1 1 2 1 3 0s2-1 3 0", "M0 0 C1 1 2 1 3 0 C4 -1 5 -1 6 0"),
        ("M0 0q3 3 6 0t6 0", "M0 0 C2 2 4 2 6 0 C8 -2 10 -2 12 0"),
        ("M0 0a5 5 0 0110 0", "M0 0 A5 5 0 0 1 5 -5 A5 5 0 0 1 10 0"),
        ("M0 0A1 1 0 0 1 10 0", "M0 0 A5 5 0 0 1 10 0"),
        ("M0 0A0 1 0 0 1 1e1 0", "M0 0 L10 0"),
    ],
)
def test_path_shorthand(short, long):
    assert coordinates(short) == pytest.approx(coordinates(long), abs=1e-6)


@given(st.integers(0, 359), st.integers(-350, 350).filter(bool))
def test_an_arc_stays_on_its_circle(start, sweep):
    a, b = (
        Point(9 * math.cos(t), 9 * math.sin(t)) for t in map(math.radians, (start, start + sweep))
    )
    values = coordinates(f"M{a.x} {a.y} A9 9 30 {abs(sweep) > 180:d} {sweep > 0:d} {b.x} {b.y}")
    assert values[-2:] == pytest.approx(b, abs=1e-6)
    points = list(map(complex, values[::2], values[1::2]))
    for i in range(0, len(points) - 1, 3):
        middle = (points[i] + 3 * points[i + 1] + 3 * points[i + 2] + points[i + 3]) / 8
        assert abs(middle) == pytest.approx(9, abs=0.01)


@pytest.mark.parametrize(
    "body",
    [
        "<foreignObject/>",
        "<flowRoot><flowPara>Run</flowPara></flowRoot>",
        '<use xlink:href="other.svg#wave"/>',
        f'<rect {BOX} style="transform:translateX(50%)"/>',
        f'<rect {BOX} clip-path="circle(5)"/>',
        f'<meshgradient id="m"/><rect {BOX} fill="url(#m)"/>',
        "<style>rect:nth-child(2) {fill: red}</style>",
        '<style>@import "other.css";</style>',
    ],
)
def test_what_cannot_be_drawn_is_an_error_at_its_line(body):
    assert faults(svg(f"{body}\n<video/>")) == [("unsupported-svg", 2), ("unsupported-svg", 3)]


@pytest.mark.parametrize(
    "body",
    [
        "<g>",
        '<path d="M0 0 L5"/>',
        '<path d="M0 0 X5 5"/>',
        '<path d="L5 5"/>',
        '<path d="M0 0 L1e999 0"/>',
        '<polygon points="0 0 1"/>',
        '<circle r="-1"/>',
        '<circle r="2yd"/>',
        '<circle r="1" fill="bleu"/>',
        '<circle r="1" transform="rotate(1 2)"/>',
        '<use href="#missing"/>',
        '<g id="loop"><use href="#loop"/></g>',
        '<rect id="twice"/><rect id="twice"/>',
        "<g>" * 2000 + "</g>" * 2000,
    ],
    ids=lambda body: body[:40],
)
def test_a_malformed_drawing_is_an_error_at_its_line(body):
    assert faults(svg(body)) == [("bad-svg", 2)]


@pytest.mark.parametrize(
    "data", [b"", b"\x89PNG", b"<html/>", b"<svg/>", b'<svg viewBox="0 0 0 1"/>']
)
def test_a_file_that_is_no_drawing_stops_the_work(data):
    with pytest.raises(InputError, match=r"a\.svg:1: error\[bad-svg\]"):
        read_art(data, "a.svg", Report())


def test_a_doctype_is_read_but_no_entity():
    doctype = b'<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">'
    assert faults(doctype + svg("<title>Q&amp;A</title><!-- &note; -->")) == []
    assert faults(doctype + svg('<g fill="&sea;"/>')) == [("bad-svg", 2)]
    assert faults(b'<!DOCTYPE svg [<!ENTITY sea "blue">]>' + svg("")) == [("bad-svg", 1)]


def test_illustrators_names_for_namespaces_are_the_only_entities():
    start = '<!DOCTYPE svg [<!ENTITY ns_ai "{}">]>'
    drawing = svg("", f'{MM} xmlns:i="&ns_ai;"')
    assert (
        faults(start.format("http://ns.adobe.com/AdobeIllustrator/10.0/").encode() + drawing) == []
    )
    assert faults(start.format("http://ns.adobe.com/&ns_b;").encode() + drawing) == [("bad-svg", 1)]


def test_copies_of_copies_are_bounded():
    levels = "".join(f'<g id="n{n + 1}">' + f'<use href="#n{n}"/>' * 10 + "</g>" for n in range(9))
    body = f'<defs><path id="n0" fill="none" d="M0 0{"h1" * 500}"/>{levels}</defs><use href="#n9"/>'
    assert faults(svg(body)) == [("bad-svg", 2)]


def test_fading_a_group_needs_pixels_only_where_its_shapes_overlap():
    pair = f'<g opacity=".5"><rect {BOX}/><rect x="{{}}" {BOX}/></g>'
    assert faults(svg(pair.format(5))) == [("svg-as-pixels", 2)]
    assert faults(svg(pair.format(15))) == []


def picture(frame, pixels):
    pdf = pdf_bytes([Page(frame)], title="Art", language="en")
    return Image.open(io.BytesIO(png_bytes(pdf, 0, (pixels - 0.01) * 25.4 / frame.width))).convert(
        "RGB"
    )


def test_a_clip_of_two_shapes_is_their_union_whichever_way_they_wind():
    shapes = '<path d="M0 0H20V20H0Z"/><path d="M10 10V30C20 30 30 30 30 10Z"/>'
    clip = f'<clipPath id="c">{shapes}</clipPath>'
    image = picture(read(f'{clip}<rect width="40" height="40" clip-path="url(#c)"/>').frame, 40)
    assert [image.getpixel((at, at))[0] for at in (5, 15, 22, 35)] == [0, 0, 0, 255]


def test_art_looks_as_librsvg_draws_it(tmp_path):
    file, report = Path(__file__).with_name("art_features.svg"), Report()
    ours = picture(read_art(file.read_bytes(), file.name, report).frame, 500)
    run("rsvg-convert", "-b", "white", "-w", 500, "-h", 500, "-o", tmp_path / "theirs.png", file)
    with Image.open(tmp_path / "theirs.png") as theirs:
        difference = ImageChops.difference(ours, theirs.convert("RGB")).convert("L")
    # Eroding it forgives two ways of smoothing an edge.
    assert difference.filter(ImageFilter.MinFilter(3)).getextrema()[1] < 64
    assert list(report) == []
