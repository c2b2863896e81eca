"""Questions that have a language of their own. They print as typed, and only in that language."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import replace

from kitpress.diagnostics import Choose, Report
from kitpress.kit import Kit
from kitpress.kit.languages.names import language_name
from kitpress.quiz.language_guess import base_language, guess_language
from kitpress.quiz.question import Question
from kitpress.source import Scalar

_MOST_NAMED = 3  # questions, in one message


def printed_languages(kit: Kit) -> list[str]:
    locales = filter(None, (kit.locale, kit.second_locale))
    return [base_language(kit.source_language if one.is_source else one.tag) for one in locales]


def with_own_languages(bank: Sequence[Question], printed: Container[str] = ()) -> list[Question]:
    """Gives a language to each question that is in another script than the rest of a kit's bank.

    A kit may mix scripts on purpose. So unless it was added with `first`, a question only gets
    a language that is being `printed`.
    """
    usual = guess_language([q for q in bank if not (q.first or q.language)] or bank, Report())

    def with_language(question: Question) -> Question:
        if question.language or question.text.isascii():
            return question
        guess = guess_language([question], Report())
        if guess in (usual, "en") or not (question.first or guess in printed):
            return question
        return replace(question, language=Scalar(guess, question.span))

    return list(map(with_language, bank))


def in_printed_language(bank: Sequence[Question], kit: Kit, report: Report) -> list[Question]:
    """Returns the questions that this kit can print, and says what happens to the others."""
    printed, left_out = printed_languages(kit), set[str]()
    for language, questions in by_language(bank, None):
        if not language or printed == [language]:
            continue
        name, first, count = language_name(language), questions[0], len(questions)
        more = f" and {count - _MOST_NAMED} more" if questions[_MOST_NAMED:] else ""
        names = ", ".join(str(question.subject) for question in questions[:_MOST_NAMED]) + more
        if language in printed:
            message = f"these questions are printed in {name} alone: {names}"
            report.notice(first.span, "own-language", message, subject=first.subject, count=count)
            continue
        left_out.update(question.id for question in questions)
        message = f"these questions are in {name}, so they are left out: {names}"
        remedies = Choose("language", language, "to print them"), "or correct their `language`"
        report.warning(
            first.span,
            "other-language",
            message,
            *remedies,
            subject=first.subject,
            count=count,
        )
    return [question for question in bank if question.id not in left_out]


def by_language(
    questions: Sequence[Question], usual: str | None
) -> Iterator[tuple[str | None, list[Question]]]:
    """Yields each language with its questions. Those that name none are in the `usual` one."""
    languages = [base_language(q.language) if q.language else usual for q in questions]
    for language in dict.fromkeys(languages):
        yield language, [q for q, own in zip(questions, languages, strict=True) if own == language]
