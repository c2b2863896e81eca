import io
from itertools import combinations

import pypdfium2
import pytest
from kitmaker import SHARED_CACHE, drawn, kitpress, load_kit, places, tiny_kit, write
from PIL import Image as Pillow
from PIL import ImageChops, ImageStat

from kitpress import bundled
from kitpress.building import jobs
from kitpress.building.options import read_request
from kitpress.diagnostics import Report
from kitpress.export import pdf_bytes
from kitpress.frame import Frame, Image, Page, Path, Stroke, TextLine, ellipse, place, rectangle
from kitpress.geometry import MM_PER_PT, Rect
from kitpress.layout import Compositor
from kitpress.layout.ink import Inker
from kitpress.layout.regions import magnification
from kitpress.layout.theme import Theme

THEME = Theme({}, {}, 0.35, 2, {"#00ff00": "stripes"})
WHOLE = Rect(0, 0, 30, 30)


def rendered(pdf, dpi):
    with pypdfium2.PdfDocument(pdf) as pages:
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pages]


def rendered_without_words(pdf, dpi):
    with pypdfium2.PdfDocument(pdf) as document:
        pages = list(document)
        for page in pages:
            for text in page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_TEXT]):
                text.transform(pypdfium2.PdfMatrix().translate(1e4, 0))
        return [page.render(scale=dpi / 72).to_pil().convert("RGB") for page in pages]


def pictures(frames, dpi=100):
    return rendered(pdf_bytes(map(Page, frames), title="Ink", language="en"), dpi)


def coverage(pages):
    """The cyan, magenta, yellow and black that they take together, with black used for grey."""
    total = 0
    for page in pages:
        red, green, blue = page.split()
        black = (
            255 - ImageStat.Stat(ImageChops.lighter(ImageChops.lighter(red, green), blue)).mean[0]
        )
        total += sum(255 - mean - black for mean in ImageStat.Stat(page).mean) + black
    return total / 255


def photo():
    picture, saved = Pillow.new("RGB", (300, 300), "orange"), io.BytesIO()
    picture.paste("navy", (90, 90, 210, 210))
    picture.save(saved, "jpeg")
    return Frame(30, 30, (Image(30, 30, picture.size, saved.getvalue(), "jpeg"),))


def low(*items):
    return [item for item, _ in drawn(Inker("low", THEME)(Frame(30, 30, items)))]


@pytest.fixture(scope="module", params=bundled.kits())
def kit(request):
    """Its theme, and each design of face with its name."""
    kit = load_kit(bundled.kits()[request.param], Report())
    compositor = Compositor(kit, Report())
    faces = {}
    for component in kit.components.values():
        for piece in compositor.pieces(component):
            faces[f"{component.id}/{piece.id}"] = piece.front
            if piece.back_matters:
                faces[f"{component.id}/{piece.id}#back"] = piece.back
    return compositor.theme, faces


def test_colour_is_left_alone():
    frame = photo()
    assert Inker("colour", THEME)(frame) is frame


@pytest.mark.parametrize("mode", ["grey", "low"])
def test_shared_frames_stay_shared(mode):
    shared, inker = photo(), Inker(mode, THEME)
    one, other = inker(Frame(60, 30, (place(shared, 0, 0), place(shared, 30, 0)))).items
    assert one.frame is other.frame is inker(shared)


def test_grey_has_no_colour(kit):
    theme, faces = kit
    for page in pictures(map(Inker("grey", theme), [photo(), *faces.values()]), dpi=30):
        red, green, blue = page.split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_low_ink_is_black_and_white_with_no_thin_lines(kit):
    theme, faces = kit
    for face in map(Inker("low", theme), faces.values()):
        for item, to in drawn(face):
            if isinstance(item, TextLine):
                assert item.colour == "#000000"
                continue
            assert item.fill in (None, "#000000", "#ffffff")
            if item.stroke:
                assert item.stroke.colour in ("#000000", "#ffffff")
                assert item.stroke.width * magnification(to) >= 0.5 * MM_PER_PT


def test_designs_that_differ_in_colour_differ_in_low_ink(kit):
    def unlike(one, other):
        """In square millimetres, at 4 pixels to a millimetre."""
        return sum(ImageChops.difference(one, other).convert("L").histogram()[48:]) / 16

    theme, faces = kit
    inked = dict(zip(faces, pictures(map(Inker("low", theme), faces.values()), 101.6), strict=True))
    for one, other in combinations(faces, 2):
        if inked[one].size == inked[other].size and unlike(inked[one], inked[other]) < 2:
            in_colour = pictures([faces[one], faces[other]])
            assert in_colour[0].tobytes() == in_colour[1].tobytes(), (one, other)


