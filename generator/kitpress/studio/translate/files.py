"""The routes for exports, imports and the proof."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Any, Literal

from flask import Blueprint, abort, request
from werkzeug.utils import secure_filename

from kitpress.building.request import KitChoice, PrintOptions
from kitpress.choices import TextScope
from kitpress.diagnostics import Report, Span, fault
from kitpress.source import Schema
from kitpress.source.busy_files import when_free
from kitpress.studio.actions import in_this_action
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job
from kitpress.studio.made import Made, start_making
from kitpress.studio.translate.page_data import entry_json
from kitpress.studio.translate.previews import po_path, tag_of
from kitpress.studio.workspace import revision
from kitpress.translation.exporting import export_translation
from kitpress.translation.importing import import_translation
from kitpress.translation.merge.conflicts import OnConflict, Side
from kitpress.translation.proof import write_proof
from kitpress.translation.status import Workload

routes = Blueprint("files", __name__)


class _Export(Schema):
    format: Literal["xlsx", "csv", "po", "xlf"]
    xliff: Literal["1.2", "2.0"] = "1.2"
    scope: TextScope = TextScope.ALL


@routes.post("/export")
def export(name: str, language: str) -> dict[str, Any]:
    asked, workspace, tag = body(_Export), studio().workspace, tag_of(language)
    kit = workspace.kit(name)

    def work(job: Job, made: Made) -> dict[str, Any]:
        out = made.folder / f"{tag}.{asked.format}"
        units = export_translation(kit, tag, out, Report(), asked.xliff, asked.scope).units
        load = Workload.of(unit.entry for unit in units)
        return {"file": made.address(out), "texts": load.texts, "words": load.words_left}

    return start_making([name, tag, asked.scope != TextScope.ALL and asked.scope], work)


@routes.post("/proof")
def proof(name: str, language: str) -> dict[str, Any]:
    workspace, tag = studio().workspace, tag_of(language)
    choice = KitChoice(workspace.kit(name), language=tag)

    def work(job: Job, made: Made) -> dict[str, Any]:
        found = write_proof(choice, PrintOptions(), file := made.folder / "proof.pdf")
        return {"file": made.address(file), "problems": found.problems}

    return start_making([name, tag], work)


@routes.post("/import")
def import_file(name: str, language: str) -> dict[str, str]:
    """Reports what a file would change. With the `revision` from that report, imports it."""
    upload = request.files.get("file") or abort(400, "Choose a file.")
    data, agreed = upload.read(), request.form.get("revision")
    workspace, tag = studio().workspace, tag_of(language)
    kit = workspace.kit(name) if agreed is None else workspace.editable_kit(name)
    path, reviewer = po_path(kit, tag), request.form.get("reviewer", "")
    sides: dict[str, Side] = dict.fromkeys(request.form.getlist("keep"), "keep")
    sides.update(dict.fromkeys(request.form.getlist("replace"), "replace"))
    # The first look keeps the kit's wording, so that it can list the conflicts.
    on_conflict = OnConflict("keep" if agreed is None else None, sides)

    def run() -> dict[str, Any]:
        now, report = revision(when_free(path.read_bytes) if path.is_file() else None), Report()
        if agreed not in (None, now):
            message = "the translation has changed since you saw what this file would do"
            raise fault(Span(path.name), "changed-meanwhile", message, "choose the file again")
        with _on_disk(upload.filename or "", data, workspace.root) as file:
            done = import_translation(
                kit,
                file,
                report,
                language=tag,
                on_conflict=on_conflict,
                reviewer=reviewer,
                dry_run=agreed is None,
            )
        changes, conflicts = (
            [{"old": entry_json(old), "new": entry_json(new)} for _, old, new in listed]
            for listed in (done.changes, done.conflicts)
        )
        return {
            "revision": now,
            "changes": changes,
            "conflicts": conflicts,
            "terms": done.terms,
            "diagnostics": diagnostics_json(report),
        }

    def apply(job: Job) -> dict[str, Any]:
        with workspace.changing(path):
            return run()

    return studio().jobs.start(in_this_action(apply) if agreed is not None else lambda job: run())


@contextmanager
def _on_disk(name: str, data: bytes, root: Path) -> Iterator[Path]:
    sent = PureWindowsPath(name)
    stem, suffix = secure_filename(sent.stem)[:80] or "upload", secure_filename(sent.suffix)[:10]
    with TemporaryDirectory(dir=root, prefix=".upload-", ignore_cleanup_errors=True) as folder:
        (file := Path(folder) / f"{stem}.{suffix or 'txt'}").write_bytes(data)
        yield file
