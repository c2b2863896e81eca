import io
import json
import re
from collections import Counter

import pypdfium2
import pytest
from kitmaker import edit, kitpress, pdf_text, tiny_kit, write
from PIL import Image

from kitpress.building.jobs import build, check
from kitpress.building.request import BuildRequest
from kitpress.diagnostics import Choose, DidYouMean, NoCardFits, Shorten

TOPICS = ("floods", "fires", "storms")
NAMES = [
    first + second
    for first in ("ka", "mo", "tu", "zi", "be")
    for second in ("la", "ri", "no", "su", "ve", "py")
]


def questions(count=12):
    return "".join(
        f"- id: {name}\n  topic: {TOPICS[n % 3]}\n  level: {'child' if n % 2 else 'adult'}\n"
        f"  text: Why {name}?\n  options: [Good{name}, Wrong{name}, Worse{name}]\n"
        f"  answer: Good{name}\n  explanation: Because{name}.\n  source: Book{name}\n"
        for n, name in enumerate(NAMES[:count])
    )


@pytest.fixture
def deck(tmp_path, monkeypatch):
    """Runs `kitpress deck` on q.yaml, and returns the result with its manifest."""
    monkeypatch.chdir(write(tmp_path, {"q.yaml": questions()}))

    def run(*options, out="deck", file="q.yaml"):
        result = kitpress("deck", file, "--out", f"{out}.pdf", *options)
        if not result.exit_code:
            result.deck = json.loads((tmp_path / f"{out}.manifest.json").read_text())["deck"]
            result.ids = [card["id"] for card in result.deck["cards"]]
        return result

    return run


def text_of(name):
    return " ".join(pdf_text(name))


def test_cards_key_tests_and_manifest_all_agree(deck):
    made = deck()
    cards, key, tests = text_of("deck.pdf"), text_of("deck-key.pdf"), pdf_text("deck-tests.pdf")
    assert Counter(card["key"] for card in made.deck["cards"]) == {"A": 4, "B": 4, "C": 4}
    for number, card in enumerate(made.deck["cards"], 1):
        id, letter = card["id"], card["key"]
        assert f"{letter} Good{id} " in cards
        assert f"{letter} – Because{id}." in cards
        assert f"{made.deck['edition']} · {id}" in cards
        assert f"Why {id}? {letter} – Good{id} Because{id}. [{number}]" in key
        assert f"[{number}] Book{id}" in key
    marks = re.findall(r"(Before|After) (\d+): ([ABC]) \((\w+)\)", tests[2])
    assert len(marks) == 20
    for which, number, letter, id in marks:
        page = tests[which == "After"]
        assert f"{number}. Why {id}?" in page
        assert f"{letter} Good{id}" in page
    assert {m[3] for m in marks if m[0] == "Before"} == {m[3] for m in marks if m[0] == "After"}


def test_no_shuffle_keeps_the_files_order(deck):
    assert {card["key"] for card in deck("--no-shuffle").deck["cards"]} == {"A"}


def test_picking(deck):
    six = deck("--count", 6, "--seed", 1).ids
    assert Counter(NAMES.index(id) % 3 for id in six) == {0: 2, 1: 2, 2: 2}
    assert (
        six == deck("--count", 6, "--seed", 1).ids != deck("--count", 6, "--seed", 2, out="b").ids
    )
    assert set(deck("--exclude", "deck.manifest.json", out="c").ids) == set(NAMES[:12]) - set(six)
    assert deck("--topic", "Fires", "--level", "child").ids == [NAMES[1], NAMES[7]]
    assert "warning[empty-topic]" in deck("--topic", "fires,snow").stderr
    assert "error[too-few-questions]" in deck("--count", 13).stderr


def test_only_new_and_changed_cards_are_printed_again(deck, tmp_path):
    before = deck().deck
    assert "nothing to print" in deck("--changed-since", "deck.pdf", out="none").stdout
    write(tmp_path, {"q.yaml": questions(13)})
    edit(tmp_path / "q.yaml", "answer: Goodkari", "answer: Wrongkari")
    after = deck("--changed-since", "deck.manifest.json", out="update")
    assert re.findall(r"Why (\w+)\?", " ".join(pdf_text("update.pdf")[1:])) == ["kari", NAMES[12]]
    assert "take these out of the old deck: kari\n" in after.stderr
    assert after.deck["cards"][2:12] == before["cards"][2:]


