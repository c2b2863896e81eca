"""Exports and imports reviewers' workbooks as the command line does, and enters a sign-off."""

from collections import deque
from pathlib import Path, PureWindowsPath
from typing import Any, cast

from flask import Blueprint, abort, request

from kitpress.building.output import with_zip
from kitpress.choices import paper_named
from kitpress.diagnostics import InputError, Report
from kitpress.kit.languages import languages_of
from kitpress.quiz.deck.beside import LOCAL
from kitpress.quiz.deck.decisions import decisions_path
from kitpress.quiz.for_review import names_sites
from kitpress.quiz.in_kit import deck_of
from kitpress.review.exporting import export_review
from kitpress.review.importing import Imported, import_review
from kitpress.review.reading import open_workbook, read_workbook
from kitpress.source import File, Scalar, Schema, write_atomically
from kitpress.source.pictures import read_picture
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import Bank, open_bank
from kitpress.studio.deck.facts import facts_of, with_facts
from kitpress.studio.jobs import Job
from kitpress.studio.kept import STUDIO_FOLDER
from kitpress.studio.made import Made, start_making
from kitpress.studio.print.schools import sheet_path
from kitpress.studio.review.standing import (
    FACTS,
    ORIGINAL,
    SCHOOLS,
    Review,
    code_of,
    codes_in,
    item_json,
    items_json,
    part_of,
)
from kitpress.studio.workspace import revision

routes = Blueprint("review", __name__, url_prefix="/api/review/<kind>/<name>")

_RETURNED = f"{STUDIO_FOLDER}/returned"


class _Export(Schema):
    everything: bool = False
    paper: str = "a4"


class _Seen(Schema):
    seen: str  # a fingerprint of the decisions that the page showed


class _SignOff(Schema):
    reviewed_by: str
    review_code: str


@routes.get("/parts/<part>")
def standing(kind: str, name: str, part: str) -> dict[str, Any]:
    review, report = _review(kind, name, part), Report()
    items, facts, printed = [], [], None
    if part != SCHOOLS:
        items = items_json(review.material(report))
    elif review.sites:
        with report.gathering():  # the page must still offer to choose another sheet
            items = items_json(review.material(report))
    with Report().gathering():  # most banks have no local facts
        facts = items_json(Review(review.bank, FACTS).material(Report()))
    if part not in (FACTS, SCHOOLS):
        with report.gathering():
            if deck := deck_of(review.as_printed()):
                printed = {"code": deck.review_code, "reviewers": deck.reviewers}
    return {
        "items": items,
        "facts": [fact["state"] for fact in facts],
        "printed": printed,
        "signed": facts_of(review.bank.file(LOCAL)).model_dump(include={*_SignOff.model_fields}),
        "diagnostics": diagnostics_json(report.errors),
    }


@routes.post("/parts/<part>/export")
def export(kind: str, name: str, part: str) -> dict[str, Any]:
    review, asked = _review(kind, name, part), body(_Export)
    target, paper = review.target, paper_named(asked.paper)
    sites = _needed_sheet() if part == SCHOOLS else None

    def work(job: Job, made: Made) -> dict[str, Any]:
        out, report, done = made.folder / "review.xlsx", Report(), None
        with report.gathering():
            done = export_review(
                target,
                out,
                report,
                language=review.language,
                local=review.local,
                sites=sites,
                everything=asked.everything,
                paper=paper,
            )
        report.stop_on_errors()
        assert done
        files = {"workbook": made.address(out), "sheet": made.address(done.sheet)}
        if names := cast(list[Scalar], done.pictures):
            pictures = {name: read_picture(name).data for name in names}
            [(_, zipped)] = deque(with_zip("pictures", pictures.items()), maxlen=1)
            write_atomically(file := made.folder / "pictures.zip", zipped)
            files["pictures"] = made.address(file)
        return {"rows": done.rows, **files, "diagnostics": diagnostics_json(report)}

    return start_making([name, part != ORIGINAL and part], work)


