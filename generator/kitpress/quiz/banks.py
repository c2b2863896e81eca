"""Adds question files to the bank of a kit."""

import codecs
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from kitpress import bundled
from kitpress.diagnostics import Report, Span, fault
from kitpress.kit import KIT_FILE, find_folder, load_kit
from kitpress.quiz.in_kit import add_decks
from kitpress.quiz.merge import Merged, merge
from kitpress.quiz.question import Question
from kitpress.quiz.readers.files import read_question_files
from kitpress.quiz.readers.reading import ReadOptions
from kitpress.source import Fields, File, Folder, Scalar, write_atomically, write_together

_NOT_LOADED = re.compile(r"(^|/)(\.|output/)|\.pdf$")
_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def find_bank(folder: Path) -> Path:
    """The file that the kit's quiz draws on."""
    kit = load_kit(folder, Report())
    components = kit.tree["components"]
    banks: dict[Path, None] = {}
    for component in components.values() if isinstance(components, Fields) else ():
        quiz = component.get("quiz") if isinstance(component, Fields) else None
        if isinstance(quiz, Fields) and isinstance(name := quiz.get("bank"), Scalar):
            kit.files.own.read(name, name.span)
            banks[folder / kit.files.own.path(name, name.span).relative_to(folder.resolve())] = None
    if len(banks) != 1:
        message = f"this kit has {len(banks) or 'no'} banks of questions, where one is needed"
        hint = f"in {KIT_FILE}, give a component `quiz: {{bank: questions.yaml}}`"
        raise fault(kit.span, "no-quiz", message, "edit the bank's YAML itself" if banks else hint)
    return next(iter(banks))


def add_questions(
    paths: Sequence[Path], kit: str, options: ReadOptions, report: Report, *, dry_run: bool = False
) -> tuple[Path, Merged]:
    """The bank, and what changed in it. On any error it raises, and nothing is written."""
    folder = find_folder(kit)
    if bundled.is_installed(folder):
        message = "this kit is part of the installed program, and an update would undo any change"
        hint = f"make your own copy with `kitpress new my-kit --from {kit}`, and add to that"
        raise fault(Span(kit), "installed-kit", message, hint)
    bank = find_bank(folder)
    copies: dict[Path, bytes] = {}
    questions = []
    for question in read_question_files(paths, options, report).questions:
        with report.gathering():
            questions.append(_with_picture_in(bank, question, copies))
    report.stop_on_errors()
    old = bank.read_bytes()
    merged = merge(File(str(bank), old).text(), str(bank), questions, report)
    if merged.added or merged.changed:
        files = {**copies, bank: saved_like(old, merged.text)}
        _try_out(folder, files, merged.added, report)
        report.stop_on_errors()
        if not dry_run:
            write_together(files)
    return bank, merged


def _with_picture_in(bank: Path, question: Question, copies: dict[Path, bytes]) -> Question:
    """A kit reads nothing outside its folder, so a picture from elsewhere is to be copied in."""
    if not (name := question.picture):
        return question
    beside = Folder(Path(question.span.file).parent)
    data, path = beside.read(name, name.span).data, beside.path(name, name.span)
    home = bank.parent.resolve()
    if not path.is_relative_to(home):
        target, number = bank.parent / "pictures" / path.name, 1
        while copies.get(target, _picture_at(target, Folder(home), data)) != data:
            number += 1
            target = target.with_stem(f"{path.stem}-{number}")
        copies[target] = data
        path = home / "pictures" / target.name
    return replace(question, picture=Scalar(path.relative_to(home).as_posix(), name.span))


def _picture_at(target: Path, home: Folder, otherwise: bytes) -> bytes:
    name, span = f"pictures/{target.name}", Span(str(target))
    return home.read(name, span).data if home.has(name, span) else otherwise


def saved_like(old: bytes, text: str) -> bytes:
    """In the encoding and with the line ends that the file has."""
    mark = next((mark for mark in _MARKS if old.startswith(mark)), b"")
    encoding = {_MARKS[1]: "utf-16-le", _MARKS[2]: "utf-16-be"}.get(mark, "utf-8")
    is_windows = "\r\n".encode(encoding) in old
    return mark + (text.replace("\n", "\r\n") if is_windows else text).encode(encoding)


def _plain_files(kit: Folder) -> Iterator[tuple[str, bytes]]:
    """To copy a link would lead back out, and a named pipe has no end."""
    for name in kit.names("**/*"):
        with Report().gathering():  # loading tells of any that the kit needs
            if not _NOT_LOADED.search(name) and kit.has(name, Span(name)):
                yield name, kit.read(name, Span(name)).data


def _try_out(folder: Path, files: dict[Path, bytes], added: list[str], report: Report) -> None:
    """Loads a copy of the kit with the changes, and reports the errors that they bring."""
    bank = Span(str(list(files)[-1]))
    with TemporaryDirectory() as scratch:
        copy = Path(scratch) / "kit"
        for name, data in _plain_files(Folder(folder)):
            write_atomically(copy / name, data)
        before, after = Report(), Report()
        add_decks(load_kit(copy, before), before)
        write_together({copy / path.relative_to(folder): data for path, data in files.items()})
        kit = add_decks(load_kit(copy, after), after)
    known = {(one.code, one.message) for one in before.errors}
    for one in after.errors:
        if (one.code, one.message) not in known:
            report.error(bank, one.code, f"the kit would no longer load: {one.message}", one.hint)
    dealt = {row.id for one in kit.components.values() if one.is_quiz for row in one.rows}
    if spare := [id for id in added if id not in dealt]:
        message = f"the kit's deck will not take {len(spare)} of the {len(added)} new questions"
        hint = "a deck takes the first questions of each topic, of its `levels`: move yours up"
        report.notice(bank, "not-picked", message, hint)
