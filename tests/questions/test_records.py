"""JSON and YAML banks of other programs."""

import json

import pytest
import yaml

from kitpress.diagnostics import Report
from kitpress.quiz.read_options import ReadOptions
from kitpress.quiz.readers.files import read_question_files
from kitpress.source import File

BANK = [
    ("Where do you go in a flood?", ["High ground", "The cellar", "The river"], 0),
    ("What puts out burning oil?", ["Water", "A fan", "A lid"], 2),
    ("Which water is safe to drink?", ["Clear water", "Boiled water", "Rain water"], 1),
]
CARDS = [(text, options, [options[at]]) for text, options, at in BANK]
SHAPES = {
    "text": lambda q, o, k: {"question": q, "options": o, "answer": o[k], "tags": ["x", "y"]},
    "from 0": lambda q, o, k: {"q": q, "answers": o, "correctIndex": k, "points": 1},
    "from 1": lambda q, o, k: {"text": q, "choices": o, "correct": k + 1},
    "list": lambda q, o, k: {"title": q, "options": o, "answers": [k]},
    "letters": lambda q, o, k: {
        "prompt": q,
        "options": dict(zip("abc", o, strict=True)),
        "key": "ABC"[k],
    },
    "numbered": lambda q, o, k: {
        "question": q,
        "options": dict(zip("123", o, strict=True)),
        "answer": k + 1,
    },
    "fields": lambda q, o, k: (
        {"question": q, "answer": "ABC"[k]} | {f"option{n}": text for n, text in enumerate(o, 1)}
    ),
    "flagged": lambda q, o, k: {
        "questionText": q,
        "answerOptions": [{"answerText": t, "isCorrect": t == o[k]} for t in o],
    },
    "one flag": lambda q, o, k: {
        "text": q,
        "options": [{"text": t} | ({"correct": True} if t == o[k] else {}) for t in o],
    },
    "ids": lambda q, o, k: {
        "question": {"text": q},
        "options": [{"id": id, "text": t} for id, t in zip((3, 1, 2), o, strict=True)],
        "correctOptionId": (3, 1, 2)[k],
    },
    "map of flags": lambda q, o, k: {
        "question": q,
        "answers": {f"answer_{c}": t for c, t in zip("abcd", [*o, None], strict=True)},
        "correct_answers": {f"answer_{c}_correct": str(c == "abc"[k]).lower() for c in "abcd"},
    },
    "texts as names": lambda q, o, k: {"question": q, "answers": {t: t == o[k] for t in o}},
    "inner group": lambda q, o, k: {"question": q, "data": {"choices": o, "correct": o[k]}},
    "misleading names": lambda q, o, k: {"title": q, "question": o, "answer": o[k]},
    "unknown names": lambda q, o, k: {"kysymys": q, "vaihtoehdot": o, "oikea": o[k]},
    "unknown flags": lambda q, o, k: {
        "kysymys": q,
        "vastaukset": [{"teksti": t, "oikein": t == o[k]} for t in o],
    },
}
WRAPPERS = {
    "list": lambda records: records,
    "nested": lambda records: {"about": {"by": "x", "year": 1}, "visa": {"osat": records}},
    "map": lambda records: {"quiz": {f"q{n}": record for n, record in enumerate(records)}},
}


def read(text, name="bank.json", **options):
    report = Report()
    found = read_question_files([File(name, text.encode())], ReadOptions(**options), report)
    return found.questions, [(error.code, error.span.line) for error in report.errors]


def cards(questions):
    return [(q.text, list(q.options), list(q.answers)) for q in questions]


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_is_read(shape):
    records = [SHAPES[shape](*question) for question in BANK]
    texts = {"lines.jsonl": "\n".join(map(json.dumps, records))}
    for name, wrap in WRAPPERS.items():
        texts[f"{name}.json"] = json.dumps(wrap(records))
        texts[f"{name}.yaml"] = yaml.safe_dump(json.loads(texts[f"{name}.json"]), sort_keys=False)
    for name, text in texts.items():
        questions, errors = read(text, name)
        assert (name, errors, cards(questions)) == (name, [], CARDS)


