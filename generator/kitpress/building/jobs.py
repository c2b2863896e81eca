"""The jobs that users ask for."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitpress.building.collector import no_garbage_collection
from kitpress.building.kits import KitChoice, open_kit
from kitpress.building.output import write_folder
from kitpress.building.printing.job import PrintJob
from kitpress.building.printing.products import kit_files, manifest
from kitpress.building.proof import make_proof
from kitpress.diagnostics import Diagnostic, InputError, Report, Span
from kitpress.source import Folder
from kitpress.source.file_names import on_disk

_DEFAULT_PRINT = PrintJob()


@dataclass(frozen=True)
class Built:
    folder: Path
    manifest: dict[str, Any]
    diagnostics: tuple[Diagnostic, ...]  # warnings and notices


def check(choice: KitChoice, printing: PrintJob = _DEFAULT_PRINT) -> list[Diagnostic]:
    """Everything that a build would find, without writing a file."""
    report = Report()
    with report.gathering(), no_garbage_collection():
        make_proof(open_kit(choice, report), printing, report)
    return list(report)


def build(choice: KitChoice, out: Path, printing: PrintJob = _DEFAULT_PRINT) -> Built:
    """Checks the kit, then writes `out/<kit>/<language>/`. Raises InputError."""
    report = Report()
    with report.gathering(), no_garbage_collection():
        kit = open_kit(choice, report)
        proof = make_proof(kit, printing, report)
        folder = out / on_disk(kit.edition) / kit.languages
        _refuse_links_out(folder, kit.files.own)
        return Built(folder, write_folder(folder, kit_files(proof), manifest(proof)), tuple(report))
    raise InputError(report)


def _refuse_links_out(folder: Path, kit: Folder) -> None:
    """A kit that is built where it stands may have come with an `output` that is a link."""
    steps = Path(os.path.abspath(folder))  # noqa: PTH100 (resolving would follow the link)
    for parent in steps.parents:
        if Path(os.path.realpath(parent)) == kit.root:
            kit.path(steps.relative_to(parent).as_posix(), Span(str(folder)))
