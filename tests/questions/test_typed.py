import pytest

from kitpress.diagnostics import Choose, Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source import File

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
        "1. Where to?\nBeach\nHill\nAnswer: Hill\n2. When?\nNow\nLater\nAnswer: Now",
        "1. Where to?\nBeach\nHill\nAnswer: B\n2. When?\nNow\nLater\nAnswer: A",
        "Where to?\nBeach\n*Hill\n\nWhen?\nNow*\nLater",
        "1. Where to?\n- Beach\n- Hill\nAnswer: B\n2. When?\n- Now\n- Later\n✅ Answer: A",
        "1. Where to?\nA. Beach\nB. Hill ← Answer: B\n2. When?\nA. Now <- correct\nB. Later",
        "1. Where to?\nA. Beach\nB. Hill ←\n2. When?\nA. Now ←\nB. Later",
        "1. Where to?\nA. Beach ❌\nB. Hill ✔️\n2. When?\nA. [x] Now\nB. [ ] Later",
        "1. Where to?\nA. Beach\nB. **Hill**\n2. When?\n**A. Now**\nB. Later",
        "### Where to?\n\n* [ ] Beach\n* [x] Hill\n\n### When?\n\n1. [x] Now\n1. [ ] Later",
        "## Question 1\n\nWhere to?\n\n- A) Beach\n- B) Hill\n\n<details>\n<summary>See</summary>\n"
        "\n**B) Hill**\n\nIt is high.\n</details>\n\n## Question 2\nWhen?\n- A) Now\n- B) Later\n"
        "<details><summary>Answer</summary>A</details>",
        "1. Where to?\na) Beach\nb) Hill\n2. When?\na) Now\nb) Later\n"
        "<details><summary>Key</summary>\n\n1. b\n2. a\n</details>",
        "1. Where to?\n* Beach\n* Hill ✅\n2. When?\n* A) Now (correct)\n* B) Later",
        "Question: Where to? Options: A) Beach B) Hill Answer: B Explanation: High\n"
        "Question: When? Options: A) Now B) Later Answer: A",
        "**1. Where to?**\na) Beach\nb) Hill\n2. When?\na) Now\nb) Later\n\n"
        "| No | Answer |\n|---|---|\n| 1 | b |\n| 2 | a |",
        "1 - Where to?\na) Beach\nb) Hill\nAnswer: b\n2 - When?\na) Now\nb) Later\nAnswer: a",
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


def test_numbers_that_start_again_need_a_whole_list_in_the_same_order(read):
    quiz = "1. Go?\na) Yes\nb) No\n\n1. Stay?\na) Yes\nb) No\nAnswers:\n1. A"
    assert [card[2] for card in read(f"{quiz}\n1. B").cards] == [["Yes"], ["No"]]
    got = read(quiz)
    assert ("unclear-answer", 9) in got.errors
    assert got.cards == []


def test_text_copied_from_a_web_page_or_a_terminal(read):
    quiz = "1. Where do you go?\na) 30 m\nb) Stay\nAnswer: a"
    assert read(quiz.replace(" ", "\xa0")).cards[0][:2] == ("Where do you go?", ["30\xa0m", "Stay"])
    assert read(f"\x1b[32m{quiz}").errors == [("not-text", 1)]


@pytest.mark.parametrize("option", ["√2", "2 * 3", "*never*", "I (think so)"])
def test_signs_in_an_option_are_not_marks(read, option):
    assert read(f"1. Which?\na) {option}\nb) Other").errors == [("missing-answer", 1)]


@pytest.mark.parametrize(
    "stems",
    [["12 - 4 = ?", "Why?"], ["1 - 1 = ?", "2 - 1 = ?"], ["Why?", "1945. What ended?", "How?"]],
)
def test_a_number_is_a_label_only_in_a_sequence(read, stems):
    got = read("".join(f"{stem}\nA. 8\nB. 0\nANSWER: A\n\n" for stem in stems))
    assert [card[0] for card in got.cards] == stems


