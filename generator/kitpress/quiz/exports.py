"""Writes questions to a file for another program, and only if it reads back unchanged."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from kitpress.diagnostics import Choose, Report, Span, fault
from kitpress.kit import KIT_FILE, find_folder
from kitpress.quiz.banks import find_bank
from kitpress.quiz.content import as_literal, content_of, differences, placeholders_in
from kitpress.quiz.question import Question
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_file, read_question_files
from kitpress.quiz.writers.gift import is_range, write_gift
from kitpress.quiz.writers.sheets import write_csv, write_xlsx
from kitpress.source import File, Folder, Scalar, write_atomically
from kitpress.source.pictures import EmbeddedPicture

WRITERS = {".xlsx": write_xlsx, ".csv": write_csv, ".gift": write_gift}


def export_questions(source: str, out: Path, options: ReadOptions, report: Report) -> int:
    """Writes the questions of a file or a kit, in the format of `out`'s suffix, and counts them."""
    path = Path(source)
    if path.name == KIT_FILE or path.is_dir() or not (path.exists() or path.suffix):
        path = find_bank(find_folder(source))
    if out.exists() and path.exists() and out.samefile(path):
        message = "this is the file that is being read, so writing to it would lose its contents"
        raise fault(Span(str(out)), "same-file", message, Choose("out", "", "to name another file"))
    read = read_question_files([path], options, report).questions
    if out.suffix.lower() == ".gift":
        read = [_without_option_pictures(question, report) for question in read]
    report.stop_on_errors()
    questions = [as_literal(q).with_pictures(partial(_picture_from, out, q, report)) for q in read]
    data = WRITERS[out.suffix.lower()](questions)
    _verify(File(str(out), data), questions, report)
    report.stop_on_errors()
    _report_placeholders(read, report)
    if out.suffix.lower() == ".gift":
        _report_ranges(questions, report)
    write_atomically(out, data)
    return len(questions)


def write_template(out: Path) -> None:
    from kitpress.quiz.writers import template

    if out.exists():
        message = "this file exists, and may hold your questions"
        raise fault(Span(str(out)), "file-exists", message, "choose another name, or delete it")
    write_atomically(out, template.write_template())


def _picture_from(out: Path, question: Question, report: Report, name: Scalar) -> Scalar:
    """Returns the picture's name as seen from the new file, and warns if it is elsewhere."""
    if isinstance(name, EmbeddedPicture):
        message = f"the picture of {question.subject} is inside this file, and is not exported"
        hint = f"save it as '{name}', beside the new file"
        report.warning(question.span, "pictures-apart", message, hint, subject=question.subject)
        return name
    path, home = Folder(Path(question.span.file).parent).root / name, out.resolve().parent
    if path.is_relative_to(home):
        return Scalar(path.relative_to(home).as_posix(), name.span)
    message = "pictures are named in this file, but are not in its folder"
    report.warning(Span(str(out)), "pictures-apart", message, "copy them there, or move the file")
    return name


def _without_option_pictures(question: Question, report: Report) -> Question:
    subject, hint = question.subject, "to keep them, export to .xlsx or .csv"
    message = f"the options of {subject} have pictures, which a GIFT file cannot hold"
    if any(text == name for text, name in question.pictured_options):
        report.error(question.span, "cannot-export", message, hint, subject=subject)
    elif question.option_pictures:
        message += ", so only their words are written"
        report.warning(question.span, "pictures-apart", message, hint, subject=subject)
    return replace(question, option_pictures=())


def _report_placeholders(questions: Sequence[Question], report: Report) -> None:
    for question in questions:
        if names := ", ".join(sorted(placeholders_in(question))):
            subject, hint = question.subject, "for another program, type the words in their place"
            message = f"{subject} is written with {names}, which only its kit can fill in"
            report.warning(question.span, "kept-placeholder", message, hint, subject=subject)


def _report_ranges(questions: Sequence[Question], report: Report) -> None:
    for question in (question for question in questions if not question.options):
        for answer in filter(is_range, question.answers):
            subject, hint = question.subject, "if it is a text, remove the spaces around the dash"
            message = f"for {subject}, Moodle will accept any number in the range {answer}"
            report.notice(question.span, "number-range", message, hint, subject=subject)


def _verify(file: File, questions: Sequence[Question], report: Report) -> None:
    """Reads the new file back, and reports whatever has changed on the way."""
    faults, found = Report(), {}
    with faults.gathering():
        reading = read_question_file(file, ReadOptions(), faults)
        found = {str(question.id): content_of(question) for question in reading.questions}
    hint = "export to another format, or change the words"
    for error in faults.errors:
        message = f"the new file could not be read back: {error.message}"
        report.extend([replace(error, code="cannot-export", message=message).with_remedies(hint)])
    for question in () if faults.errors else questions:
        if keys := differences(content_of(question), found.get(question.id, {})):
            subject = question.subject
            message = f"this format would change the {' and '.join(keys)} of {subject}"
            report.error(question.span, "cannot-export", message, hint, subject=subject)
