"""`kitpress fonts` and `kitpress translate proof`."""

import sys
from pathlib import Path
from typing import Any

import click

from kitpress.cli import options
from kitpress.cli.console import counted, show_json

_language = click.option(
    "--lang", "language", required=True, metavar="TAG", help="Language, such as id."
)


@click.command()
@click.argument("kit", required=False)
@_language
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


@click.command()
@options.kit
@_language
@options.paper
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    help="The PDF to write. [default: <kit>-<language>-proof.pdf]",
)
def proof(kit: str, language: str, paper: Any, out: Path | None) -> None:
    """Write a PDF with source and translation side by side, and the problems marked."""
    from kitpress.building.request import KitChoice, PrintOptions
    from kitpress.translation.proof import write_proof

    out = out or Path(f"{Path(kit).resolve().name}-{language}-proof.pdf")
    problems = write_proof(KitChoice(kit, language=language), PrintOptions(paper=paper), out)
    click.echo(f"{out}: {counted(problems, 'text')} with problems")