def test_numbers_with_no_punctuation_must_count_every_question(read):
    def stems(*texts):
        got = read("".join(f"{text}\nA. 8\nB. 0\nANSWER: A\n\n" for text in texts))
        return [card[0] for card in got.cards]

    assert stems("1 Why?", "2 How?", "3 Who?") == ["Why?", "How?", "Who?"]
    assert stems("1 km is?", "2 km is?", "3 km is?") == ["1 km is?", "2 km is?", "3 km is?"]


def test_sums_in_numbered_questions_and_in_bullets(read):
    got = read("1. Work out:\n5 - 4\n- 1 - 0\n- 2 - 0\nAnswer: 1 - 0")
    assert got.cards == [("Work out: 5 - 4", ["1 - 0", "2 - 0"], ["1 - 0"])]


@pytest.mark.parametrize(
    ("first", "last"),
    [("", "Answers\nPart A\n1. B\nPart B\n1. A"), ("Answers\n1. B\n", "Answers\n1. A")],
)
def test_titles_instructions_and_sections(read, first, last):
    got = read(
        "Flood quiz\n\n1. Use a pen.\n2. Work alone.\n\nA. Places\n"
        f"1. Where to?\na) Beach\nb) Hill\n{first}Part B\n1. When?\na) Now\nb) Later\n{last}"
    )
    assert (got.cards, got.errors) == (TWO, [])
    assert {code for code, _ in got.warnings} == {"unused-line"}


def test_options_that_run_down_their_columns(read):
    got = read("1. Where to?\nA. Beach\tC. Pier\nB. Hill\tD. Boat\nAnswer: B")
    assert got.cards == [("Where to?", ["Beach", "Hill", "Pier", "Boat"], ["Hill"])]


def test_arrows_that_are_the_options_stay(read):
    got = read("1. Left?\na) Go ←\nb) Go →\nAnswer: a\n2. Up?\na) Go ←\nb) Go ↑\nAnswer: b")
    assert [card[1] for card in got.cards] == [["Go ←", "Go →"], ["Go ←", "Go ↑"]]


def test_markdown_keeps_code_and_stress(read):
    got = read(
        "## 1. Which is **not** printed?\n\n```\n# a) x\n1. *y*\n```\n\n"
        "- [ ] SELECT *\n- [x] `<b>*</b>`\n- [ ] 2*3*4 <div>\n- [ ] 10<sup>3</sup> ~~m~~\n"
    )
    stem = "Which is {bold}not{/bold} printed?\n# a) x\n1. *y*"
    options = ["SELECT *", "`<b>*</b>`", "2*3*4 <div>", "10³"]
    assert got.cards == [(stem, options, [options[1]])]


def test_bold_does_not_give_away_an_answer_that_has_a_key(read):
    (question,) = read("1. Go?\na) **Yes**\nb) No\n\nAnswer: a").questions
    assert question.options == ("Yes", "No")


@pytest.mark.parametrize(
    "form",
    [
        *(f"{{}}{sign}{{}}" for sign in (" - ", " — ", ": ", ";", " = ", "=", " | ", " :: ")),
        "- **{}**: {}",
        "Q: {} A: {}",
        "Q1: {}\nA1: {}",
        "Front: {}\nBack: {}\n",
        "Q: {}\nA: {}\n",
        "Question: {} Answer: {}",
        "<details><summary>Q: {}</summary>{}</details>",
    ],
)
def test_flash_cards(read, form):
    cards = [("storm surge", "sea water, blown ashore"), ("go-bag", "packed by 7:30")]
    got = read("\n".join(form.format(*card) for card in cards))
    assert (got.cards, got.errors) == ([(front, [], [back]) for front, back in cards], [])


def test_a_flash_card_with_its_sign_twice_is_an_error(read):
    assert read("ab - 1\ncd - 2\nef - 3\ngh - ij - 4").errors == [("unclear-answer", 4)]


