import json
from base64 import b64encode
from html import escape
from io import BytesIO
from urllib.parse import quote, quote_plus

import pytest
from PIL import Image

from kitpress.quiz.deck.shuffling import movable
from kitpress.quiz.readers.markup import from_html
from kitpress.source.pictures import read_picture


@pytest.mark.parametrize(
    "text", ["Go to <high ground> now", "0.5 <H <3 m", "Q&A; &notice;", "<b>", "a <b and c> d"]
)
def test_what_only_looks_like_html_stays(text):
    assert from_html(text) == text


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ('<p dir="ltr">Do <b>not</b></p>\n<p>wait<br>here</p>', "Do not\nwait\nhere"),
        ("10<sup>3</sup> H<sub>2</sub>O e<sup>x+1</sup> 1<sup>st</sup>", "10³ H₂O e^(x+1) 1st"),
        ("<ol><li>Drop</li><li>Cover</li></ol>", "1. Drop\n2. Cover"),
        ("<p>&lt;b&gt; &amp;amp; <high ground></p>", "<b> &amp; <high ground>"),
    ],
)
def test_html_becomes_what_it_shows(html, text):
    assert from_html(html) == text


def test_gift(read):
    got = read(
        "// A comment {=x}\n$CATEGORY: $course$/top/Sea//land\n\n"
        "::One:: Where to? {\n~Beach #No.\n=Hill #It is high.\n~%50%Roof\n}\n\n"
        "Do {~wait =not wait} here.\n\nWaves repeat.{T#Wrong#Right ####For hours.}\n\n"
        "Signs?{~%50%Roar ~%50%Quake ~%-100%Rain}\n\nName it.{=smong =tsunami =tsu*}\n\n"
        "How high?{#30:5}\n\n[html]<p>1 \\= \\{2\\}?</p>{#1..2}\n\n"
        "Pair them.{=a -> b =c -> d}\n\nDiscuss.{}\n\nRead this first."
    )
    assert got.cards == [
        ("Where to?", ["Beach", "Hill", "Roof"], ["Hill"]),
        ("Do _____ here.", ["wait", "not wait"], ["not wait"]),
        ("Waves repeat.", ["True", "False"], ["True"]),
        ("Signs?", ["Roar", "Quake", "Rain"], ["Roar", "Quake"]),
        ("Name it.", [], ["smong", "tsunami"]),
        ("How high?", [], ["30 ± 5"]),
        ("1 = {2}?", [], ["1 – 2"]),
    ]
    assert [one.explanation for one in got.questions[:3]] == ["It is high.", None, "For hours."]
    assert got.questions[0].topic == "Sea/land"
    assert got.warnings == [("partial-credit", 7)] + [("skipped-question", n) for n in (22, 24, 26)]


@pytest.mark.parametrize(
    ("answers", "code"),
    [
        ("~a ~b", "missing-answer"),
        ("~%50%a ~b", "unclear-answer"),
        ("=4 ~2+2=5", "gift-syntax"),
        ("\n=Hill\n~E = mc\n", "gift-syntax"),
        ("=Hill ~E = mc", "gift-syntax"),
        ("Hill ~Beach", "gift-syntax"),
        ("=a ~b} Then? {=c ~d", "gift-syntax"),
        ("=a ~", "empty-option"),
    ],
)
def test_doubtful_gift_is_an_error(read, answers, code):
    assert read(f"Fine?{{T}}\n\nWhich?{{{answers}}}").errors == [(code, 3)]


def moodle(*questions):
    return "\n".join(['<?xml version="1.0"?><quiz>', *questions, "</quiz>"])


def question(kind, text, *answers, more=""):
    given = "".join(f'<answer fraction="{n}"><text>{one}</text></answer>' for n, one in answers)
    stem = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<question type="{kind}">{stem}{given}{more}</question>'


def test_moodle_xml(read):
    got = read(
        moodle(
            '<question type="category"><category><text>top/Sea</text></category></question>',
            question(
                "multichoice",
                "<p>Signs?</p>",
                (50, "Roar"),
                (-50, "Rain"),
                (50, "Quake"),
                more="<single>false</single>",
            ),
            question("truefalse", "Wait.", (0, "true"), (100, "false")),
            question("numerical", "How high?", (100, "30"), (0, "*")),
            question("multichoice", 'This? <img src="@@PLUGINFILE@@/a.png">', (100, "a"), (0, "b")),
            question("multichoice", "Many?", (100, "a"), *[(0, n) for n in range(6)]),
            question("ddwtos", "Drag."),
            question("multichoice", "One?", (50, "a"), (50, "b"), more="<single>true</single>"),
            question("truefalse", "Blank.", (0, "true"), (0, "false")),
        )
    )
    assert got.cards == [
        ("Signs?", ["Roar", "Rain", "Quake"], ["Roar", "Quake"]),
        ("Wait.", ["True", "False"], ["False"]),
        ("How high?", [], ["30"]),
    ]
    assert got.questions[0].topic == "Sea"
    assert got.warnings == [("skipped-question", line) for line in (6, 7, 8)]
    assert got.errors == [("unclear-answer", 9), ("missing-answer", 10)]


