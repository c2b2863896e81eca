"""Tables whose headings are unknown or missing, and hints that are tried before they are given."""

from io import BytesIO

import openpyxl
import pytest
from openpyxl.styles import Font, PatternFill

from kitpress.diagnostics import Choose, Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.tables import read_grid, read_table
from kitpress.source import File
from kitpress.source.rich_text import PLAIN, whole_style
from kitpress.source.sheets import Row

BANK = [
    ("Where do you go?", ("Cellar", "Hill", "River"), 1),
    ("What do you take?", ("Sofa", "Door", "Torch"), 2),
    ("What do you drink?", ("Tea", "Mud", "Oil"), 0),
    ("Who do you call?", ("Nobody", "A cat", "Rescue"), 2),
]
CARDS = [(text, options, (options[right],)) for text, options, right in BANK]


def table(header, row):
    lines = [
        row.format(*o, q=q, n=n, text=o[k], letter="ABC"[k], number=k + 1, level=n % 3 + 1)
        for n, (q, o, k) in enumerate(BANK, 1)
    ]
    return "\n".join([header, *lines])


def read(data, **options):
    if isinstance(data, openpyxl.Workbook):
        data.save(stream := BytesIO())
    file = File("q", data.encode() if isinstance(data, str) else stream.getvalue())
    reading = read_table(file, ReadOptions(**options), report := Report())
    return [(q.text, q.options, q.answers) for q in reading.questions], report


def hints(data):
    error = read(data)[1].errors[0]
    return [way for way in error.remedies if isinstance(way, Choose) and way.value]


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Galdera,Bat,Bi,Hiru,Zuzena", "{q},{0},{1},{2},{text}"),
        ("Kysymys,Vaihtoehto 1,Vaihtoehto 2,Vaihtoehto 3,Oikea", "{q},{0},{1},{2},{number}"),
        ("Koe,9B\nNro,Kysymys,A,B,C,Oikea,Aika", "{n},{q},{0},{1},{2},{letter},20"),
        ("Oikea,Aihe,Kysymys,Yksi,Kaksi,Kolme", "{letter},Tulva,{q},{0},{1},{2}"),
        ("question,A,B,C,points,pick", "{q},{0},{1},{2},{level},{number}"),
        ("question,A,B,C,poeng,riktig", "{q},{0},{1},{2},{level},{letter}"),
        ("question,A,B,C,answer,correct", "{q},{0},{1},{2},{text},{letter}"),
        ("Question,Question Text,A,B,C,answer", "{n},{q},{0},{1},{2},{letter}"),
        ("question,options,answer", '{q},"A) {0}, B) {1}, C) {2}",{letter}'),
        ("question,options,answer", '{q},"{0}, {1}, {2}",{text}'),
        ("question,options,answer", "{q},\"['{0}', '{1}', '{2}']\",{number}"),
        ("question,answers,correct", "{q},{0}|{1}|{2},{letter}"),
        ("Kysymys,Valinnat,Oikea", "{q},{0}|{1}|{2},{text}"),
        ("", "{q},{letter},{0},{1},{2}"),
        ("", "{q},{0},{1},{2},{letter},{text}"),
        ("", "{q},{0},{1},{2},{text},{letter}"),
        ("", "Q{n},{q},{0},{1},{2},{number},30,Floods"),
        (
            "",
            "{q},{0},{1},{2},Reason {n} is a sentence that is much longer than any option,{letter}",
        ),
    ],
)
def test_the_cells_show_the_columns(header, row):
    cards, report = read(table(header, row))
    assert (cards, report.errors) == (CARDS, [])


def test_an_unknown_header_is_no_question_when_columns_are_named():
    text = table("Galdera,Bat,Bi,Hiru,Zuzena", "{q},{0},{1},{2},{letter}")
    assert read(text, columns="question,option,option,option,answer")[0] == CARDS


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("question,A,B,C,pick,poeng", "{q},{0},{1},{2},{number},{level}"),
        ("", "{q},Floods,{0},{1},{2},{letter}"),
        ("", "{q},{0},{1},{2},Floods,{letter}"),
    ],
)
def test_doubt_is_refused_with_hints_that_work(header, row):
    text = table(header, row)
    assert not read(text)[0]
    tried = [read(text, columns=hint.value)[0] for hint in hints(text) if hint.option == "columns"]
    assert CARDS in tried
    assert "'Where do you go?' has the answer 'Hill'" in read(text)[1].errors[0].hint


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("Kysymys,Oikea,Väärä 1,Väärä 2,Taso", "{q},{0},{1},{2},{level}"),
        ("Kysymys,Aihe,Yksi,Kaksi,Kolme,Oikea", "{q},Topic {n},{0},{1},{2},{letter}"),
        ("question,A,B,C,set", "{q},{0},{1},{2},A"),
        ("question,answer,hint,author", "{q},{level},Look {n},Ana {n}"),
        ("question,unit", "{q},Floods"),
    ],
)
def test_columns_that_only_look_like_keys_are_refused(header, row):
    cards, report = read(table(header, row))
    assert not cards
    assert report.errors