@pytest.mark.parametrize(
    "text",
    [
        "Go?\nUp\n\nWhen?\nNow",
        "## Go?\n\nUp\n## When?\nNow",
        "|Question|Answer|\n|---|---|\n|Go?|Up|\n|When?|Now|",
    ],
)
def test_questions_with_their_answers_below_or_beside(read, text):
    assert read(text).cards == [("Go?", [], ["Up"]), ("When?", [], ["Now"])]


@pytest.mark.parametrize(
    "text", ["1. Flood: where to?\n2. Fire: what now?", "Ask: Where\nSay: Up\nAsk: When\nSay: Now"]
)
def test_a_colon_alone_does_not_make_flash_cards(read, text):
    assert read(text).cards == []


def test_a_key_in_the_questions_brackets(read):
    assert read("1. 地震（B）\nA.跑 B.躲\n2. 火灾（A）\nA.逃 B.睡").cards == [
        ("地震（ ）", ["跑", "躲"], ["躲"]),
        ("火灾（ ）", ["逃", "睡"], ["逃"]),
    ]


def test_anki_cloze_notes(read):
    got = read(
        "#separator:tab\n#html:true\n#deck column:1\n"
        "Floods\tGo {{c1::up::where?}}, {{c2::now}}.\tIt rises\nFloods\tSurge?\tSea water\n"
        "Floods\t{{c1::a {{c2::b}}}}\t"
    )
    assert got.cards == [
        ("Go _____ (where?), now.", [], ["up"]),
        ("Go up, _____.", [], ["now"]),
        ("Surge?", [], ["Sea water"]),
    ]
    assert (got.questions[0].topic, got.questions[0].explanation) == ("Floods", "It rises")
    assert got.warnings == [("skipped-question", 6)]


@pytest.mark.parametrize("sign", "\t;")
def test_cloze_notes_with_no_header(read, sign):
    got = read(f"Go {{{{c1::up}}}}, now.{sign}It rises\nSurge?{sign}Sea water")
    assert got.cards == [("Go _____, now.", [], ["up"]), ("Surge?", [], ["Sea water"])]


OPTIONS = "\n[x] Up\n[ ] Down\n\n"


@pytest.mark.parametrize(
    "form",
    [
        "## Task {number}\n\n{stem}\n\nChoose one.\n",
        "## {stem}\n\nChoose one.\n",
        "{stem}\n\nChoose one.\n",
    ],
)
def test_a_question_keeps_all_of_its_paragraphs(read, form):
    stems = ["Name the way in a flood", "Name the way in a tsunami"]
    got = read("".join(form.format(number=n, stem=stem) + OPTIONS for n, stem in enumerate(stems)))
    assert [card[0] for card in got.cards] == [f"{stem} Choose one." for stem in stems]


def test_a_remark_below_an_answer_is_not_joined_to_the_next_question(read):
    first, second = (
        "Where to?\nA. Beach\nB. Hill\nAnswer: B\n",
        "When?\nA. Now\nB. Later\nAnswer: A",
    )
    got = read(f"{first}Hills are high.\n\n{second}")
    assert (got.cards, got.warnings) == (TWO, [("unused-line", 5)])
    assert read(f"{first}\nA wave comes.\n\n{second}").warnings == [("joined-line", 6)]
    got = read(f"{first}\nHills are high.\n\n{second}\n\nWaves are fast.")
    assert (got.cards, got.errors) == (TWO[:1], [("unclear-line", 6)])
    got = read(f"{first}\nThe sea has gone out a long way\n\n{second}")
    assert (got.cards, got.errors) == (TWO[:1], [("unclear-line", 6)])


def test_options_with_no_letters_are_not_joined_to_an_open_question(read):
    got = read("Where to?\nBeach\nHill\nAnswer: Hil\nWhen?\nNow\nLater\nAnswer: Now")
    assert (got.cards, got.errors) == (TWO[1:], [("unclear-answer", 4)])


