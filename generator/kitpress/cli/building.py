"""`kitpress build`, `check`, `deck` and `calibrate`."""

import gc
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from kitpress import bundled
from kitpress.cli import build_options, completion, options, playtest
from kitpress.cli.build_options import GroupedCommand, request_from
from kitpress.cli.console import counted, counter, diagnostics_json, show_diagnostics, show_json
from kitpress.cli.voice import TERMINAL
from kitpress.diagnostics import BadOptionError, Diagnostic, InputError, Option, Report, Run

if TYPE_CHECKING:
    from kitpress.building.jobs import Built
    from kitpress.building.request import BuildRequest
    from kitpress.layout import LayoutCache


@contextmanager
def _garbage_collection_paused() -> Iterator[None]:
    """A build keeps nearly all that it makes, so looking for garbage during one wastes time.

    This affects the whole process, so only a command that does nothing else may use it.
    """
    gc.disable()
    try:
        yield
    finally:
        # This makes every object old at once. Otherwise the next collection would visit them all.
        gc.freeze()
        gc.unfreeze()
        gc.enable()


@click.command(cls=GroupedCommand)
@click.argument("kits", nargs=-1, metavar="[KIT]...", shell_complete=completion.kits)
@build_options.out("DIR", "The folder to write into. Usually `output`.")
@click.option("--watch", is_flag=True, help="Build again each time that you save a file.")
@build_options.for_kits
def build(kits: tuple[str, ...], watch: bool, **typed: Any) -> None:
    """Check kits, then write everything to print. With no KIT, build all the bundled kits."""
    with _garbage_collection_paused():
        requests = [request_from(kit=kit, **typed) for kit in kits or bundled.kits()]
    if not watch:
        sys.exit(0 if _build(requests) else 1)

    from kitpress.kit import find_folder
    from kitpress.layout import LayoutCache
    from kitpress.source.watching import changes

    folders = [find_folder(request.kit).resolve() for request in requests]
    if (out := requests[0].destination.resolve()) in folders:
        raise click.UsageError("with --watch, --out cannot be the kit's own folder")
    cache = LayoutCache()
    with suppress(KeyboardInterrupt):
        files = filter(None, (*requests[0].deck_files, requests[0].sites))
        for _ in changes([*folders, *files], but=[out]):
            _build(requests, cache)
            gc.collect()  # before the message, because Python can lose a Ctrl-C during it
            click.echo("Waiting for you to save a file. Press Ctrl-C to stop.", err=True)


@_garbage_collection_paused()
def _build(requests: Sequence["BuildRequest"], cache: "LayoutCache | None" = None) -> bool:
    """Returns whether all were built."""
    from kitpress.building.jobs import build_all

    failed = False
    for request, built in build_all(requests, cache):
        show_diagnostics(built.diagnostics)
        if isinstance(built, InputError):
            language = f" in {request.language}" if request.language else ""
            click.echo(f"{request.kit} was not built{language}.", err=True)
            failed = True
            continue
        if request.sites:
            _show_sites(built, request)
            continue
        needed = _paper_needed(built.manifest["sheets"], request)
        click.echo(f"{built.pdf}: {needed}; {_use_of_parts(built)}")
        for (width, height), n in Counter(
            map(tuple, built.manifest.get("large_pages", ()))
        ).items():
            click.echo(f"  and at its end, {counted(n, 'large page')} of {width} × {height} mm")
        for name in ("reprint", "changes"):
            if (sheets := built.manifest.get(f"{name}_sheets")) is not None:
                click.echo(f"{built.folder / f'{name}.pdf'}: {_paper_needed(sheets, request)}")
    return not failed


def _use_of_parts(built: "Built") -> str:
    cut = built.manifest["sheets_to_cut"]
    whole = built.manifest["part_sheets"] - cut
    if not (cut or built.manifest["making_minutes"]):
        return f"{whole} to play on, with nothing to cut"
    return f"{cut} to cut up, and {whole} to use whole" if whole else f"{cut} to cut up"


def _show_sites(built: "Built", request: "BuildRequest") -> None:
    from kitpress.source.file_names import on_disk

    sites = built.manifest["sites"]
    for site in sites:
        files = " and ".join(site["print"])
        needed = f"{files}, {_paper_needed(site['sheets'], request)}" if files else "no change"
        click.echo(f"{built.folder / on_disk(site['folder'])}: {needed}")
    total = _paper_needed(built.manifest["sheets"], request)
    click.echo(f"{built.pdf}: {counted(len(sites), 'site')}, {total}")


