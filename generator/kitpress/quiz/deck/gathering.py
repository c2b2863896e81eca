"""Gathers the questions that a deck can pick from: a kit's, a facilitator's, or both."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, partial

from kitpress.diagnostics import Diagnostic, InputError, Report
from kitpress.kit import Kit
from kitpress.kit.files import parse
from kitpress.kit.schema import QuizSchema
from kitpress.quiz.content import with_placeholders
from kitpress.quiz.deck.beside import without_left_out
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.own_language import (
    in_printed_language,
    printed_languages,
    with_own_languages,
)
from kitpress.quiz.deck.picking import with_pictures_found
from kitpress.quiz.question import Question, read_bank
from kitpress.source import File, Scalar
from kitpress.source.pictures import or_beside


def gather(
    quiz: QuizSchema, options: DeckOptions, kit: Kit, report: Report
) -> tuple[list[Question], list[Question]]:
    """Returns all the questions, and those of them that are wanted in this printing."""
    given = _given(options.questions or (), quiz, kit, report)
    if options.replaces_bank:
        return given, in_printed_language(given, kit, report) if options.language else given
    questions, faults = _bank_in(kit.files.read(quiz.bank, quiz.bank.span))
    report.extend(faults)
    printed = printed_languages(kit)
    bank = with_own_languages(with_pictures_found(questions, report), printed)
    wanted = without_left_out(bank, report) if options.use_files_beside else bank
    if given:
        given = [
            replace(q, first=True, language=q.language or Scalar(printed[0], q.span)) for q in given
        ]
        bank, wanted = _filled(given, bank), _filled(given, wanted)
    return bank, in_printed_language(wanted, kit, report)


def own_questions(quiz: QuizSchema, kit: Kit) -> dict[str, Question]:
    """Returns the kit's own questions by id. They are not printed, so their errors are ignored."""
    with Report().gathering():
        questions, _ = _bank_in(kit.files.read(quiz.bank, quiz.bank.span))
        return {question.id: question for question in questions}
    return {}


def _given(
    questions: Sequence[Question], quiz: QuizSchema, kit: Kit, report: Report
) -> list[Question]:
    if not questions:
        return []
    # A sheet that was exported from the kit names the kit's pictures.
    in_kit = partial(or_beside, str(kit.files.own.path(quiz.bank, quiz.bank.span)))
    given = with_pictures_found([question.with_pictures(in_kit) for question in questions], report)
    if not any("{" in text for question in given for text in question.texts):
        return given
    originals = own_questions(quiz, kit)
    return [with_placeholders(question, originals.get(question.id)) for question in given]


def _filled(given: list[Question], bank: list[Question]) -> list[Question]:
    """Returns both. A given question replaces the kit's that has its id, or asks the same."""
    ids, asked = {q.id.casefold() for q in given}, {q.identity for q in given}
    return given + [q for q in bank if q.id.casefold() not in ids and q.identity not in asked]


@lru_cache(maxsize=2)  # each site of a build reads the same bank
def _bank_in(file: File) -> tuple[tuple[Question, ...], tuple[Diagnostic, ...]]:
    with (faults := Report()).gathering():
        return tuple(read_bank(parse(file, faults), faults)), tuple(faults)
    raise InputError(faults)
