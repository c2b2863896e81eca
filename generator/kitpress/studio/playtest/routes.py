"""Playtest: change a number, see what it does, and keep it."""

import os
import secrets
from typing import Annotated, Any

from flask import Blueprint, abort, request
from pydantic import Field

from kitpress.building.request import KitChoice
from kitpress.diagnostics import InputError
from kitpress.engine.pool import Pool
from kitpress.playtest.length import tune_length
from kitpress.playtest.stories import replay_match
from kitpress.source import Schema, write_atomically
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job
from kitpress.studio.made import Made, start_making
from kitpress.studio.naming import in_page_language, page_language
from kitpress.studio.playtest.changes import Proposal, Typed, write
from kitpress.studio.playtest.run import Run
from kitpress.studio.playtest.sheet import edition_lasting, number_sheet
from kitpress.studio.playtest.watching import Sample

routes = Blueprint("playtest", __name__)

# At least two. With one, games would run in the studio's own process and slow its pages.
_PROCESSES = min(max((os.cpu_count() or 1) - 1, 2), 4)
_RUNS_KEPT = 12


class _Changes(Schema):
    variant: str | None = None
    changes: dict[str, Typed] = Field(default_factory=dict)
    games: Annotated[int, Field(ge=20, le=10_000)] = 200

    def proposal(self, name: str) -> Proposal:
        choice = KitChoice(studio().workspace.kit(name), variant=self.variant)
        proposal = Proposal(choice, self.changes)
        proposal.check_rules()
        return proposal


class _Length(_Changes):
    minutes: Annotated[int, Field(ge=1, le=240)]


@routes.get("/api/kits/<name>/numbers")
def numbers(name: str) -> dict[str, Any]:
    wanted = [request.args.get(key, "") for key in ("variant", "language")]
    app = studio()
    folder = app.workspace.kit(name)
    stamp = (app.workspace.stamp(folder), wanted)
    return app.kept(("numbers", name), lambda: number_sheet(KitChoice(folder), *wanted), stamp)


@routes.post("/api/kits/<name>/numbers/check")
def check(name: str) -> dict[str, Any]:
    body(_Changes).proposal(name)
    return {}


@routes.post("/api/kits/<name>/numbers")
def keep(name: str) -> dict[str, Any]:
    """Saves the changed numbers."""
    asked, workspace = body(_Changes), studio().workspace
    if (proposal := asked.proposal(name)).described:
        with Pool(_PROCESSES) as pool:
            proposal.check_print(pool)
        write(workspace, name, asked.variant, asked.changes)
    return {"folder": str(workspace.kit(name))}


@routes.get("/api/kits/<name>/edition/<int:minutes>")
def edition(name: str, minutes: int) -> dict[str, Any]:
    choice = KitChoice(studio().workspace.kit(name), variant=request.args.get("variant"))
    return {"edition": edition_lasting(choice, minutes)}


@routes.post("/api/kits/<name>/length")
def length(name: str) -> dict[str, str]:
    """Finds the numbers for a game of this length. The numbers that are typed already stay."""
    asked = body(_Length)
    choice = asked.proposal(name).after

    def work(job: Job) -> dict[str, Any]:
        with Pool(_PROCESSES, job.progress) as pool:
            changes = tune_length(choice, asked.minutes, pool)
        return {"values": {change.path: change.new for change in changes}}

    return studio().jobs.start(work)


@routes.post("/api/kits/<name>/playtest")
def play(name: str) -> dict[str, Any]:
    asked, runs = body(_Changes), _runs()
    run, id = Run(asked.proposal(name), asked.games), secrets.token_hex(4)

    def work(job: Job, made: Made) -> dict[str, Any]:
        report = made.folder / "playtest.pdf"
        with Pool(_PROCESSES, job.progress) as pool:
            results = run.play(pool) | {"run": id, "report": made.address(report)}
            try:
                write_atomically(report, run.report.pdf(pool))
                results["diagnostics"] = []
            except InputError as error:  # the figures are good without it
                results |= {"report": None, "diagnostics": diagnostics_json(error.diagnostics)}
        runs[id] = run
        for old in list(runs)[:-_RUNS_KEPT]:
            runs.pop(old, None)
        return results

    words = [name, asked.variant, bool(asked.changes) and "changed"]
    return start_making(words, work, run.total_games)


@routes.get("/api/playtests/<id>/<int:version>/<int(min=1):game>/<int:step>")
def sample(id: str, version: int, game: int, step: int) -> dict[str, Any]:
    run = _runs().get(id)
    if not run or version >= len(run.versions):
        abort(404, "These games have been forgotten. Play them again.")

    def played() -> Sample:
        kit, rules = run.versions[version]
        replay = replay_match(in_page_language(kit), rules, run.match, game)
        return Sample(replay, kit, page_language())

    return studio().kept("sample game", played, (id, version, game, page_language())).step(step)


def _runs() -> dict[str, Run]:
    return studio().kept("playtests", dict[str, Run])