def test_moodle_pictures_that_are_embedded_go_on_the_card(read):
    Image.new("RGB", (4, 4)).save(stream := BytesIO(), "PNG")
    png = b64encode(stream.getvalue()).decode()

    def asked(text, address, data):
        file = f'<file name="a b.png" path="/" encoding="base64">{data}</file></questiontext>'
        written = question("shortanswer", f'{text} <img src="{address}">', (100, "Hill"))
        return written.replace("</questiontext>", file)

    old = f"<image>x/a.png</image><image_base64>{png}</image_base64>"
    got = read(
        moodle(
            asked("One?", "@@PLUGINFILE@@/a%20b.png?time=1", png),
            asked("Two?", f"data:image/png;base64,{png}", ""),
            question("shortanswer", "Three?", (100, "Hill"), more=old),
            asked("Damaged?", "@@PLUGINFILE@@/a%20b.png", "x"),
            asked("Missing?", "@@PLUGINFILE@@/c.png", png),
        )
    )
    assert [read_picture(q.picture).data for q in got.questions] == [stream.getvalue()] * 3
    assert got.warnings == [("skipped-question", 5), ("skipped-question", 6)]


def test_xml_is_read_in_the_encoding_that_it_names(read):
    text = moodle(question("shortanswer", "Где?", (100, "Там")))
    data = text.replace("?>", ' encoding="koi8-r"?>', 1).encode("koi8-r")
    assert read(data).cards == [("Где?", [], ["Там"])]


@pytest.mark.parametrize("text", ['<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "<quiz><a>"])
def test_entities_and_broken_xml_are_refused(read, text):
    assert [code for code, _ in read(text).errors] == ["xml-syntax"]


@pytest.mark.parametrize(
    "encode", [escape, quote, quote_plus, lambda t: b64encode(t.encode()).decode()]
)
def test_open_trivia_in_each_encoding(read, encode):
    entry = {"type": "multiple", "question": "Is 1+1 'é' 50%?", "correct_answer": "Yes & no"}
    entry = {name: encode(value) for name, value in entry.items()}
    got = read(json.dumps({"results": [{**entry, "incorrect_answers": [encode("Never")]}]}))
    assert got.cards == [("Is 1+1 'é' 50%?", ["Never", "Yes & no"], ["Yes & no"])]


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ('{"response_code": 1, "results": []}', "no-questions"),
        ('[{"question": "Go?", "incorrect_answers": ["No"]}]', "missing-answer"),
        ('[{"question": "Go?", "options": ["a", "b"], "answer": 1}]', "ambiguous-key"),
        ('{"results": [', "json-syntax"),
    ],
)
def test_unusable_json(read, text, code):
    assert [code for code, _ in read(text).errors] == [code]


def test_a_bare_yaml_list_needs_no_ids(read):
    got = read("- text: Wait?\n  options: [Yes, No]\n  answer: No\n")
    assert (got.cards, got.errors) == ([("Wait?", ["Yes", "No"], ["No"])], [])
    assert len(got.questions[0].id) == 5


def test_ids_follow_the_content_and_are_unique(read):
    one, other = "Go?{=Yes ~No}\n\n", "Go?{=Up ~Down}\n\n"
    got = read(one + other + one)
    ids = [question.id for question in got.questions]
    assert len(set(ids)) == 3
    assert [question.id for question in read(other + "Go?{~No =Yes}").questions] == ids[1::-1]
    assert (got.errors, got.warnings) == ([], [("duplicate-question", 5)])


def test_given_ids_are_made_safe_and_kept_apart(read):
    got = read("// [id:1.2]\nGo?{T}", "// [id:1.2]\nStay?{F}")
    assert got.questions[0].id == "1-2" != got.questions[1].id
    assert got.errors == []
    assert read("// [id:a]\nGo?{T}\n\n// [id:a]\nStay?{F}").errors == [("repeated-id", 5)]


def test_repeats_are_errors_only_where_they_cloud_the_key(read):
    assert read("Go?{=a ~b ~b}").warnings == [("repeated-option", 1)]
    assert read("Go?{=a ~b ~a}").errors == [("repeated-option", 1)]
    assert read("Go?{T}\n\nGo?{F}").errors == [("conflicting-answers", 3)]


def test_a_table_of_numbered_questions_is_still_a_table(read):
    got = read("question,a,b,answer\n1. Go?,Yes,No,A\n2. Stay?,Yes,No,B\n")
    assert [answers for _, _, answers in got.cards] == [["Yes"], ["No"]]


def test_moodle_xml_may_have_the_entities_of_html(read):
    got = read(moodle(question("shortanswer", "Up &amp; &uarr;?", (100, "&darr; &lt;&amp;"))))
    assert got.cards == [("Up & ↑?", [], ["↓ <&"])]


def test_letters_typed_before_options_are_removed_or_keep_their_places(read):
    gift = "Where? {~A. Beach =B. Hill ~C. Pier}\n\nHow far? {~A. Far ~B. Near =C. Far}\n"
    found = read(gift)
    assert found.cards[0] == ("Where?", ["Beach", "Hill", "Pier"], ["Hill"])
    assert found.cards[1] == ("How far?", ["A. Far", "B. Near", "C. Far"], ["C. Far"])
    assert [movable(question) for question in found.questions] == [[0, 1, 2], []]
