"""Snakes and ladders: the `join` layer, and the track board that uses it."""

import re
from pathlib import Path

import pytest
from kitmaker import kitpress, words_on, write

from kitpress.building.request import KitChoice, open_kit
from kitpress.choices import PAPER_NAMES
from kitpress.diagnostics import Report
from kitpress.frame import text_boxes
from kitpress.geometry import IDENTITY
from kitpress.impose.page_plan import page_plans
from kitpress.impose.sheet_setup import SheetSetup
from kitpress.impose.tiles import choose_tiling
from kitpress.layout import Compositor
from kitpress.layout.print_checks import check_print
from kitpress.layout.print_checks.survey import ink_points

RACE = "rules: race\nnumbers: {players: 2}\n"
TITLES = {
    "en": "You boil your water before you drink it",
    "ar": "تغسل يديك بالماء والصابون قبل الأكل",
    "th": "คุณล้างมือด้วยสบู่ก่อนกินอาหารทุกครั้ง",
}


def board(tmp_path, squares, size="count: 30", rules=RACE, language="en"):
    """The squares are on line 8."""
    kit = (
        f"format: 1\nid: tiny\nlanguage: {language}\ncomponents:\n  board:\n"
        f"    template: boards/track\n    rows:\n"
        f"      - {{id: board, {size}, squares: {{{squares}}}}}\n{rules}"
    )
    return write(tmp_path / "tiny", {"kit.yaml": kit})


def with_template(tmp_path, template):
    kit = "format: 1\nid: tiny\nlanguage: en\ncomponents:\n"
    kit += "  board: {template: map, rows: [{id: one, text: Wash your hands with soap}]}\n"
    return write(tmp_path / "tiny", {"kit.yaml": kit, "templates/map.yaml": template})


def board_of(folder):
    report = Report()
    kit = open_kit(KitChoice(folder), report)
    return Compositor(kit, report).pieces(kit.components["board"]), list(report)


def touches(join, *boxes):
    edges = [(box.x, box.y, box.right, box.bottom) for box in boxes]
    points = {(round(x, 1), round(y, 1)) for x, y, _ in ink_points(join, IDENTITY)}
    return any(a < x < c and b < y < d for x, y in points for a, b, c, d in edges)


@pytest.mark.parametrize("language", TITLES)
def test_each_join_reaches_its_squares_and_covers_no_text(tmp_path, language):
    links = {2: 23, 8: 12, 17: 3, 19: 16}
    words = f"title: {TITLES[language]}, picture: library/soap"
    squares = ", ".join(f"{start}: {{to: {end}, {words}}}" for start, end in links.items())
    [piece], faults = board_of(board(tmp_path, squares, language=language))
    check_print([piece], report := Report())
    assert [*faults, *report] == []
    texts = list(text_boxes(piece.front, IDENTITY))
    for (start, end), join in zip(links.items(), piece.front.items[-len(links) :], strict=True):
        assert touches(join, piece.places[str(start)])
        assert touches(join, piece.places[str(end)])
        assert not touches(join, *texts)


def test_signs_are_printed_from_the_keys_that_are_played(tmp_path):
    squares = "2: {move: 3}, 3: {skip: 2}, 4: {to: 7}, 6: {move: -2}"
    [piece], _ = board_of(board(tmp_path, squares, "title: Up, count: 8"))
    assert words_on(piece.front) == "Up 1 2 +3 3 2 4 7 5 6 −2 7 8"


def test_the_start_space_is_below_square_one_unless_figures_start_on_it(tmp_path):
    [piece], _ = board_of(board(tmp_path, ""))
    assert piece.places["start"].y > piece.places["1"].bottom
    [piece], _ = board_of(board(tmp_path, "", rules="rules: race\nnumbers: {start: 1}\n"))
    assert "start" not in piece.places


@pytest.mark.parametrize(
    ("count", "columns", "sheets"), [(30, 5, 1), (48, 6, 2), (64, 8, 4), (100, 10, 4)]
)
def test_a_race_takes_few_sheets_of_whole_squares(tmp_path, count, columns, sheets):
    [piece], _ = board_of(board(tmp_path, "", f"count: {count}, columns: {columns}"))
    assert min(piece.places["1"].size) >= 35
    for paper in ("a4", "letter"):
        plans = page_plans(SheetSetup(PAPER_NAMES[paper]))
        tiling = choose_tiling(piece, plans)
        assert len(tiling.parts) == sheets
        for square in (place.inset(0.01) for place in piece.places.values()):
            assert not any(square.x < seam < square.right for seam in tiling.xs)
            assert not any(square.y < seam < square.bottom for seam in tiling.ys)


@pytest.mark.parametrize("start", [0, 1])
@pytest.mark.parametrize("size", ["columns: 6", "columns: 8", "columns: 7, size: 51mm x 54mm"])
def test_no_seam_runs_through_the_title_of_a_race(tmp_path, size, start):
    rules = (
        f"rules: race\nnumbers: {{start: {start}}}\ntitle: Ready for the floods in our village\n"
    )
    [piece], found = board_of(board(tmp_path, "", f"count: 48, {size}", rules))
    title = [box for box in text_boxes(piece.front, IDENTITY) if box.width > 40]
    seams = choose_tiling(piece, page_plans(SheetSetup(PAPER_NAMES["a4"]))).xs[1:-1]
    assert title
    assert found == []
    assert not any(line.x < seam < line.right for line in title for seam in seams)


@pytest.mark.parametrize("rules", [RACE, ""])
@pytest.mark.parametrize("squares", ["4: {to: 31}", "4: {to: 0}", "4: {to: 4}", "4: {draw: no1}"])
def test_a_wrong_effect_is_an_error_at_its_line(tmp_path, squares, rules):
    result = kitpress("check", board(tmp_path, squares, rules=rules))
    assert re.findall(r"(\w+\.yaml):(\d+).*error\[", result.output) == [("kit.yaml", "8")]


def test_a_wall_of_text_is_reported_and_not_covered(tmp_path):
    template = """size: 50mm x 100mm
layers:
  - {group: [], place: a, box: {top: 0mm, height: 30mm}}
  - {group: [], place: b, box: {bottom: 0mm, height: 30mm}}
  - {text: "{{ card.text }}", size: 11pt, align: centre, valign: middle}
  - {join: ladder, from: a, to: b}
"""
    _, faults = board_of(with_template(tmp_path, template))
    assert [(fault.code, fault.span.line) for fault in faults] == [("no-clear-way", 6)]
    [piece], faults = board_of(with_template(tmp_path, template.replace("50mm", "80mm")))
    assert faults == []
    assert not touches(piece.front.items[-1], next(text_boxes(piece.front, IDENTITY)))


def test_the_examples_in_the_manual_are_drawn(tmp_path):
    page = (Path(__file__).parents[2] / "docs/templates.md").read_text(encoding="utf-8")
    part = page[page.index("### Lines and slots") : page.index("## Parts and logos")]
    slots, snake = re.findall(r"```yaml\n(.*?)```", part, re.DOTALL)
    [card], faults = board_of(with_template(tmp_path, slots))
    (_, (_, start)), (_, (_, end)) = card.front.items[-1].segments
    assert (start, faults) == (end, [])
    [piece], faults = board_of(with_template(tmp_path, snake))
    assert faults == []
    assert all(touches(piece.front.items[-1], place) for place in piece.places.values())
