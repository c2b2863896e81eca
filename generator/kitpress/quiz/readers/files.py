"""Reads question files of any kind into checked questions."""

from collections.abc import Sequence
from pathlib import Path

from kitpress.diagnostics import Report, Span, fault
from kitpress.quiz.readers.checks import check_imported
from kitpress.quiz.readers.ids import with_ids
from kitpress.quiz.readers.kinds import text_reader
from kitpress.quiz.readers.reading import Reading, ReadOptions
from kitpress.source import File, Folder
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.decoding import declared_encoding


def read_question_files(paths: Sequence[Path], options: ReadOptions, report: Report) -> Reading:
    """The questions that could be read. Faults go to the report: stop on its errors before use."""
    readings: list[Reading] = []
    for path in {path.resolve(): path for path in paths}.values():
        own = Report()
        with own.gathering():
            readings.append(read_question_file(_open(path), options, own))
            if not readings[-1].questions and not own.errors:
                message = f"no questions found in this file, read as {readings[-1].kind}"
                hint = "`kitpress questions template --out questions.xlsx` gives a sheet to fill in"
                own.error(Span(str(path)), "no-questions", message, hint)
        report.extend(own)
    questions = with_ids([one for reading in readings for one in reading.questions], report)
    check_imported(questions, report)
    skipped = [one for reading in readings for one in reading.skipped]
    for span, text, reason in skipped:
        start = " ".join(text.split())
        start = start if len(start) <= 60 else f"{start[:59]}…"
        report.warning(span, "skipped-question", f"'{start}' is left out: {reason}")
    kinds = dict.fromkeys(reading.kind for reading in readings)
    return Reading(", ".join(kinds), questions, skipped)


def read_question_file(file: File, options: ReadOptions, report: Report) -> Reading:
    """One file as its reader gives it, with no ids filled in and no checks run."""
    from kitpress.quiz.readers import tables
    from kitpress.source.decoding import decode

    if not tables.is_workbook(file.data):
        text = decode(file, report, options.encoding or declared_encoding(file.data))
        if not text.strip():
            return Reading("an empty file")
        # Only a table has columns, so naming them settles the kind.
        if not options.columns and (reader := text_reader(text, file.name)):
            if options.key or options.sheet:
                message = "--key and --sheet are for tables, and this file is not one"
                report.notice(Span(file.name), "unused-option", message)
            return _within_bounds(reader(text, file.name, report))
    return tables.read_table(file, options, report)


def _within_bounds(reading: Reading) -> Reading:
    for one in reading.questions:
        if max(map(len, (one.text, *one.options, *one.answers, one.explanation or ""))) > MAX_TEXT:
            raise too_long(one.span)
    return reading


def _open(path: Path) -> File:
    span, real = Span(str(path)), path.resolve()
    if not real.is_file():
        message = "this is a folder, not a file" if real.is_dir() else "there is no such file"
        raise fault(span, "missing-file", message, "check the name, and the folder that you are in")
    return File(str(path), Folder(real.parent).read(real.name, span).data)
