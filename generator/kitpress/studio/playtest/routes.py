"""Playtest: change a number, see what it does, and keep it."""

import os
import secrets
from typing import Annotated, Any

from flask import Blueprint, abort, request
from pydantic import Field

from kitpress.diagnostics import InputError
from kitpress.engine.pool import Pool
from kitpress.pipeline.kits import KitChoice
from kitpress.pipeline.stories import replay_opened
from kitpress.source import Schema, write_atomically
from kitpress.studio.answers import body, told
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job
from kitpress.studio.playtest.changes import Proposal, Typed, write
from kitpress.studio.playtest.run import Run
from kitpress.studio.playtest.sheet import number_sheet
from kitpress.studio.playtest.story import Sample
from kitpress.studio.shell import OUTPUT
from kitpress.studio.workspace import revision

routes = Blueprint("playtest", __name__)

# Never one, which would play in the studio's own process and hold up its pages.
_PROCESSES = min(max((os.cpu_count() or 1) - 1, 2), 4)
_RUNS_KEPT = 4


class _Changes(Schema):
    variant: str | None = None
    changes: dict[str, Typed] = Field(default_factory=dict)
    games: Annotated[int, Field(ge=20, le=10_000)] = 200

    def proposal(self, name: str) -> Proposal:
        choice = KitChoice(studio().workspace.kit(name), variant=self.variant)
        proposal = Proposal(choice, self.changes)
        proposal.check_rules()
        return proposal


@routes.get("/api/kits/<name>/numbers")
def numbers(name: str) -> dict[str, Any]:
    usual, asked = KitChoice(studio().workspace.kit(name)), request.args
    return number_sheet(usual, asked.get("variant", ""), asked.get("language", ""))


@routes.post("/api/kits/<name>/numbers/check")
def check(name: str) -> dict[str, Any]:
    body(_Changes).proposal(name)
    return {}


@routes.post("/api/kits/<name>/numbers")
def keep(name: str) -> dict[str, Any]:
    """Undo comes here too, with the old values."""
    asked, workspace = body(_Changes), studio().workspace
    if (proposal := asked.proposal(name)).described:
        with Pool(_PROCESSES) as pool:
            proposal.check_print(pool)
        write(workspace, name, asked.variant, asked.changes)
    return {"folder": str(workspace.kit(name))}


@routes.post("/api/kits/<name>/playtest")
def play(name: str) -> dict[str, str]:
    asked, own = body(_Changes), studio()
    run, id = Run(asked.proposal(name), asked.games), secrets.token_hex(4)
    # The same question has the same answer, so its report takes the same name.
    question = own.workspace.stamp(own.workspace.kit(name)) + asked.model_dump_json()
    report = f"playtests/{name}-{revision(question.encode())[:6]}.pdf"

    def work(job: Job) -> dict[str, Any]:
        with Pool(_PROCESSES, job.progress) as pool:
            results = {**run.play(pool), "run": id, "report": report, "diagnostics": []}
            try:
                pdf = run.report.pdf(pool)
                job.progress(0)
                write_atomically(own.workspace.path(f"{OUTPUT}/{report}"), pdf)
            except InputError as error:  # the figures are good without it
                results |= {"report": None, "diagnostics": told(error.diagnostics)}
        runs = [key for key, one in list(own.kept.items()) if isinstance(one, Run)]
        for old in runs[: 1 - _RUNS_KEPT]:
            own.kept.pop(old, None)
        own.kept["playtest", id] = run
        return results

    return own.jobs.start(work, run.total_games)


@routes.get("/api/playtests/<id>/<int:version>/<int(min=1):game>/<int:step>")
def sample(id: str, version: int, game: int, step: int) -> dict[str, Any]:
    kept = studio().kept
    run = kept.get(("playtest", id))
    if not isinstance(run, Run) or version >= len(run.versions):
        abort(404, "These games have been forgotten. Play them again.")
    shown = kept.get("sample game")
    if not (isinstance(shown, tuple) and shown[0] == (id, version, game)):
        replay = replay_opened(*run.versions[version], run.match, game)
        shown = kept["sample game"] = ((id, version, game), Sample(replay))
    found: dict[str, Any] = shown[1].step(step)
    return found
