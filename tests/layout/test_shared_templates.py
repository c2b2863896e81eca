"""The shared templates, the gallery's examples of them, and the starters."""

import itertools
import re
import runpy
from pathlib import Path

import polib
import pytest
from kitmaker import kitpress, lay_out, lines_of, load_kit, pdf_text, places, words_on, write

from kitpress import bundled
from kitpress.building.proof import make_proof
from kitpress.building.request import KitChoice, PrintOptions, open_kit
from kitpress.choices import CARD_SIZES
from kitpress.diagnostics import Report
from kitpress.frame import polygon
from kitpress.layout.print_checks import check_print
from kitpress.layout.regions import Region
from kitpress.translation.texts import printable_messages

DOCS = Path(__file__).parents[2] / "docs"
PICTURE = "picture: art/marks/finish.svg"
STARTERS = ["board", "bingo", "memory", "sorting", "cards", "quiz", "race"]


def kit_of(tmp_path, template, *rows, more=""):
    """The first row is on line 8."""
    head = f"format: 1\nid: tiny\nlanguage: en\ncomponents:\n  cards:\n    template: {template}\n"
    lines = "".join(f"      - {{id: r{n}, {row}}}\n" for n, row in enumerate(rows))
    return write(tmp_path / "tiny", {"kit.yaml": f"{head}    rows:\n{lines}{more}"})


def proof_of(folder, language=None):
    report = Report()
    proof = make_proof(
        open_kit(KitChoice(folder, language=language), report), PrintOptions(), report
    )
    assert list(report) == []
    return proof


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    return runpy.run_path(str(DOCS / "gallery.py"))["write_kit"](tmp_path_factory.mktemp("gallery"))


def test_the_gallery_pictures_every_template_and_names_every_field(gallery):
    proof, page = proof_of(gallery), (DOCS / "gallery.md").read_text("utf-8")
    components = proof.kit.components
    files = (bundled.TEMPLATES.glob(f"{kind}/*.yaml") for kind in ("cards", "pieces", "boards"))
    shared = {f"{file.parent.name}/{file.stem}" for file in itertools.chain(*files)}
    assert {one.template for one in components.values()} == shared
    assert set(re.findall(r"pictures/gallery/(\w+)", page)) == set(components)
    for component in components.values():
        fields = proof.press.compositor.template(component.template).written.fields or ()
        assert [name for name in fields if f"`{name}`" not in page] == []


def test_right_to_left_mirrors_cards_but_not_boards_and_every_word_is_translated(gallery):
    english, mirrored = proof_of(gallery).pieces, proof_of(gallery, "pseudo-rtl").pieces
    for id, pieces in mirrored.items():
        faces = (face for piece in pieces for face in (piece.front, piece.back) if face)
        assert id in ("questions", "list", "flipchart") or not re.search(
            "[A-Za-z]{2}", " ".join(map(words_on, faces))
        )
    for board in ("town", "road"):
        assert mirrored[board][0].places == english[board][0].places
    for id, row in (("events", 1), ("habits", 0), ("roles", 1)):
        numbers = [
            next(at.x for line, at in lines_of(own[id][row].front) if line.text.isdecimal())
            for own in (english, mirrored)
        ]
        assert min(numbers) < 12 < 50 < max(numbers)


@pytest.mark.parametrize("language", ["pseudo-long", "pseudo-tall"])
def test_the_examples_have_room_for_other_languages(gallery, language):
    assert len(proof_of(gallery, language).pieces) == 16


CARD = f"title: Run, text: Go uphill., label: Act, number: 12, {PICTURE}, back: {{title: Up, text: Go., {PICTURE}}}"  # noqa: E501
SQUARE = f"{{title: Up, {PICTURE}}}"
SIZES = {
    **{f"cards/{kind}": (CARD, list(CARD_SIZES)) for kind in ("text", "picture", "photo", "role")},
    "pieces/token": (f"number: 8, {PICTURE}", ["20mm", "25mm", "50mm", "18mm, shape: square"]),
    "pieces/tile": (f"title: Hill, {PICTURE}", ["25mm", "30mm, shape: hex", "90mm, shape: hex"]),
    "pieces/figure": ("title: Ana", ["20mm x 25mm", "50mm x 80mm"]),
    "pieces/box": (f"count: 9, text: Go., {PICTURE}", list(CARD_SIZES)),
    "boards/grid": (f"text: Go., squares: {{A1: {SQUARE}}}", ["18mm", "60mm x 40mm"]),
    "boards/track": (f"text: Go., count: 12, squares: {{2: {SQUARE}}}", ["20mm", "60mm x 40mm"]),
}


