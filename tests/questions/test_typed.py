import pytest

TWO = [("Where to?", ["Beach", "Hill"], ["Hill"]), ("When?", ["Now", "Later"], ["Now"])]


@pytest.mark.parametrize(
    "text",
    [
        "Where to?\nA. Beach\nB. Hill\nANSWER: B\nWhen?\nA. Now\nB. Later\nANSWER: A\n",
        "1. Where to?\na) Beach\nb) Hill\nAnswer: B\n\n2. When?\na) Now\nb) Later\nAnswer: a",
        "Q1) Where\nto?\n (a) Beach\n (b) Hill\nAns. (b)\nQ2) When?\n(a) Now\n(b) Later\nAns - Now",
        "1. Where to? a) Beach b) Hill Jawaban: B\n2. When? a) Now b) Later (Jawaban: A)",
        "1. Where to?\nA. Beach\tB. Hill\nKunci: B. Hill\n2. When?\nA. Now  B. Later\nKunci: A",
        "1. Where to?\na. Beach\n*b. Hill\n2. When?\na. Now (correct)\nb. Later",
        "1. Where to?\na.Beach\nb.Hill *\n2. When?\na. ✓ Now\nb. Later",
        "Where to?\na) Beach\nb) *Hill\nWhen?\na) Now*\nb) Later",
        "1. Where to?\na) Beach\nb) Hill\n2. When?\na) Now\nb) Later\n\nAnswer key\n1. B\n2. A",
        "1. Where to?\na) Beach\nb) Hill\n2. When?\na) Now\nb) Later\nAnswers: 1-b, 2-a",
        "1. Where to?\na) Beach\nb) Hill\n2. When?\na) Now\nb) Later\n\n1. B\n2. A",
        "1. Where to?\n1) Beach\n2) Hill\nAnswer: 2\n2. When?\n1) Now\n2) Later\nAnswer: 1",
        "1. Where to?\n1. Beach\n2. Hill\nAnswer: 2\n2. When?\n1. Now\n2. Later\nAnswer: 1",
        "Where to?\n1. Beach\n2. Hill\nAnswer: 2\n\nWhen?\n1. Now\n2. Later\nAnswer: 1",
        "١. Where to?\nأ) Beach\nب) Hill\nالإجابة: ب\n٢. When?\nأ) Now\nب) Later\nالإجابة: أ",
        "प्रश्न १. Where to?\n(क) Beach\n(ख) Hill\nउत्तर: (ख)\n२. When?\nक) Now\nख) Later\nउत्तर: क",
        "1、Where to?\nＡ、Beach\nＢ、Hill\n答案：Ｂ\n2、When?\n① Now\n② Later\n答案：①",
        "**1. Where to?**\n- [ ] Beach\n- [x] Hill\n"
        "\n---\n## 2. When?\n* Now\n* Later\n**Answer:** Now",
        "1.\tWhere to?\n\ta)\tBeach\n\tb)\tHill\n"
        "Answer: B\n2.\tWhen?\n\ta)\tNow\n\tb)\tLater\nAnswer: A",
        "1. Where to?\n\na) Beach\n\nb) Hill\n\n"
        "Answer:\nB\n\n2. When?\n\na) Now\n\nb) Later\n\nKey: A",
    ],
)
def test_ways_of_typing_the_same_quiz(read, text):
    got = read(text)
    assert (got.cards, got.errors, got.warnings) == (TWO, [], [])


@pytest.mark.parametrize(
    ("ending", "error"),
    [
        ("", ("missing-answer", 1)),
        ("Answer:", ("missing-answer", 5)),
        ("Answer: D", ("unclear-answer", 5)),
        ("Answer: 1", ("unclear-answer", 5)),
        ("Answer: A or B", ("unclear-answer", 5)),
        ("Answer: not B", ("unclear-answer", 5)),
        ("Answer: A. Hill", ("unclear-answer", 5)),
        ("Answer: (a) and (c) since both are high", ("unclear-answer", 5)),
        ("Answer: A\nAnswer: B", ("conflicting-answers", 6)),
        ("d) Roof *\nAnswer: B", ("conflicting-answers", 6)),
        ("Answer: A\n\nAnswers\n1. B", ("conflicting-answers", 8)),
        ("e) Roof\nAnswer: B", ("option-order", 5)),
        ("Answer: B\nd) Roof", ("option-order", 6)),
        ("Answers\n1. B\n2. C", ("unclear-answer", 7)),
    ],
)
def test_a_doubtful_key_is_an_error(read, ending, error):
    assert read(f"1. Where to?\na) Beach\nb) Hill\nc) Pier\n{ending}").errors == [error]


