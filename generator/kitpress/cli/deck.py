"""`kitpress deck`, and the options for questions that `build` and `check` share with it."""

import functools
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from kitpress.cli import options
from kitpress.cli.console import counted, counter, show_diagnostics
from kitpress.cli.printing import job_options, paper_needed
from kitpress.cli.questions import reading
from kitpress.diagnostics import BadValueError, Report, suggest

_CARDS = ("mini", "bridge", "standard", "poker", "tarot", "index", "jumbo", "large-print")
_FILE = click.Path(path_type=Path)


def _card(context: click.Context, option: click.Parameter, given: str | None) -> object:
    name = given and given.lower().replace(" ", "-").replace("largeprint", "large-print")
    name = "large-print" if name == "large" else name
    if name and name not in _CARDS and not name[0].isdigit():
        raise click.BadParameter(
            str(BadValueError(f"there is no card '{given}'", suggest(name, _CARDS)))
        )
    return name


_choices = options.together(
    click.option("--count", type=click.IntRange(min=1), help="How many cards, spread over topics."),
    click.option(
        "--topic", "topics", multiple=True, callback=options.listed, help="Only these topics."
    ),
    click.option(
        "--level", "levels", multiple=True, callback=options.listed, help="Only these levels."
    ),
    click.option("--seed", type=int, help="Another seed gives another pick, and another key."),
    click.option("--shuffle/--no-shuffle", default=True, help="Whether options change places."),
    click.option(
        "--answers",
        type=click.Choice(["face", "back", "key"]),
        help="Where they are printed.  [default: face]",
    ),
    click.option("--card", callback=_card, help=f"{', '.join(_CARDS)}, or 70x100mm."),
    click.option("--local", type=_FILE, help="A file of local facts."),
    click.option(
        "--exclude",
        multiple=True,
        type=_FILE,
        metavar="MANIFEST",
        help="Leave out this earlier deck's questions.",
    ),
    click.option(
        "--changed-since",
        "since",
        type=_FILE,
        metavar="MANIFEST",
        help="Print only the cards that differ from this deck's.",
    ),
    reading,
)
_REQUEST = (
    "files",
    "read_options",
    "count",
    "topics",
    "levels",
    "seed",
    "shuffle",
    "answers",
    "card",
    "local",
    "exclude",
    "since",
)


def question_choices(command: Callable[..., Any]) -> Callable[..., Any]:
    """Gathers them, with the command's `files`, into one argument: `request`."""

    @functools.wraps(command)
    def gathered(**given: Any) -> Any:
        from kitpress.quiz.deck_request import DeckRequest

        request = DeckRequest(**{name: given.pop(name) for name in _REQUEST})
        return command(request=request, **given)

    return _choices(gathered)


def in_kits(command: Callable[..., Any]) -> Callable[..., Any]:
    help = "Use these questions in place of the kit's."
    return click.option("--questions", "files", multiple=True, type=_FILE, help=help)(
        question_choices(command)
    )


@click.command()
@click.argument("files", nargs=-1, required=True, type=_FILE)
@click.option("--out", type=_FILE, default="deck.pdf", show_default=True, help="The PDF of cards.")
@options.language
@click.option(
    "--pack/--no-pack", default=None, help="Whether to write an answer key and tests too."
)
@job_options
@question_choices
def deck(request: Any, out: Path, language: str | None, pack: bool | None, printing: Any) -> None:
    """Turn files of questions into cards."""
    from kitpress.building.decks import DeckJob, write_deck

    if out.suffix.lower() != ".pdf":
        raise click.BadParameter("its name must end in .pdf", param_hint="--out")
    report = Report()
    job = DeckJob(request.read(report), printing, request.card, language, pack)
    with counter("Cards", request.count or len(job.options.questions or ())) as progress:
        made = write_deck(job, out, report, progress)
    show_diagnostics(made.diagnostics)
    cards, sheets = made.manifest["cards"], made.manifest["sheets"]
    if cards:
        click.echo(f"{out}: {counted(cards, 'card')} on {paper_needed(sheets, printing)}")
    else:
        click.echo("No card has changed, so there is nothing to print.")
    beside = dict.fromkeys(
        path.relative_to(out.parent).parts[0] for path in made.files if path != out
    )
    click.echo(f"Also written: {', '.join(beside)}")
