"""The flags of `build`, `check`, `deck` and `calibrate`, in groups for --help.

Their values stay text here, and `building.options` reads them. One that was not typed is None.
"""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any

import click

from kitpress.choices import PAPER_NAMES, QUESTION_CARDS, AnswerPlace, Flip, Ink, Layout
from kitpress.cli import completion, options
from kitpress.cli.questions import READING

if TYPE_CHECKING:
    from kitpress.building.request import BuildRequest

_Decorator = Callable[[Any], Any]


class GroupedCommand(click.Command):
    """Lists its options under headings."""

    def format_options(self, context: click.Context, formatter: click.HelpFormatter) -> None:
        headings = getattr(self.callback, "headings", {})
        groups: dict[str, list[tuple[str, str]]] = {}
        for option in self.get_params(context):
            if isinstance(option, click.Option) and (record := option.get_help_record(context)):
                groups.setdefault(headings.get(option.name, "Options"), []).append(record)
        for heading, records in groups.items():
            with formatter.section(heading):
                formatter.write_dl(records)


def _group(heading: str, *members: _Decorator) -> _Decorator:
    def decorate(command: Any) -> Any:
        earlier = len(getattr(command, "__click_params__", ()))
        command = options.together(*members)(command)
        added = {option.name: heading for option in command.__click_params__[earlier:]}
        command.headings = getattr(command, "headings", {}) | added
        return command

    return decorate


def _flag(name: str, help: str) -> _Decorator:
    return click.option(name, is_flag=True, help=help)


def _value(name: str, metavar: str, help: str, *more: str, **settings: Any) -> _Decorator:
    return click.option(name, *more, metavar=metavar, help=help, **settings)


def _file(name: str, metavar: str, help: str, **settings: Any) -> _Decorator:
    return _value(name, metavar, help, type=click.Path(readable=False), **settings)


def _one_of(name: str, choices: Iterable[str], help: str) -> _Decorator:
    names = list(map(str, choices))
    return _value(name, f"[{'|'.join(names)}]", help, shell_complete=completion.one_of(names))


def out(metavar: str, help: str) -> _Decorator:
    return _file("--out", metavar, help)


kit = _group("The kit", options.language, options.fallback, options.changes)

printer = _group(
    "Paper and printer",
    _value("--printer", "NAME", "Use the settings that `kitpress calibrate --save NAME` saved."),
    _value("--paper", "SIZE", options.PAPER_HELP, shell_complete=completion.one_of(PAPER_NAMES)),
    _value("--margin", "MM", "The edge of the paper that the printer cannot reach. Usually 6.35."),
    _one_of(
        "--layout",
        Layout,
        "single (the default) prints on one side. duplex prints on both sides. "
        "fold puts each back beside its front, to fold and glue.",
    ),
    _one_of("--flip", Flip, "The edge on which the printer turns the paper over. Usually long."),
    _value("--back-offset", "X,Y", "Move the backs right and down by this many millimetres."),
    _one_of("--ink", Ink, "colour is the default. low prints only lines, for a photocopier."),
)

amount = _group(
    "How much to print",
    _value("--copies", "N", "Print this many sets, with a packing list."),
    _value("--price", "NUMBER", "The price of one sheet. kitpress then works out the cost."),
    _value(
        "--only",
        "PART",
        "Print a lost part again: a component, component/piece, or component/piece=3.",
        multiple=True,
    ),
    _value("--scale", "N", "Make the board and its pieces this many times larger, up to 20."),
    _flag("--banner", "Print a large board on one large page, not on several sheets."),
)

extras = _group(
    "Extra files",
    _flag("--split", "Put fronts and backs in two files, to turn the paper over by hand."),
    _flag("--booklet", "Also write the documents as booklets to fold."),
    _flag("--large-print", "Also write the documents in large print."),
    _flag("--cut-files", "Also write each sheet's cuts and folds as SVG, for a cutting machine."),
    _flag("--zip", "Also put all the files in one zip file."),
    _flag("--shop", "Also write files for a print shop."),
    _value("--bleed", "MM", "How far colours go past the cut. Usually 3. Needs --shop."),
    _flag("--cmyk", "Convert colours to CMYK in the files for a print shop. Needs --shop."),
    _value("--dpi", "N", "The resolution of the PNG files: usually 300, 0 for none. Needs --shop."),
)

_PICKING = (
    _value("--count", "N", "Print this many question cards, taken from all topics."),
    _value("--topic", "NAMES", "Use only questions on these topics.", "topics", multiple=True),
    _value("--level", "NAMES", "Use only questions of these levels.", "levels", multiple=True),
    _flag("--pictures-only", "Use only questions whose options are pictures."),
    _value("--test-questions", "IDS", "Ask these questions in the tests.", multiple=True),
    _value("--seed", "N", "Another number picks other questions, and gives another answer key."),
    click.option("--shuffle/--no-shuffle", default=True, help="Mix up the options, or do not."),
    _one_of("--answers", AnswerPlace, "Where the right answer is printed. face is the default."),
    _value(
        "--card",
        "SIZE",
        f"{', '.join(QUESTION_CARDS)}, or a size such as 70x100mm.",
        shell_complete=completion.one_of(QUESTION_CARDS),
    ),
    _file("--local", "FILE", "A file of local facts, such as the emergency number."),
    _file("--exclude", "MANIFEST", "Leave out the questions of an earlier deck.", multiple=True),
    _file("--changed-since", "MANIFEST", "Print only cards that differ from an earlier deck."),
)
_OWN_QUESTIONS = _file("--questions", "FILE", "Use these questions, not the kit's.", multiple=True)
_FILL = _flag("--fill", "Fill the rest of the deck with the kit's own. Needs --questions.")
_SITES = _file("--sites", "FILE", "A sheet with one row of local facts for each school or site.")
_reading = _group("Reading question files", *READING)

for_decks = options.together(_group("Questions", *_PICKING), _reading, printer, amount, extras)
for_kits = options.together(
    kit,
    _group("Questions", _OWN_QUESTIONS, _FILL, *_PICKING, _SITES),
    _reading,
    printer,
    amount,
    extras,
)


def request_from(**typed: object) -> "BuildRequest":
    from kitpress.building.options import read_request

    return read_request(**typed)
