"""RUNAMI, adapted as docs/adapting-runami.md says."""

import re
import zipfile
from pathlib import Path

import pytest
from kitmaker import copy_of, edit, kitpress, pdf_text, places, words_on
from PIL import Image

from kitpress.building.checks.rows import check_row_keys
from kitpress.building.plugins import load_game, open_game
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Report
from kitpress.games.runami.board import COMPASS
from kitpress.layout import Compositor

PAGE = Path(__file__).parents[2] / "docs/adapting-runami.md"
BOARD, BUILDINGS, BACKGROUND = re.findall(r"```yaml\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)


@pytest.fixture
def village(tmp_path):
    file = copy_of("runami", tmp_path) / "kit.yaml"
    text = re.sub(r"  board: {columns.*\n", BOARD, file.read_text("utf-8"))
    file.write_text(re.sub(r"(.*empty_minutes.*\n)+", BUILDINGS, text), "utf-8")
    return file.parent


@pytest.fixture
def renamed(tmp_path):
    file = copy_of("runami", tmp_path) / "kit.yaml"
    edit(file, "id: clinic, name: Clinic", "id: puskesmas, name: Puskesmas")
    edit(file, "id: housing-a, name: Stilt houses", "id: masjid, name: Old mosque")
    edit(file, "id: school, name: School", "id: sd, name: Lhoknga school")
    return file.parent


@pytest.mark.slow
def test_the_manuals_village_builds(village, tmp_path):
    Image.new("RGB", (1990, 2650), "tan").save(village / "art/our-map.jpg")
    edit(village / "kit.yaml", "      - {id: board}", BACKGROUND.rstrip())
    result = kitpress("build", village, "--out", tmp_path / "out")
    assert result.exit_code == 0
    assert "warning[" not in result.output
    folder = tmp_path / "out/runami/en"
    rules = " ".join(pdf_text(folder / "rulebook.pdf"))
    assert rules.count("Nobody may enter the water") == 2
    assert not re.search("at random|Scatter|other places", rules)
    assert "Boat yard" in " ".join(pdf_text(folder / "parts/board.pdf"))
    board = (folder / "svg/board/board.svg").read_text("utf-8")
    assert "<image" in board


def test_a_saved_game_keeps_its_village(village, tmp_path):
    said = kitpress("replay", village, "--save", file := tmp_path / "game.json").stdout
    assert "E9 gets the school" in said
    edit(village / "kit.yaml", "at: E9", "at: D10")
    again = kitpress("replay", village, file)
    assert again.exit_code == 0
    assert said.startswith(again.stdout)


def test_renamed_buildings_get_their_names_and_fitting_pictures(renamed):
    kit = open_kit(KitChoice(renamed), report := Report())
    rows = {row.id: row.fields for row in kit.components["buildings"].rows}
    assert [rows[id]["picture"] for id in ("puskesmas", "masjid", "sd")] == [
        "library/house",
        "library/mosque",
        "art/buildings/school.svg",
    ]
    assert rows["sd"]["empty_picture"] == "art/buildings/school-empty.svg"
    piece = Compositor(kit, report).pieces(kit.components["buildings"])[0]
    assert all("Puskesmas" in words_on(face) for face in (piece.front, piece.back))
    assert (report.errors, kit.changed_originals) == ([], "")
    assert "plain-picture" in {found.code for found in report}


@pytest.mark.slow
def test_renaming_needs_no_other_edit_in_any_edition_or_language(renamed):
    result = kitpress("check", renamed, "--lang", "id")
    assert result.exit_code == 0, result.output
    assert "printed as typed: 'Puskesmas', 'Old mosque', 'Lhoknga school'" in result.output


def test_the_cover_tells_of_other_numbers_of_people(renamed):
    edit(renamed / "kit.yaml", "Lhoknga school, people: 200", "Lhoknga school, people: 250")
    assert (
        open_kit(KitChoice(renamed), Report()).changed_originals == "buildings sd people 250 (200)"
    )


@pytest.mark.parametrize(
    "board",
    [
        "{}",
        "{columns: 9, rows: 11, blocked: [A3, B3, D3, F3, G3, H3, I3]}",
        "{columns: 9, rows: 11, blocked: [A2, B2, A1, B1]}",
    ],
)
@pytest.mark.parametrize("own_squares", [True, False])
def test_the_rulebooks_pictures_are_legal(village, board, own_squares):
    if not own_squares:
        file = village / "kit.yaml"
        file.write_text(re.sub(r", at: [ABHI]\d+", "", file.read_text("utf-8")), "utf-8")
        board = board.replace("columns: 9, rows: 11, ", "").replace("{", "{columns: 14, ")
    kit, game = open_game(KitChoice(village, settings=(f"numbers.board={board}",)))
    shown, state = kit.components["board"].rows[0].fields, game.start()
    for put in shown["set_up"]:
        action = ("build", put["piece"], put["at"])
        assert action in state.chance_outcomes()[0]
        state.apply(action)
    assert state.phase == "ask"

    [rescue], state = shown["rescue"], game.start()
    table, pieces, spaces = state.table, game.setup.pieces, game.setup.board.spaces
    building = {"piece": f"buildings.{rescue['building']}", "at": rescue["site"]}
    for put in (building, *rescue["others"]):
        table.put(spaces[put["at"]], pieces[put["piece"]].faces["occupied"])

    def edges(tile, turn):
        return next(key for key, face in pieces[tile].faces.items() if face.turn == turn)

    along = edges("dirt.straight-1", int(rescue["turn"]) % 180)
    table.put(spaces[rescue["start"]], pieces["dirt.straight-1"].faces[along])
    table.figures[0], state.phase, state.mover = spaces[rescue["start"]], "play", 0
    table.hands[0] = [pieces[id] for id in ("dirt.straight-2", "dirt.bend-1", "actions.steps-2")]
    for action in (
        ("spend", "actions.steps-2"),
        ("lay", "dirt.straight-2", along, rescue["middle"]),
        ("lay", "dirt.bend-1", edges("dirt.bend-1", int(rescue["bend_turn"])), rescue["bend"]),
        ("walk", rescue["site"]),
    ):
        assert action in state.legal_actions()
        state.apply(action)

    [hop], table = shown["hop"], game.start().table
    beside = {COMPASS[way.out]: way.to for way in table.board.ways[spaces[hop["middle"]]]}
    assert beside == {side: spaces[hop[side]] for side in COMPASS.values()}
    assert not {*beside.values(), spaces[hop["middle"]]} & {*game.setup.village.fixed.values()}


@pytest.mark.parametrize(
    ("name", "row", "keys"),
    [
        ("runami", "{id: office,", ["turn", "value", "text", "shape"]),
        ("runami", "{id: straight-1,", ["at", "name", "people"]),
        ("survivors", "{id: wood,", ["at", "price", "bold", "days"]),
    ],
)
def test_a_key_that_only_another_component_uses_is_refused(tmp_path, name, row, keys):
    folder = copy_of(name, tmp_path)
    line = edit(folder / "kit.yaml", row, row + "".join(f" {key}: 1," for key in keys))
    kit = open_kit(KitChoice(folder), Report())
    check_row_keys(kit, Compositor(kit, Report()), report := Report())
    assert {found.span.line for found in report} == {line}
    assert {found.message.split("'")[1] for found in report} == set(keys)


def test_a_stray_key_that_the_first_release_accepted_is_only_a_warning(tmp_path):
    folder = copy_of("runami", tmp_path)
    edit(folder / "kit.yaml", "{id: clinic,", "{id: clinic, tiles: 2, peeple: 3,")
    kit = open_kit(KitChoice(folder), Report())
    check_row_keys(kit, Compositor(kit, Report()), report := Report())
    found = {one.message.split("'")[1]: one.severity for one in report}
    assert found == {"tiles": "warning", "peeple": "error"}


def test_survivors_warns_of_a_key_that_is_printed_but_not_played(tmp_path):
    folder = copy_of("survivors", tmp_path)
    line = edit(folder / "decks/land.yaml", "  effect:", "  deck: wrath\n  effect:")
    load_game(open_kit(KitChoice(folder), Report()), report := Report())
    assert places(report) == [("unknown-key", "land.yaml", line)]


def test_an_older_board_that_cannot_show_the_river_gets_a_warning(tmp_path):
    with zipfile.ZipFile(Path(__file__).parents[1] / "frozen/format-1.zip") as frozen:
        frozen.extractall(tmp_path)
    [kit] = [
        file for file in tmp_path.rglob("kit.yaml") if "rules: runami" in file.read_text("utf-8")
    ]
    open_kit(KitChoice(kit, settings=("numbers.board={blocked: [C4]}",)), report := Report())
    assert "village-not-printed" in {found.code for found in report}


def test_a_new_name_that_keeps_the_picture_of_its_old_id_is_pointed_out(tmp_path):
    folder = tmp_path / "ours"
    assert kitpress("new", folder, "--from", "runami").exit_code == 0
    file = folder / "kit.yaml"
    text = file.read_text("utf-8").replace("name: Factory", "name: Masjid Raya")
    file.write_text(text.replace("name: Clinic", "name: Village clinic"), "utf-8")
    open_kit(KitChoice(folder), report := Report())
    assert [found.message for found in report if found.code == "picture-of-id"] == [
        "'Masjid Raya' is printed with the picture of its id, 'factory'"
    ]


@pytest.mark.slow
def test_the_summary_stays_on_one_page_with_a_river_and_a_fixed_building(renamed, tmp_path):
    edit(renamed / "kit.yaml", "blocked: []", "blocked: [A6, B6, D6, E6, F6, G6, H6, J6, K6, L6]")
    edit(renamed / "kit.yaml", "name: Office", "name: Office, at: F9")
    assert kitpress("build", renamed, "--out", tmp_path / "out").exit_code == 0
    assert "The game on one page" in pdf_text(tmp_path / "out/runami/en/rulebook.pdf")[-1]
