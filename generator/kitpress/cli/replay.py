"""`kitpress replay`: shows one game move by move."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from kitpress.cli import options
from kitpress.cli.console import show_diagnostics
from kitpress.cli.table import say, show_position

if TYPE_CHECKING:
    from kitpress.engine.story import Story

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@options.kit
@click.argument("file", required=False, type=_FILE)
@click.option("--seed", type=int, default=0, show_default=True, help="The simulation's seed.")
@click.option(
    "--game",
    type=click.IntRange(min=1),
    default=1,
    show_default=True,
    help="Which game of it.",
)
@click.option("--bot", help="Who played it.  [default: the game's default bot]")
@click.option("--step", is_flag=True, help="Show the board, and wait for Enter after each turn.")
@click.option("--save", type=_FILE, help="Write the game to this file.")
@click.option("--story", type=_FILE, metavar="FILE.pdf", help="Print it as an illustrated story.")
@options.paper
@options.changes
def replay(
    kit: str,
    file: Path | None,
    seed: int,
    game: int,
    bot: str | None,
    step: bool,
    save: Path | None,
    story: Path | None,
    paper: Any,
    **changes: Any,
) -> None:
    """Show a saved game, or one game of a simulation, and check every move."""
    from kitpress.building.plugins import open_game
    from kitpress.building.request import KitChoice
    from kitpress.engine.simulation import Match
    from kitpress.impose import SheetSetup
    from kitpress.playtest import stories

    source = click.get_current_context().get_parameter_source
    if file and any(source(name) != ParameterSource.DEFAULT for name in ("seed", "game", "bot")):
        raise click.UsageError("Name a saved FILE, or a simulated game, but not both.")
    if story and story.suffix.lower() != ".pdf":
        raise click.BadParameter("the name must end in .pdf", param_hint="--story")
    choice = KitChoice(kit, **changes)
    if file:
        replayed = stories.replay_file(choice, file)
    else:
        replayed = stories.replay_match(*open_game(choice), Match(bot, seed), game, choice.settings)
    if save:  # first, because the user may stop before the last move is shown
        replayed.save(save)
    if story:
        replayed.print_story(story, SheetSetup(paper))
    say(replayed.about)
    _show_moves(replayed.story, step)
    for path in filter(None, (save, story)):
        click.echo(f"Wrote {path}")
    if replayed.failure:
        show_diagnostics([replayed.failure])
        sys.exit(1)


def _show_moves(story: "Story", step: bool) -> None:
    from kitpress.engine.narrator import Narrator, verdict

    positions = story.positions() if step else []
    first = next((turn for turn in story.turns() if story.moves[turn.start].turn), None)
    for turn in story.turns():
        number = story.moves[turn.start].turn
        if turn == first and not step:  # the moves name places on this board
            show_position(*story.positions(turn)[0])
        click.secho(f"\nTurn {number}" if number else "\nSet-up", bold=True)
        for at in turn:
            faulty = at + 1 == story.fault_move
            mark = "  <-- the game went wrong here" if faulty else ""
            say(story.moves[at].sentence + mark, f"{at + 1:>5}  ", fg="red" if faulty else None)
            for sentence in story.moves[at].commentary.sentences:
                say(sentence, " " * 7, fg="yellow")
        if step:
            show_position(*positions[turn.stop])
            if turn.stop < len(story.moves) and not _go_on():
                return
    if story.outcome:
        result = verdict(story.outcome, story.game.cooperative, Narrator(story).names)
        click.secho(f"\n{result}", bold=True)
    elif not story.fault:
        click.echo("\nThe game is not over. To go on: kitpress play KIT --resume FILE")


def _go_on() -> bool:
    try:
        typed = click.prompt("Enter for the next turn, or q to stop", "", show_default=False)
    except click.Abort:
        click.echo()
        return False
    return typed.strip().lower() not in ("q", "quit")
