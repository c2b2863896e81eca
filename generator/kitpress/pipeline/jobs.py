"""The jobs that users ask for."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitpress import engine
from kitpress.diagnostics import Diagnostic, InputError, Report, fault
from kitpress.impose import PrintSettings, paper_named
from kitpress.pipeline.kits import KitChoice, open_kit
from kitpress.pipeline.output import write_folder
from kitpress.pipeline.plugins import load_game
from kitpress.pipeline.products import kit_files, manifest
from kitpress.pipeline.proof import make_proof

_DEFAULT_PRINT = PrintSettings(paper_named("a4"))


@dataclass(frozen=True)
class Built:
    folder: Path
    manifest: dict[str, Any]
    diagnostics: tuple[Diagnostic, ...]  # warnings and notices


def check(choice: KitChoice, printing: PrintSettings = _DEFAULT_PRINT) -> list[Diagnostic]:
    """Everything that a build would find, without writing a file."""
    report = Report()
    with report.gathering(), _no_garbage_collection():
        make_proof(open_kit(choice, report), printing, report)
    return list(report)


def build(choice: KitChoice, out: Path, printing: PrintSettings = _DEFAULT_PRINT) -> Built:
    """Checks the kit, then writes `out/<kit>/<language>/`. Raises InputError."""
    report = Report()
    with report.gathering(), _no_garbage_collection():
        kit = open_kit(choice, report)
        proof = make_proof(kit, printing, report)
        folder = out / kit.edition / kit.language
        return Built(folder, write_folder(folder, kit_files(proof), manifest(proof)), tuple(report))
    raise InputError(report)


def simulate(choice: KitChoice, games: int, seed: int, bot: str) -> engine.Summary:
    """Has bots play the kit. Raises InputError."""
    report = Report()
    with report.gathering():
        kit = open_kit(choice, report)
        if not kit.rules:
            hint = "name a plug-in with `rules:`; a kit without one is only printed"
            raise fault(kit.span, "no-rules", "this kit has no rules to play by", hint)
        game = load_game(kit, report)
        if game and not report.errors:
            return engine.simulate(game, games, seed, bot)
    raise InputError(report)


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Layout makes many small objects and keeps them all, so looking for garbage is wasted time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
