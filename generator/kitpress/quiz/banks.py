"""Adds question files to the bank of a kit."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from kitpress.diagnostics import Report, Span, fault
from kitpress.kit import KIT_FILE, find_folder, load_kit
from kitpress.kit.load import refuse_installed
from kitpress.quiz.bank_file import open_bank_file
from kitpress.quiz.in_kit import add_decks
from kitpress.quiz.merge import Merged, MergeOptions, merge
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source import Fields, File, Folder, Scalar, lock, write_together
from kitpress.source.busy_files import when_free
from kitpress.source.library import own_version
from kitpress.source.pictures import (
    EmbeddedPicture,
    folder_of,
    is_from_library,
    or_beside,
    read_picture,
)
from kitpress.source.trial import edited_copy, try_edit


def find_bank(folder: Path) -> Path:
    """Returns the path of the file that holds the kit's questions."""
    kit = load_kit(folder, Report())
    components = kit.tree["components"]
    banks: dict[Path, None] = {}
    for component in components.values() if isinstance(components, Fields) else ():
        quiz = component.get("quiz") if isinstance(component, Fields) else None
        if isinstance(quiz, Fields) and isinstance(name := quiz.get("bank"), Scalar):
            kit.files.own.read(name, name.span)
            banks[folder / kit.files.own.path(name, name.span).relative_to(folder.resolve())] = None
    if len(banks) != 1:
        message = f"this kit has {len(banks) or 'no'} banks of questions, and exactly one is needed"
        hint = f"in {KIT_FILE}, give a component `quiz: {{bank: questions.yaml}}`"
        raise fault(kit.span, "no-quiz", message, "edit the bank's YAML itself" if banks else hint)
    return next(iter(banks))


def add_questions(
    paths: Sequence[Path], kit: str, options: ReadOptions, report: Report, *, dry_run: bool = False
) -> tuple[Path, Merged]:
    """Returns the bank's path and what changed. After any error it raises, and writes nothing."""
    folder = find_folder(kit)
    refuse_installed(folder, kit, "that you can add to")
    bank = find_bank(folder)
    copies: dict[Path, bytes] = {}
    questions = []
    for question in read_question_files(paths, options, report).questions:
        with report.gathering():
            questions.append(question.with_pictures(partial(_name_in, bank, copies)))
    report.stop_on_errors()
    loaded = load_kit(folder, Report())
    quizzes = [part.quiz for part in loaded.components.values() if part.quiz]
    is_limited = any(quiz.count or quiz.rewards or quiz.levels for quiz in quizzes)
    with lock(bank):
        file = File(str(bank), when_free(bank.read_bytes))
        language = open_bank_file(file).other_language(questions, loaded.source_language)
        adding = MergeOptions(first=is_limited, language=language)
        merged = merge(file, questions, report, adding)
        if language and merged.added:
            message = (
                f"the new questions seem to be in '{language}', and print only in that language"
            )
            hint = "if that is wrong, change or remove their `language`"
            report.notice(Span(str(bank)), "language-guessed", message, hint)
        if merged.added or merged.changed:
            files = {**copies, bank: merged.file.data}
            _check_kit(folder, bank, files, [] if language else merged.added, report)
            report.stop_on_errors()
            if not dry_run:
                write_together(files)
    return bank, merged


def _name_in(bank: Path, copies: dict[Path, bytes], name: Scalar) -> Scalar:
    """Adds the picture to `copies` if it is outside the kit, because a kit cannot read it there."""
    name = or_beside(str(bank), name)  # as in a sheet that was exported from this bank
    if is_from_library(name):
        return name
    data, beside = read_picture(name).data, folder_of(name)
    path = beside.path(own_version(beside, name, name.span) or name, name.span)
    home = bank.parent.resolve()
    if isinstance(name, EmbeddedPicture) or not path.is_relative_to(home):
        target, number = bank.parent / "pictures" / path.name, 1
        while copies.get(target, _picture_at(target, Folder(home), data)) != data:
            number += 1
            target = target.with_stem(f"{path.stem}-{number}")
        copies[target] = data
        path = home / "pictures" / target.name
    return Scalar(path.relative_to(home).as_posix(), name.span)


def _picture_at(target: Path, home: Folder, otherwise: bytes) -> bytes:
    name, span = f"pictures/{target.name}", Span(str(target))
    return home.read(name, span).data if home.has(name, span) else otherwise


def _check_kit(
    folder: Path, bank: Path, files: dict[Path, bytes], added: list[str], report: Report
) -> None:
    """Reports the new errors that the kit would have, and the new questions that it would skip."""
    span, in_deck = Span(str(bank)), set[str]()

    def load(version: Path) -> Report:
        kit = add_decks(load_kit(version, found := Report()), found)
        if version != folder:
            in_deck.update(
                row.id for part in kit.components.values() if part.is_quiz for row in part.rows
            )
        return found

    with edited_copy(folder, files) as copy:
        errors = try_edit(load, folder, copy)
    for error in errors:
        message = f"the kit would no longer load: {error.message}"
        report.extend([replace(error, span=span, message=message)])
    if unused := [id for id in added if id not in in_deck]:
        message = f"the kit's deck will not take {len(unused)} of the {len(added)} new questions"
        hint = "give the deck more cards or `levels`, or remove `first` from other questions"
        report.notice(span, "not-picked", message, hint, count=len(unused))
