"""The Python API: the command line's main jobs, with its names and defaults. See docs/python.md."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, Literal, TypeAlias, get_args

from kitpress.building import jobs
from kitpress.building.decks import DeckJob, write_deck
from kitpress.building.kits import KitChoice
from kitpress.building.plugins import open_game
from kitpress.building.printing.job import PrintJob
from kitpress.diagnostics import Diagnostic, Report
from kitpress.engine import Game
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match
from kitpress.impose import Layout, paper_named
from kitpress.layout.ink import InkMode
from kitpress.playtest.playtests import playtest
from kitpress.quiz.deck_request import DeckRequest

_Path: TypeAlias = str | PathLike[str]
_Settings: TypeAlias = Mapping[str, object] | None
_Answers: TypeAlias = Literal["face", "back", "key"]


@dataclass(frozen=True)
class Printed:
    """What `build` or `deck` wrote."""

    pdf: Path  # everything to print; the other files are beside it
    manifest: dict[str, Any]
    diagnostics: tuple[Diagnostic, ...]  # warnings and notices


def build(
    kit: _Path,
    out: _Path = "output",
    *,
    language: str | None = None,
    fallback: bool = False,
    variant: str | None = None,
    settings: _Settings = None,
    paper: str = "a4",
    layout: Layout = "single",
    ink: InkMode = "colour",
) -> Printed:
    """Checks the kit, then writes `out/<kit>/<language>/`. Raises InputError."""
    choice = _choice(kit, variant, settings, language=language, fallback=fallback)
    built = jobs.build(choice, Path(out), _printing(paper, layout, ink))
    return Printed(built.folder / "kit.pdf", built.manifest, built.diagnostics)


def check(
    kit: _Path,
    *,
    language: str | None = None,
    variant: str | None = None,
    settings: _Settings = None,
) -> list[Diagnostic]:
    """Everything that `build` would find, errors included. Nothing is written."""
    return jobs.check(_choice(kit, variant, settings, language=language))


def deck(
    files: _Path | Iterable[_Path],
    out: _Path = "deck.pdf",
    *,
    language: str | None = None,
    card: str | None = None,
    answers: _Answers = "face",
    seed: int | None = None,
    paper: str = "a4",
    layout: Layout = "single",
    ink: InkMode = "colour",
) -> Printed:
    """Turns question files into cards. Raises InputError."""
    paths = tuple(map(Path, [files] if isinstance(files, str | PathLike) else files))
    if not paths or Path(out).suffix.lower() != ".pdf":
        raise ValueError("a deck needs at least one file, and an `out` that ends in .pdf")
    _require(answers, _Answers)
    printing, report = _printing(paper, layout, ink), Report()
    options = DeckRequest(paths, seed=seed, answers=answers, card=card).read(report)
    made = write_deck(DeckJob(options, printing, card, language), Path(out), report)
    return Printed(Path(out), made.manifest, made.diagnostics)


def simulate(
    kit: _Path,
    *,
    games: int = 200,
    seed: int = 0,
    bot: str | None = None,
    variant: str | None = None,
    settings: _Settings = None,
) -> dict[str, Any]:
    """Has bots play, and gives what `kitpress simulate --json` prints. Raises InputError."""
    if games < 1:
        raise ValueError("at least one game must be played")
    with Pool(1) as pool:
        test = playtest(_choice(kit, variant, settings), Match(bot, seed), games, pool)
    return test.summary.as_json()


def load_game(kit: _Path, *, variant: str | None = None, settings: _Settings = None) -> Game:
    """The kit's rules with its numbers and pieces, for a plug-in's tests. Raises InputError."""
    return open_game(_choice(kit, variant, settings))[1]


def _choice(kit: _Path, variant: str | None, settings: _Settings, **more: Any) -> KitChoice:
    pairs = (settings or {}).items()
    changes = tuple(f"{path}={json.dumps(value, ensure_ascii=False)}" for path, value in pairs)
    return KitChoice(Path(kit), variant=variant, settings=changes, **more)


def _printing(paper: str, layout: Layout, ink: InkMode) -> PrintJob:
    _require(ink, InkMode)
    return PrintJob(paper_named(paper), layout=layout, ink=ink)


def _require(value: str, choices: object) -> None:
    if value not in get_args(choices):
        raise ValueError(f"{value!r} is not one of {', '.join(get_args(choices))}")