def test_a_first_row_with_a_key_is_a_question():
    first = "Scurvy cure,Vitamin A,Vitamin B,Vitamin C,Vitamin C"
    assert read(table(first, "{q},{0},{1},{2},{text}"))[0][1:] == CARDS


def test_a_key_is_never_the_question():
    assert not read("x,y\n1,Stay in bed.\n2,Go uphill.\n1,Take the lift.")[0]


def test_one_zero_does_not_move_every_key():
    rows = (f"Q{n}?,w,x,y,z,{key}" for n, key in enumerate("12301"))
    cards, report = read("\n".join(["question,A,B,C,D,answer", *rows]))
    assert not cards
    assert "Q2" not in report.errors[0].hint
    assert "the 0 of 'Q3?'" in report.errors[0].hint


@pytest.mark.parametrize(
    ("text", "offered"),
    [
        (table("question,A,B,C", "{q},{0},{1},{2}"), ["first"]),
        (table("question,A,B,C,level", "{q},{0},{1},{2},{letter}"), []),
        ("question,A,B\nWhere?,Hill,Beach", []),
    ],
)
def test_first_is_offered_only_when_nothing_is_against_it(text, offered):
    assert [hint.value for hint in hints(text)] == offered


def formatted(style, value, rows=4):
    book = openpyxl.Workbook()
    book.active.append(["question", "A", "B", "C"])
    for number, (text, options, right) in enumerate(BANK, 2):
        book.active.append([text, *options])
        if number < rows + 2:
            setattr(book.active.cell(number, right + 2), style, value)
    return book


@pytest.mark.parametrize(
    "style",
    [
        ("font", Font(bold=True)),
        ("font", Font(underline="single")),
        ("font", Font(color="FFFF0000")),
        ("fill", PatternFill("solid", fgColor="FFFFFF00")),
    ],
)
def test_formatting_marks_the_key_and_is_not_printed(style):
    cards, _ = read(formatted(*style))
    assert cards == CARDS
    assert all(whole_style(option) == PLAIN for _, options, _ in cards for option in options)
    partly = formatted(*style, rows=3)
    assert [hint.value for hint in hints(partly)] == ["format"]
    assert [error.code for error in read(partly, key="format")[1].errors] == ["blank-key"]


def test_blooket():
    header = (
        "Question #,Question Text,Answer 1,Answer 2,Answer 3,Time Limit (sec),Correct Answer(s)"
    )
    cards, _ = read(f"Blooket\n{header}\n1,Waves?,2,1,3,20,1\n2,Go where?,Up,High,,20,,,typing\n3")
    assert cards == [("Waves?", ("2", "1", "3"), ("2",)), ("Go where?", (), ("Up", "High"))]


def test_true_and_false_as_headings_and_as_keys():
    assert read("question,TRUE_1,TRUE_2,FALSE_1\nQ?,x,y,z")[0] == [("Q?", (*"xyz",), (*"xy",))]
    cards, _ = read("question,A,B,C,answer\nQ?,x,y,z,C\nR?,A) True,B) False,,F\nS?,x,y,z,A")
    assert cards[1] == ("R?", ("True", "False"), ("False",))


def test_labels_and_tags_that_are_content_stay():
    rows = ["Who?,A. Ito,B. Roy,A", "Ratio?,a:b,b:a,A", "Which tag?,<b>x</b>,<i>x</i>,A"]
    cards, _ = read("\n".join(["question,A,B,answer", *rows]))
    assert [options for _, options, _ in cards] == [tuple(row.split(",")[1:3]) for row in rows]
    cards, report = read("question,answer\n<p>Salt &amp; what?</p>,Water")
    assert cards[0][0] == "Salt & what?"
    assert "read-as-html" in [found.code for found in report]


def test_most_rows_must_be_read():
    book = openpyxl.Workbook()
    book.active.append(["question", "answer"])
    book.active.append(["Where?", "Hill"])
    other = book.create_sheet("More")
    for text, options, _ in BANK:
        other.append([text, *options])
    assert [error.code for error in read(book)[1].errors] == ["unclear-sheet"]
    for number, (_, _, right) in enumerate(BANK, 1):
        other.cell(number, 5, "ABC"[right])
    assert read(book)[0][1:] == CARDS


