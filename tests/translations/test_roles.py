"""A text's role decides how it is translated and printed. The spelling of its id does not."""

import pytest
from kitmaker import KIT, lay_out, load_kit, tiny_kit, words_on, write

from kitpress.diagnostics import Report
from kitpress.layout import Compositor
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files

QUIZ = "  quiz:\n    template: cards/quiz\n    quiz: {bank: bank.yaml}\n"
BANK = "questions: [{id: own, text: 'Where to?', options: [Beach, Hill], answer: Hill}]"
# The facilitator's questions have the id and the words of one that the kit has translated.
OWN_QUESTIONS = """\
id,question,right answer,wrong answer
own,Where to?,Hill,Beach
wave,Waves come 3 times,True,False
call,Which number?,112,999
"""
TRANSLATED = """\
msgctxt "quiz.own.text"
msgid "Where to?"
msgstr "Translated"

msgctxt "quiz.own.option1"
msgid "Hill"
msgstr "Translated"
"""


def test_every_number_is_in_the_languages_digits_whatever_its_name(tmp_path):
    kit = KIT.replace("language: en", "language: bn")
    kit = kit.replace("days: 30", "{days: 30, idle_days: 30, answer_time: 30}")
    kit = kit.replace("Run uphill", "'{numbers.days} {numbers.idle_days} {numbers.answer_time}'")
    [card], _ = lay_out(tiny_kit(tmp_path, kit))
    assert words_on(card.front).split() == ["৩০"] * 3


@pytest.mark.parametrize(
    ("language", "true_and_false"),
    [
        ("id", {"Benar", "Salah"}),
        ("id+en", {"Benar", "Salah", "True", "False"}),
        ("en+id", {"Benar", "Salah", "True", "False"}),
    ],
)
def test_only_true_and_false_are_translated_in_a_facilitators_questions(
    tmp_path, language, true_and_false
):
    files = {
        "bank.yaml": BANK,
        "locales/id.po": TRANSLATED,
        "locales/id.yaml": "digits: ০১২৩৪৫৬৭৮৯",
    }
    folder, report = tiny_kit(tmp_path, KIT + QUIZ, files=files), Report()
    sheet = write(tmp_path, {"own.csv": OWN_QUESTIONS}) / "own.csv"
    options = DeckOptions(questions=read_question_files([sheet], ReadOptions(), report).questions)
    kit = load_kit(folder, report, language=language, deck=options)
    pieces = Compositor(kit, report).pieces(kit.components["quiz"])
    words = " ".join(words_on(piece.front) for piece in pieces).split()
    assert report.errors == []
    assert {"Benar", "Salah", "True", "False"}.intersection(words) == true_and_false
    assert [words.count(typed) for typed in ("Where", "Beach", "3", "999")] == [1] * 4
    assert "Translated" not in words


def test_each_language_of_a_bilingual_card_takes_its_own_plural_forms(tmp_path):
    text = "{numbers.days, plural, one {# day} other {# days}}"
    kit = KIT.replace("days: 30", "days: 0") + QUIZ
    po = f'msgctxt "quiz.own.text"\nmsgid "{text}"\nmsgstr "{text.replace("day}", "jour}")}"\n'
    files = {"bank.yaml": BANK.replace("Where to?", text), "locales/fr.po": po}
    folder = tiny_kit(tmp_path, kit, files=files)
    for language in ("en+fr", "fr+en"):
        [card], _ = lay_out(folder, "quiz", language=language, fallback=True)
        assert {"jour", "days"} <= set(words_on(card.front).split())  # French has `one` for 0
