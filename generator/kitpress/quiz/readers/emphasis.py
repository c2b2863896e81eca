"""Decides which of a file's formatting is printed, and writes that as tags in the question."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from kitpress.diagnostics import Report
from kitpress.quiz.question import Question
from kitpress.quiz.readers.reading import Reading, Skipped
from kitpress.source import Scalar
from kitpress.source.rich_text import (
    RichText,
    Style,
    located,
    pieces_of,
    whole_style,
    with_styles,
    without_struck,
)
from kitpress.source.style_tags import from_tags, with_tags

_STRESSES = ("bold", "italic", "underline")


def keep_emphasis(reading: Reading, report: Report) -> None:
    """Leaves no RichText in the questions, so that what is compared is what is printed."""
    questions, reading.questions = reading.questions, []
    for question in questions:
        if not any(isinstance(text, RichText) for text in question.texts):
            reading.questions.append(question)
        elif all(without_struck(text)[0] for text in question.texts[:-1]):
            reading.questions.append(_as_printed(question, report))
        else:
            reason = "its text, an option or an answer is struck out"
            reading.skipped.append(Skipped(question.span, question.text, reason, "struck-out"))


def as_formatted(question: Question) -> Question:
    """Returns the question with formatting in place of its tags, for a file that can hold it.

    If the formatting would not be read back the same, as with one italic option, the tags stay.
    """

    def formatted(text: Scalar) -> Scalar:
        return located(from_tags(text), text.span)

    if not any("{/" in text for text in question.texts):
        return question
    changed = replace(
        question,
        text=formatted(question.text),
        options=tuple(map(formatted, question.options)),
        answers=tuple(map(formatted, question.answers)) if question.options else question.answers,
        explanation=question.explanation and formatted(question.explanation),
    )
    is_clear = len(set(changed.options)) == len(changed.options)
    return changed if is_clear and _as_printed(changed, Report()) == question else question


def _as_printed(question: Question, report: Report) -> Question:
    def printed(text: Scalar, dropped: Collection[str] = ()) -> Scalar:
        kept, struck = without_struck(text)
        if struck:
            message = f"'{struck[:40]}' is struck out, so it is left out"
            report.notice(text.span, "struck-out", message, subject=question.subject)
        stresses = _stresses(kept) - set(dropped)
        return Scalar(with_tags(with_styles(kept, lambda s: _only(stresses, s))), text.span)

    rights = [option in question.answers for option in question.options]
    marks = _marks(question, rights, report)
    # Options that differ only in their formatting stay equal, so that the checks refuse them.
    by_words = {option: printed(option, marks) for option in question.options}

    def same_option(text: Scalar) -> Scalar:
        return Scalar(by_words[text], text.span) if text in by_words else printed(text)

    return replace(
        question,
        text=printed(question.text),
        options=tuple(map(same_option, question.options)),
        answers=tuple(map(same_option, question.answers)),
        explanation=(question.explanation and printed(question.explanation)) or None,
    )


def _stresses(text: str) -> set[str]:
    """Returns the kinds of stress on a part of the text. On all of it, they are only its look."""
    whole, pieces = whole_style(text), pieces_of(text)
    return {
        kind
        for kind in _STRESSES
        if not getattr(whole, kind)
        and any(getattr(style, kind) and _shows(kind, words) for words, style in pieces)
    }


def _shows(kind: str, words: str) -> bool:
    """A long underlined space is a blank to fill in."""
    return bool(words.strip()) or (kind == "underline" and len(words) > 1)


def _only(stresses: Collection[str], style: Style) -> Style:
    kept = {kind: getattr(style, kind) for kind in stresses}
    return Style(shift=style.shift, sign=style.sign, **kept)


def _marks(question: Question, rights: Sequence[bool], report: Report) -> list[str]:
    """Returns the kinds of stress that could show which option is right."""
    marks, stresses = [], [_stresses(without_struck(text)[0]) for text in question.options]
    for kind in _STRESSES:
        has = [kind in found for found in stresses]
        on_right = [found for found, right in zip(has, rights, strict=True) if right]
        on_wrong = [found for found, right in zip(has, rights, strict=True) if not right]
        if any(has) and not all(has) and (any(on_right) or all(on_wrong)):
            marks.append(kind)
            message = (
                f"the {kind} in the options of {question.subject} is not printed, "
                "because it could show which one is right"
            )
            hint = f"to print it, type {{{kind}}} before the words and {{/{kind}}} after them"
            tell = report.warning if any(on_wrong) else report.notice
            tell(question.span, "dropped-emphasis", message, hint, subject=question.subject)
    return marks
