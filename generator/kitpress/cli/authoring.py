"""`kitpress new` and `kitpress schema`."""

from pathlib import Path

import click

from kitpress.cli import completion
from kitpress.cli.console import show_json


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option(
    "--starter",
    type=click.Choice(["quiz", "cards", "board"]),
    help="The kind of game. Usually quiz.",
)
@click.option(
    "--from",
    "source",
    metavar="KIT",
    shell_complete=completion.kits,
    help="Start from a copy of this kit.",
)
def new(folder: Path, starter: str | None, source: str | None) -> None:
    """Make a kit of your own in DIR, from a starter or as an editable copy."""
    from kitpress import bundled
    from kitpress.building.new_kit import copy_kit, start_kit

    if starter and source:
        raise click.UsageError("give --starter or --from, not both")
    if source and (source not in bundled.starters() or Path(source).exists()):
        copy_kit(source, folder)
    else:
        start_kit(starter or source or "quiz", folder)
    click.echo(f"Edit {folder / 'kit.yaml'}, then run: kitpress build {_quoted(folder)}")


def _quoted(path: Path) -> str:
    return f'"{path}"' if " " in str(path) else str(path)


@click.command()
@click.argument(
    "kind", type=click.Choice(["kit", "template", "questions", "locale"]), default="kit"
)
def schema(kind: str) -> None:
    """Print the JSON Schema of a kind of YAML file, for an editor."""
    from kitpress.building.json_schemas import json_schema

    show_json(json_schema(kind))
