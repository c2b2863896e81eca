"""Draws a worked example. Bots play it again at every build, so it always follows the rules."""

from kitpress.diagnostics import Run, fault, suggest
from kitpress.documents.frames.column import Column, Slice
from kitpress.documents.frames.figures import panel_row, panel_width
from kitpress.documents.tree import WorkedExample
from kitpress.engine import Game, Scene
from kitpress.engine.narrator import Narrator
from kitpress.engine.story import MOST_GAMES, Example, example_of_moves, example_of_turns
from kitpress.frame import Frame
from kitpress.layout.pictures import described, fitted
from kitpress.layout.scenes import ScenePainter
from kitpress.source import Scalar

_LEAST_VIEW = 0.27  # of the board's width


def draw_example(block: WorkedExample, column: Column) -> list[Slice]:
    kit, game = column.compositor.kit, column.context.game
    if not kit.rules:
        message = "an example is played by the kit's rules, and this kit has no rules"
        raise fault(block.span, "no-rules", message, "draw it with a ```figure block")
    # If there is no game, the mistakes that stopped it are already reported.
    if not game or not (example := _find(block, game, column)):
        return []
    story, panels = example
    runs = [[at.scene for at in story.positions(panel) if at.scene] for panel in panels]
    in_english = kit.language.partition("-")[0].lower() == "en"
    if not in_english and len(panels) == len(block.captions):
        captions = [column.passage(caption, "caption") for caption in block.captions]
    else:
        if not in_english:
            message = "this example is printed in English: the rules describe moves only in English"
            hint = "give it `captions`, one for each panel"
            column.report.warning(block.span, "untranslated-example", message, hint)
        narrator, captions = Narrator(story), []
        for panel, run in zip(panels, runs, strict=True):
            moves = Scalar(narrator.prose(story.moves[panel.start : panel.stop]), block.span)
            captions.append(column.passage(moves, "caption", *_new_notes(block.notes, run)))
    pictures = [
        described(picture, captions[at].paragraph.text)
        for at, picture in enumerate(_pictures(block, runs, column) if all(runs) else ())
    ]
    return [panel_row(pictures, captions, block.span, column)]


def _find(block: WorkedExample, game: Game, column: Column) -> Example | None:
    """Returns the moves that were asked for, or else the first turn."""
    bots = [*game.bots, "random"]
    if block.bot and block.bot not in bots:
        message = f"there is no bot '{block.bot}'"
        raise fault(block.bot.span, "unknown-bot", message, suggest(block.bot, bots))
    seed, bot = block.seed, block.bot or game.default_bot
    if block.turns:
        found, cause = example_of_turns(game, seed, bot, block.turns), "the game ends too soon"
    else:
        found = example_of_moves(game, seed, bot, block.moves)
        cause = f"none of {MOST_GAMES} games starts with these moves"
    if found:
        return found
    found = example_of_turns(game, seed, bot, [1])
    message = f"{cause}, so this example {'shows the first turn' if found else 'is left out'}"
    hint = "try another `seed`, or ask for fewer turns or moves"
    replay = Run("replay", "KIT", purpose="to see the moves of a game")
    column.report.notice(block.span, "example-not-found", message, hint, replay)
    return found


def _new_notes(words: str | None, run: list[Scene]) -> list[str]:
    """Returns the scene's notes that contain these words and have changed during the run."""
    if not (run and words):
        return []
    return [f"\n{note}" for note in run[-1].notes if words in note and note not in run[0].notes]


def _pictures(block: WorkedExample, runs: list[list[Scene]], column: Column) -> list[Frame]:
    """Returns a picture for each panel. All show the same part of the board."""
    painter, width = ScenePainter(column.compositor, block.span), panel_width(len(runs), column)
    scenes = [scene for run in runs for scene in run]
    if block.area:
        view = painter.named_view(scenes[0], block.area)
    else:
        view = painter.close_view(scenes, width / block.height, _LEAST_VIEW)
    return [fitted(painter.picture(run, view), width, block.height, True) for run in runs]