@click.command()
@options.kit
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="sites.xlsx",
    help="The XLSX or CSV file to write. Usually `sites.xlsx`.",
)
def sites(kit: str, out: Path) -> None:
    """Write an empty sheet, to list the schools or sites that each get their own kit."""
    from kitpress.building.sites.sheet import write_blank_sheet
    from kitpress.kit import find_folder, load_kit

    write_blank_sheet(load_kit(find_folder(kit), Report()), out)
    build = TERMINAL.job(Run("build", kit, (Option("sites", out),)))
    click.echo(f"Give each site a row in {out}, then run {build}")


@click.command(cls=GroupedCommand)
@options.kit
@click.option("--deep", is_flag=True, help="Also play games, to see if the kit meets its targets.")
@options.jobs
@options.as_json
@build_options.for_kits
def check(as_json: bool, deep: bool, jobs: int, **typed: Any) -> None:
    """Run every check on a kit, and write nothing."""
    from kitpress.building.editions import editions_covered
    from kitpress.building.jobs import check

    request = request_from(**typed)
    with _garbage_collection_paused():
        found = check(request)
    results: dict[str, object] = {}
    if deep and not _has_errors(found):
        from kitpress.engine.pool import Pool
        from kitpress.playtest.targets import check_targets

        with counter("Games played") as progress, Pool(jobs, progress) as pool:
            verdicts, more = check_targets(request, pool)
        found = list(dict.fromkeys(found + more))
        results["targets"] = [verdict.as_json() for verdict in verdicts]
        if not as_json:
            playtest.show_verdicts(verdicts)
    show_diagnostics(found)
    if as_json:
        show_json({"diagnostics": diagnostics_json(found), **results})
    elif not _has_errors(found):
        click.echo(f"{request.kit} is ready to print.")
        for edition in editions_covered(request):
            click.echo(f"Its edition '{edition.variant}' is ready to print.")
    sys.exit(int(_has_errors(found)))


def _has_errors(diagnostics: list[Diagnostic]) -> bool:
    return any(found.severity == "error" for found in diagnostics)


@click.command(cls=GroupedCommand)
@click.argument(
    "questions", nargs=-1, required=True, metavar="FILES...", type=click.Path(readable=False)
)
@build_options.out("FILE.pdf", "The PDF of cards to write. Usually `deck.pdf`.")
@click.option(
    "--lang", "language", metavar="TAG", help="The language of the questions, such as id."
)
@click.option(
    "--words",
    metavar="FILE.po",
    type=click.Path(readable=False),
    help="Take headings and instructions from a kit's translation, such as my-kit/locales/tet.po.",
)
@click.option("--pack/--no-pack", default=None, help="Write an answer key and tests, or do not.")
@build_options.for_decks
@_garbage_collection_paused()
def deck(**typed: Any) -> None:
    """Turn files of questions into cards."""
    from kitpress.building.jobs import build

    request = request_from(**typed)
    with counter("Cards", request.count) as progress:
        built = build(request, progress)
    show_diagnostics(built.diagnostics)
    cards, sheets = built.manifest["cards"], built.manifest["sheets"]
    if cards:
        click.echo(f"{built.pdf}: {counted(cards, 'card')} on {_paper_needed(sheets, request)}")
    elif sheets:
        click.echo(f"{built.pdf}: a list of the cards to take out. There are none to put in.")
    else:
        click.echo("No card has changed, so there is nothing to print.")
    names = (name.split("/")[0] for name in (*built.manifest["files"], built.manifest_file.name))
    others = [name for name in dict.fromkeys(names) if name != f"{built.pdf.stem}.pdf"]
    click.echo(f"Also written: {', '.join(others)}")


def _paper_needed(sheets: int, request: "BuildRequest") -> str:
    sides = f", both sides, flipped on the {request.flip} edge" if request.two_sided else ""
    cost = "" if request.price is None else f", costing {request.cost(sheets)}"
    return f"{counted(sheets, f'{request.paper.name} sheet')}{sides}{cost}"


@click.command(cls=GroupedCommand)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="calibration.pdf",
    help="The PDF to write. Usually `calibration.pdf`.",
)
@click.option("--save", metavar="NAME", help="Save these settings, to use with --printer NAME.")
@build_options.printer
def calibrate(out: Path, save: str | None, **typed: Any) -> None:
    """Write a test sheet that shows how your printer scales, flips and shifts."""
    from kitpress.building.options import read_print_options
    from kitpress.building.printers import save_printer, write_calibration

    settings = read_print_options(**typed)
    try:
        write_calibration(settings, out)
    except ValueError as error:
        raise BadOptionError("paper", str(error)) from None
    click.echo(f"Print {out} on both sides of one sheet, at 100%, and follow the steps on it.")
    if save:
        click.echo(f"Saved in {save_printer(save, settings)}. Use --printer {save}.")
