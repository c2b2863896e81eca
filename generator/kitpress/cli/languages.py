"""`kitpress fonts`."""

import sys

import click

from kitpress.cli import options
from kitpress.cli.console import show_json


@click.command()
@click.argument("kit", required=False)
@click.option("--lang", "language", required=True, metavar="TAG", help="Language, such as id.")
@options.as_json
def fonts(kit: str | None, language: str, as_json: bool) -> None:
    """Show which fonts a language is printed in, or which font to install."""
    from kitpress.translation.fonts import fonts_for

    found = fonts_for(language, kit)
    if as_json:
        show_json(found._asdict())
    elif found.missing:
        click.echo(f"No font here has these letters: {found.missing[:30]}")
        click.echo(f"Install {found.wanted}, or put its file in the kit's folder 'fonts'.")
        click.echo("On Debian or Ubuntu, try the packages fonts-noto-core and fonts-noto-cjk.")
    else:
        for use, names in found.fonts.items():
            click.echo(f"{found.language}, {use}: {', '.join(names)}")
        click.echo(f"Tried with: {found.sample}")
    sys.exit(int(bool(found.missing)))
