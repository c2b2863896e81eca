"""Shows a game in the terminal."""

import shutil
import textwrap
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from kitpress.engine import Scene

_WIDEST = 100


def say(text: str, lead: str = "", fg: str | None = None, bold: bool | None = None) -> None:
    """Prints the text after the lead. Long lines are wrapped, and indented as far as the lead."""
    width = max(min(shutil.get_terminal_size().columns, _WIDEST) - 1, 30)
    indent = " " * len(lead)
    lines = textwrap.fill(
        text, width, initial_indent=lead, subsequent_indent=indent, break_on_hyphens=False
    )
    click.secho(lines, fg=fg, bold=bold)


def show_position(scene: "Scene | None", sketch: str) -> None:
    if sketch:
        click.echo(f"\n{sketch.rstrip()}")
    if scene and scene.notes:
        click.echo()
        for note in scene.notes:
            say(note, "  ", fg="cyan")
