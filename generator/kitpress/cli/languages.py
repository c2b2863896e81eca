"""`kitpress fonts`."""

import sys

import click

from kitpress.cli import options
from kitpress.cli.console import show_json
from kitpress.cli.font_steps import steps_to_get
from kitpress.diagnostics import GetFont


@click.command()
@click.argument("kit", required=False)
@click.option("--lang", "language", required=True, metavar="TAG", help="Language, such as id.")
@options.as_json
def fonts(kit: str | None, language: str, as_json: bool) -> None:
    """Show which fonts a language is printed in, or how to get the font that it needs."""
    from kitpress.text.wanted_fonts import NOT_NASTALIQ
    from kitpress.translation.fonts import fonts_for

    found = fonts_for(language, kit)
    if as_json:
        show_json(found._asdict())
    elif found.missing:
        click.echo(f"No font here has these letters: {found.missing[:30]}")
        click.echo(steps_to_get(found.font_to_get() or GetFont(found.missing[:30])))
    else:
        for use, names in found.fonts.items():
            click.echo(f"{found.language}, {use}: {', '.join(names)}")
        click.echo(f"Tried with: {found.sample}")
        if font := found.font_to_get():
            click.echo(f"{NOT_NASTALIQ}.\n{steps_to_get(font)}")
    sys.exit(int(bool(found.missing)))
