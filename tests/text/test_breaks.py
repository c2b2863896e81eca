from random import Random

from icu4py.breakers import LineBreaker
from icu4py.locale import Locale

from kitpress.text.breaks import Breaker


def test_plain_words_break_where_icu_breaks_them():
    characters = [chr(code) for code in range(0x21, 0x980)]
    breaker, locale, rng = Breaker("en"), Locale("en"), Random(1)
    texts = [f"a{one}a {one} 1{one}1 a{one} {one}a" for one in characters]
    texts += [f"a{one} 1{one} b{one}" for one in characters]
    texts += ["".join(rng.choices("ab1 .,?!:؟،بَकि्", k=8)) for _ in range(3000)]
    for text in texts:
        assert breaker.split(text) == list(LineBreaker(text, locale)), text
