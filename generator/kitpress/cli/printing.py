"""The options for printing, and `kitpress calibrate`."""

import functools
import re
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from typing import Any

import click

from kitpress.cli import options
from kitpress.cli.console import counted
from kitpress.diagnostics import fault
from kitpress.geometry import Point, parse_length

_MOST_OFFSET = 20.0


def _length(context: click.Context, option: click.Parameter, text: str) -> float:
    try:
        length = parse_length(text)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    if not 0 <= length <= 50:
        raise click.BadParameter("give from 0 to 50 mm")
    return length


def _offset(context: click.Context, option: click.Parameter, text: str) -> Point:
    try:
        x, y = (
            parse_length(part.strip().lstrip("+").replace("−", "-")) for part in text.split(",")
        )
    except ValueError:
        raise click.BadParameter("write it as X,Y in millimetres, like 2,-1.5") from None
    if max(abs(x), abs(y)) > _MOST_OFFSET:
        raise click.BadParameter(f"no printer is more than {_MOST_OFFSET:g} mm out")
    return Point(x, y)


def _price(context: click.Context, option: click.Parameter, text: str | None) -> Decimal | None:
    # 1.500 is one and a half in some countries, and fifteen hundred in others.
    if text and (
        not re.fullmatch(r"\d{1,9}(\.\d{1,4})?", text) or re.fullmatch(r"[1-9]\d*\.\d{3}", text)
    ):
        raise click.BadParameter("write it as 0.05 or 1500, with no sign for thousands or currency")
    return Decimal(text) if text else None


def _printers() -> Path:
    return Path(click.get_app_dir("kitpress")) / "printers"


def _use_printer(context: click.Context, option: click.Parameter, name: str | None) -> None:
    """Its settings become the defaults, so that an option on the command line still wins."""
    if not name:
        return
    from kitpress.building.printing.printers import read_printer

    settings = read_printer(name, _printers())
    for other in context.command.params:
        if value := settings.get(other.name or ""):
            try:
                other.process_value(context, str(value))
            except click.BadParameter as error:
                raise fault(value.span, "bad-value", error.message, "change this line") from None
    context.default_map = {key: str(value) for key, value in settings.items()}


def _flag(name: str, help: str) -> Callable[..., Any]:
    return click.option(name, is_flag=True, help=help)


def _choice(name: str, choices: list[str], help: str) -> Callable[..., Any]:
    return click.option(
        name, type=click.Choice(choices), default=choices[0], show_default=True, help=help
    )


_printer = options.together(
    click.option(
        "--printer",
        metavar="NAME",
        is_eager=True,
        expose_value=False,
        callback=_use_printer,
        help="Settings saved by `calibrate`.",
    ),
    options.paper,
    click.option(
        "--margin",
        default="6.35mm",
        show_default=True,
        callback=_length,
        help="The edge that the printer cannot reach.",
    ),
    _choice(
        "--layout", ["single", "duplex", "fold"], "One side; both sides; or every back folded over."
    ),
    _choice("--flip", ["long", "short"], "The edge on which the printer turns the paper."),
    click.option(
        "--back-offset",
        default="0,0",
        metavar="X,Y",
        callback=_offset,
        help="Moves the backs, in mm.",
    ),
    _choice("--ink", ["colour", "grey", "low"], "low is line art, for a photocopier."),
)
_job = options.together(
    _flag("--split", "Two-sided, with fronts and backs also as separate files."),
    click.option(
        "--copies",
        type=click.IntRange(1, 1000),
        default=1,
        help="This many kits, with a packing list.",
    ),
    click.option("--price", callback=_price, help="Of one sheet, to work out the cost."),
    click.option(
        "--only",
        multiple=True,
        callback=options.listed,
        metavar="PART",
        help="Reprint a component, or a component/piece.",
    ),
    click.option(
        "--scale",
        type=click.FloatRange(1, 20),
        default=1.0,
        help="Enlarge the board and its pieces.",
    ),
    _flag("--banner", "A board on one large page, not in tiles."),
    _flag("--booklet", "The documents also as folded booklets."),
    _flag("--large-print", "The documents also in large print."),
    _flag("--shop", "Also files for a print shop."),
    click.option(
        "--bleed", default="3mm", show_default=True, callback=_length, help="With --shop."
    ),
    _flag("--cmyk", "With --shop."),
    click.option(
        "--dpi",
        type=click.IntRange(0, 1200),
        default=300,
        show_default=True,
        help="With --shop; 0 for no PNGs.",
    ),
    _flag("--cut-files", "Also an SVG of each sheet's cuts and folds."),
    _flag("--zip", "Also everything in one zip."),
)
# Options that would do nothing without another.
_NEEDS = {"bleed": "shop", "cmyk": "shop", "dpi": "shop"}


def _print_job(given: dict[str, Any]) -> Any:
    """Takes its options out of those given."""
    from dataclasses import fields

    from kitpress.building.printing.job import PrintJob

    context = click.get_current_context()

    def typed(name: str) -> bool:
        return context.get_parameter_source(name) == click.core.ParameterSource.COMMANDLINE

    own = {field.name: given.pop(field.name) for field in fields(PrintJob) if field.name in given}
    if own.get("split") and not typed("layout"):
        own["layout"] = "duplex"
    for name, needed in _NEEDS.items():
        if typed(name) and not own.get(needed):
            raise click.UsageError(f"--{name} works only with --{needed}")
    if "split" in own and own["layout"] != "duplex":
        for name in ("split", *(() if own["booklet"] else ("flip", "back_offset"))):
            if typed(name):
                raise click.UsageError(
                    f"--{name.replace('_', '-')} works only with --layout duplex"
                )
    try:
        return PrintJob(**own)
    except ValueError as error:
        raise click.UsageError(str(error)) from None


def job_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gathers them into one argument: `printing`."""

    @functools.wraps(command)
    def gathered(**given: Any) -> Any:
        job = _print_job(given)
        return command(printing=job, **given)

    decorated: Callable[..., Any] = _printer(_job(gathered))
    return decorated


def paper_needed(sheets: int, job: Any) -> str:
    sides = f", both sides, flipped on the {job.flip} edge" if job.two_sided else ""
    cost = "" if job.price is None else f", costing {job.cost(sheets)}"
    return f"{counted(sheets, f'{job.paper.name} sheet')}{sides}{cost}"


@click.command()
@_printer
@click.option(
    "--out", type=click.Path(path_type=Path), default="calibration.pdf", show_default=True
)
@click.option("--save", metavar="NAME", help="Keep these settings, for --printer NAME.")
def calibrate(out: Path, save: str | None, **given: Any) -> None:
    """Write a two-sided sheet that shows how your printer scales, flips and shifts."""
    from kitpress.building.printing.calibration import write_calibration
    from kitpress.building.printing.printers import save_printer

    job = _print_job(given)
    try:
        write_calibration(job, out)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    click.echo(f"Print {out} on both sides of one sheet, at 100%, and follow the steps on it.")
    if save:
        settings = {"paper": job.paper.name, "margin": f"{job.margin:g}mm", "layout": job.layout}
        settings |= {
            "flip": job.flip,
            "back_offset": "{:g},{:g}".format(*job.back_offset),
            "ink": job.ink,
        }
        click.echo(f"Saved in {save_printer(save, _printers(), settings)}. Use --printer {save}.")
