"""A whole game as an illustrated story. Each chapter has a few turns and a picture of the board."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitpress.documents import DocumentContext, block_pages
from kitpress.documents.frames.blocks import draw_blocks
from kitpress.documents.frames.column import Column, Slice, stacked
from kitpress.documents.frames.pages import page_column
from kitpress.documents.tree import (
    Block,
    Bold,
    Callout,
    Compact,
    Drawing,
    Heading,
    Illustrated,
    Paragraph,
)
from kitpress.engine import Scene
from kitpress.engine.narrator import Narrator, verdict
from kitpress.engine.story import Story
from kitpress.frame import Frame, Page
from kitpress.layout.compositor import Compositor
from kitpress.layout.pictures import fitted
from kitpress.layout.scenes import ScenePainter

_PICTURE_WIDTH = 76.0
_PICTURE_HEIGHT = 88.0
_LEAST_VIEW = 0.5  # of the board's width
_GAP = 6.0
_CHAPTER_HEIGHT = 96.0  # two chapters fit on a page
_LONG_SET_UP = 12  # moves; a longer set-up is shown only as a picture


def story_pages(
    story: Story, about: str, compositor: Compositor, context: DocumentContext
) -> list[Page]:
    """Returns the story's pages. `about` says who played, and how to see the game again."""
    kit, ending = compositor.kit, _ending(story)
    context = replace(context, span=(kit.rules or kit).span)
    blocks = [
        Heading(1, f"A game of {compositor.plain(kit.title)}"),
        Paragraph(about, "caption"),
        *([ending] if story.fault else []),
        *_chapters(story, page_column(compositor, context)),
        ending,
    ]
    return block_pages(blocks, compositor, context)


def _ending(story: Story) -> Block:
    if story.fault:
        text = Bold(f"The game went wrong at move {story.fault_move}:", f"{story.fault}.")
        return Callout("warning", [Paragraph(text)])
    if story.outcome:
        result = verdict(story.outcome, story.game.cooperative, Narrator(story).names)
        return Callout("tip", [Paragraph(Bold("The end.", result))])
    return Callout("note", [Paragraph(Bold("To be continued.", "The game was saved here."))])


def _chapters(story: Story, column: Column) -> Iterator[Block]:
    scenes = [position.scene for position in story.positions() if position.scene]
    illustrated = len(scenes) > len(story.moves)
    narrow = column.narrowed(column.width - (_PICTURE_WIDTH + _GAP) * illustrated)
    for moves, turns in _grouped_turns(story, illustrated, narrow):
        first, last = max(story.moves[moves[0]].turn, 1), story.moves[moves[-1]].turn
        title = f"Turns {first} to {last}" if last > first else f"Turn {last}" if last else "Set-up"
        yield Heading(2, title)
        if illustrated:
            picture = Drawing(_board(moves, scenes, column), f"The board after {title.lower()}")
            note = " ".join(scenes[moves.stop].notes)
            yield Illustrated(turns, picture, narrow.width, _CHAPTER_HEIGHT, note)
        else:
            yield from turns


def _grouped_turns(
    story: Story, illustrated: bool, column: Column
) -> Iterator[tuple[range, list[Block]]]:
    """Yields the moves and the text of each chapter. A chapter has as many turns as fit."""
    narrator, start = Narrator(story), 0
    turns: list[Block] = []
    lines: list[Slice] = []
    for turn in story.turns():
        text = _turn(story, turn, narrator, illustrated)
        more = draw_blocks([text], column)
        if lines and stacked(lines + more, column.width).height > _CHAPTER_HEIGHT:
            yield range(start, turn.start), turns
            turns, lines, start = [], [], turn.start
        turns.append(text)
        lines += more
    if lines:
        yield range(start, len(story.moves)), turns


def _turn(story: Story, turn: range, narrator: Narrator, illustrated: bool) -> Block:
    moves = story.moves[turn.start : turn.stop]
    number, went_wrong = moves[0].turn, story.fault_move == turn.stop
    if not number and illustrated and len(moves) > _LONG_SET_UP and not went_wrong:
        text = "The board is laid out as in the picture."
    else:
        text = narrator.prose(moves[: -1 if went_wrong else None])
    blocks: list[Block] = [Paragraph(Bold(f"{number}." if number else "Set-up.", text), "body")]
    if went_wrong:
        last = Bold(f"Move {story.fault_move}:", moves[-1].sentence)
        blocks.append(Callout("warning", [Paragraph(last, "body")]))
    return Compact(blocks)


def _board(moves: range, scenes: Sequence[Scene], column: Column) -> Frame:
    """Returns the board after these moves. Only the first and last chapters show all of it."""
    painter, run = (
        ScenePainter(column.compositor, column.span),
        scenes[moves.start : moves.stop + 1],
    )
    if moves.start and moves.stop < len(scenes) - 1:
        view = painter.close_view(run, _PICTURE_WIDTH / _PICTURE_HEIGHT, _LEAST_VIEW)
    else:
        view = painter.whole_view(run[-1])
    return fitted(painter.picture(run, view), _PICTURE_WIDTH, _PICTURE_HEIGHT, enlarge=True)
