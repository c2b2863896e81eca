"""Finds the questions that cannot be answered from their own card."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

from kitpress.diagnostics import Report
from kitpress.quiz.question import Question
from kitpress.quiz.words import Phrases, Words, from_words, words_for

# By the name of its list of words: what is needed, and what to do about it.
_NEEDS = {
    "needs-question": (
        "another question, but cards are drawn in any order",
        "repeat the facts that it needs",
    ),
    "needs-text": ("a text that is not on its card", "put that text into the question"),
    "needs-picture": ("a picture or table that is not on its card", "give the question a picture"),
}
# Several lines, a long question, a quotation, or many words after a colon or a first sentence.
_HOLDS_A_TEXT = re.compile(r"\n|^.{200}|[\"“«「].{20}|[:：].{30}|[.。].{60}")


def check_needs(questions: Sequence[Question], language: str | None, report: Report) -> set[str]:
    """Warns about each question that needs something else. Returns their ids."""
    ids: set[str] = set()
    for file, in_file in groupby(questions, lambda question: question.span.file):
        with words_for(file):
            # Other banks often mix languages, so every language's phrases are tried on them.
            phrases = _phrases("en" if language == "en" else None)
        for question in in_file:
            for name, pattern in phrases.items():
                if (found := pattern.search(question.text)) and not _has(name, question):
                    subject, (need, hint) = question.subject, _NEEDS[name]
                    message = f"{subject} says '{found[0]}', so it seems to need {need}"
                    remedies = hint, "leave the question out"
                    report.warning(question.text.span, name, message, *remedies, subject=subject)
                    ids.add(question.id)
                    break
    return ids


@from_words
def _phrases(words: Words, language: str | None) -> dict[str, Phrases]:
    return {name: words.phrases(name, language) for name in _NEEDS}


def _has(need: str, question: Question) -> bool:
    """Whether the card itself seems to hold what the question points to."""
    text = question.text
    if need == "needs-text":
        return bool(question.picture or _HOLDS_A_TEXT.search(text))
    if need == "needs-picture":  # a typed table, or an emoji, can be the picture
        has_symbol = any(unicodedata.category(sign) == "So" for sign in text.replace("°", ""))
        return bool(question.picture or text.count("\n") > 1 or has_symbol)
    return False
