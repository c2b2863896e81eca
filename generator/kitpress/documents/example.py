"""A worked example, played afresh at every build so that it is always legal."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from kitpress.diagnostics import InputError, Report, Span, fault, suggest
from kitpress.documents.blocks import BLOCK_GAP, Block, Column, Slice
from kitpress.documents.prose import Prose
from kitpress.engine import Game, Scene
from kitpress.engine.narrator import Narrator
from kitpress.engine.story import MOST_GAMES, Example, example_of_moves, example_of_turns
from kitpress.frame import Frame, Group, Tag, place
from kitpress.geometry import parse_length
from kitpress.layout.alt_text import described
from kitpress.layout.pictures import fitted
from kitpress.layout.scenes import ScenePainter
from kitpress.layout.values import Value
from kitpress.source import Node, Scalar, Schema, Text, validate

_GAP = 6.0
_HEIGHT = 50.0
_LEAST_VIEW = 0.27  # of the board's width
_MOST_PANELS = 4


class _ExampleSchema(Schema):
    seed: int = 0
    bot: Text | None = None
    notes: Text | None = None
    captions: list[Text] = Field([], max_length=_MOST_PANELS)
    height: Value | None = None
    area: list[Text] = Field(default_factory=list)
    turns: list[Annotated[int, Field(ge=1)]] = Field([], max_length=_MOST_PANELS)
    moves: list[Annotated[list[Text], Field(min_length=1)]] = Field([], max_length=_MOST_PANELS)


def read_example(tree: Node, prose_of: Callable[[Scalar], Prose]) -> "WorkedExample":
    faults = Report()
    written = validate(_ExampleSchema, tree, faults)
    if not written or faults.errors:
        raise InputError(faults)
    if bool(written.turns) == bool(written.moves):
        message = "an example needs either `turns` or `moves`"
        raise fault(tree.span, "bad-value", message, "give one of them, such as turns: [1, 2]")
    height = written.height.read(parse_length, {}) if written.height else _HEIGHT
    if written.captions and len(written.captions) != len(written.moves or written.turns):
        raise fault(tree.span, "bad-value", "an example needs a caption for each panel", "add some")
    return WorkedExample(tree.span, written, height, list(map(prose_of, written.captions)))


@dataclass
class WorkedExample(Block):
    span: Span
    written: _ExampleSchema
    height: float
    captions: list[Prose]  # for other languages: the rules tell a game only in English

    def slices(self, column: Column) -> list[Slice]:
        kit, game = column.compositor.kit, column.printing.game
        if not kit.rules:
            message = "an example is played by the kit's rules, and this kit has none"
            raise fault(self.span, "no-rules", message, "draw it with a ```figure block")
        # Without a game, the faults that stopped it are already reported.
        if not game or not (example := self._find(game, column.compositor.report)):
            return []
        in_english = kit.language.partition("-")[0].lower() == "en"
        as_asked = len(example.panels) == len(self.captions)
        if not in_english and as_asked:
            return [Slice(self._panels(example, column, self.captions), self.span, BLOCK_GAP + 1)]
        if not in_english:
            message = "this example is told in English, as the rules know no other language"
            hint = "give it `captions`, one for each panel"
            column.compositor.report.warning(self.span, "untranslated-example", message, hint)
        return [Slice(self._panels(example, column), self.span, BLOCK_GAP + 1)]

    def _find(self, game: Game, report: Report) -> Example | None:
        written, bots = self.written, [*game.bots, "random"]
        if written.bot and written.bot not in bots:
            message = f"there is no bot '{written.bot}'"
            raise fault(written.bot.span, "unknown-bot", message, suggest(written.bot, bots))
        seed, bot = written.seed, written.bot or game.default_bot
        if written.turns:
            found, cause = (
                example_of_turns(game, seed, bot, written.turns),
                "the game ends too soon",
            )
        else:
            found = example_of_moves(game, seed, bot, written.moves)
            cause = f"none of {MOST_GAMES} games opens with these moves"
        if found:
            return found
        found = example_of_turns(game, seed, bot, [1])
        message = f"{cause}, so this example {'shows the first turn' if found else 'is left out'}"
        hint = "try another `seed`, or ask for less; `kitpress replay KIT` shows a game's moves"
        report.notice(self.span, "example-not-found", message, hint)
        return found

    def _panels(self, example: Example, column: Column, captions: Sequence[Prose] = ()) -> Frame:
        story, panels = example
        width = (column.width + _GAP) / len(panels) - _GAP
        runs = [[at.scene for at in story.positions(panel) if at.scene] for panel in panels]
        pictures = self._pictures(runs, width, column) if all(runs) else []
        foot = max((picture.height + 1.5 for picture in pictures), default=0.0)
        narrator, style = Narrator(story), column.compositor.theme.styles["caption"]
        items, bottom = [], foot
        for at, panel in enumerate(panels):
            left = column.left(at * (width + _GAP), width)
            if captions:
                passage = column.passage(captions[at], "caption")
            else:
                told = [
                    narrator.prose(story.moves[panel.start : panel.stop]),
                    *self._news(runs[at]),
                ]
                passage = column.compositor.passage(told, {}, style, self.span)
            caption = column.text(passage, width, "centre")
            own = [place(caption, left, foot, tag=Tag("Caption" if pictures else "P"))]
            if pictures:
                figure = described(pictures[at], passage.paragraph.text)
                own.insert(0, place(figure, left + (width - figure.width) / 2, 0))
            bottom = max(bottom, foot + caption.height)
            items.append(Group(Frame(column.width, bottom, tuple(own)), tag=Tag("Div")))
        return Frame(column.width, bottom + 1, tuple(items))

    def _news(self, run: list[Scene]) -> list[str]:
        """The notes that were asked for, where these moves have changed them."""
        if not (run and (words := self.written.notes)):
            return []
        return [f"\n{note}" for note in run[-1].notes if words in note and note not in run[0].notes]

    def _pictures(self, runs: list[list[Scene]], width: float, column: Column) -> list[Frame]:
        """One for each panel, all of the same part of the board."""
        painter = ScenePainter(column.compositor, self.span)
        scenes = [scene for run in runs for scene in run]
        if self.written.area:
            view = painter.named_view(scenes[0], self.written.area)
        else:
            view = painter.close_view(scenes, width / self.height, _LEAST_VIEW)
        return [fitted(painter.picture(run, view), width, self.height, True) for run in runs]