@pytest.mark.parametrize("name", bundled.kits())
def test_a_low_ink_kit_takes_at_most_a_third_of_the_ink_beside_its_words(tmp_path, name):
    """The target is a third of all the ink. docs/figures.md says which kits miss that."""
    used = {}
    for ink in ("colour", "low"):
        kit = jobs.build(read_request(kit=name, ink=ink, out=tmp_path / ink), cache=SHARED_CACHE)
        used[ink] = coverage(rendered_without_words(kit.pdf, dpi=100))
    assert used["low"] <= used["colour"] / 3


def test_a_low_ink_deck_takes_little_more_than_its_words(tmp_path):
    """A plain deck is mostly words, and they are kept as they are. All else falls to a third."""
    rows = [f"Where is it safe after siren {n}?,On the hill,At the port,In bed" for n in range(9)]
    write(tmp_path, {"q.csv": "\n".join(["question,right,wrong,wrong", *rows])})
    used, beside_words = {}, {}
    for ink in ("colour", "low"):
        out = tmp_path / f"{ink}.pdf"
        kitpress("deck", tmp_path / "q.csv", "--card", "poker", "--ink", ink, "--out", out)
        used[ink] = coverage(rendered(out, dpi=300))
        beside_words[ink] = coverage(rendered_without_words(out, dpi=300))
    assert beside_words["low"] <= beside_words["colour"] / 3
    assert used["low"] <= used["colour"] / 2, used


def test_large_fills_turn_white_and_dark_details_stay():
    head, eye, glint = (Rect(5, 5, 20, 20), Rect(9, 9, 2, 2), Rect(9.5, 9.5, 0.5, 0.5))
    paths = low(
        Path(ellipse(head), "#101010"),
        Path(ellipse(eye), "#000000"),
        Path(ellipse(glint), "#ffffff"),
    )
    assert [path.fill for path in paths] == ["#ffffff", "#000000", "#ffffff"]
    assert paths[0].stroke.colour == "#000000"


def test_white_on_a_dark_ground_turns_black():
    disc, mark, text = low(
        Path(ellipse(Rect(0, 0, 4, 4)), "#1f2a44"),
        Path(rectangle(Rect(1.5, 0.3, 1, 0.5)), "#ffffff"),
        TextLine(1, 3, 2, 8, "#ffffff", "A"),
    )
    assert (disc.fill, mark.fill, text.colour) == ("#ffffff", "#000000", "#000000")


def test_an_arrow_with_a_halo_is_black_on_white():
    course = (("M", (2, 2)), ("L", (20, 20)))
    paths = low(Path(course, None, Stroke("#ffffff", 2)), Path(course, None, Stroke("#c8431d", 1)))
    assert [path.stroke.colour for path in paths] == ["#ffffff", "#000000"]


def test_a_pattern_stands_for_its_colour_and_is_cleared_behind_text():
    text = TextLine(5, 15, 20, 20, "#123456", "")
    frame = Inker("low", THEME)(Frame(30, 30, (Path(rectangle(WHOLE), "#00ff00"), text)))
    (page,) = pictures([frame], dpi=254)
    assert 0.1 < coverage([page.crop((0, 200, 300, 300))]) < 0.25
    assert coverage([page.crop((50, 100, 250, 160))]) == 0


def test_a_photo_becomes_a_drawing_of_its_edges():
    (page,) = pictures([Inker("low", THEME)(photo())])
    assert 0.005 < coverage([page]) < 0.08


def test_a_pattern_for_an_unknown_colour_is_an_error(tmp_path):
    folder = tiny_kit(tmp_path, files={"theme.yaml": "patterns:\n  dots: [mian]\n"})
    with (folder / "kit.yaml").open("a") as file:
        file.write("theme: theme.yaml\n")
    report = Report()
    Compositor(load_kit(folder, report), report)
    assert places(report) == [("bad-value", "theme.yaml", 2)]


@pytest.mark.parametrize("picture", ["half.svg", "half.png"])
def test_a_questions_picture_keeps_its_shading_in_low_ink(tmp_path, picture):
    shape = '<rect width="10" height="10" fill="#ff6" stroke="#000" stroke-width=".1"/>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{shape}</svg>'
    (tmp_path / "half.svg").write_text(svg, encoding="utf-8")
    Pillow.new("RGB", (600, 600), "#99ccff").save(tmp_path / "half.png")
    bank = tmp_path / "bank.csv"
    bank.write_text(f"question,A,B,answer,picture\nShaded?,All,Half,A,{picture}\n", "utf-8")
    kitpress("deck", bank, "--ink", "low", "--out", tmp_path / "deck.pdf")
    pdfs = [tmp_path / "deck.pdf", *tmp_path.glob("*test*.pdf")]
    assert len(pdfs) > 1
    for pdf in pdfs:
        page = rendered(pdf.read_bytes(), 25.4)[0]  # a pixel for each square millimetre
        assert not ImageChops.difference(*page.split()[::2]).getbbox()
        assert max(page.convert("L").histogram()[150:225]) > 400
