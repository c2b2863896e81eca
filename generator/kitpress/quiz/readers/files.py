"""Reads question files of any kind into checked questions."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from kitpress.diagnostics import (
    Choose,
    Diagnostic,
    InputError,
    LeaveOut,
    Option,
    Report,
    Run,
    Span,
    Subject,
    fault,
)
from kitpress.kit.languages.garbling import has_lost_letters
from kitpress.quiz.question import Question, check_questions, plain
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.emphasis import keep_emphasis
from kitpress.quiz.readers.ids import with_ids
from kitpress.quiz.readers.kinds import text_reader
from kitpress.quiz.readers.reading import Guess, Reading
from kitpress.quiz.readers.records import record_reader
from kitpress.quiz.words import words_for
from kitpress.source import File, Folder
from kitpress.source.bounds import MAX_TEXT, too_long
from kitpress.source.decoding import declared_encoding, decode, guess_encoding
from kitpress.source.word.kinds import is_word

_TEMPLATE = Run(
    "questions template", "", (Option("out", "questions.xlsx"),), "to get a sheet to fill in"
)


def read_question_files(
    files: Iterable[Path | File],
    options: ReadOptions,
    report: Report,
    select: Callable[[list[Question], Report], list[Question]] | None = None,
) -> Reading:
    """Returns the questions that passed every check.

    Each error is in the result, in `rejected` or in `file_errors`. It is in the report too, where
    it is only a warning if its question is skipped.
    `select` chooses among the questions of each file, while they have the ids that it gives them.
    """
    reading, found, kinds = Reading(""), Report(), []
    for file in {
        file.resolve() if isinstance(file, Path) else file: file for file in files
    }.values():
        try:
            part = _read_with_questions(_open(file), options, found)
            part.questions = select(part.questions, found) if select else part.questions
        except InputError as error:
            reading.file_errors += error.diagnostics
        else:
            reading.extend(part)
            kinds.append(part.kind)
    reading.kind = ", ".join(dict.fromkeys(kinds))
    reading.questions = with_ids(reading.questions, found)
    _check_imported(reading.questions, found)
    reading.reject(found.errors)
    report.extend(note for note in found if note.severity != "error")
    report.extend(_errors_or_omissions(reading, options.skip_unreadable))
    for span, text, reason, _ in reading.skipped:
        subject = Subject("", text)
        report.warning(
            span, "skipped-question", f"{subject} is left out: {reason}", subject=subject
        )
    return reading


def read_question_file(file: File, options: ReadOptions, report: Report) -> Reading:
    """Returns one file as its reader gives it, with no ids filled in and no checks run."""
    with words_for(file.name):
        reading = _read(file, options, report)
    keep_emphasis(reading, report)
    return reading


def _read(file: File, options: ReadOptions, report: Report) -> Reading:
    from kitpress.quiz.readers import tables

    if is_word(file):
        from kitpress.quiz.readers.typed import word

        return _within_bounds(word.read(file, options, report))
    if tables.is_workbook(file.data):
        return tables.read_table(file, options, report)
    encoding = options.encoding or declared_encoding(file.data)
    guessed = None if encoding else guess_encoding(file, report)
    text = decode(file, report, encoding or guessed)
    if not text.strip():
        return Reading("an empty file")
    if read_records := record_reader(text, file.name):
        reading = read_records(text, file.name, options, report)
    # Of the rest, only a table has columns, so a file whose columns are named is a table.
    elif not options.columns and (reader := text_reader(text, file.name, options.key)):
        chosen = {
            "key": options.key not in (None, "format", "from-0", "from-1"),
            "sheet": options.sheet,
        }
        for name in filter(chosen.get, chosen):
            message = f"a {name} can be chosen only for a table, and this file is not one"
            report.notice(Span(file.name), "unused-option", message, LeaveOut(name))
        reading = _within_bounds(reader(text, file.name, report))
    else:
        reading = tables.read_table(file, replace(options, encoding=encoding or guessed), report)
    if guessed:
        reading.guesses.insert(0, Guess("encoding", guessed, Span(file.name)))
    return reading


def _errors_or_omissions(reading: Reading, skip: bool) -> Iterator[Diagnostic]:
    """Yields the errors. If their questions are to be skipped, yields a warning for each."""
    yield from reading.file_errors
    can_skip = reading.can_skip
    offer = [Choose("skip_unreadable", purpose="to leave out such questions")] * can_skip
    for row in reading.rejected.values():
        for error in row.errors:
            if not (skip and can_skip):
                yield error.with_remedies(*error.remedies, *offer)
                continue
            subject = Subject("", row.text) if row.text else None
            message = f"{subject or 'this question'} is left out: {error.message}"
            note = Diagnostic("warning", "unreadable-question", row.span, message, subject=subject)
            yield note.with_remedies(*error.remedies)
    if skip and reading.rejected and not can_skip:
        message = "no question is skipped, because the rest of the file cannot be trusted or used"
        yield Diagnostic("notice", "not-skipped", Span(row.span.file), message)


def _read_with_questions(file: File, options: ReadOptions, report: Report) -> Reading:
    found = Report()
    try:
        reading = read_question_file(file, options, found)
    finally:
        report.extend(found)
    _check_letters(reading.questions, report)
    if not reading.questions and not found.errors:
        message = f"no questions were found in this file, which was read as {reading.kind}"
        report.error(Span(file.name), "no-questions", message, _TEMPLATE)
    return reading


def _check_letters(questions: Sequence[Question], report: Report) -> None:
    """A wrong encoding damages many questions. In only one, "???" may be meant."""
    damaged = [question for question in questions if has_lost_letters("", question.text)]
    if len(damaged) > 1:
        first = damaged[0]
        message = f"{len(damaged)} questions seem to have lost letters, such as {first.subject}"
        hint = "go back to a file that still has them, and save it as XLSX or as CSV UTF-8"
        report.warning(Span(first.span.file), "lost-letters", message, hint, subject=first.subject)


def _within_bounds(reading: Reading) -> Reading:
    for question in reading.questions:
        if max(map(len, question.texts)) > MAX_TEXT:
            raise too_long(question.span)
    return reading


def _open(path: Path | File) -> File:
    if isinstance(path, File):
        return path
    span, real = Span(str(path)), path.resolve()
    if not real.is_file():
        message = "this is a folder, not a file" if real.is_dir() else "there is no such file"
        raise fault(span, "missing-file", message, "check the name, and the folder that you are in")
    return File(str(path), Folder(real.parent).read(real.name, span).data)


def _check_imported(questions: Sequence[Question], report: Report) -> None:
    """Runs the checks of a bank. Some repeats are only warnings in files from other tools."""
    check_questions(questions, strict := Report())
    found = list(strict)
    milder = ("duplicate-question", "repeated-option")
    report.extend(finding for finding in found if finding.code not in milder)
    if any(finding.code == "duplicate-question" for finding in found):
        _check_repeats(questions, report)
    doubled = {error.span: error for error in found if error.code == "repeated-option"}
    for question in questions if doubled else ():
        for option in question.options:
            if not (error := doubled.get(option.span)):
                continue
            if option in question.answers and question.options.count(option) > 1:
                message = f"{question.subject} has its right answer, '{option}', as two options"
                report.extend([replace(error, message=message, subject=question.subject)])
            elif question.literal:
                report.extend([replace(error, severity="warning")])


def _check_repeats(questions: Sequence[Question], report: Report) -> None:
    """Reports repeats. The same words with other options or another picture are not a repeat."""
    alike: defaultdict[object, list[Question]] = defaultdict(list)
    for question in questions:
        alike[question.identity].append(question)
    for first, *repeats in alike.values():
        for repeat in repeats:
            same_file, subject = first.span.file == repeat.span.file, repeat.subject
            place = f"line {first.span.line}" if same_file else str(first.span)
            message = f"{subject} repeats the question on {place}"
            if repeat.options and _all_plain(repeat.answers) != _all_plain(first.answers):
                message += ", but with another right answer"
                hint = "one of the two answers is wrong: fix it, or remove that question"
                report.error(repeat.span, "conflicting-answers", message, hint, subject=subject)
            elif repeat.literal or not same_file:
                hint = "remove one of them"
                report.warning(repeat.span, "duplicate-question", message, hint, subject=subject)


def _all_plain(texts: Sequence[str]) -> frozenset[str]:
    return frozenset(map(plain, texts))
