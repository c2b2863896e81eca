"""Tells the language of questions from their script, as far as setting them depends on it."""

import unicodedata
from collections import Counter
from collections.abc import Sequence

from kitpress.diagnostics import Report, Span
from kitpress.kit.questions import Question

_BY_SCRIPT = {
    "ARABIC": "ar", "HEBREW": "he", "THAANA": "dv", "THAI": "th", "LAO": "lo", "KHMER": "km",
    "MYANMAR": "my", "DEVANAGARI": "hi", "BENGALI": "bn", "TAMIL": "ta", "TELUGU": "te",
    "SINHALA": "si", "ETHIOPIC": "am", "HANGUL": "ko", "HIRAGANA": "ja", "CJK": "zh",
}  # fmt: skip
_SAMPLE = 50


def guess_language(questions: Sequence[Question], report: Report) -> str:
    letters = (letter for q in questions[:_SAMPLE] for letter in q.text if letter.isalpha())
    scripts = Counter(unicodedata.name(letter, "?").split()[0] for letter in letters)
    script = (
        "HIRAGANA" if scripts["HIRAGANA"] else max(scripts, key=scripts.__getitem__, default="")
    )
    if language := _BY_SCRIPT.get(script):
        message = f"from their script, the questions are taken to be in the language '{language}'"
        report.notice(
            Span(questions[0].span.file), "language-guessed", message, "--lang names another"
        )
    return language or "en"
