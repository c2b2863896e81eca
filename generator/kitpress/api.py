"""The Python API: the command line's main jobs, with its names and defaults. See docs/python.md."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, TypeAlias

from kitpress.building import jobs
from kitpress.building.options import read_request
from kitpress.building.plugins import open_game
from kitpress.choices import paper_named
from kitpress.diagnostics import Diagnostic, InputError, Report
from kitpress.engine import Game
from kitpress.engine.pool import Pool
from kitpress.engine.simulation import Match
from kitpress.playtest.playtests import playtest
from kitpress.quiz.results.figures import results_json
from kitpress.quiz.results.reporting import ResultsRequest, report_results

_Path: TypeAlias = str | PathLike[str]
_Settings: TypeAlias = Mapping[str, object] | None


@dataclass(frozen=True)
class Printed:
    """What `build` or `deck` wrote."""

    pdf: Path  # everything to print, or the summary of the sites; the other files are beside it
    manifest: dict[str, Any]
    diagnostics: tuple[Diagnostic, ...]  # warnings and notices


def build(kit: _Path, out: _Path = "output", **options: object) -> Printed:
    """Checks the kit, then writes `out/<kit>/<language>/`. Raises InputError."""
    built = jobs.build(read_request(kit=kit, out=out, **options))
    return Printed(built.pdf, built.manifest, built.diagnostics)


def check(kit: _Path, **options: object) -> list[Diagnostic]:
    """Returns everything that `build` would find with these options, and writes nothing."""
    try:
        return jobs.check(read_request(kit=kit, **options))
    except InputError as error:  # in a saved printer
        return list(error.diagnostics)


def deck(files: _Path | Iterable[_Path], out: _Path = "deck.pdf", **options: object) -> Printed:
    """Turns question files into cards. Raises InputError."""
    built = jobs.build(read_request(kit=None, questions=files, out=out, **options))
    return Printed(built.pdf, built.manifest, built.diagnostics)


def simulate(
    kit: _Path,
    *,
    games: int = 200,
    seed: int = 0,
    bot: str | None = None,
    variant: str | None = None,
    settings: _Settings = None,
) -> dict[str, Any]:
    """Has bots play the kit, and returns the results. Raises InputError."""
    if games < 1:
        raise ValueError("at least one game must be played")
    request = read_request(kit=kit, variant=variant, settings=settings)
    with Pool(1) as pool:
        test = playtest(request, Match(bot, seed), games, pool)
    return test.summary.as_json()


def results(
    files: _Path | Iterable[_Path],
    manifest: _Path,
    out: _Path | None = None,
    *,
    pass_mark: int | None = None,
    title: str | None = None,
    logo: _Path | Iterable[_Path] | None = None,
    paper: str | None = None,
) -> dict[str, Any]:
    """Scores the before and after tests, and writes a report to `out`. Raises InputError."""
    request = ResultsRequest(
        _paths(files),
        Path(manifest),
        None if out is None else Path(out),
        pass_mark,
        title,
        _paths(logo or ()),
        None if paper is None else paper_named(paper),
    )
    report = Report()
    with report.gathering():
        return results_json(report_results(request, report), report)
    raise InputError(report)


def _paths(given: _Path | Iterable[_Path]) -> list[Path]:
    return [Path(given)] if isinstance(given, str | PathLike) else list(map(Path, given))


def load_game(kit: _Path, *, variant: str | None = None, settings: _Settings = None) -> Game:
    """Returns the kit's rules with its numbers and pieces, to test a plug-in. Raises InputError."""
    return open_game(read_request(kit=kit, variant=variant, settings=settings))[1]
