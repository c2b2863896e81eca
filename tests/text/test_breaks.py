from itertools import filterfalse
from random import Random

from icu4py.breakers import LineBreaker
from icu4py.locale import Locale

from kitpress.text.breaks import Breaker
from kitpress.text.numbers import SPACED_NUMBER


def test_plain_words_break_where_icu_breaks_them():
    characters = [chr(code) for code in range(0x21, 0x980)]
    breaker, locale, rng = Breaker("en"), Locale("en"), Random(1)
    texts = [f"a{one}a {one} 1{one}1 a{one} {one}a" for one in characters]
    texts += [f"a{one} 1{one} b{one}" for one in characters]
    texts += ["".join(rng.choices("ab1 .,?!:؟،بَकि्", k=8)) for _ in range(3000)]
    texts = [text for text in texts if " ।" not in text and " ॥" not in text]
    for text in filterfalse(SPACED_NUMBER.search, texts):
        assert breaker.split(text) == list(LineBreaker(text, locale)), text


def test_listed_words_stay_whole_and_the_dictionary_starts_afresh_after_them():
    text = "หลังคลื่นลูกแรก"
    assert "คลื่น" not in Breaker("th").split(text)
    assert Breaker("th", ["คลื่น"]).split(text) == ["หลัง", "คลื่น", "ลูก", "แรก"]


def test_a_hindi_full_stop_never_starts_a_line():
    assert Breaker("hi").split("ऊपर जाएँ । रुकें  ॥") == ["ऊपर ", "जाएँ । ", "रुकें  ॥"]


def test_a_thai_not_never_ends_a_line():
    assert Breaker("th").split("ฉันไม่กลับ") == ["ฉัน", "ไม่กลับ"]


def test_a_listed_phrase_in_a_spaced_script_still_breaks_at_its_spaces():
    assert Breaker("id", ["zona aman"]).split("(zona aman)") == ["(zona ", "aman)"]


def test_a_number_with_spaces_in_it_is_not_split():
    split = Breaker("en").split
    assert split("In 2004 1 500 000 people") == ["In ", "2004 ", "1 500 000 ", "people"]
    assert split("(12 500.5 m) or 1 1/2") == ["(12 500.5 ", "m) ", "or ", "1 1/2"]
    assert split("٢ ٥٠٠ م") == ["٢ ٥٠٠ ", "م"]
    assert len(split("100 200 300 400 500 600 700")) == 7
