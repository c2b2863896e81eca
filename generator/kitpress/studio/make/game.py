"""Reads and saves what the page edits of a game. It all stays in the kit's ordinary files."""

from pathlib import Path
from typing import Any

from flask import abort

from kitpress.diagnostics import Report, Span
from kitpress.kit import KIT_FILE
from kitpress.kit.files import KitFiles
from kitpress.kit.languages import Translation
from kitpress.kit.languages.locale import locale_files
from kitpress.kit.message_sheets import good_or_bad
from kitpress.source import Fields, File, Folder, Items, Scalar, Schema, write_together
from kitpress.source.editor import with_value
from kitpress.source.yaml_tree import read_fields
from kitpress.studio.context import studio
from kitpress.studio.make.messages import Message, Table, as_csv, sheet_name, table_of
from kitpress.studio.make.village import Village, has_village, read_village, with_village
from kitpress.studio.naming import page_language
from kitpress.studio.titles import renamed_translations
from kitpress.studio.workspace import ConflictError, revision
from kitpress.translation.formats.po_editing import with_entries

ORIGINALS = "originals"
_TEXTS = ("title", "tagline", "language", "disclaimer")


class Content(Schema):
    title: str
    tagline: str
    language: str
    disclaimer: str
    logos: list[str]
    numbers: dict[str, str]
    cover_minutes: list[str] | None = None  # the shortest and the longest time, if it says them
    messages: list[Message] | None = None
    village: Village | None = None


class EditedGame:
    """A kit's files as they are now."""

    def __init__(self, folder: Path) -> None:
        self.folder, self.source = folder, Folder(folder)
        self.file = self.source.read(KIT_FILE, Span(KIT_FILE))
        self.tree = read_fields(self.file)
        self.sheet_name = name = sheet_name(self.tree)
        self.sheet = self.source.read(name, name.span) if name else None
        self.has_village = has_village(self.tree)

    @property
    def kind(self) -> str | None:
        """The rules' name or `village`. None if the page cannot edit the kit."""
        return str(self.tree["rules"]) if self.sheet else "village" if self.has_village else None

    @property
    def revision(self) -> str:
        return revision(self.file.data + (self.sheet.data if self.sheet else b""))

    def translation_file(self) -> str | None:
        """Returns a village's PO file for the page's language. It is then printed in that one."""
        files = locale_files(KitFiles(self.folder), "po") if self.has_village else {}
        return files.get(page_language())

    def _with_typed_texts(self, new: Content, files: dict[Path, bytes]) -> dict[Path, bytes]:
        """What is typed in the page's language is its own translation."""
        texts = {key: getattr(new, key).strip() for key in ("tagline", "disclaimer")}
        typed = [
            Translation(f"kit.{key}", text, text, "draft", Span(KIT_FILE))
            for key, text in texts.items()
            if text and text != self.tree.get(key)
        ]
        if not (typed and (name := self.translation_file())):
            return files
        data = files.get(path := self.folder / name) or self.source.read(name, Span(name)).data
        return files | {path: with_entries(File(name, data), typed, ())}

    def table(self) -> Table:
        return table_of(self.sheet, Report()) if self.sheet else Table()

    def content(self) -> dict[str, Any]:
        numbers, logos = self.tree.get("numbers"), self.tree.get("logo")
        pairs = numbers.items() if isinstance(numbers, Fields) else ()
        cover = self.tree.get("cover")
        minutes = cover.get("minutes") if isinstance(cover, Fields) else None
        return {
            "cover_minutes": minutes if isinstance(minutes, Items) else None,
            **{key: str(self.tree.get(key, "")) for key in _TEXTS},
            "logos": logos if isinstance(logos, Items) else [logos] if logos else [],
            "numbers": {key: value for key, value in pairs if isinstance(value, Scalar)},
            "messages": self.table().messages if self.sheet else None,
            "village": read_village(self.tree) if self.has_village else None,
        }

    def kinds(self) -> dict[str, str | None]:
        """Returns whether each word in the column Good or bad means `good` or `bad`."""
        typed = (message.get("kind", "") for message in self.table().messages)
        return {word: good_or_bad(word) for word in typed}

    def _edited(self, new: Content) -> File:
        file, old = self.file, self.content()
        for key in _TEXTS:
            if (text := getattr(new, key).strip()) != old[key]:
                file = with_value(file, [key], text or None)
        if new.logos != old["logos"]:
            file = with_value(file, ["logo"], new.logos or None)
        if new.cover_minutes and old["cover_minutes"] not in (None, new.cover_minutes):
            file = with_value(file, ["cover", "minutes"], new.cover_minutes)
        for key, number in new.numbers.items():
            if key not in old["numbers"]:
                abort(400, "This game has no such number.")
            if number != old["numbers"][key]:
                file = with_value(file, ["numbers", key], number)
        if new.village and self.has_village:
            file = with_village(file, self.tree, new.village)
        return file

    def write(self, new: Content) -> None:
        file, files, stale = self._edited(new), {}, []
        name, sheet = self.sheet_name, self.sheet
        if name and sheet and new.messages is not None and new.messages != self.table().messages:
            path = old = self.source.path(name, name.span)
            if old.suffix.lower() != ".csv":  # its formatting and other sheets would be lost
                path = old.with_suffix(".csv")
                original = self.folder / ORIGINALS / old.name
                if path.exists() or original.exists():
                    abort(400, "The messages cannot be saved, because another file has their name.")
                files[original], stale = sheet.data, [old]
                renamed = Path(name).with_suffix(".csv").as_posix()
                file = file.with_text(file.text(keep_line_ends=True).replace(name, renamed))
            files[path] = as_csv(new.messages)
        if (title := new.title.strip()) != self.tree.get("title"):
            files |= renamed_translations(self.folder, title)
        files = self._with_typed_texts(new, files)
        if file.data != self.file.data:
            files[self.folder / KIT_FILE] = file.data
        with studio().workspace.changing(*files, *stale):
            write_together(files, stale)


def save(folder: Path, based_on: str, content: Content) -> str:
    """Returns the new revision. Raises ConflictError if the files have changed meanwhile."""
    with studio().workspace.locked():
        if (game := EditedGame(folder)).revision != based_on:
            raise ConflictError(str(game.tree.get("title", folder.name)))
        game.write(content)
        return EditedGame(folder).revision