@pytest.mark.parametrize(
    "text",
    [
        "### Q1: Where to?\n- A: Beach\n- B: Hill\n---\nB\n### Q2: When?\n- A: Now\n- B: Later\nA",
        "Where to?\nBeach\nHill\nHill\n\nWhen?\nNow\nLater\nNow",
        "Where to?\nA) Beach\nB) Hill\nB) Hill\nWhen?\nA) Now\nB) Later\nNow",
        "Where to?\n1) Beach\n2) Hill\n2\n\nWhen?\n1) Now\n2) Later\n1",
        "Where to?\nA Beach\nB Hill\nAns:- B\nWhen?\nA Now\nB Later\n[Answer: Option A]",
        "1. Where to?\na) Beach\nb) Hill +\n2. When?\na) Now +\nb) Later",
        "1. Where to?\na) Beach\nb) Hill\nThe answer is Hill.\n"
        "2 When?\na) Now\nb) Later\nANS: A PTS: 1",
        "Where to?\nB\nBeach\nHill\nWhen?\nA\nNow\nLater",
        "Where to?\nBeach\nHill\nB\nWhen?\nNow\nLater\nA",
        "@mc 1) Where to?\na) Beach\nb) Hill\n= b\n\n@mc 2) When?\na) Now\nb) Later\n= a",
        "1. Where to?\na) Beach\nb) Hill\n→ Hill\n2. When?\na) Now\nb) Later\n→ Now",
        "#Where to?\nBeach\n>Hill\n#When?\n>Now\nLater",
        "!Where to?\n*Beach\n*+Hill\n\n!When?\n* + Now\n*Later",
        "? Where to?\n-Beach\n+Hill\n? When?\n+ Now\n- Later",
        "Where to?\n~Beach\n=Hill\n\nWhen?\n=Now\n~Later",
        "1. Where to?\na) Beach\nb) +Hill\n2. When?\na) +Now\nb) Later",
        "Where to?\n- [ ] Beach\n- [x] Hill\nWhen?\n- [x] Now\n- [ ] Later",
        "1. Where to?\nAnswers:\n- [ ] Beach\n- [x] Hill\n2. When?\nAnswers:\n*a) Now\nb) Later",
        "Where to?\nOPTION:Beach\nSOLUTION:Hill\nWhen?\nSOLUTION:Now\nOPTION:Later",
        "Q: Where to?\nWrong: Beach\nCorrect: Hill\n\nQ: When?\nCorrect: Now\nWrong 1: Later",
        "Where to?\nOption A: Beach\nOption B: Hill\nAnswer: B\n\n"
        "When?\nOption 1: Now\nOption 2: Later\nAnswer: Now",
        "1. Where to?\na. Beach [False]\nb. Hill [True]\n"
        "2. When?\na. Now (correct)\nb. Later (incorrect)",
        "1. Where to?\nA) Beach\nB) Hill\nAnswer: 2\n2. When?\nA) Now\nB) Later\nAnswer: 1",
    ],
)
def test_signs_and_words_that_the_whole_file_uses(read, text):
    got = read(text)
    assert (got.cards, got.errors, got.warnings) == (TWO, [], [])


@pytest.mark.parametrize(
    "text",
    [
        "Which is less?\n+5\n-3\n\nWhich is more?\n-1\n+2",
        "1. How high?\na) >10\nb) 5\n2. How far?\na) 1\nb) >2",
        "1. Which?\na) 1 - true, 2 - true\nb) 1 - true, 2 - false",
        "1. Waves repeat. True - False\n2. Waves are slow. True - False",
        "1\nGo?\na) Up\nb) Down\n1\n2\nWhen?\na) Now\nb) Later\n1",
        "1\nGo?\na) Up\nb) Down\n2\nWhen?\na) Now\nb) Later\n3\nWho?\na) All\nb) Few",
        "Which vitamin?\nA\nB\nC\n\nWhich zone?\nA\nB\nC",
        "Go up\n- [x] Yes\n- [ ] No\nStay\n- [ ] Sure\n- [x] Never",
    ],
)
def test_a_sign_that_may_be_text_gives_no_key(read, text):
    got = read(text)
    assert got.errors
    assert got.cards == []


