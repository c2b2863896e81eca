"""The commands. Each imports what it needs only when it runs, so that --help is instant."""

import atexit
import gc
import io
import os
import sys
from dataclasses import asdict
from typing import Any

import click

from kitpress.cli import (
    authoring,
    building,
    completion,
    languages,
    options,
    pictures,
    play,
    playtest,
    questions,
    replay,
    results,
    review,
    translate,
)
from kitpress.cli.console import show_diagnostics, show_json
from kitpress.cli.studio import studio
from kitpress.cli.voice import TERMINAL, flag
from kitpress.diagnostics import BadOptionError, InputError


def _skip_needless_work() -> None:
    gc.set_threshold(50_000)  # most objects stay in use, so collect garbage less often
    atexit.register(gc.freeze)  # and skip the collection at exit
    # Otherwise pydantic opens every installed package in search of plugins.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        _skip_needless_work()
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # an old console cannot show every script
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(context)
        except InputError as error:
            show_diagnostics(error.diagnostics)
            context.exit(1)
        except BadOptionError as error:
            raise click.BadParameter(
                error.in_voice(TERMINAL), param_hint=flag(error.option)
            ) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kitpress")
def main() -> None:
    """Turn YAML into checked, playtested print-and-play game kits.

    KIT is the name of a bundled kit, or the folder of your own kit.
    """


@main.command("list")
@options.as_json
def list_command(as_json: bool) -> None:
    """Show the bundled kits and their languages."""
    from kitpress.translation.status import list_kits

    kits = list_kits()
    if as_json:
        show_json({"kits": [asdict(kit) for kit in kits]})
        return
    for kit in kits:
        click.echo(f"{click.style(kit.id, bold=True)}: {kit.title}")
        languages = (f"{tag} ({share:.0%})" for tag, share in kit.languages.items())
        click.echo(f"  languages: {', '.join(languages)}")
        if kit.variants:
            click.echo(f"  variants:  {', '.join(kit.variants)}")


main.add_command(building.build)
main.add_command(building.check)
main.add_command(playtest.simulate)
main.add_command(playtest.tune)
main.add_command(replay.replay)
main.add_command(play.play)
main.add_command(building.deck)
main.add_command(questions.questions)
main.add_command(results.results)
main.add_command(translate.translate)
main.add_command(review.review)
main.add_command(building.sites)
main.add_command(building.calibrate)
main.add_command(languages.fonts)
main.add_command(pictures.pictures)
main.add_command(studio)
main.add_command(authoring.new)
main.add_command(authoring.schema)
main.add_command(completion.completion)
