from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitpress.diagnostics import Span
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.shuffling import shuffled
from kitpress.quiz.question import Question
from kitpress.source import Scalar


def question(*options, right=(0,), id="q", explanation=None):
    options = tuple(map(Scalar, options))
    answers = tuple(options[at] for at in right)
    return Question(Scalar(id), Span("f"), Scalar("Ask"), options, answers, explanation)


def orders_of(one):
    return {shuffled([one], str(seed))[0] for seed in range(60)}


@given(
    st.lists(st.tuples(st.integers(2, 6), st.sets(st.integers(0, 5), min_size=1)), max_size=30),
    st.integers(),
)
def test_the_key_always_points_at_the_right_words(shapes, seed):
    words = ["red", "green", "blue", "pink", "grey", "gold"]
    questions = [
        question(*words[:size], right={at % size for at in rights}) for size, rights in shapes
    ]
    for one, order in zip(questions, shuffled(questions, str(seed)), strict=True):
        row = Card(one, order).fields("cards")
        assert sorted(row["options"]) == sorted(one.options)
        assert {row["options"][int(place) - 1] for place in row["answers"]} == set(one.answers)


def test_right_answers_spread_evenly_and_alike_in_every_language():
    english = [question("run", "wait", "swim", "hide")] * 86
    indonesian = [question("lari", "tunggu", "berenang", "sembunyi")] * 86
    orders = shuffled(english, "7")
    assert sorted(Counter(order.index(0) for order in orders).values()) == [21, 21, 22, 22]
    assert orders == shuffled(indonesian, "7") != shuffled(english, "8")


@pytest.mark.parametrize(
    "last",
    [
        "All of the above",
        "None of these.",
        "Nothing above",
        "Both are correct",
        "Each of the above",
        "The above are all true",
        "Everything above",
        "Neither is true",
        "Beide sind richtig",
        "Todo lo anterior",
        "Hiçbiri",
        "Оба верны",
        "كلاهما",
        "Semua jawaban benar",
        "ถูกทุกข้อ",
        "以上皆是",
        "كل ما سبق",
    ],
)
def test_all_of_the_above_stays_last(last):
    orders = orders_of(question("run", "wait", "swim", last))
    assert {order[3] for order in orders} == {3}
    assert len(orders) == 6


@pytest.mark.parametrize(
    "options",
    [
        ("run", "walk", "A and B"),
        ("run", "walk", "both (a) and (b)"),
        ("run", "walk", "Option A only"),
        ("lari", "jalan", "a dan b benar"),
        *(
            ("run", "walk", "swim", last)
            for last in (
                "Both of the first two",
                "1 and 2",
                "Same as A",
                "Sama dengan B",
                "与A相同",
                "То же, что А",
                "AB",
                "abc",
                "A+B",
                "A ve B",
                "I and III",
                "Any of the previous",
                "All three",
                "Both of the above answers",
                "Les deux premières",
                "A和B都对",
                "أ وب",
                "ถูกทั้งข้อกและข",
                "А и Б",
            )
        ),
        ("5 m", "10 m", "30 m"),
        ("١٠", "٢٠", "٣٠"),
        ("True", "False"),
    ],
)
def test_options_whose_order_matters_stay_put(options):
    assert orders_of(question(*options)) == {tuple(range(len(options)))}


def test_options_stay_put_when_the_explanation_names_a_letter():
    assert orders_of(question("run", "walk", explanation=Scalar("Option A is faster."))) == {(0, 1)}


@pytest.mark.parametrize("part", ["text", "explanation"])
@pytest.mark.parametrize(
    "words",
    [
        "Option 2 is slow.",
        "The first answer is slow.",
        "Why not the third option?",
        "The 2nd choice is slow.",
        "B is slow.",
        "The last one is slow.",
        "Pilihan kedua lambat.",
        "La première réponse est lente.",
        "La opción 2 es lenta.",
        "Đáp án thứ hai chậm.",
        "الخيار الثاني بطيء",
        "विकल्प २ धीमा है।",
        "ตัวเลือกแรกช้า",
        "第二个选项太慢",
    ],
)
def test_options_stay_put_when_a_place_is_named(part, words):
    assert orders_of(replace(question("run", "walk"), **{part: Scalar(words)})) == {(0, 1)}


def test_ordinary_ordinals_do_not_stop_the_shuffle():
    said = Scalar("The first wave is a warning, and a second may come in 5 or 6 minutes.")
    assert len(orders_of(question("Give first aid", "Wait", explanation=said))) == 2


@pytest.mark.parametrize(
    "options",
    [
        ("Vitamin A", "Vitamin C", "Vitamin K"),
        ("A hill", "A boat", "Above the flood line"),
        ("bed", "be", "Everything you own"),
    ],
)
def test_ordinary_options_are_all_shuffled(options):
    assert len(orders_of(question(*options))) == 6