def counted(keys):
    form = "{}. Where, on day {}?\nA) Beach\nB) Hill\nC) Pier\nAnswer: {}\n"
    return "".join(form.format(at, at, key) for at, key in enumerate(keys, 1))


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        ("13", ["Beach", "Pier"]),
        ("020", ["Beach", "Pier", "Beach"]),
        ("12", []),
        ("0123", []),
        ("012", []),
    ],
)
def test_numbers_name_lettered_options_if_the_file_shows_how_it_counts(read, keys, answers):
    assert [card[2][0] for card in read(counted(keys)).cards] == answers


def test_only_ways_of_counting_that_fit_the_whole_file_are_offered():
    file, report = File("quiz.txt", counted("012").encode()), Report()
    read_question_files([file], ReadOptions(), report)
    offered = (one for error in report.errors for one in error.remedies if isinstance(one, Choose))
    assert {one.value for one in offered} == {"from-0"}


@pytest.mark.parametrize(("key", "answer"), [("from-0", "Hill"), ("from-1", "Beach")])
def test_the_user_can_say_how_keys_count(key, answer):
    file, report = File("quiz.txt", counted("1").encode()), Report()
    (question,) = read_question_files([file], ReadOptions(key=key), report).questions
    assert question.answers == (answer,)
    assert [note.code for note in report] == ["key-convention"]


@pytest.mark.parametrize(
    "form",
    ["{n}. {} → {}", "{} -> {}", "{n}. {} ({})", "{n}) {} - {}", "{n}. {}\n= {}", "{}---{}"],
)
def test_true_or_false_after_a_statement(read, form):
    cards = [("Waves repeat.", "True"), ("Waves are slow.", "False")]
    got = read("\n".join(form.format(*card, n=n) for n, card in enumerate(cards, 1)))
    assert got.cards == [(text, ["True", "False"], [said]) for text, said in cards]


def test_the_text_below_a_heading_is_its_answer(read):
    got = read("## Go?\nUp.\n\nAt once.\n## When?\nNow\n## Why?\nWaves\n## How?\n- Run\n- Walk")
    assert [card[2] for card in got.cards] == [
        ["Up.\nAt once."],
        ["Now"],
        ["Waves"],
        ["- Run\n- Walk"],
    ]


def test_a_title_above_cloze_notes(read):
    got = read("Flood cards\nText\tExtra\nGo {{c1::up}}.\tIt rises")
    assert (got.cards, got.warnings) == ([("Go _____.", [], ["up"])], [("unused-line", 1)])


def test_a_line_that_follows_every_question_is_left_out(read):
    got = read(
        "Where to?\nA. Beach\nB. Hill\nShow answer\nANSWER: B\nPOINTS: 1\n"
        "When?\nA. Now\nB. Later\nShow answer\nANSWER: A\nPOINTS: 2"
    )
    assert (got.cards, got.warnings) == (TWO, [("unused-line", 4), ("unused-line", 6)])


def test_a_stray_star_marks_nothing_where_stars_are_bullets(read):
    got = read("Where to?\n*Beach\n*+Hill\n\nWhen?\n• +Now\n*Later\n\nWho?\n*+All\n*Few")
    assert got.cards == [*TWO, ("Who?", ["All", "Few"], ["All"])]


def test_labels_in_a_language_that_is_not_known(read):
    form = "Galdera {}: {}\na) Sua\nb) Ura\nErantzuna: {}\n"
    rows = [(1, "Zer?", "b"), (2, "Non?", "a"), (3, "Nor?", "b")]
    got = read("".join(form.format(*row) for row in rows))
    cards = [(text, answers) for text, _, answers in got.cards]
    assert cards == [("Zer?", ["Ura"]), ("Non?", ["Sua"]), ("Nor?", ["Ura"])]