def codes(report):
    return [found.code for found in report if found.severity != "notice"]


def suggested(text):
    return [read(text, columns=hint.value)[0] for hint in hints(text) if hint.option == "columns"]


@pytest.mark.parametrize("key", ["{letter}", "{text}"])
def test_a_topic_that_never_repeats_is_not_an_option(key):
    text = table("", "{q},Topic {n},{0},{1},{2}," + key)
    assert not read(text)[0]
    assert CARDS in suggested(text)


def test_a_topic_before_marked_options_is_not_an_option():
    text = "Where?,Floods,*Hill,Cellar\nWhat?,Fire,Oil,*A lid"
    assert not read(text)[0]
    assert [options for _, options, _ in suggested(text)[1]] == [
        ("Hill", "Cellar"),
        ("Oil", "A lid"),
    ]


@pytest.mark.parametrize(
    "text", ["Which vitamin?,A,K,D,1", "Half of 8?,2,3,4,2\nAnd of 2?,1,5,0,0", "Which?,2,K,B"]
)
def test_a_short_table_whose_key_may_be_at_either_end_is_refused(text):
    assert codes(read(text)[1]) in (["unclear-columns"], ["ambiguous-key"])


@pytest.mark.parametrize(
    ("first", "is_card"),
    [
        ("English,Español", False),
        ("Word,Meaning", False),
        ("Deutsch,Translation", False),
        ("English,inglés", True),
        ("word,palabra", True),
        ("flood,inundación", True),
    ],
)
def test_the_header_of_flash_cards_is_not_a_card(first, is_card):
    cards, report = read(f"{first}\nwater,agua\nfire,fuego")
    assert [text for text, _, _ in cards] == [first.split(",")[0]] * is_card + ["water", "fire"]
    assert any(f"'{first.replace(',', ', ')}'" in found.message for found in report) != is_card


def test_a_running_number_is_a_question_only_if_the_user_says_so():
    text = "1,uno\n2,dos\n3,tres"
    assert not read(text)[0]
    assert suggested(text)[0][0] == ("1", (), ("uno",))
    assert read("1,one,uno\n2,two,dos")[0] == [("one", (), ("uno",)), ("two", (), ("dos",))]


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        (table("question,A,B,C,answer", "{q},{0},{1},{2},{letter}"), True),
        (table("", "{q},{0},{1},{2},{number}"), True),
        (table("question,A,B,C", "{q},{0},*{1},{2}"), True),
        (table("question,A,B,C,answer", "{q},{0},{1},{2},A"), False),
        (table("question,A,B,C", "{q},{0},{1},{2}"), False),
    ],
)
def test_first_warns_if_the_table_gives_other_answers(text, warns):
    assert codes(read(text, key="first")[1]) == ["key-overridden"] * warns


def flagged(header, row, option, right, wrong, between=","):
    lines = [
        row.format(
            between.join(option.format(o, (wrong, right)[at == k]) for at, o in enumerate(os)), q=q
        )
        for q, os, k in BANK
    ]
    return "\n".join([header, *lines])


@pytest.mark.parametrize(
    "text",
    [
        flagged("", "MC\t{q}\t{}", "{}\t{}", "Correct", "Incorrect", "\t"),
        flagged("", "{q},{}", "{1},{0}", "1", "0"),
        flagged("", "{q},{}", "{},{}", "x", ""),
        flagged("question" + ",answer,correct" * 3, "{q},{}", "{},{}", "TRUE", "FALSE"),
        flagged("q,option1,ok1,option2,ok2,option3,ok3,topic", "{q},{},Sea", "{},{}", "1", "0"),
        flagged("", "{q},{}", "{}({})", "wahr", "falsch"),
        flagged("question,A,B,C", "{q},{}", "{} [{}]", "correct", "incorrect"),
    ],
)
def test_each_option_may_have_a_flag(text):
    cards, report = read(text)
    assert (cards, codes(report)) == (CARDS, [])


def test_flags_between_two_texts_are_refused():
    text = flagged("", "{q},Floods,{}", "{1},{0}", "yes", "no")
    assert not read(text)[0]
    assert CARDS in suggested(text)


def test_blackboard_has_other_types_among_its_choices():
    rows = [
        "MA,Signs,Roar,correct,Rain,incorrect,Quake,correct",
        "TF,Wait on the beach.,false",
        "FIB,Go to ___ ground.,high,higher",
        "NUM,How high?,30,5",
        "ESS,Describe a drill.",
        "MAT,Match them.,a,1,b,2,c,3,d,4",
        "MC,Where?,Hill,correct,Beach,incorrect",
    ]
    assert read("\n".join(rows).replace(",", "\t"))[0] == [
        ("Signs", ("Roar", "Rain", "Quake"), ("Roar", "Quake")),
        ("Wait on the beach.", ("True", "False"), ("False",)),
        ("Go to ___ ground.", (), ("high", "higher")),
        ("How high?", (), ("30 ± 5",)),
        ("Where?", ("Hill", "Beach"), ("Hill",)),
    ]


