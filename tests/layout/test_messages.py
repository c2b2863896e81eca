import json

import pytest
from kitmaker import KIT, lay_out, places, tiny_kit, words_on


def card(tmp_path, text, language="en", **changes):
    kit = KIT.replace("Run uphill", json.dumps(text, ensure_ascii=False))
    kit = kit.replace("language: en", f"language: {language}") + "        effect: {lose: 1}\n"
    [piece], found = lay_out(tiny_kit(tmp_path, kit), **changes)
    return words_on(piece.front), found


@pytest.mark.parametrize(
    "text",
    ["0.5 <H <3 m", "Q&A time", "Go to <high ground> now", '*not* l\'eau "x" #1', "No 010 7:30"],
)
def test_text_prints_as_typed(tmp_path, text):
    assert card(tmp_path, text) == (text, [])


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("In {numbers.days} days", "In 30 days"),
        ("l'{effect.lose}", "l'1"),
        ("{effect.lose, plural, one {# life} other {# lives}}", "1 life"),
        ("{numbers.days, plural, one {# day} other {# days}}", "30 days"),
        ("{numbers.days, plural, =30 {a month} other {# days}}", "a month"),
        ("{lbrace}x{rbrace}", "{x}"),
        ("Do {bold}not{/bold} wait", "Do not wait"),
    ],
)
def test_placeholders_are_filled_in(tmp_path, text, printed):
    assert card(tmp_path, text) == (printed, [])


@pytest.mark.parametrize(("days", "form"), [(1, "A"), (3, "B"), (5, "C"), (22, "B")])
def test_plurals_follow_the_language(tmp_path, days, form):
    text = "{numbers.days, plural, one {A} few {B} many {C} other {D}}"
    assert card(tmp_path, text, "pl", settings=[f"numbers.days={days}"]) == (form, [])


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("{numbers.dais}", "unknown-placeholder", "did you mean 'days'?"),
        ("{icon.rigth}", "unknown-placeholder", "did you mean 'right'?"),
        ("", "empty-text", "is empty"),
        ("{numbers}", "unknown-placeholder", "list or a group"),
        ("{numbers.days.__class__}", "unknown-placeholder", "does not exist"),
        ("{{ 7 * 7 }}", "bad-placeholder", "belongs to no placeholder"),
        ("{bold}open", "bad-placeholder", "{/bold}"),
        ("{numbers.days, plural, one {day}}", "bad-placeholder", "other"),
        ("I say {text}", "bad-placeholder", "quotes itself"),
        ("Wave \U000f0041", "missing-glyph", "U+F0041"),
        ("word " * 400, "text-overflow", "at 8 pt"),
        ("Tsunami" * 9, "text-overflow", "wider than"),
    ],
)
def test_text_that_cannot_be_printed_is_an_error_at_its_own_line(tmp_path, text, code, said):
    _, found = card(tmp_path, text)
    assert places(found) == [(code, "kit.yaml", 11)]
    assert "cards.first.text" in found[0].message
    assert said in str(found[0])
