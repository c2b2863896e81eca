"""A bank of questions in the studio's folder, and the files that are kept beside it."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from flask import abort

from kitpress.diagnostics import Span, fault
from kitpress.kit import KIT_FILE
from kitpress.quiz.bank_file import BankFile, open_bank_file
from kitpress.quiz.banks import find_bank
from kitpress.quiz.deck.beside import LEFT_OUT, LOCAL
from kitpress.source import File, Folder, write_atomically
from kitpress.studio.context import studio
from kitpress.studio.workspace import folder_name, revision

DECKS, QUESTIONS = "decks", "questions.yaml"
PICTURES = (".png", ".jpg", ".jpeg", ".svg")
EMPTY = b"""\
# Edit these in the studio or by hand. To print them: kitpress deck questions.yaml

questions: []
"""


@dataclass
class Bank:
    path: Path
    name: str
    kit: str | None = None  # the kit whose own bank this is

    @property
    def address(self) -> str:
        return f"{'kits' if self.kit else DECKS}/{self.name}"

    def file(self, name: str | None = None) -> File:
        """Returns the bank's file, or a file beside it. One that does not exist is empty."""
        folder, name = Folder(self.path.parent), name or self.path.name
        data = folder.read(name, Span(name)).data if folder.has(name, Span(name)) else b""
        return File(str(self.path.with_name(name)), data)

    def questions(self) -> BankFile:
        return open_bank_file(self.file())

    def left_out(self) -> set[str]:
        return set(self.file(LEFT_OUT).text().split())

    def stamp(self) -> str:
        files = (self.path.with_name(name) for name in (self.path.name, LOCAL, LEFT_OUT))
        stats = [(str(file), file.stat()) for file in files if file.exists()]
        return revision(repr([(at, st.st_mtime_ns, st.st_size) for at, st in stats]).encode())

    def beside(self, name: str) -> Path:
        """Returns a path to write to. A bundled kit is copied into the studio's folder first."""
        if self.kit:
            self.path = _bank_of(studio().workspace.editable_kit(self.kit))
        return Folder(self.path.parent).path(name, Span(name))

    def change(self, name: str, edit: Callable[[File], File]) -> None:
        """Edits the file as it is at this moment, in a way that Undo can take back."""
        path = self.beside(name)
        with studio().workspace.changing(path):
            old = self.file(name)
            if (new := edit(old)).data != old.data:
                write_atomically(path, new.data)

    def keep(self, files: Mapping[str, bytes]) -> None:
        paths = {self.beside(name): data for name, data in files.items()}
        with studio().workspace.changing(*paths):
            for path, data in paths.items():
                write_atomically(path, data)


def open_bank(kind: str, name: str) -> Bank:
    workspace = studio().workspace
    if kind == "kits":
        return Bank(_bank_of(workspace.kit(name)), name, kit=name)
    if kind != DECKS or name not in deck_names():
        abort(404, f"There is no deck '{name}' in the studio's folder.")
    return Bank(workspace.path(f"{DECKS}/{name}/{QUESTIONS}"), name)


def deck_names() -> list[str]:
    """Returns the decks' names, the most recently changed first."""
    files = studio().workspace.path(DECKS).glob(f"*/{QUESTIONS}")
    found = sorted((file for file in files if file.is_file()), key=lambda f: -f.stat().st_mtime)
    return [file.parent.name for file in found]


def deck_name(title: str) -> str:
    """A deck is shown by its folder's name, so that keeps its spaces."""
    return folder_name(title, " ")


def new_deck(title: str) -> Bank:
    workspace = studio().workspace
    with workspace.locked():
        folder = workspace.new_folder(DECKS, deck_name(title))
        with workspace.changing(folder):
            write_atomically(folder / QUESTIONS, EMPTY)
    return Bank(folder / QUESTIONS, folder.name)


def kept_name(folder: str, file: File) -> str:
    """Returns a name that depends on the file's content, so that it overwrites no other file."""
    name = PureWindowsPath(file.name)
    stem, suffix = (re.sub(r"[^\w.-]+", "-", part)[:40] for part in (name.stem, name.suffix))
    return f"{folder}/{stem}-{revision(file.data)[:6]}{suffix.lower()}"


def picture_name(file: File) -> str:
    if not file.name.lower().endswith(PICTURES):
        raise fault(Span(file.name), "bad-picture", "a picture must be a PNG, JPEG or SVG file")
    return kept_name("pictures", file)


def _bank_of(folder: Path) -> Path:
    changed = (folder / KIT_FILE).stat().st_mtime_ns
    return studio().kept(("bank", folder), lambda: find_bank(folder), changed)
