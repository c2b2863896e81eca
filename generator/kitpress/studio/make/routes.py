"""Make a game."""

from pathlib import Path
from typing import Any

from flask import Blueprint, Response, abort, request, send_from_directory

from kitpress import bundled
from kitpress.building.jobs import cover_pdf
from kitpress.building.new_kit import copy_kit, start_kit
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Report
from kitpress.kit import KIT_FILE
from kitpress.source import File, Schema, write_atomically, write_together
from kitpress.source.editor import with_value
from kitpress.source.file_names import on_disk
from kitpress.source.library import search_library
from kitpress.studio.answers import body, diagnostics_json
from kitpress.studio.context import studio
from kitpress.studio.made import OUTPUT
from kitpress.studio.make import pictures, preview
from kitpress.studio.make.game import ORIGINALS, Content, EditedGame, save
from kitpress.studio.make.messages import as_csv, table_of
from kitpress.studio.make.starter_words import translate_starter
from kitpress.studio.make.starting import Pasted, pasted_messages, suggest_pictures, with_photos
from kitpress.studio.naming import page_language
from kitpress.studio.output import page_picture
from kitpress.studio.titles import renamed_translations
from kitpress.studio.words import studio_words
from kitpress.studio.workspace import folder_name

routes = Blueprint("make", __name__, url_prefix="/api/make")

_COVER_DPI = 70
_USED_FOLDERS = (OUTPUT, "decks", "content", "schools")


class _NewGame(Schema):
    start: str  # a starter, or a bundled kit that has a village
    title: str
    pasted: tuple[Pasted, ...] = ()
    photos: tuple[str, ...] = ()  # their names; the page sends each one afterwards
    suggest: bool = False
    example: bool = False


class _Edit(Schema):
    revision: str
    content: Content


@routes.get("")
def games() -> dict[str, Any]:
    """Lists what a new game can start from, and the games that the page can edit."""
    own = {name: folder for name, folder in studio().workspace.kits().items() if _is_own(folder)}
    return {"starts": _listed(_starts()), "games": _listed(own)}


@routes.post("")
def new_game() -> dict[str, Any]:
    """Keeps messages that have mistakes, because the page is where the user fixes them."""
    asked, report = body(_NewGame, request.form.get("game", "")), Report()
    source = _starts().get(asked.start) or abort(404)
    is_village = EditedGame(source).has_village
    if not (title := " ".join(asked.title.split())):
        abort(400, "Give your game a name.")
    if "{" in title or "}" in title:
        abort(400, "A game's name cannot have curly brackets in it.")
    upload = request.files.get("sheet")
    sheet = File(Path(upload.filename or "").name, upload.read()) if upload else None
    messages = table_of(sheet, report).messages if sheet else []
    messages += [message for box in asked.pasted for message in pasted_messages(box, report)]
    report.stop_on_errors()
    if len({pictures.stored_name(name).casefold() for name in asked.photos}) < len(asked.photos):
        abort(400, "Two of your photos have the same name. Rename one.")
    messages = with_photos(messages, asked.photos)
    if not (messages or asked.example or is_village):
        abort(400, "Type or paste some messages, or choose a file.")
    if asked.suggest:
        suggest_pictures(messages, _picture_words())
    workspace = studio().workspace
    with workspace.locked(), workspace.changing(folder := _new_folder(title)):
        if is_village:
            copy_kit(source, folder)
        else:
            start_kit(asked.start, folder, File("new.csv", as_csv(messages)) if messages else None)
            translate_starter(folder, page_language(), has_example=not messages)
        named = with_value(EditedGame(folder).file, ["title"], title)
        translations = renamed_translations(folder, title, is_new=True)
        write_together({folder / KIT_FILE: named.data, **translations})
        if sheet:
            name = on_disk(pictures.safe_name(sheet.name) or "sheet")
            write_atomically(folder / ORIGINALS / name, sheet.data)
    # The kit's own check reports a column that is not used.
    lost = [found for found in report if found.code != "unknown-key"]
    return {"name": folder.name, "diagnostics": diagnostics_json(lost)}


