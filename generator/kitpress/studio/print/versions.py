"""Recognises a copy of an earlier version of a bundled kit, and moves the user's work to today's.

A copy holds no note of where it came from. Instead, kitpress comes with a fingerprint of each
earlier version. Whatever the fingerprint does not know is the user's own.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from kitpress import bundled
from kitpress.diagnostics import InputError, Report, Span
from kitpress.kit import Message
from kitpress.kit.languages import Translation, parent_id
from kitpress.kit.languages.po_file import read_po
from kitpress.quiz.bank_file import open_bank_file
from kitpress.quiz.banks import find_bank
from kitpress.quiz.forms import QuestionForm
from kitpress.source import File, Folder
from kitpress.translation.formats.po_editing import with_entries

Files = Mapping[str, bytes]


class Fingerprint(BaseModel):
    """A short hash of each file, question and translated text in one version of a kit."""

    files: dict[str, str]
    bank: str | None = None  # the file that holds the questions
    questions: dict[str, str]  # by id
    texts: dict[str, str]  # by file, with spaces between the hashes

    @classmethod
    def of(cls, folder: Path) -> Self:
        files, bank = files_of(folder), _bank_name(folder)
        return cls(
            files=_file_hashes(files),
            bank=bank,
            questions={f.id: _question_hash(f) for f in (_forms(bank, files) if bank else ())},
            texts={
                name: " ".join(map(_text_hash, _entries(name, files)))
                for name in files
                if name.endswith(".po")
            },
        )


@dataclass
class EarlierCopy:
    files: Files
    origin: Fingerprint

    def changed_files(self) -> list[str]:
        now, was = _file_hashes(self.files), self.origin.files
        return [name for name in now | was if now.get(name) != was.get(name)]

    def own_questions(self) -> list[QuestionForm]:
        """Returns the questions that the user added or changed."""
        known = self.origin.questions
        return [form for form in self._questions() if known.get(form.id) != _question_hash(form)]

    def deleted_questions(self) -> set[str]:
        return self.origin.questions.keys() - {form.id for form in self._questions()}

    def own_texts(self, name: str) -> list[Translation]:
        """Returns the entries of a PO file that the user wrote, changed or reviewed."""
        known = set(self.origin.texts.get(name, "").split())
        return [entry for entry in _entries(name, self.files) if _text_hash(entry) not in known]

    def is_taken_over(self, name: str) -> bool:
        """Whether the user's work on this file fits a newer version. New rules need new numbers."""
        is_merged = name == self.origin.bank or name in self.origin.texts
        return name in self.files and (is_merged or name not in self.origin.files)

    def own_files_for(self, original: Path) -> dict[str, bytes]:
        """Returns the files that put the user's work into a copy of today's version."""
        today, own = files_of(original), {}
        for name in filter(self.is_taken_over, self.changed_files()):
            if name == self.origin.bank and (bank := _bank_name(original)):
                own[bank] = self._with_own_questions(File(bank, today[bank])).data
            elif name.endswith(".po") and name in today:
                own[name] = self._with_own_texts(name, today)
            else:
                own[name] = self.files[name]
        return own

    def _with_own_texts(self, name: str, today: Files) -> bytes:
        """A translation of words that have since been corrected stays in the file, unused."""
        shipped = _entries(name, today)
        ids = {(parent_id(entry.id), entry.source): entry.id for entry in shipped}
        keys, own = {entry.key for entry in shipped}, {}
        for entry in self.own_texts(name):
            moved = ids.get((parent_id(entry.id), entry.source), entry.id)  # as a paragraph can
            new = entry if entry.key in keys else entry._replace(id=moved)
            own[new.key] = new
        in_use = [Message(entry.source, id=entry.id) for entry in shipped]
        return with_entries(File(name, today[name]), list(own.values()), in_use)

    def _with_own_questions(self, bank: File) -> File:
        for id in self.deleted_questions().intersection(open_bank_file(bank).ids):
            bank = open_bank_file(bank).without_question(id)
        for form in self.own_questions():
            questions = open_bank_file(bank)
            now = questions.form(form.id)
            # An added question must be printed. A changed one keeps its place in the deck.
            first, aim = form.first or not now, form.aim or (now.aim if now else "")
            bank = questions.with_question(form.model_copy(update={"first": first, "aim": aim}))
        return bank

    def _questions(self) -> list[QuestionForm]:
        return _forms(self.origin.bank, self.files) if self.origin.bank else []


def earlier_copy(folder: Path, original: Path) -> EarlierCopy | None:
    """Returns the copy, if it has more files of an earlier version than of today's."""
    files = files_of(folder)
    own = _file_hashes(files).items()
    found, most = None, len(own & _file_hashes(files_of(original)).items())
    for path in sorted((bundled.EARLIER / original.name).glob("*.json")):
        origin = Fingerprint.model_validate_json(path.read_bytes())
        if (count := len(own & origin.files.items())) > most:
            found, most = EarlierCopy(files, origin), count
    return found


def files_of(root: Path) -> dict[str, bytes]:
    folder = Folder(root)
    names = (name for name in folder.content_names() if folder.has(name, Span(name)))
    return {name: folder.read(name, Span(name)).data for name in names}


def _bank_name(folder: Path) -> str | None:
    with Report().gathering():  # a kit need not have questions
        return find_bank(folder).relative_to(folder).as_posix()
    return None


def _forms(name: str, files: Files) -> list[QuestionForm]:
    bank = open_bank_file(File(name, files.get(name, b"")))
    if bank.errors:
        raise InputError(bank.errors)
    return bank.forms()


def _entries(name: str, files: Files) -> list[Translation]:
    entries = read_po(File(name, files[name]), report := Report())[1]
    report.stop_on_errors()
    return [entry for entry in entries if entry.text or entry.comment]


def _file_hashes(files: Files) -> dict[str, str]:
    # Git may change line ends on Windows.
    return {name: _hash(data.replace(b"\r\n", b"\n")) for name, data in files.items()}


def _question_hash(form: QuestionForm) -> str:
    return _hash(form.model_dump_json(exclude_defaults=True).encode())


def _text_hash(entry: Translation) -> str:
    return _hash("\n".join((*entry.content, entry.comment, *entry.review)).encode())


def _hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:10]
