"""Reads the two files that can lie beside a YAML bank, and that change what is printed from it.

The studio writes them, and every front end reads them, so that all print the same cards.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from kitpress.diagnostics import Choose, Report, Span, fault
from kitpress.kit.files import parse
from kitpress.kit.schema import USUAL_FACTS
from kitpress.quiz.deck.local import LocalFacts, has_local_facts, read_local_facts
from kitpress.quiz.question import Question
from kitpress.source import File, Folder

LOCAL = "local.yaml"
LEFT_OUT = "left-out.txt"  # the ids of the questions that are not to be printed


def files_beside(banks: Iterable[Path], *names: str) -> list[Path]:
    """Returns where these files would be. Only a YAML bank has them."""
    is_yaml = (bank for bank in banks if bank.suffix.lower() in (".yaml", ".yml"))
    return [bank.with_name(name) for bank in is_yaml for name in names]


def without_left_out(questions: list[Question], report: Report) -> list[Question]:
    """Returns the questions of one file, except those that the list beside it leaves out."""
    banks = [Path(question.span.file) for question in questions[:1]]
    file = next(iter(_existing(files_beside(banks, LEFT_OUT))), None)
    if not file or not (ids := {id.casefold(): id for id in file.text().split()}):
        return questions
    span, kept = Span(file.name), [q for q in questions if q.id.casefold() not in ids]
    if not kept:
        hint = "tick a question in the studio, or remove its id from this file"
        raise fault(span, "no-questions", "every question is left out", hint)
    count = len(questions) - len(kept)
    message = f"this file leaves out {count} of the {len(questions)} questions"
    if unknown := sorted(map(ids.__getitem__, ids.keys() - {q.id.casefold() for q in questions})):
        message += f"; it also lists ids that no question has: {', '.join(unknown)}"
    report.notice(
        span, "left-out", message, "to print a question again, remove its id", count=count
    )
    return kept


def facts_beside(
    banks: Sequence[Path], report: Report, names: Sequence[str] = USUAL_FACTS
) -> LocalFacts | None:
    """Returns the local facts that lie beside these banks."""
    paths = {path.resolve(): path for path in files_beside(banks, LOCAL)}
    found = []
    for file in _existing(paths.values()):
        if has_local_facts(tree := parse(file, report), names):
            found.append(file)
        elif tree:  # a kit may have a file of this name for another purpose
            report.notice(Span(file.name), "unused-file", "no local facts were found in this file")
    if not found:
        return None
    span = Span(found[0].name)
    if len(found) > 1:
        message = f"there are local facts both here and in {found[1].name}"
        raise fault(span, "unclear-local-facts", message, Choose("local", "", "to choose one"))
    message = "the local facts are taken from this file, because it is beside the questions"
    report.notice(span, "local-facts", message, Choose("local", "", "to take them from another"))
    return replace(read_local_facts(Path(span.file), report), is_beside=True)


def _existing(paths: Iterable[Path]) -> list[File]:
    places = ((Folder(path.parent), path.name, Span(str(path))) for path in paths)
    return [
        File(span.file, folder.read(name, span).data)
        for folder, name, span in places
        if folder.has(name, span)
    ]
