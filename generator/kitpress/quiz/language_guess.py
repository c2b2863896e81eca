"""Tells the language of questions from their script, as far as setting them depends on it."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from kitpress.diagnostics import Report, Span
from kitpress.quiz.question import Question

_BY_SCRIPT = {
    "ARABIC": "ar", "HEBREW": "he", "THAANA": "dv", "THAI": "th", "LAO": "lo", "KHMER": "km",
    "MYANMAR": "my", "DEVANAGARI": "hi", "BENGALI": "bn", "TAMIL": "ta", "TELUGU": "te",
    "SINHALA": "si", "ETHIOPIC": "am", "HANGUL": "ko", "HIRAGANA": "ja", "CJK": "zh",
}  # fmt: skip
# Letters that Arabic lacks. Persian comes last, since the others use its letters too.
_IN_ARABIC_SCRIPT = {"sd": "ڄڃڇڏڙڪڳڻ", "ps": "ټډړږښګڼځڅ", "ur": "ٹڈڑںےہ", "fa": "پچژگکی"}
_TELLING_SHARE = 0.01  # a foreign name or two is not enough
_SAMPLE = 50


def guess_language(questions: Sequence[Question], report: Report) -> str:
    letters = [letter for q in questions[:_SAMPLE] for letter in q.text if letter.isalpha()]
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
    script = (
        "HIRAGANA" if scripts["HIRAGANA"] else max(scripts, key=scripts.__getitem__, default="")
    )
    if language := _BY_SCRIPT.get(script):
        language = _in_arabic_script(letters) if language == "ar" else language
        message = f"from their script, the questions are taken to be in the language '{language}'"
        report.notice(
            Span(questions[0].span.file), "language-guessed", message, "--lang names another"
        )
    return language or "en"


def _in_arabic_script(letters: list[str]) -> str:
    for language, own in _IN_ARABIC_SCRIPT.items():
        if sum(letter in own for letter in letters) > _TELLING_SHARE * len(letters):
            return language
    return "ar"
