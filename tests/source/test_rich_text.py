import re

import pytest

from kitpress.diagnostics import Span
from kitpress.source.rich_text import (
    PLAIN,
    Style,
    joined,
    located,
    pieces_of,
    restyled,
    rich,
    whole_style,
    without_struck,
)

BOLD, UP, DOWN = Style(bold=True), Style(shift="sup"), Style(shift="sub")
STRESSED = rich([("1. Which is ", PLAIN), ("not", BOLD), (" safe? ", PLAIN)])


@pytest.mark.parametrize(
    ("base", "shifted", "style", "plain"),
    [
        ("10", "-3", UP, "10⁻³"),
        ("e", "x", UP, "e^x"),
        ("2", "k+1 ", UP, "2^(k+1) "),
        ("v", "max", DOWN, "v_(max)"),
        ("21", "st", UP, "21st"),
        ("x", "e", UP, "x^e"),
    ],
)
def test_the_plain_form_shows_a_shift(base, shifted, style, plain):
    assert rich([(base, PLAIN), (shifted, style)]) == plain


def test_formatting_survives_editing():
    expected = (("Which is ", PLAIN), ("not", BOLD), (" safe?", PLAIN))
    assert pieces_of(STRESSED[3:].strip()) == expected
    assert pieces_of(located(STRESSED[3:-1], Span("a"))) == expected
    assert pieces_of(restyled(re.sub(r"^1\. | $", "", STRESSED), STRESSED)) == expected
    assert pieces_of(restyled("Which is not  safe?", STRESSED))[1] == ("not", BOLD)
    assert pieces_of(joined(["Which is", STRESSED[12:15] + " safe?"], " ")) == expected


def test_a_whole_text_is_bold_even_if_its_full_stop_is_not():
    assert whole_style(rich([("Run", BOLD), (". ", PLAIN)])) == BOLD
    assert whole_style(STRESSED) == whole_style("") == PLAIN


def test_struck_out_text_is_taken_out():
    text = rich([("In ", PLAIN), ("1990", Style(struck=True)), (" 2004", PLAIN)])
    assert without_struck(text) == ("In 2004", "1990")
