"""The commands. Each imports what it needs only when it runs, so that --help is instant."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from kitpress import bundled
from kitpress.cli import (
    authoring,
    completion,
    deck,
    languages,
    options,
    play,
    playtest,
    questions,
    replay,
    translate,
)
from kitpress.cli.console import counter, diagnostics_json, show_diagnostics, show_json
from kitpress.cli.printing import calibrate, job_options, paper_needed
from kitpress.cli.studio import studio
from kitpress.diagnostics import Diagnostic, InputError, Report


def _skip_needless_work() -> None:
    gc.set_threshold(50_000)  # nearly all that loading makes is kept, so look for garbage less
    atexit.register(gc.freeze)  # and not at all on the way out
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


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kitpress")
def main() -> None:
    """Turn YAML into checked, playtested print-and-play game kits.

    KIT is the name of a bundled kit, or the folder of your own.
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


@main.command()
@click.argument("kits", nargs=-1, metavar="[KIT]...", shell_complete=completion.kits)
@options.language
@options.fallback
@job_options
@options.changes
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="output",
    show_default=True,
    help="Where to write.",
)
@click.option("--watch", is_flag=True, help="Build again whenever a file is saved.")
@deck.in_kits
def build(kits: tuple[str, ...], out: Path, watch: bool, request: Any, **given: Any) -> None:
    """Check kits, then write everything to print. With no KIT, all the bundled ones."""
    from kitpress.kit import find_folder
    from kitpress.source.watching import changes

    kits = kits or tuple(bundled.kits())
    if not watch:
        sys.exit(0 if _build(kits, out, request, **given) else 1)
    folders = [find_folder(kit).resolve() for kit in kits]
    if out.resolve() in folders:
        raise click.UsageError("with --watch, --out cannot be the kit's own folder")
    with suppress(KeyboardInterrupt):
        for _ in changes([*folders, *request.paths], but=[out.resolve()]):
            try:
                _build(kits, out, request, **given)
            except InputError as error:
                show_diagnostics(error.diagnostics)
            click.echo("Waiting for a file to be saved. Ctrl-C stops.", err=True)


def _build(kits: tuple[str, ...], out: Path, request: Any, printing: Any, **given: Any) -> bool:
    """Whether all were built."""
    from kitpress import building
    from kitpress.building.editions import build_all

    reading = Report()
    questions = request.read(reading)
    show_diagnostics(reading)
    failed = False
    choices = [building.KitChoice(kit, deck=questions, **given) for kit in kits]
    for choice, built in build_all(choices, out, printing):
        if isinstance(built, InputError):
            show_diagnostics(built.diagnostics)
            click.echo(
                f"{choice.kit} was not built{f' in {choice.language}' * bool(choice.language)}.",
                err=True,
            )
            failed = True
            continue
        show_diagnostics(built.diagnostics)
        sheets, parts = built.manifest["sheets"], built.manifest["part_sheets"]
        click.echo(
            f"{built.folder / 'kit.pdf'}: {paper_needed(sheets, printing)}; {parts} to cut up"
        )
        if sheets := built.manifest.get("reprint_sheets"):
            click.echo(f"{built.folder / 'reprint.pdf'}: {paper_needed(sheets, printing)}")
    return not failed


@main.command()
@options.kit
@options.language
@options.fallback
@job_options
@options.changes
@click.option("--deep", is_flag=True, help="Also play until each target is clearly met or missed.")
@options.jobs
@options.as_json
@deck.in_kits
def check(
    kit: str, as_json: bool, deep: bool, jobs: int, printing: Any, request: Any, **given: Any
) -> None:
    """Run every check on a kit, and write nothing."""
    from kitpress import building
    from kitpress.engine.pool import Pool
    from kitpress.playtest.targets import check_targets

    report = Report()
    with report.gathering():
        choice = building.KitChoice(kit, deck=request.read(report), **given)
        report.extend(building.check(choice, printing))
    found = list(report)
    results: dict[str, object] = {}
    if deep and not _has_errors(found):
        with counter("Games played") as progress, Pool(jobs, progress) as pool:
            verdicts, more = check_targets(choice, pool)
        found = list(dict.fromkeys(found + more))
        results["targets"] = [verdict.as_json() for verdict in verdicts]
        if not as_json:
            playtest.show_verdicts(verdicts)
    show_diagnostics(found)
    if as_json:
        show_json({"diagnostics": diagnostics_json(found), **results})
    elif not _has_errors(found):
        click.echo(f"{kit} is ready to print.")
    sys.exit(int(_has_errors(found)))


def _has_errors(found: list[Diagnostic]) -> bool:
    return any(one.severity == "error" for one in found)


main.add_command(playtest.simulate)
main.add_command(playtest.tune)
main.add_command(replay.replay)
main.add_command(play.play)
main.add_command(deck.deck)
main.add_command(questions.questions)
main.add_command(translate.translate)
main.add_command(calibrate)
main.add_command(languages.fonts)
main.add_command(studio)
main.add_command(authoring.new)
main.add_command(authoring.schema)
main.add_command(completion.completion)
