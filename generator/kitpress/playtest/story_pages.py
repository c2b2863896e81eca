"""A whole game as an illustrated story: a few turns at a time, beside the board as they left it."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitpress.diagnostics import Span
from kitpress.documents.blocks import Block, Column, Printing, Slice, stacked
from kitpress.documents.pages import block_pages
from kitpress.documents.prose import Prose
from kitpress.documents.writing import Callout, Heading, Paragraph
from kitpress.engine import Scene
from kitpress.engine.narrator import Narrator, verdict
from kitpress.engine.story import Story
from kitpress.frame import Frame, Page, place
from kitpress.kit.message import Message, escape
from kitpress.layout.alt_text import described
from kitpress.layout.compositor import Compositor
from kitpress.layout.pictures import fitted
from kitpress.layout.scenes import ScenePainter

_PICTURE_WIDTH = 76.0
_PICTURE_HEIGHT = 88.0
_LEAST_VIEW = 0.5  # of the board's width
_GAP = 6.0
_TURN_GAP = 1.2
_CHAPTER_HEIGHT = 96.0  # two to a page
_LONG_SET_UP = 12  # moves; a picture says it better


def story_pages(story: Story, about: str, compositor: Compositor, printing: Printing) -> list[Page]:
    """`about` says who played, and how to see the game again."""
    kit = compositor.kit
    span = kit.rules.span if kit.rules else kit.span
    ending = _ending(story, span)
    blocks = [
        Heading(1, _prose(f"A game of {compositor.plain(kit.title)}", span)),
        Paragraph(_prose(about, span), "caption"),
        *([ending] if story.fault else []),
        _Chapters(story, span),
        ending,
    ]
    return block_pages(blocks, compositor, printing)


def _prose(text: str, span: Span, lead: str = "") -> Prose:
    bold = f"{{bold}}{escape(lead)}{{/bold}} " if lead else ""
    return Prose(Message(bold + escape(text), span, "the story"))


def _ending(story: Story, span: Span) -> Block:
    if story.fault:
        kind, lead = "warning", f"The game went wrong at move {story.fault_move}:"
        text = f"{story.fault}."
    elif story.outcome:
        kind, lead = "tip", "The end."
        text = verdict(story.outcome, story.game.cooperative, Narrator(story).names)
    else:
        kind, lead, text = "note", "To be continued.", "The game was saved here."
    return Callout(span, kind, [Paragraph(_prose(text, span, lead))])


@dataclass
class _Chapters(Block):
    story: Story
    span: Span

    def slices(self, column: Column) -> list[Slice]:
        story = self.story
        scenes = [position.scene for position in story.positions() if position.scene]
        illustrated = len(scenes) > len(story.moves)
        narrow = column.narrowed(column.width - (_PICTURE_WIDTH + _GAP) * illustrated)
        narrator, slices = Narrator(story), []
        lines: list[Slice] = []
        start = 0
        for turn in story.turns():
            told = self._turn(turn, narrator, illustrated, narrow)
            if lines and stacked(lines + told, narrow.width).height > _CHAPTER_HEIGHT:
                slices += self._chapter(range(start, turn.start), lines, scenes, column)
                lines, start = [], turn.start
            lines += told
        if lines:
            slices += self._chapter(range(start, len(story.moves)), lines, scenes, column)
        return slices

    def _turn(
        self, turn: range, narrator: Narrator, illustrated: bool, column: Column
    ) -> list[Slice]:
        story = self.story
        moves = story.moves[turn.start : turn.stop]
        number, faulty = moves[0].turn, story.fault_move == turn.stop
        if not number and illustrated and len(moves) > _LONG_SET_UP and not faulty:
            text = "The board is laid out as in the picture."
        else:
            text = narrator.prose(moves[: -1 if faulty else None])
        lead = f"{number}." if number else "Set-up."
        blocks: list[Block] = [Paragraph(_prose(text, self.span, lead), "body")]
        if faulty:
            last = _prose(moves[-1].sentence, self.span, f"Move {story.fault_move}:")
            blocks.append(Callout(self.span, "warning", [Paragraph(last, "body")]))
        return [line._replace(gap=min(line.gap, _TURN_GAP)) for line in column.slices(blocks)]

    def _chapter(
        self, moves: range, lines: list[Slice], scenes: Sequence[Scene], column: Column
    ) -> list[Slice]:
        first, last = (self.story.moves[at].turn for at in (moves[0], moves[-1]))
        title = f"Turns {max(first, 1)} to {last}" if last > max(first, 1) else f"Turn {last}"
        title = title if last else "Set-up"
        heading = Heading(2, _prose(title, self.span)).slices(column)
        if len(scenes) <= len(self.story.moves):
            return heading + lines
        painter, scene = ScenePainter(column.compositor, self.span), scenes[moves.stop]
        run, view = scenes[moves.start : moves.stop + 1], painter.whole_view(scene)
        if moves.start and moves.stop < len(self.story.moves):  # the first and last show it all
            view = painter.close_view(run, _PICTURE_WIDTH / _PICTURE_HEIGHT, _LEAST_VIEW)
        picture = fitted(painter.picture(run, view), _PICTURE_WIDTH, _PICTURE_HEIGHT, enlarge=True)
        picture = described(picture, f"The board after {title.lower()}")
        width, count = lines[0].frame.width, len(lines)
        while stacked(lines[:count], width).height > _CHAPTER_HEIGHT:
            count -= 1  # one very long turn runs on below
        text = stacked(lines[:count], width)
        items = (place(text, 0, 0), place(picture, column.width - picture.width, 0))
        frame = Frame(column.width, max(text.height, picture.height), items)
        notes = column.slices([Paragraph(_prose(" ".join(scene.notes), self.span), "small")])
        body = Slice(frame, self.span, 2.0, keep_with_next=count == len(lines))
        foot = Slice(stacked(notes, column.width), self.span, 2.0)
        return [*heading, body, *lines[count:], foot]
