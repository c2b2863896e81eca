"""Options that several commands share."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import click

from kitpress.choices import PAPER_NAMES, Paper, paper_named
from kitpress.cli import completion

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _paper(context: click.Context, option: click.Parameter, name: str | None) -> Paper | None:
    try:
        return None if name is None else paper_named(name)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _settings(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> object:
    for setting in given:
        if "=" not in setting:
            raise click.BadParameter(f"write '{setting}' as PATH=VALUE, like numbers.days=25")
    return given


def together(*options: Callable[[_Command], _Command]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


kit = click.argument("kit", shell_complete=completion.kits)

as_json = click.option(
    "--json", "as_json", is_flag=True, help="Print the result as JSON, for other programs."
)

seed = click.option(
    "--seed",
    type=int,
    default=0,
    show_default=True,
    help="The same number gives the same dice rolls and cards.",
)

jobs = click.option(
    "--jobs",
    type=click.IntRange(1, 61),
    default=1,
    show_default=True,
    help="How many processor cores to use.",
)

language = click.option(
    "--lang",
    "language",
    metavar="TAG",
    shell_complete=completion.languages,
    help="The language, such as id. id+en gives cards in two languages, and all builds each one.",
)

fallback = click.option(
    "--fallback", is_flag=True, help="Where a translation is missing, print the original text."
)

variant = click.option("--variant", metavar="NAME", help="Use one of the kit's variants.")

changes = together(
    variant,
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="PATH=VALUE",
        callback=_settings,
        help="Change one value for this run, like numbers.days=25.",
    ),
)

PAPER_HELP = f"{', '.join(PAPER_NAMES)}, or a size such as 210x330mm. a4 is the default."

_paper_option = partial(
    click.option,
    "--paper",
    metavar="SIZE",
    callback=_paper,
    shell_complete=completion.one_of(PAPER_NAMES),
    help=PAPER_HELP,
)
paper = _paper_option(default="a4")
optional_paper = _paper_option()  # for a command that does not always print