@pytest.mark.parametrize("template", SIZES)
def test_any_size_and_colour_passes_the_print_checks(tmp_path, template):
    fields, sizes = SIZES[template]
    colours = ["main", "red", "orange", "yellow", "green", "blue", "purple", "brown", "grey"]
    colours += ["'#808080'", "ink", "paper", "good-tint"]
    pairs = zip(itertools.cycle(sizes), colours)
    rows = [f"{fields}, colour: {colour}, size: {size}" for size, colour in pairs]
    pieces, faults = lay_out(kit_of(tmp_path, template, *rows))
    check_print(pieces, report := Report())
    assert [*faults, *report] == []
    assert len(pieces) == len(colours)


def test_no_and_nought_are_printed_like_any_other_text(tmp_path):
    row = "title: No, text: false, label: no, number: 0, back: {title: No, text: 0}"
    [card], _ = lay_out(kit_of(tmp_path, "cards/text", row))
    assert (words_on(card.front), words_on(card.back)) == ("No 0 false no", "No 0")
    assert card.back_matters


@pytest.mark.parametrize(
    ("template", "row", "code", "said"),
    [
        ("cards/text", "title: Run", "missing-key", "no `text`"),
        ("cards/text", "text: ''", "missing-key", "no `text`"),
        ("cards/picture", "title: Run", "missing-key", "no `picture`"),
        ("cards/text", "text: Run, color: red", "unknown-key", "did you mean 'colour'?"),
        ("cards/text", "text: Run, colour: gren", "bad-value", "did you mean 'green'?"),
        ("cards/text", "text: Run, size: pokr", "bad-value", "did you mean 'poker'?"),
        ("cards/text", "text: [Run]", "bad-value", "must be one value"),
        ("cards/text", "text: Run, back: Quiz", "bad-value", "back: {title: ...}"),
        ("cards/text", "text: Run, back: {titel: Up}", "unknown-key", "did you mean 'title'?"),
        ("pieces/token", "text: Run", "unknown-key", "use one of picture, number, title"),
        ("pieces/token", "picture: art/none.svg", "missing-file", "art/none.svg"),
        ("pieces/tile", "shape: hexx", "bad-value", "did you mean 'hex'?"),
        ("pieces/box", "title: Up", "missing-key", "no `count`"),
        ("pieces/box", "holds: crds", "unknown-name", "did you mean 'cards'?"),
        ("pieces/tray", "width: 9cm, depth: 60, height: 20", "bad-value", "with no unit"),
        ("boards/grid", "columns: 2.5", "bad-value", "a whole number from 2 to 26"),
        ("boards/grid", "squares: {G1: {title: Up}}", "unknown-slot", "no place 'G1'"),
        ("boards/track", "squares: {31: {title: Up}}", "unknown-slot", "no place '31'"),
        ("boards/track", "squares: {3: {text: Up}}", "unknown-key", "title"),
    ],
)
def test_a_wrong_row_is_one_error_at_its_line(tmp_path, template, row, code, said):
    result = kitpress("check", kit_of(tmp_path, template, row))
    assert re.findall(r"(\w+\.yaml):(\d+).*error\[(.*?)\]", result.output) == [
        ("kit.yaml", "8", code)
    ]
    assert said in result.output


def test_defaults_fill_the_rows_and_are_translated_once(tmp_path):
    more = "    defaults: {text: Stay, back: {title: Floods}}\n"
    kit = kit_of(tmp_path, "cards/text", "text: Run", "back: {text: Up}", more=more)
    faces = [words_on(face) for card in lay_out(kit)[0] for face in (card.front, card.back)]
    assert faces == ["Run", "Floods", "Stay", "Floods Up"]
    sent = printable_messages(load_kit(kit, Report()), Report())
    assert [one.id for one in sent if one == "Floods"] == ["cards.defaults.back.title"]
    kit_of(tmp_path, "cards/text", "text: Run", more="    defaults: {id: a}\n")
    assert places(lay_out(kit)[1]) == [("bad-value", "kit.yaml", 9)]


def test_a_kit_can_change_one_thing_in_a_shared_template(tmp_path):
    kit = kit_of(tmp_path, "cards/role", "title: Nurse, text: Help")
    own = "based_on: cards/role\nfields: {size: {default: tarot}}"
    [card], faults = lay_out(write(kit, {"templates/cards/role.yaml": own}))
    assert (card.size, words_on(card.front), faults) == (CARD_SIZES["tarot"], "Nurse Help", [])
    _, faults = lay_out(write(kit, {"templates/cards/role.yaml": "based_on: cards/rol"}))
    assert places(faults) == [("missing-file", "role.yaml", 1)]


