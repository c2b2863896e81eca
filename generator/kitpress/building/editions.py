"""Builds several kits or languages at once."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kitpress.building.jobs import Built, build
from kitpress.building.kits import KitChoice, open_kit
from kitpress.building.printing.job import PrintJob
from kitpress.diagnostics import InputError, Report
from kitpress.engine.pool import Pool
from kitpress.kit.languages import languages_of


def build_all(
    choices: Sequence[KitChoice], out: Path, job: PrintJob
) -> Iterator[tuple[KitChoice, Built | InputError]]:
    """The language `all` stands for each that a kit has, and those are built side by side."""
    editions = [edition for choice in choices for edition in _editions(choice)]
    jobs = min(os.cpu_count() or 1, len(editions), 8) if len(editions) > len(choices) else 1
    with Pool(jobs) as pool:
        yield from zip(
            editions, pool.map(_build, ((one, out, job) for one in editions)), strict=True
        )


def _editions(choice: KitChoice) -> list[KitChoice]:
    if choice.language != "all":
        return [choice]
    source = replace(choice, language=None)
    try:
        kit = open_kit(source, Report())
    except InputError:
        return [source]  # its build will say what is wrong
    tags = dict.fromkeys((kit.source_language, *languages_of(kit.files)))
    return [replace(choice, language=tag) for tag in tags]


def _build(task: tuple[KitChoice, Path, PrintJob]) -> Built | InputError:
    try:
        return build(*task)
    except InputError as error:
        return error