@pytest.mark.parametrize(("where", "on_cards"), [("face", 1), ("back", 2), ("key", 1)])
def test_where_the_answers_go(deck, where, on_cards):
    deck("--answers", where, "--no-pack")
    cards = text_of("deck.pdf")
    assert cards.count("Goodkala") == on_cards
    assert ("Becausekala" in cards) == (where != "key")
    if where == "key":
        assert "Becausekala" in text_of("deck-key.pdf")


def test_a_stale_key_is_removed_and_a_users_file_is_not_overwritten(deck, tmp_path):
    deck()
    deck("--seed", 5, "--no-pack")
    assert not (tmp_path / "deck-key.pdf").exists()
    write(tmp_path, {"deck-key.pdf": b"mine"})
    assert "would-overwrite" in deck().stderr
    assert (tmp_path / "deck-key.pdf").read_bytes() == b"mine"


def test_the_smallest_card_that_fits_is_taken_and_nothing_is_clipped(deck, tmp_path):
    assert "mini size" in deck().stderr
    line = edit(tmp_path / "q.yaml", "Why kari?", "Do not wait " * 33 + "why?")
    assert deck().deck["card"] != "mini"
    assert text_of("deck.pdf").count("not") == 33
    refused = deck("--card", "mini")
    assert refused.exit_code == 1
    assert f"q.yaml:{line}: error[text-overflow]: the text 'Do not wait" in refused.stderr
    assert f"--card {deck().deck['card']}" in refused.stderr


def test_large_print_is_at_least_16_points(deck):
    deck("--card", "large-print", "--count", 1)
    with pypdfium2.PdfDocument("deck.pdf") as pdf:
        text = pdf[0].get_textpage()
        _, bottom, _, top = text.get_charbox(text.get_text_range().index("Because"))
    assert top - bottom >= 16 * 0.71  # the height of a capital


