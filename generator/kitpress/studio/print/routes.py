"""The routes of the page "Print a kit"."""

from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any

from flask import Blueprint, request
from pydantic import Field

from kitpress.building.jobs import build
from kitpress.building.options import read_request
from kitpress.building.request import KitChoice, open_kit
from kitpress.building.sites.sheet import write_blank_sheet
from kitpress.choices import FLIPCHART
from kitpress.diagnostics import Report
from kitpress.kit import load_kit
from kitpress.source import Schema
from kitpress.source.file_names import on_disk
from kitpress.studio.answers import body
from kitpress.studio.context import studio
from kitpress.studio.jobs import Job
from kitpress.studio.made import OUTPUT, Made, start_making
from kitpress.studio.naming import page_language
from kitpress.studio.print.changes import changes_in, original_of, own_work, restore, upgrade
from kitpress.studio.print.earlier import earlier_printings
from kitpress.studio.print.offer import offer
from kitpress.studio.print.results import kit_answer
from kitpress.studio.print.schools import keep_sheet, sheet_path
from kitpress.studio.print.untranslated import untranslated_questions
from kitpress.studio.print.versions import earlier_copy
from kitpress.studio.printing import PrinterForm, print_words

routes = Blueprint("print", __name__)


class _Choice(Schema):
    language: str
    variant: str | None = None
    topics: list[str] = Field(default_factory=list)
    pictures_only: bool = False


class _Order(_Choice):
    fallback: bool = False
    part: str | None = None  # a component, to print again by itself
    flipchart: bool = False
    shop: bool = False
    cmyk: bool = False
    sites: str | None = None  # as `keep_sheet` named it
    changed_since: str | None = None  # the id of an earlier printing
    printer: PrinterForm


@routes.get("/api/kits/<name>/printing")
def choices(name: str) -> dict[str, Any]:
    shared = studio()
    folder, original = shared.workspace.kit(name), original_of(shared.workspace, name)

    def read() -> dict[str, Any]:
        found: dict[str, Any] = {"changes": []}
        if original:
            copy = earlier_copy(folder, original)
            changes = own_work(copy) if copy else changes_in(folder, original)
            found = {"changes": changes, "is_earlier": bool(copy)}
        with Report().gathering():  # the list of kits says what is wrong with it
            found |= offer(folder)
        return found

    return shared.kept(("printing", name, page_language()), read, shared.workspace.stamp(folder))


@routes.get("/api/kits/<name>/printings")
def printings(name: str) -> dict[str, Any]:
    workspace = studio().workspace
    return {"printings": earlier_printings(workspace, load_kit(workspace.kit(name), Report()).id)}


@routes.post("/api/kits/<name>/original")
def back_to_original(name: str) -> dict[str, Any]:
    workspace = studio().workspace
    if original := original_of(workspace, name):
        restore(workspace, name, original)
    return {}


@routes.post("/api/kits/<name>/newer")
def use_newer(name: str) -> dict[str, Any]:
    workspace = studio().workspace
    if original := original_of(workspace, name):
        upgrade(workspace, name, original)
    return {}


@routes.post("/api/kits/<name>/untranslated")
def untranslated(name: str) -> dict[str, Any]:
    wanted = read_request(kit=studio().workspace.kit(name), **body(_Choice).model_dump())
    return {"questions": list(untranslated_questions(open_kit(wanted, Report())))}


@routes.post("/api/kits/<name>/schools")
def blank_sheet(name: str) -> dict[str, Any]:
    choice = KitChoice(studio().workspace.kit(name))

    def work(job: Job, made: Made) -> dict[str, Any]:
        write_blank_sheet(open_kit(choice, Report()), file := made.folder / "schools.xlsx")
        return {"file": made.address(file)}

    return start_making([name], work)


@routes.post("/api/schools")
def keep_schools() -> dict[str, str]:
    files = {
        PureWindowsPath(f.filename or "").name: f.read() for f in request.files.getlist("file")
    }
    return {"sites": keep_sheet(files, request.form.get("earlier"))}


@routes.post("/api/kits/<name>/build")
def build_kit(name: str) -> dict[str, Any]:
    order, workspace, cache = body(_Order), studio().workspace, studio().layout_cache
    since = order.changed_since and workspace.path(f"{OUTPUT}/{on_disk(order.changed_since)}")

    # An offset corrects the user's own printer. A shop needs no pictures beside its PDFs.
    for_shop = {"shop": True, "dpi": 0, "back_offset": None} if order.shop else {}
    wanted = read_request(
        kit=workspace.kit(name),
        only=order.part,
        card=FLIPCHART if order.flipchart else None,
        sites=sheet_path(order.sites),
        changed_since=since or None,
        **order.model_dump(include={*_Choice.model_fields, "fallback", "cmyk"}),
        **order.printer.options() | for_shop,
    )

    def work(job: Job, made: Made) -> dict[str, Any]:
        built = build(replace(wanted, out=made.folder), job.progress, cache)
        return kit_answer(built, wanted, made)

    what = [order.pictures_only and "pictures", order.flipchart and FLIPCHART, order.part]
    what += [order.cmyk and "cmyk", bool(since) and "update"]
    words = [name, order.variant, order.language, *print_words(wanted), *what, *order.topics]
    return start_making(words, work)
