"""Guesses the language of questions from their script, or from their most common words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from kitpress.diagnostics import Choose, Report, Span
from kitpress.quiz.question import Question
from kitpress.quiz.words import words, words_for
from kitpress.source.style_tags import from_tags

_BY_SCRIPT = {
    "ARABIC": "ar", "HEBREW": "he", "THAANA": "dv", "THAI": "th", "LAO": "lo", "KHMER": "km",
    "MYANMAR": "my", "DEVANAGARI": "hi", "BENGALI": "bn", "TAMIL": "ta", "TELUGU": "te",
    "SINHALA": "si", "ETHIOPIC": "am", "HANGUL": "ko", "HIRAGANA": "ja", "CJK": "zh",
}  # fmt: skip
# Letters that Arabic lacks. Persian comes last, since the others use its letters too.
_IN_ARABIC_SCRIPT = {"sd": "ڄڃڇڏڙڪڳڻ", "ps": "ټډړږښګڼځڅ", "ur": "ٹڈڑںےہ", "fa": "پچژگکی"}
_LEAST_SHARE = 0.01  # a foreign name or two is not enough
_SAMPLE = 50
_OF_SHARED_SCRIPTS = ("en", "hi")  # what is guessed for scripts that many languages use
_WORD = re.compile(r"[^\s.,;:?!¿¡'’\"()“”«»।]+")


def guess_language(questions: Sequence[Question], report: Report) -> str:
    texts = (from_tags(question.text) for question in questions[:_SAMPLE])
    letters = [letter for text in texts for letter in text if letter.isalpha()]
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
    script = (
        "HIRAGANA" if scripts["HIRAGANA"] else max(scripts, key=scripts.__getitem__, default="")
    )
    if language := _BY_SCRIPT.get(script):
        language = _in_arabic_script(letters) if language == "ar" else language
        message = f"from their script, the questions are taken to be in the language '{language}'"
        other = Choose("language", "", "if that is wrong")
        report.notice(Span(questions[0].span.file), "language-guessed", message, other)
    return language or "en"


def _in_arabic_script(letters: list[str]) -> str:
    for language, its_letters in _IN_ARABIC_SCRIPT.items():
        if sum(letter in its_letters for letter in letters) > _LEAST_SHARE * len(letters):
            return language
    return "ar"


def base_language(tag: str) -> str:
    return re.split("[-_+]", tag.lower())[0]


def other_language(
    questions: Sequence[Question], bank: Sequence[Question], usual: str
) -> str | None:
    """Returns the language of new questions, if it is clearly not the `usual` one of the bank."""
    bank = [question for question in bank if not (question.first or question.language)]
    guess, usual = language_of_bank(questions, None), base_language(usual)
    is_other_script = guess_language(questions, Report()) != guess_language(bank, Report())
    # Words of a language that we do not know can look like those of one that we do.
    is_clear = bank and (is_other_script or language_of_bank(bank, None) == usual)
    return guess if is_clear and guess != usual else None


def language_of_bank(questions: Sequence[Question], named: str | None) -> str | None:
    """Returns the code of the questions' language: the one that was named, or else a safe guess."""
    if named or not questions:
        return named and base_language(named)
    if (language := guess_language(questions, Report())) not in _OF_SHARED_SCRIPTS:
        return language
    sample = [
        set(_WORD.findall(unicodedata.normalize("NFC", " ".join(q.texts).lower())))
        for q in questions[:_SAMPLE]
    ]
    with words_for(questions[0].span.file):
        common = {code: set(words().of("common", code)) for code, _ in words().languages}
    having = {code: sum(not its.isdisjoint(one) for one in sample) for code, its in common.items()}
    best = max(having, key=having.__getitem__)
    return best if having[best] >= len(sample) / 2 else None
