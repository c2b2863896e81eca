import io

import pytest
from kitmaker import KIT, kitpress, lay_out, places, tiny_kit, write
from PIL import Image

from kitpress import bundled
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Report
from kitpress.layout import Compositor
from kitpress.layout.print_checks import check_print


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{body}</svg>'


def png(side, colour):
    saved = io.BytesIO()
    Image.new("RGB", (side, side), colour).save(saved, "png")
    return saved.getvalue()


FILES = {
    "art/block.svg": svg('<rect width="10" height="10" fill="#123"/>'),
    "art/padded.svg": svg('<circle cx="5" cy="5" r="2"/>'),
    "art/line.svg": svg('<path d="M1 5H9" stroke="#000" stroke-width="0.1"/>'),
    "art/icons/dot.svg": svg('<circle cx="5" cy="5" r="5"/>'),
    "art/night.png": png(200, "#111111"),
}
TEXT = "{text: Run, box: {inset: 5mm}}"
WHITE_TEXT = "{text: Run, colour: paper, box: {inset: 5mm}}"
NAVY = "{shape: rect, fill: ink}"


def warnings(tmp_path, *layers, head="size: 40mm", kit=KIT):
    card = f"{head}\nlayers:\n" + "".join(f"  - {layer}\n" for layer in layers)
    pieces, faults = lay_out(tiny_kit(tmp_path, kit, card, FILES))
    assert not faults
    report = Report()
    check_print(pieces, report)
    return list(report)


@pytest.mark.parametrize(
    ("code", "blamed", "layers"),
    [
        ("safe-zone", 0, ["{text: Run, box: {inset: 5mm, start: 1mm}}"]),
        ("safe-zone", 0, ["{text: gypsy, valign: bottom, box: {inset: 5mm, bottom: 2.3mm}}"]),
        ("safe-zone", 0, ["{text: Run, turn: 90, box: {inset: 1mm}}"]),
        ("safe-zone", 0, ["{text: '{{ icon.dot }}', box: {inset: 5mm, start: 1mm}}"]),
        ("safe-zone", 0, ["{art: art/block.svg, box: {left: 2mm, width: 9mm}}"]),
        ("safe-zone", 0, ["{art: art/block.svg, box: {left: -2mm, width: 9mm}}"]),
        ("low-contrast", 0, [WHITE_TEXT]),
        ("low-contrast", 0, ["{text: Run, colour: '#777', box: {inset: 5mm}}"]),
        ("low-contrast", 1, [NAVY, TEXT]),
        ("low-contrast", 1, ["{art: art/block.svg}", TEXT]),
        ("low-contrast", 1, ["{shape: rect, fill: ink, box: {left: 0mm, width: 8mm}}", WHITE_TEXT]),
        ("low-contrast", 1, ["{shape: circle, fill: ink, box: {inset: 3mm}}", WHITE_TEXT]),
        ("low-contrast", 1, ["{art: art/night.png, box: {left: 4mm, top: 4mm, width: 9mm, height: 9mm}}", TEXT]),  # noqa: E501
        ("covered-text", 0, [TEXT, "{shape: rect, fill: paper}"]),
        ("covered-text", 0, [TEXT, "{art: art/block.svg, fit: cover}"]),
        ("hairline", 0, ["{shape: rect, stroke: ink, thickness: 0.24pt}"]),
        ("hairline", 0, ["{art: art/line.svg, box: {width: 8mm}}"]),
        ("low-resolution", 0, ["{art: art/night.png, box: {width: 26mm}}"]),
    ],
)  # fmt: skip
def test_each_fault_is_found_at_its_layer(tmp_path, code, blamed, layers):
    assert places(warnings(tmp_path, *layers)) == [(code, "card.yaml", 3 + blamed)]


@pytest.mark.parametrize(
    "layers",
    [
        ["{text: Run, align: centre, valign: middle}"],
        ["{text: nose, valign: bottom, box: {inset: 5mm, bottom: 2.3mm}}"],
        ["{art: art/padded.svg, box: {left: 0mm, width: 12mm}}"],
        ["{art: art/block.svg, fit: cover, box: {top: 0mm, height: 15mm}}", WHITE_TEXT],
        [NAVY, WHITE_TEXT],
        [NAVY, "{shape: rect, fill: paper, box: {inset: 4mm}}", TEXT],
        ["{text: Run, colour: '#767676', box: {inset: 5mm}}"],
        [TEXT, "{shape: rect, stroke: ink, thickness: 0.25pt}", "{art: art/padded.svg}"],
        ["{art: art/line.svg, box: {width: 9mm}}"],
        ["{art: art/night.png, box: {width: 25mm}}"],
    ],
)
def test_what_prints_well_passes(tmp_path, layers):
    assert warnings(tmp_path, *layers) == []


@pytest.mark.parametrize("shape", ["circle", "hex"])
def test_the_safe_zone_follows_the_outline(tmp_path, shape):
    found = warnings(tmp_path, TEXT, head=f"size: 40mm\nshape: {shape}")
    assert [one.code for one in found] == ["safe-zone"]


def test_a_back_is_cut_along_the_mirrored_outline(tmp_path):
    head = f"size: 40mm\noutline: [[0, 0], [40, 40], [0, 40], [0, 20]]\nback:\n  layers: [{TEXT}]"
    corner = "{text: Run, box: {left: 4mm, top: 18mm}}"
    found = warnings(tmp_path, corner, head=head.replace(TEXT, corner))
    assert places(found) == [("safe-zone", "card.yaml", 4)]


def test_lines_and_photos_are_measured_as_printed(tmp_path):
    layers = "{art: art/line.svg, box: {width: 8mm}}", "{art: art/night.png, box: {width: 25mm}}"
    (found,) = warnings(tmp_path, *layers, head="size: 40mm\nscale: 2")
    assert "art/night.png prints at 101 dpi" in found.message


def test_one_cause_is_one_warning_however_many_cards_have_it(tmp_path):
    kit = KIT + "".join(f"      - {{id: row-{n}, text: Go {n}}}\n" for n in range(9))
    assert len(warnings(tmp_path, "{text: '{{ card.text }}'}", kit=kit)) == 1


def test_check_tells_of_them(tmp_path):
    kit = tiny_kit(tmp_path, card="size: poker\nlayers:\n  - text: '{{ card.text }}'\n")
    assert "card.yaml:3: warning[safe-zone]" in kitpress("check", kit).output


def test_deck_tells_of_them(tmp_path):
    bank = "- {id: sign, text: 'Which sign?', options: [Exit, Stop], answer: Exit, picture: a.png}"
    write(tmp_path, {"q.yaml": bank, "a.png": png(40, "red")})
    result = kitpress("deck", tmp_path / "q.yaml", "--out", tmp_path / "deck.pdf")
    assert "warning[low-resolution]" in result.output


@pytest.mark.parametrize("name", bundled.kits())
def test_the_bundled_kits_print_well(name):
    report = Report()
    kit = open_kit(KitChoice(name), Report())
    compositor = Compositor(kit, report)
    check_print([one for own in kit.components.values() for one in compositor.pieces(own)], report)
    assert list(report) == []
