"""Options that several commands share."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import click

from kitpress.cli import completion

if TYPE_CHECKING:
    from kitpress.impose import Paper

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _paper(context: click.Context, option: click.Parameter, name: str) -> "Paper":
    from kitpress.impose import paper_named

    try:
        return paper_named(name)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


def _settings(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> object:
    for setting in given:
        if "=" not in setting:
            raise click.BadParameter(f"write '{setting}' as PATH=VALUE, like numbers.days=25")
    return given


def listed(context: click.Context, option: click.Parameter, given: tuple[str, ...]) -> object:
    """An option that may be repeated, or hold several names with commas between."""
    return tuple(name.strip() for names in given for name in names.split(",") if name.strip())


def together(*options: Callable[[_Command], _Command]) -> Callable[[_Command], _Command]:
    def decorate(command: _Command) -> _Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


kit = click.argument("kit", shell_complete=completion.kits)

as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON value.")

seed = click.option(
    "--seed", type=int, default=0, show_default=True, help="The same seed gives the same luck."
)

jobs = click.option(
    "--jobs", type=click.IntRange(1, 61), default=1, show_default=True, help="Processes to play in."
)

language = click.option(
    "--lang",
    "language",
    metavar="TAG",
    shell_complete=completion.languages,
    help="Such as id. For build also all, or id+en for bilingual cards.",
)

fallback = click.option(
    "--fallback", is_flag=True, help="Print the source text where a translation is lacking."
)

changes = together(
    click.option("--variant", metavar="NAME", help="One of the kit's variants."),
    click.option(
        "--set",
        "settings",
        multiple=True,
        metavar="PATH=VALUE",
        callback=_settings,
        help="Change one value for this run, like numbers.days=25.",
    ),
)

paper = click.option(
    "--paper",
    default="a4",
    show_default=True,
    callback=_paper,
    shell_complete=completion.papers,
    help="a5, a4, a3, letter, legal, tabloid, f4, long-bond, or 210x330mm.",
)
