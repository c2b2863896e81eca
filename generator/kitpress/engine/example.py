"""Finds, in games between bots, the moves that a worked example is to show."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, starmap
from typing import NamedTuple

from kitpress.engine.protocol import Game
from kitpress.engine.simulation import Match
from kitpress.engine.story import Move, Story, tell_opening

# Every build makes the search, so it is kept short.
MOST_GAMES = 20
MOST_TURNS = 12


class Example(NamedTuple):
    story: Story
    panels: list[range]  # the moves that each picture comes after


def example_of_turns(game: Game, match: Match, turns: Sequence[int]) -> Example | None:
    """These turns of the match's first game, if it lasts so long."""
    story = tell_opening(game, match.seed_of(1), match.bot, max(turns))
    played = {story.moves[turn.start].turn: turn for turn in story.turns()}
    if story.fault or not all(turn in played for turn in turns):
        return None
    return Example(story, [played[turn] for turn in turns])


def example_of_moves(game: Game, match: Match, panels: Sequence[Sequence[str]]) -> Example | None:
    """The first run of just these moves. Each is a verb, then any words of its sentence."""
    wanted = [move for panel in panels for move in panel]
    for number in range(1, MOST_GAMES + 1):
        story = tell_opening(game, match.seed_of(number), match.bot, MOST_TURNS)
        for start in range(0 if story.fault else len(story.moves) - len(wanted) + 1):
            if all(map(_matches, story.moves[start : start + len(wanted)], wanted)):
                edges = accumulate(map(len, panels), initial=start)
                return Example(story, list(starmap(range, pairwise(edges))))
    return None


def _matches(move: Move, pattern: str) -> bool:
    verb, *words = pattern.casefold().split()
    sentence = move.sentence.casefold()
    return verb == str(move.action[0]).casefold() and all(word in sentence for word in words)