def test_a_phones_photo_is_printed_the_right_way_up(deck, tmp_path):
    photo, saved, exif = Image.new("RGB", (400, 200), "red"), io.BytesIO(), Image.Exif()
    exif[0x0112] = 6
    photo.save(saved, "JPEG", exif=exif)
    Image.new("RGBA", (30, 20), "blue").save(tmp_path / "plan.png")
    write(tmp_path, {"sign.jpg": saved.getvalue()})
    edit(tmp_path / "q.yaml", "  text: Why kala", "  picture: sign.jpg\n  text: Why kala")
    edit(tmp_path / "q.yaml", "  text: Why kari", "  picture: plan.png\n  text: Why kari")
    deck()
    with pypdfium2.PdfDocument("deck.pdf") as pdf:
        images = pdf[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
        found = [image.get_bitmap().to_pil().convert("RGB") for image in images]
        assert [(one.size, one.getpixel((9, 9))[2] > 200) for one in found] == [
            ((200, 400), False),
            ((30, 20), True),
        ]
    (tmp_path / "sign.jpg").unlink()
    assert "error[missing-file]" in deck().stderr


def test_warnings_on_quality(deck, tmp_path):
    long = "Where should you go when the ground has stopped shaking at the coast"
    text = questions().replace("Good", "Much the best ").replace("Why kala", long)
    write(
        tmp_path,
        {"q.yaml": text.replace("Why kari", f"{long} now").replace("best kari", "best kala")},
    )
    said = deck().stderr
    assert "warning[longest-is-right]" in said
    assert "(kari) is nearly the same as 'W" in said


def test_braces_in_a_question_file_print_as_typed(deck, tmp_path):
    write(tmp_path, {"q.csv": "question,a,b,answer\nIs {x} {{7*7}} <b?,{bold}yes,no,A\n"})
    deck(file="q.csv")
    assert "Is {x} {{7*7}} <b?" in text_of("deck.pdf")
    assert "{bold}yes" in text_of("deck.pdf")


def built_runami(tmp_path, *options):
    result = kitpress("build", "runami", "--out", tmp_path / "out", *options)
    folder = tmp_path / "out/runami/en"
    return result, folder, json.loads((folder / "manifest.json").read_text())["deck"]


def test_a_facilitators_questions_go_into_the_game_with_its_rewards(built, tmp_path):
    write(tmp_path, {"q.yaml": questions(20)})
    own = built("runami").manifest["deck"]
    result, folder, theirs = built_runami(tmp_path, "--questions", tmp_path / "q.yaml")
    full, half = (Counter(str(card["reward"]) for card in d["cards"]) for d in (own, theirs))
    assert [card["id"] for card in theirs["cards"]] == NAMES[:20]
    assert all(abs(full[reward] / 2 - half[reward]) <= 0.5 for reward in full)
    assert "warning[small-deck]" in result.stderr
    assert "AI model" not in text_of(folder / "kit.pdf")


def test_local_facts_fill_cards_and_cover_and_a_review_lasts_until_something_changes(tmp_path):
    facts = "place: Teluk {Biru}\nemergency_number: 0112\nlogo: logo.png\n"
    facts += "reviewed_by: The district office\n"
    Image.new("RGB", (900, 600), "blue").save(tmp_path / "logo.png")
    local = write(tmp_path, {"local.yaml": facts}) / "local.yaml"
    result, folder, deck = built_runami(tmp_path, "--local", local)
    cover = pdf_text(folder / "kit.pdf")[0]
    assert "(our-meeting), 'W" in result.stderr
    assert f"review_code: {deck['review_code']}" in result.stderr
    assert "0112" in text_of(folder / "parts/questions.pdf")
    assert "Teluk {Biru}" in cover
    assert "need review" in cover

    local.write_text(f"{facts}review_code: {deck['review_code']}\n")
    built_runami(tmp_path, "--local", local, "--seed", 3)
    assert "reviewed by The district office" in pdf_text(folder / "kit.pdf")[0]
    assert "need review" not in text_of(folder / "kit.pdf")

    edit(local, "0112", "911")
    built_runami(tmp_path, "--local", local)
    assert "need review" in pdf_text(folder / "kit.pdf")[0]


def test_the_key_shows_the_mark_that_each_card_in_use_was_printed_with(deck, tmp_path):
    first = deck().deck["edition"]
    edit(tmp_path / "q.yaml", "Becausekari", "Sincekari")
    second = deck("--changed-since", "deck.pdf", out="b").deck["edition"]
    edit(tmp_path / "q.yaml", "Becausekano", "Sincekano")
    third = deck("--changed-since", "b.pdf", out="c").deck["edition"]
    assert len({first, second, third}) == 3
    assert f"{third} · kano" in text_of("c.pdf")
    for mark, id in ((first, "kala"), (second, "kari"), (third, "kano")):
        assert f"{mark} · {id} Why {id}?" in text_of("c-key.pdf")


def test_tests_and_marking_sheet_share_a_code_that_changes_with_them(deck, tmp_path):
    def code(*options):
        deck(*options)
        found = [set(re.findall(r"code:? ([A-Z\d]{4})\b", p)) for p in pdf_text("deck-tests.pdf")]
        assert found == [found[0]] * 4
        return found[0].pop()

    codes = [code(), code("--seed", 1), code("--no-shuffle")]
    edit(tmp_path / "q.yaml", "answer: Goodkala", "answer: Wrongkala")
    assert len({*codes, code("--no-shuffle")}) == 4


def test_cards_and_tests_say_how_to_answer(deck, tmp_path):
    edit(tmp_path / "q.yaml", "answer: Goodkala", "answer: [Goodkala, Wrongkala]")
    deck("--answers", "key")
    assert text_of("deck.pdf").count("More than one answer is right.") == 1
    assert "Why kala? More than one" in text_of("deck.pdf")
    assert "the line" not in text_of("deck-tests.pdf")
    open_question = "- {id: go, text: Where to, answer: Uphill}\n"
    for text, circled in ((open_question, False), (open_question + questions(2), True)):
        write(tmp_path, {"q.yaml": text})
        deck()
        for page in pdf_text("deck-tests.pdf")[:2]:
            assert ("Circle" in page) == circled
            assert "write your answer" in page.lower()


@pytest.mark.parametrize(
    "choices",
    [
        ("--count", 4, "--seed", 3),
        ("--topic", "fires", "--level", "child", "--no-shuffle"),
        ("--exclude", "other.pdf"),
    ],
)
def test_an_update_remembers_how_its_deck_was_picked(deck, choices):
    deck("--count", 3, "--no-pack", out="other")
    first = deck(*choices, "--no-pack")
    for since, out in (("deck.pdf", "b"), ("b.pdf", "c")):
        again = deck("--changed-since", since, "--no-pack", out=out)
        assert "nothing to print" in again.stdout
        assert again.deck == first.deck


@pytest.mark.parametrize(("count", "new"), [(12, 1), (5, 0)])
def test_only_a_deck_that_took_the_whole_file_grows_with_it(deck, tmp_path, count, new):
    deck("--count", count, "--no-pack")
    write(tmp_path, {"q.yaml": questions(13)})
    assert f"{new} of {count + new} cards" in deck("--changed-since", "deck.pdf", out="b").stderr


def test_an_update_undoes_a_shuffle_that_an_edit_has_made_wrong(deck, tmp_path):
    moved = next(card["id"] for card in deck().deck["cards"] if card["order"] != [1, 2, 3])
    edit(tmp_path / "q.yaml", f"Because{moved}", "Option 2 is slow")
    after = deck("--changed-since", "deck.pdf", out="b")
    assert after.deck["cards"][after.ids.index(moved)]["order"] == [1, 2, 3]


@pytest.mark.parametrize(
    ("option", "language", "warned"),
    [
        ("أ و ب", "ar", False),
        ("أ و ب", "en", True),
        ("A and B", "en", False),
        ("A and B", "th", True),
        ("1 and 2", "en", True),
    ],
)
def test_options_named_by_other_letters_than_the_cards(deck, tmp_path, option, language, warned):
    write(tmp_path, {"q.csv": f"question,a,b,c,answer\nWhere?,Hill,Roof,{option},C\n"})
    made = deck("--lang", language, "--no-pack", file="q.csv")
    assert made.deck["cards"][0]["order"] == [1, 2, 3]
    assert ("warning[other-letters]" in made.stderr) == warned


def test_a_sheets_question_is_left_out_if_its_picture_is_missing(deck, tmp_path):
    rows = "id,question,picture,answer\nsign,What is this?,sign.png,Exit\ngo,Where?,,Uphill\n"
    write(tmp_path, {"q.csv": rows})
    made = deck(file="q.csv")
    assert made.ids == ["go"]
    assert "'What is this?' is left out: its picture 'sign.png' is missing" in made.stderr
    assert "put the file beside q.csv, or empty the cell" in made.stderr


def test_a_chosen_card_is_obeyed_or_refused_on_bilingual_cards():
    found = check(BuildRequest("runami", language="id+en", card="poker"))
    errors = [error for error in found if error.severity == "error"]
    assert {error.code for error in errors} == {"text-overflow"}
    assert all(error.remedies[-1] == Choose("card", "tarot") for error in errors)


def test_a_card_size_that_the_template_ignores_is_refused(tmp_path):
    kit = tiny_kit(tmp_path, OWN_QUIZ, files={"q.yaml": CLINIC})
    assert "fixed-card-size" in {found.code for found in check(BuildRequest(kit, card="tarot"))}
    assert "fixed-card-size" not in {found.code for found in check(BuildRequest(kit, card="poker"))}


OWN_QUIZ = """\
format: 1
id: tiny
language: en
local_facts: [clinic]
components:
  questions: {template: card, quiz: {bank: q.yaml}}
"""
CLINIC = """\
questions:
  - {id: wash, text: When do you wash?, answer: Before eating}
  - {id: where, text: "Where is {local.clinic}?", answer: By the school}
"""


def test_a_kit_declares_its_own_local_facts(tmp_path):
    kit, local = tiny_kit(tmp_path, OWN_QUIZ, files={"q.yaml": CLINIC}), tmp_path / "here.yaml"
    assert "no-local-facts" in {found.code for found in check(BuildRequest(kit))}
    local.write_text("clinic: Pos 7\n")
    assert "Where is Pos 7?" in text_of(build(BuildRequest(kit, local=local, out=tmp_path)).pdf)
    local.write_text("clinic: Pos 7\nclinics: Pos 8\n")
    [error] = [
        found for found in check(BuildRequest(kit, local=local)) if found.severity == "error"
    ]
    assert (error.span.line, error.remedies) == (2, (DidYouMean("clinic"),))


def checked(folder, rows, **options):
    write(folder, {"q.csv": f"question,A,B,C,answer\n{rows}"})
    return check(BuildRequest(questions=(folder / "q.csv",), **options))


def steps(count):
    return '"' + "\n".join(["step"] * count) + '",Up,Down,Out,A\n'


def test_the_card_that_a_hint_names_fits_the_whole_deck(tmp_path):
    rows = steps(12) + steps(24)
    errors = [one for one in checked(tmp_path, rows, card="mini") if one.severity == "error"]
    (hint,) = {error.remedies[-1] for error in errors}
    assert len(errors) == 2
    assert not [one for one in checked(tmp_path, rows, card=hint.value) if one.severity == "error"]


def test_no_card_is_named_when_none_fits(tmp_path):
    found = checked(tmp_path, steps(45), card="poker")
    ((shorten, last),) = [one.remedies for one in found if one.severity == "error"]
    assert (type(shorten), last) == (Shorten, NoCardFits())
    shorter = steps(45 - shorten.characters // len("step\n"))
    assert not [one for one in checked(tmp_path, shorter, card="poker") if one.severity == "error"]


@pytest.mark.parametrize(
    ("ask", "key", "options", "code"),
    [
        ("Zer da", "A", (), "last-option-stays"),
        ("Zer da", "C", (), "last-option-moves"),
        ("What is", "A", ("--lang", "eu"), "last-option-stays"),
        ("What is", "A", (), None),
        ("Define", "A", ("--lang", "en"), None),
        ("Apa itu", "A", (), None),
    ],
)
def test_the_last_option_stays_in_an_unknown_language(deck, tmp_path, ask, key, options, code):
    rows = "".join(f"{ask} {name}?,Su{name},Ur{name},Lu{name},{key}\n" for name in NAMES[:9])
    write(tmp_path, {"q.csv": f"question,A,B,C,answer\n{rows}"})
    made = deck(*options, file="q.csv")
    assert re.findall(r"last-option-\w+", made.stderr) == ([code] if code else [])
    stays = all(card["order"][-1] == 3 for card in made.deck["cards"])
    assert stays == (code == "last-option-stays")


def test_an_update_keeps_a_printed_order_in_an_unknown_language(deck):
    printed = deck().deck["cards"]
    updated = deck("--lang", "eu", "--changed-since", "deck.pdf", out="new").deck["cards"]
    assert [card["order"] for card in updated] == [card["order"] for card in printed]


def test_a_question_that_needs_more_gets_a_warning_and_is_not_in_the_tests(deck, tmp_path):
    needs = {
        "Using your answer to question 1, double it.": "needs-question",
        "According to the passage above, who ran?": "needs-text",
        "What is in the figure below?": "needs-picture",
        "Which map shows the safe zones?": None,
        "What slows the passage of water?": None,
        "Read the text below: Ali ran up the hill and Siti stayed. Who ran?": None,
        "What does this sign mean? ⚠": None,
    }
    rows = "".join(f'"{text}",Up,Down,A\n' for text in needs)
    write(tmp_path, {"q.csv": f"question,A,B,answer\n{rows}"})
    made = deck(file="q.csv")
    assert re.findall(r"\[(needs-\w+)", made.stderr) == list(filter(None, needs.values()))
    tests = " ".join(pdf_text(tmp_path / "deck-tests.pdf"))
    assert [text[:20] in tests for text in needs] == [not code for code in needs.values()]