@routes.post("/returned")
def receive(kind: str, name: str) -> dict[str, str]:
    """Keeps the workbook, so that its decisions have an address. Nothing is applied yet."""
    if len(sent := request.files.getlist("file")) != 1:
        abort(400, "Choose one workbook at a time.")
    file = File(PureWindowsPath(sent[0].filename or "").name, sent[0].read())
    read_workbook(file, Report())
    write_atomically(studio().workspace.path(f"{_RETURNED}/{revision(file.data)}"), file.data)
    return {"returned": revision(file.data)}


@routes.get("/returned/<id>")
def preview(kind: str, name: str, id: str) -> dict[str, Any]:
    done = _import(open_bank(kind, name), id, report := Report(), dry_run=True)
    return {
        "part": part_of(done.material),
        "language": done.material.language,
        "items": [item_json(item, decision) for item, decision in done.decisions],
        "approved": done.approved,
        "total": done.total,
        "seen": _fingerprint(done),
        "diagnostics": diagnostics_json(report),
    }


@routes.post("/returned/<id>")
def apply(kind: str, name: str, id: str) -> dict[str, Any]:
    bank, workspace = open_bank(kind, name), studio().workspace
    with workspace.locked():
        tried = _import(bank, id, Report(), dry_run=True)
        if _fingerprint(tried) != body(_Seen).seen:
            return {"is_applied": False}
        if tried.decisions:
            bank.beside(bank.path.name)  # a bundled kit is copied first
            items = _review(kind, name, part_of(tried.material)).material(Report()).items
            with workspace.changing(*{decisions_path(item.bank) for item in items}):
                _import(bank, id, Report(), dry_run=False)
    return {"is_applied": True}


@routes.post("/parts/<part>/sign-off")
def sign_off(kind: str, name: str, part: str) -> dict[str, Any]:
    bank, typed = open_bank(kind, name), body(_SignOff)
    if not (by := " ".join(typed.reviewed_by.split())):
        abort(400, "Type the name or the office of the reviewer.")
    with studio().workspace.locked():
        code = code_of(kit := Review(bank, part).as_printed())
        if "".join(codes_in(typed.review_code)) != code:
            abort(400, "The code is mistyped, or the questions or facts changed after the review.")
        old = facts_of(bank.file(LOCAL))
        others = [own for own in codes_in(old.review_code) if own != code]
        if others and bank.kit:  # those of other languages stay, while they hold
            holding = {_code_in(bank, tag) for tag in (ORIGINAL, *languages_of(kit.files))}
            others = [own for own in others if own in holding]
        else:
            others = []
        if others and old.reviewed_by not in by:
            by = (
                old.reviewed_by if by in old.reviewed_by.split("; ") else f"{old.reviewed_by}; {by}"
            )
        new = old.model_copy(update={"reviewed_by": by, "review_code": ", ".join([*others, code])})
        bank.change(LOCAL, lambda file: with_facts(file, new, old))
    return {}


def _review(kind: str, name: str, part: str) -> Review:
    sites = sheet_path(request.args.get("sites")) if part == SCHOOLS else None
    return Review(open_bank(kind, name), part, sites)


def _needed_sheet() -> Path:
    return sheet_path(request.args.get("sites")) or abort(
        400, "This is a review of many schools. First choose their sheet, under “Many schools”."
    )


def _code_in(bank: Bank, part: str) -> str:
    with Report().gathering():
        return code_of(Review(bank, part).as_printed())
    return ""


def _import(bank: Bank, id: str, report: Report, *, dry_run: bool) -> Imported:
    path: Path = studio().workspace.path(f"{_RETURNED}/{PureWindowsPath(id).name}")
    if not path.is_file():
        abort(404)
    with report.gathering():
        returned, target = (
            read_workbook(open_workbook(path), Report()),
            Review(bank, ORIGINAL).target,
        )
        sites = (
            _needed_sheet() if returned.about.kind == FACTS and names_sites(returned.sent) else None
        )
        return import_review(target, path, report, sites=sites, dry_run=dry_run)
    raise InputError(report.errors)


def _fingerprint(done: Imported) -> str:
    return revision(repr([decision for _, decision in done.decisions]).encode())