@pytest.mark.parametrize("as_list", [True, False])
def test_groups_give_topics(as_list):
    first, *rest = [SHAPES["text"](*question) for question in BANK]
    groups = {"Floods": [first], "Home": rest}
    listed = [{"name": name, "questions": records} for name, records in groups.items()]
    questions, _ = read(json.dumps(listed if as_list else groups))
    assert [question.topic for question in questions] == ["Floods", "Home", "Home"]


@pytest.mark.parametrize(
    "data", [[{"q": "Go?", "a": "Up"}], [{"front": "Go?", "back": "Up"}], {"Go?": "Up"}]
)
def test_flash_cards(data):
    assert cards(read(json.dumps(data))[0]) == [("Go?", [], ["Up"])]


def test_an_index_that_may_count_from_0_or_1_is_asked_about():
    text = json.dumps([SHAPES["from 0"](*question) for question in BANK[1:]], indent=1)
    assert read(text, skip_unreadable=True)[1] == [("ambiguous-key", 9)]
    assert cards(read(text, key="from-0")[0]) == CARDS[1:]


def test_a_list_of_answers_with_no_key_is_not_an_open_question():
    text = json.dumps([{"question": text, "answers": options} for text, options, _ in BANK])
    assert [code for code, _ in read(text)[1]] == ["no-keys"]


@pytest.mark.parametrize(("indent", "line"), [(None, 1), (1, 22)])
def test_only_the_record_with_the_error_is_left_out(indent, line):
    records = [SHAPES["text"](*question) for question in BANK]
    records[1]["answer"] = "Sand"
    text = json.dumps(records, indent=indent)
    assert read(text)[1] == [("bad-key", line)]
    assert cards(read(text, skip_unreadable=True)[0]) == CARDS[::2]


def test_one_0_among_many_keys_is_asked_about():
    records = [{"q": f"Why {n}?", "options": ["x", "y", "z"], "key": min(n, 2)} for n in range(9)]
    assert read(json.dumps(records))[1] == [("ambiguous-key", 1)]


def test_a_fence_is_ignored_and_an_invisible_character_is_not():
    text = '```json\n[{"q": "Go?", "a": "Up"},\n{"q": "Stay\\u0000?", "a": "No"}]\n```\n'
    assert read(text, "chat.txt")[1] == [("not-text", 3)]


def test_code_stays_with_its_question():
    text = json.dumps([{"question": "What is printed?", "code": "print(2)", "answer": "2"}])
    assert cards(read(text)[0]) == [("What is printed?\nprint(2)", [], ["2"])]


def test_our_own_yaml_stays_strict():
    text = "questions:\n  - {id: a, text: Go, options: [Up, Down], answer: A, topik: x}\n"
    assert [code for code, _ in read(text, "bank.yaml")[1]] == [
        "answer-not-an-option",
        "unknown-key",
    ]


@pytest.mark.parametrize("keys", [{3: "b", 1: "a", 2: "c"}, ["a", "c", "b"]])
def test_the_keys_may_be_listed_beside_the_questions(read, keys):
    records = [{"number": n, "question": q, "answers": o} for n, (q, o, _) in enumerate(BANK, 1)]
    assert read(json.dumps({"questions": records, "solutions": keys})).cards == CARDS


def test_a_field_called_a_is_the_answer_if_there_is_no_b(read):
    assert read(json.dumps([{"q": q, "opts": o, "a": k} for q, o, k in BANK])).cards == CARDS


def test_the_right_option_may_be_the_one_under_correct(read):
    records = [
        {"q": q, "a": [{"correct": text} if at == k else text for at, text in enumerate(o)]}
        for q, o, k in BANK
    ]
    assert read(json.dumps(records)).cards == CARDS


@pytest.mark.parametrize(
    "bank",
    [
        {q: {"options": o, "answer": o[k]} for q, o, k in BANK},
        [{"q": q, "answers": [[text, text == o[k]] for text in o]} for q, o, k in BANK],
        dict(zip(("question", "options", "answer"), zip(*BANK, strict=True), strict=True)),
    ],
)
def test_shapes_without_plain_records(read, bank):
    assert read(json.dumps(bank)).cards == CARDS


def test_parallel_lists_must_be_equally_long(read):
    got = read(json.dumps({"questions": ["Where?", "When?", "Who?"], "answers": ["Up", "All"]}))
    assert (got.cards, got.errors) == ([], [("bad-value", 1)])
