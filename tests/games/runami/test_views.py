"""What the rules show of a game, and what they measure."""

import pytest
from games.runami.scene import FOUR, TEAMS, Scene, game

from kitpress.engine import Quiz, Standing
from kitpress.games.runami.game import chips_needed


class Watched(Scene):
    def __init__(self, *settings):
        self.tally = game(*settings).tally()
        super().__init__(*settings)

    def do(self, *texts):
        for text in texts:
            self.tally.before(self.state, tuple(text.split(" ", 1 if "walk" in text else -1)))
            super().do(text)
        return self

    def measure(self, name):
        self.tally.finish(self.state)
        return self.tally.measures[name]


def position():
    scene = Scene().on("F6", "dirt.bend", "SW").put("asphalt.slow", "EW", "B1")
    scene.put("actions.sign", "west", "C5").put("actions.landslide", "up", "E2")
    return scene.turn("actions.one", "dirt.tee", "dirt.tee").stand("G5").on("G5").do("walk G6")


def test_a_scene_shows_each_piece_as_it_lies():
    scene = position().state.scene()
    assert scene.pieces == (
        Standing("asphalt.slow", "B1", 90),
        Standing("actions.landslide", "E2"),
        Standing("buildings.clinic", "A3"),
        Standing("buildings.market", "G3"),
        Standing("actions.sign", "C5", 270),
        Standing("dirt.cross", "G5"),
        Standing("dirt.bend", "F6", 90),
        Standing("buildings.school#back", "G6"),
        Standing("figures.brown", "G6"),
        Standing("figures.grey", "coast"),
    )
    assert scene.notes == (
        "Dirt: 250 people, 4 minutes.",
        "Asphalt: 50 people, 0 minutes.",
        "Dirt holds a 2-minute tee (×2), a 1-step chip.",
        "Asphalt holds nothing.",
    )


def test_a_sketch_shows_the_same_position():
    assert position().state.sketch().splitlines()[4:11] == [
        " 6 ┆  ·    ·    ·    ·    ·  ──┐  D[✓] ┆ 6",
        " 5 ┆  ·    ·    ←    ·    ·    ·  ──┼──┆ 5",
        " 4 ┆  ·    ·    ·    ·    ·    ·    ·  ┆ 4",
        " 3 ┆ [50]  ·    ·    ·    ·    ·  [150]┆ 3",
        " 2 ┆  ·    ·    ·    ·    ×    ·    ·  ┆ 2",
        " 1 ┆  ·  ═════  ·    ·    ·    ·    ·  ┆ 1",
        "   ╰≈≈≈≈≈≈≈≈≈≈≈≈≈ coast A ≈≈≈≈≈≈≈≈≈≈≈≈≈╯",
    ]


@pytest.mark.parametrize("columns", [14, 15, 23, 26])
def test_a_sketch_fits_a_terminal(columns):
    state = game(FOUR, f"numbers.board.columns={columns}").start()
    assert max(map(len, state.sketch().splitlines())) <= 80


def test_a_person_can_answer_the_question_just_asked():
    scene = Scene().miss()
    assert scene.state.quiz() is None
    quiz = scene.do("ask questions.rich").state.quiz()
    assert quiz == Quiz(1, "questions.rich", ("answer", "right"), ("answer", "wrong"))
    assert scene.state.turns == 2


def test_only_new_ground_counts_as_a_move():
    scene = Watched().turn("dirt.cross", "actions.one")
    scene.do("spend actions.one", "lay dirt.cross NESW A1", "end").miss()
    assert scene.measure("no_move") == (0, 1)
    scene.turn().do("walk coast", "walk A1", "end").turn().do("end")
    assert scene.measure("no_move") == (2, 3)
    assert scene.tally.visits == {"A1": 2}
    assert scene.tally.uses["dirt.cross"] == scene.tally.uses["actions.one"] == 1


def test_a_safe_figure_does_not_lack_a_move():
    assert Watched(FOUR).stand("safe zone").turn().do("end").measure("no_move") == (0, 0)


def test_minutes_decide_only_between_equal_people():
    assert Watched().on("A8").turn().do("walk safe zone").measure("minutes_decide") == (1, 1)
    scene = Watched().on("F6").turn().do("walk G6").on("A8").do("walk safe zone")
    assert scene.measure("minutes_decide") == (0, 1)
    assert scene.tally.uses["buildings.school"] == 1
    assert (scene.tally.needs["time"], scene.tally.needs["people"]) == (2, 4)


def test_a_player_meets_the_questions_they_are_asked_or_read():
    scene = Watched(TEAMS)
    for card in ("plain", "plain", "rich"):
        scene.do(f"ask questions.{card}", "answer wrong")
    assert scene.measure("questions_met") == (1 + 2 + 1 + 1, 4)
    assert scene.measure("topics_met") == (3, 4)


def test_a_draw_from_an_empty_bag_is_a_need():
    scene = Watched().give(1, *["actions.one"] * 3)
    scene.table.bags[0] = dict.fromkeys(scene.table.bags[0], 0)
    scene.do("ask questions.rich", "answer right")
    assert scene.tally.needs == {"dirt": game().stock["dirt"] + 2, "actions": 3 + 3}


@pytest.mark.parametrize(
    ("amounts", "chips"), [((0, 0), 0), ((3, 4), 4), ((7, 1), 5), ((4, 4), 5), ((9, 2), 7)]
)
def test_chips_are_changed_freely(amounts, chips):
    assert chips_needed(amounts, {1: 2, 2: 3}) == chips
