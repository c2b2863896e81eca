"""Draws a proof's files and writes them.

A kit gets a folder of its own. A deck's files go beside its PDF, among the user's other files.
"""

import io
import os
import zipfile
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from kitpress.building.card_sizes import Progress, no_progress
from kitpress.building.output.beside import write_beside
from kitpress.building.output.folder import MANIFEST, write_folder
from kitpress.building.products import Files
from kitpress.building.proof import Proof
from kitpress.building.request import BuildRequest
from kitpress.diagnostics import Report, Span
from kitpress.kit import Kit
from kitpress.source import Folder
from kitpress.source.file_names import as_text, on_disk


def write_outputs(
    proof: Proof, request: BuildRequest, report: Report, progress: Progress = no_progress
) -> tuple[Path, dict[str, Any], Path]:
    """Returns the main PDF, the manifest as it was written, and the manifest's path."""
    products, out, files = proof.products, request.destination, all_files(proof, request)
    files = _with_progress(files, progress)
    if request.is_deck:
        drawn = dict(files)
        manifest = {**products.manifest, "files": list(drawn)}
        return out, manifest, write_beside(out, drawn, manifest, report)
    folder = kit_folder(proof.kit, request)
    return folder / "kit.pdf", write_folder(folder, files, products.manifest), folder / MANIFEST


def _with_progress(files: Files, progress: Progress) -> Files:
    progress(0)
    for file in files:
        yield file
        progress(0)


def all_files(proof: Proof, request: BuildRequest) -> Files:
    files = chain.from_iterable(proof.products.files)
    return with_zip(proof.products.name, files) if request.zip else files


def kit_folder(kit: Kit, request: BuildRequest) -> Path:
    folder = request.destination / on_disk(kit.edition) / kit.languages
    _refuse_links_out(folder, kit.files.own)
    return folder


def with_zip(name: str, files: Files) -> Iterator[tuple[str, bytes]]:
    """Gives the files, and then `name.zip` with all of them in a folder of that name."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files:
            entry = zipfile.ZipInfo(as_text(f"{name}/{path}"))  # no date, so that the bytes repeat
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, 9)
            yield path, data
    yield f"{name}.zip", packed.getvalue()


def _refuse_links_out(folder: Path, kit: Folder) -> None:
    """Refuses an `output` in the kit's own folder that is a link to somewhere else."""
    steps = Path(os.path.abspath(folder))  # noqa: PTH100 (resolving would follow the link)
    for parent in steps.parents:
        if Path(os.path.realpath(parent)) == kit.root:
            kit.path(steps.relative_to(parent).as_posix(), Span(str(folder)))
