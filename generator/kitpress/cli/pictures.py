"""`kitpress pictures`."""

from dataclasses import asdict

import click

from kitpress.cli import options
from kitpress.cli.console import show_json


@click.command()
@click.argument("word", default="")
@options.as_json
def pictures(word: str, as_json: bool) -> None:
    """List the pictures that any kit can use, or those about WORD."""
    from kitpress.source.library import search_library

    found = search_library(word)
    if as_json:
        show_json({"pictures": [asdict(picture) for picture in found]})
    elif not found:
        click.echo(f"No picture is about '{word}'. Try another English word, or leave it out.")
    else:
        width = max(len(picture.name) for picture in found)
        for picture in found:
            click.echo(f"{picture.name:{width}}  {picture.title}")
        click.echo(f"\nTo use one, write its name. For example: picture: {found[0].name}")
