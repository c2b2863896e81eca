"""`kitpress new` and `kitpress schema`."""

import sys
from pathlib import Path

import click

from kitpress.cli import completion
from kitpress.cli.console import show_diagnostics, show_json

_FROM_A_SHEET = ("race", "bingo", "memory", "sorting")


@click.command()
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.option(
    "--starter",
    type=click.Choice(["quiz", "cards", "board", *_FROM_A_SHEET]),
    help="The kind of game. Usually quiz.",
)
@click.option(
    "--from",
    "source",
    metavar="KIT",
    shell_complete=completion.kits,
    help="Start from a copy of this kit.",
)
@click.option(
    "--rows",
    "sheet",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Make the game from this spreadsheet of messages: XLSX, ODS or CSV.",
)
def new(folder: Path, starter: str | None, source: str | None, sheet: Path | None) -> None:
    """Make a kit of your own in DIR, from a starter or as an editable copy."""
    from kitpress import bundled
    from kitpress.building.new_kit import copy_kit, start_kit

    if starter and source:
        raise click.UsageError("give --starter or --from, not both")
    if sheet and starter not in _FROM_A_SHEET:
        raise click.UsageError(f"--rows needs --starter with one of: {', '.join(_FROM_A_SHEET)}")
    out = ""
    if source and (source not in bundled.starters() or Path(source).exists()):
        copy_kit(source, folder)
        out = f" --out {_quoted(folder / 'output')}"
        click.echo("The copy keeps the original's id. Build it with --out, to keep the two apart.")
    else:
        found = start_kit(starter or source or "quiz", folder, sheet)
        show_diagnostics(found)
        if sheet:
            copy = next(folder.glob(f"*{sheet.suffix.lower()}"))
            click.echo(f"Your messages are now in {copy}. Make any changes to them there.")
        if any(one.severity == "error" for one in found):
            click.echo(f"Fix the errors above, then run: kitpress build {_quoted(folder)}")
            sys.exit(1)
    click.echo(f"Edit {folder / 'kit.yaml'}, then run: kitpress build {_quoted(folder)}{out}")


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
