"""Playtest: change a number, see what it does, and keep it."""

import os
import secrets
from collections import Counter
from dataclasses import replace
from typing import Annotated, Any

from flask import Blueprint, abort, request
from pydantic import Field

from kitpress.diagnostics import InputError, Report
from kitpress.engine.pool import Pool
from kitpress.kit import Kit
from kitpress.kit.overrides import value_at
from kitpress.pipeline.kits import KitChoice, open_kit
from kitpress.pipeline.plugins import open_game
from kitpress.pipeline.stories import replay_opened
from kitpress.source import Scalar, Schema, scalars, write_atomically
from kitpress.studio.answers import body, told
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job
from kitpress.studio.playtest_changes import Proposal, Typed, write
from kitpress.studio.playtest_numbers import Number, number_groups
from kitpress.studio.playtest_run import Run
from kitpress.studio.playtest_story import Sample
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
    usual = KitChoice(studio().workspace.kit(name))
    versions = _versions(usual)
    wanted = request.args.get("variant", "")
    variant = wanted if wanted in versions else next(iter(versions))
    kit, game = open_game(replace(usual, variant=variant or None))
    groups = number_groups(kit, game)
    uses = Counter(n.value.span for group in groups for line in group.lines for n in line.numbers)
    variants = {value.span for value in scalars(kit.tree.get("variants", kit.title))}

    def shown(number: Number) -> dict[str, Any]:
        path, span = number.path, number.value.span
        return {
            "path": path,
            "label": number.label,
            "value": number.value,
            "place": revision(repr(span).encode()) if uses[span] > 1 else None,
            "original": any(f"{path}.".startswith(f"{stated}.") for stated in kit.original),
            "own": bool(variant) and span in variants,
        }

    return {
        "variant": variant,
        "versions": list(versions.items()),
        "groups": [
            vars(group)
            | {
                "original_total": _stated_total(kit, group.id),
                "lines": [
                    vars(line) | {"numbers": [*map(shown, line.numbers)]} for line in group.lines
                ],
            }
            for group in groups
        ],
    }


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


def _versions(usual: KitChoice) -> dict[str, str]:
    """Titles by name. A variant that changes nothing is the usual game, and takes its place."""
    kit = open_kit(usual, Report())
    titles = {
        name: str(value_at(kit.tree, Scalar(f"variants.{name}.title", kit.span)))
        for name in kit.variants
    }
    same = (n for n in titles if open_kit(replace(usual, variant=n), Report()).tree == kit.tree)
    return {next(same, ""): "", **titles}


def _stated_total(kit: Kit, path: str) -> int | None:
    stated = f"{path}.expect" in kit.original
    return kit.components[path.partition(".")[2]].pieces if stated else None
