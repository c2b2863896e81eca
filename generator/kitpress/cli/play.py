"""`kitpress play`: a game in the terminal, against or with bots."""

import random
from pathlib import Path
from typing import Any

import click

from kitpress.cli import options

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@options.kit
@click.option(
    "--seats",
    metavar="WHO,WHO",
    help="Who plays each seat: you, or a bot.  [default: you first, then the default bot]",
)
@click.option("--seed", type=int, help="The same seed gives the same luck.  [default: a new one]")
@click.option("--resume", type=_FILE, help="Go on with a saved game.")
@click.option("--save", type=_FILE, help="Save the game in this file after every move.")
@options.changes
def play(
    kit: str,
    seats: str | None,
    seed: int | None,
    resume: Path | None,
    save: Path | None,
    **changes: Any,
) -> None:
    """Play a kit in the terminal, to learn it before you print it."""
    from kitpress.building.request import KitChoice
    from kitpress.cli.host import Host
    from kitpress.playtest import stories

    choice = KitChoice(kit, **changes)
    if resume and seed is not None:
        raise click.UsageError("A saved game keeps its own seed: leave out --seed.")
    if resume:
        game = stories.resume(choice, resume, seats, save)
    else:
        seed = random.randrange(1_000_000) if seed is None else seed
        game = stories.begin(choice, seats, seed, save)
    Host(game, kit, keeping=bool(resume or save)).run()