@routes.get("/library")
def library() -> dict[str, Any]:
    found = search_library(request.args.get("search", ""), _picture_words())
    return {"pictures": [(picture.name, picture.title) for picture in found]}


@routes.get("/library/<name>")
def library_picture(name: str) -> Response:
    return send_from_directory(bundled.LIBRARY, f"{name}.svg")


@routes.get("/games/<name>")
def game(name: str) -> dict[str, Any]:
    edited = _game(name)
    return {
        "kind": edited.kind,
        "revision": edited.revision,
        "content": edited.content(),
        "kinds": edited.kinds(),
        "is_workbook": bool(edited.sheet and not edited.sheet.name.lower().endswith(".csv")),
        "building_pictures": preview.building_pictures(edited),
        "building_names": preview.building_names(edited),
        "translation": page_language() if edited.translation_file() else None,
    }


@routes.get("/games/<name>/revision")
def game_revision(name: str) -> dict[str, str]:
    return {"revision": _game(name).revision}


@routes.post("/games/<name>")
def save_game(name: str) -> dict[str, Any]:
    edit = body(_Edit)
    return {"revision": save(_game(name).folder, edit.revision, edit.content)}


@routes.get("/games/<name>/drawings/<int:message>")
def drawings(name: str, message: int) -> dict[str, Any]:
    return {"drawings": preview.drawings(_game(name), message)}


@routes.get("/games/<name>/cover.png")
def cover(name: str) -> Response:
    pdf = cover_pdf(KitChoice(_game(name).folder))
    return Response(page_picture(pdf, 0, _COVER_DPI), mimetype="image/png")


@routes.post("/games/<name>/check")
def check(name: str) -> dict[str, Any]:
    edited, shared = _game(name), studio()
    kit, found = preview.opened(edited)
    first, cache = preview.first_findings(edited, kit, found), shared.layout_cache
    started = shared.jobs.start(lambda job: preview.verdict(edited, kit, found, cache, job))
    return {**started, "diagnostics": first}


@routes.get("/games/<name>/pictures")
def own_pictures(name: str) -> dict[str, Any]:
    return {"pictures": pictures.own_pictures(_folder(name))}


@routes.post("/games/<name>/pictures")
def add_picture(name: str) -> dict[str, Any]:
    upload = request.files["file"]
    return {"picture": pictures.store(_folder(name), upload.filename or "", upload.read())}


@routes.get("/games/<name>/picture")
def picture(name: str) -> Response:
    return pictures.picture_response(_folder(name), request.args["name"])


def _picture_words() -> dict[str, str]:
    return studio_words(page_language(), "library/*.po")


def _starts() -> dict[str, Path]:
    villages = {name: kit for name, kit in bundled.kits().items() if EditedGame(kit).has_village}
    return {
        name: kit for name, kit in bundled.starters().items() if EditedGame(kit).sheet
    } | villages


def _listed(folders: dict[str, Path]) -> list[dict[str, str]]:
    listed = []
    for name, folder in folders.items():
        with Report().gathering():  # the page Print says what is wrong with a damaged kit
            if kind := (edited := EditedGame(folder)).kind:
                listed.append(
                    {"name": name, "kind": kind, "title": str(edited.tree.get("title", name))}
                )
    return listed


def _is_own(folder: Path) -> bool:
    return folder.is_relative_to(studio().workspace.root) and not bundled.is_installed(folder)


def _folder(name: str) -> Path:
    folder = studio().workspace.kit(name)
    return folder if _is_own(folder) else abort(404)


def _game(name: str) -> EditedGame:
    edited = EditedGame(_folder(name))
    return edited if edited.kind else abort(404)


def _new_folder(title: str) -> Path:
    workspace = studio().workspace
    return workspace.new_folder(
        ".", folder_name(title.lower()), taken=(*workspace.kits(), *_USED_FOLDERS)
    )