def test_a_key_that_is_both_a_label_and_a_text_is_refused_except_in_aiken(read):
    options = "Which zone?\nA. B\nB. A\n"
    assert read(f"1. {options}Answer: A").errors == [("unclear-answer", 4)]
    assert read(f"{options}ANSWER: A").cards[0][2] == ["B"]
    assert read("1. How many?\na) 2\nb) 3\nAnswer: 2").errors == [("unclear-answer", 4)]


def test_kinds_of_question_and_their_notes(read):
    got = read(
        "Topic: Signs\n\n1. Which warn you?\na) A roar\nb) Rain\nc) A quake\nAnswer: A and C\n"
        "Explanation: Either is\nenough.\nSource: Leaflet\n"
        "2. The first wave is the largest.\nAnswer: false\n"
        "Q: What do you take?\nA: Your bag\n"
    )
    assert got.cards == [
        ("Which warn you?", ["A roar", "Rain", "A quake"], ["A roar", "A quake"]),
        ("The first wave is the largest.", ["True", "False"], ["False"]),
        ("What do you take?", [], ["Your bag"]),
    ]
    first = got.questions[0]
    assert (first.topic, first.explanation) == ("Signs", "Either is enough.")
    assert first.sources == ("Leaflet",)


def test_text_that_only_looks_like_a_label_stays(read):
    got = read(
        "1. Which are true?\nI. Waves repeat\nII. Waves are slow\n"
        "a) I only\nb) II only\nAnswer: a\n"
        "2. The wave is\n0.5 m high. What carries\n"
        "E. coli?\nA. Plan B. Then rest\nB. 5-10\nAnswer: B"
    )
    assert got.cards == [
        ("Which are true?\nI. Waves repeat\nII. Waves are slow", ["I only", "II only"], ["I only"]),
        ("The wave is 0.5 m high. What carries E. coli?", ["Plan B. Then rest", "5-10"], ["5-10"]),
    ]


def test_no_line_is_dropped_in_silence(read):
    got = read("Quiz for class 5\n\n1. Go?\na) Do\nnot wait\nb) Wait\nAnswer: a\nGood luck!")
    assert got.cards == [("Go?", ["Do not wait", "Wait"], ["Do not wait"])]
    assert got.warnings == [("unused-line", 1), ("joined-line", 5), ("unused-line", 8)]


def test_a_letter_is_not_an_open_answer(read):
    assert read("1. Go?\nYes\nNo\nAnswer: B").errors == [("unclear-answer", 4)]


def test_a_key_list_needs_numbers_that_are_used_once(read):
    got = read("1. Go?\na) Yes\nb) No\n\n1. Stay?\na) Yes\nb) No\nAnswers:\n1. A\n1. B")
    assert ("unclear-answer", 9) in got.errors
    assert got.cards == []


def test_text_copied_from_a_web_page_or_a_terminal(read):
    quiz = "1. Where do you go?\na) 30 m\nb) Stay\nAnswer: a"
    assert read(quiz.replace(" ", "\xa0")).cards[0][:2] == ("Where do you go?", ["30\xa0m", "Stay"])
    assert read(f"\x1b[32m{quiz}").errors == [("not-text", 1)]


@pytest.mark.parametrize("option", ["√2", "2 * 3", "*never*", "I (think so)"])
def test_signs_in_an_option_are_not_marks(read, option):
    assert read(f"1. Which?\na) {option}\nb) Other").errors == [("missing-answer", 1)]
