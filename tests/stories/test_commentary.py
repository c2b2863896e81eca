"""A watched game tells what each move leads to, and draws the way that a figure went."""

from itertools import pairwise

import pytest
from games.survivors.scene import Scene

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.engine.narrator import Narrator
from kitpress.engine.simulation import Match
from kitpress.games.survivors.island import the_island
from kitpress.playtest.stories import replay_match


def story_of(kit, variant=None, number=1):
    opened, game = open_game(KitChoice(kit, variant=variant))
    return replay_match(opened, game, Match().for_game(game), number).story


def told(scene, words):
    return scene.state.commentary(scene.action(words)).sentences


def test_a_death_is_told_and_telling_changes_nothing():
    scene = Scene().do("roll 1")
    scene.health(1, 6, 6)
    assert told(scene, "fast") == (
        "The cook loses 1 health.",
        "The cook has no health left, and dies.",
    )
    assert scene.state.table.health == [1, 6, 6]


def test_every_card_and_every_moved_deadline_is_told():
    story = story_of("survivors", number=3)
    state, moved = story.game.start(), 0
    for move in story.moves:
        deadline, text = state.table.deadline, " ".join(move.commentary.sentences)
        state.apply(move.action)
        if move.action[0] in ("draw", "obey"):
            assert f"'{state.setup.names.cards[move.action[1]]}'" in text
            assert move.commentary.cards == (move.action[1],)
        if state.table.deadline != deadline:
            moved += 1
            assert f"from day {deadline} to day {state.table.deadline}" in text
    assert moved
    assert all(
        s in Narrator(story).prose(story.moves) for s in story.moves[-1].commentary.sentences
    )


def test_a_walk_is_drawn_one_step_at_a_time():
    island = the_island()
    path = [island.spots.index(spot) for spot in island.path("camp-centre", "C4-centre")]
    steps = island.distances[0][island.points["C4"]]
    assert [island.distances[a][b] for a, b in pairwise(path)] == [1] * steps


def test_a_race_has_counters_that_follow_the_track_and_take_ladders_straight():
    state = open_game(KitChoice("get-ready"))[1].start()
    scene, course = state.scene(), state.course
    assert [standing.piece for standing in scene.pieces] == ["#1", "#2", "#3", "#4"]
    assert scene.path("1", "4") == ["1", "2", "3", "4"]
    foot = next(at for at in range(2, course.last) if course.square(at).to)
    ends = [str(foot), str(course.square(foot).to)]
    assert scene.path(*ends) == ends


@pytest.mark.parametrize(
    ("variant", "words"), [(None, "The side with more people wins"), ("class", "the wave comes")]
)
def test_the_end_of_runami_is_explained(variant, words):
    assert words in story_of("runami", variant).moves[-1].commentary.sentences[0]