@pytest.mark.parametrize("flags", ["1,y,-1", "✓,y,x", "yes,y,maybe"])
def test_an_unclear_flag_is_an_error(flags):
    report = read(f"Which?,z,{flags}", columns="question,option,flag,option,flag")[1]
    assert codes(report) == ["bad-key"]


def test_some_keys_may_be_letters_among_texts():
    text = table("question,A,B,C,answer", "{q},a. {0},b. {1},c. {2},{text}")
    assert read(f"{text}\nWhen?,a. Now,b. Later,c. Never,a")[0][-1][2] == ("Now",)
    assert codes(read(f"{text}\nWhich?,a. Vitamin C,b. Iron,c. Salt,c")[1]) == ["bad-key"]


def test_wrong_answers_under_unknown_headings_are_not_dropped():
    text = table("question,correct,Bat,Bi", "{q},{0},{1},{2}")
    assert not read(text)[0]
    assert [len(cards[0][1]) for cards in suggested(text)] == [3, 0]


def test_a_table_from_a_document_has_its_columns_worked_out():
    lines = table("№,Galdera,Bat,Bi,Hiru,Zuzena", "{n}.,{q},{0},{1},{2},{letter}").split("\n")
    rows = [Row("q", "", n, n, line.split(",")) for n, line in enumerate(lines, 1)]
    questions = read_grid(rows, ReadOptions(), Report(), is_plain=True).questions
    assert [(q.text, q.options, q.answers) for q in questions] == CARDS


def test_running_numbers_are_not_printed_and_do_not_change_ids():
    file = File("q", b"question,answer\n1. Why?,x\n2. How?,y\n3. Who?,z")
    questions = read_table(file, ReadOptions(), Report()).questions
    assert [(q.text, q.id) for q in questions[:2]] == [("Why?", "mhhmb"), ("How?", "wfmtp")]
    for texts in (["1. Gang", "2. Gang", "3. Gang"], ["1. Mai", "3. Oktober", "9. November"]):
        cards, _ = read("\n".join(["question,answer", *(f"{text},Tag" for text in texts)]))
        assert [text for text, _, _ in cards] == texts


@pytest.mark.parametrize(
    ("header", "first", "later", "flags"),
    [
        ("question,answer,correct", "{q},{o},{f}", "{q},{o},{f}", "01"),
        ("topic,question,option,right", "Sea,{q},{o},{f}", ",,{o},{f}", ("", "x")),
        ("question,answer", "{q},{f}{o}", ",{f}{o}", ("", "*")),
        ("", "{q},{o},{f}", "{q},{o},{f}", ("False", "True")),
    ],
)
def test_each_option_may_have_its_own_row(header, first, later, flags):
    rows = [
        (later if at else first).format(q=q, o=text, f=flags[at == k])
        for q, options, k in BANK
        for at, text in enumerate(options)
    ]
    cards, report = read("\n".join([header, *rows]))
    assert (cards, codes(report)) == (CARDS, [])


def test_a_key_may_be_an_options_name():
    text = table("question,opt1,opt2,opt3,answer", "{q},{0},{1},{2},Option {number}")
    assert read(text)[0] == CARDS


def test_an_option_may_hold_a_separator_that_the_other_rows_do_not_use():
    text = table("question,options,answer", "{q},{0};{1};{2},{letter}") + "\nWhich?,x;a|b;y,B"
    assert read(text)[0][-1] == ("Which?", ("x", "a|b", "y"), ("a|b",))


def test_rows_of_options_keep_their_own_question_and_explanation():
    rows = ["1,Which?,Mud,0,No", "1,Which?,Tea,1,Boiled", "2,Which?,Hill,1,High", "2,Which?,Pit,0,"]
    file = File("q", "\n".join(["no,question,option,correct,feedback", *rows]).encode())
    assert [
        (q.options, q.explanation) for q in read_table(file, ReadOptions(), Report()).questions
    ] == [
        (("Mud", "Tea"), "Boiled"),
        (("Hill", "Pit"), "High"),
    ]
    listed = "question,options\nWhich?,Mud|*Tea\nWhich?,*Hill|Pit\nWhich?,Oil|*Lid"
    assert [answers for _, _, answers in read(listed)[0]] == [("Tea",), ("Hill",), ("Lid",)]