def test_boards_name_their_places(tmp_path):
    [grid], _ = lay_out(kit_of(tmp_path, "boards/grid", "columns: 3, rows: 2"))
    assert sorted(grid.places, key=lambda name: grid.places[name][1::-1]) == [
        *("A1", "B1", "C1", "A2", "B2", "C2")
    ]
    [track], _ = lay_out(kit_of(tmp_path, "boards/track", "count: 7, columns: 3"))
    stops = [track.places[str(n)] for n in range(1, 8)]
    steps = [(round(b.x - a.x), round(b.y - a.y)) for a, b in itertools.pairwise(stops)]
    assert steps == [(34, 0), (34, 0), (0, -36), (-34, 0), (-34, 0), (0, -36)]


@pytest.mark.parametrize(("size", "count"), [("poker", 54), ("mini", 1), ("tarot", 200)])
def test_the_box_folds_shut_around_its_deck(tmp_path, size, count):
    more = f"  deck: {{template: pieces/token, rows: [{{id: one, copies: {count}}}]}}\n"
    rows = (f"size: {size}, count: {count}", f"size: {size}, holds: deck")
    [box, counted], _ = lay_out(kit_of(tmp_path, "pieces/box", *rows, more=more))
    assert counted.outline == box.outline
    across = [0, *sorted({a.x for a, b in box.folds if a.x == b.x}), box.size.width]
    down = [0, *sorted({a.y for a, b in box.folds if a.y == b.y}), box.size.height]
    glued, back, side, front, last = (b - a for a, b in itertools.pairwise(across))
    tuck, lid, wall, floor, under = (b - a for a, b in itertools.pairwise(down))
    assert [front, last, lid, floor] == pytest.approx([back, side, side, side])
    assert [back, wall] == pytest.approx([length + 2 for length in CARD_SIZES[size]])
    assert side == pytest.approx(max(count * 0.4 + 2, 12))
    assert 8 < glued < last
    assert 10 < tuck == pytest.approx(under)

    # Every panel that there must be, and no other, each joined to the rest by a fold.
    paper = Region(polygon(box.outline))
    net = [
        "".join(
            "#" if paper.holds((left + right) / 2, y) else "."
            for left, right in itertools.pairwise(across)
        )
        for y in (1, down[2] - 5, down[2] + wall / 2, down[3] + 5, down[5] - 1)
    ]
    assert net == [".#...", ".##.#", "#####", ".##.#", ".#..."]
    for column, y in itertools.product((1, 2, 4), down[2:4]):
        left, right = across[column : column + 2]
        assert any(a.y == b.y == y and a.x <= left and right <= b.x for a, b in box.folds)


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_builds_with_no_warning_and_asks_for_review(tmp_path, name):
    options = ("--layout", "duplex", "--ink", "low", "--paper", "letter")
    result = kitpress("build", bundled.starters()[name], "--out", tmp_path, *options)
    assert (result.exit_code, re.findall(r"\w+\[.*", result.output)) == (0, [])
    assert (
        "written by an AI model, and needs review"
        in pdf_text(next(tmp_path.glob("*/en/kit.pdf")))[0]
    )


@pytest.mark.parametrize("name", STARTERS)
def test_a_starter_can_be_translated_and_sends_only_words_it_may_print(tmp_path, name):
    folder, out = bundled.starters()[name], tmp_path / "sw.po"
    assert kitpress("translate", "export", folder, "--lang", "sw", "--out", out).exit_code == 0
    sent = {entry.msgctxt for entry in polib.pofile(out)}
    for language in ("pseudo-long", "pseudo-rtl"):
        assert {
            entry.id for entry in proof_of(folder, language).press.compositor.translations()
        } <= sent
    assert ("words.tests.blanks" in sent) == ("words.quiz.several" in sent) == (name == "quiz")


def test_a_translator_is_sent_words_and_no_names_of_files_or_colours(tmp_path):
    more = "cover: {art: cover.png, sky: main-tint}\n"
    kit = kit_of(
        tmp_path, "cards/text", f"text: Yes/No, colour: red, size: mini, {PICTURE}", more=more
    )
    sent = printable_messages(load_kit(kit, Report()), Report())
    assert [one for one in sent if one.id.startswith(("cards.", "cover."))] == ["Yes/No"]


def test_a_template_can_be_based_on_another_of_the_kit_but_not_on_itself(tmp_path):
    kit = kit_of(tmp_path, "large", "title: Nurse")
    small = 'size: 30mm\nlayers: [{text: "{{ card.title }}", box: {inset: 4mm}}]'
    write(kit, {"templates/small.yaml": small, "templates/large.yaml": "based_on: small\nscale: 2"})
    [card], faults = lay_out(kit)
    assert (card.size, words_on(card.front), faults) == ((60, 60), "Nurse", [])
    _, faults = lay_out(write(kit, {"templates/small.yaml": "based_on: large"}))
    assert places(faults) == [("bad-value", "large.yaml", 1)]
