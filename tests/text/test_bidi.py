import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from outside import system_file

from kitpress.text import bidi, is_rtl
from kitpress.text.bidi import closing_bracket


def unicode_table(name):
    text = system_file(f"/usr/share/unicode/{name}", "unicode-data").read_text("utf-8")
    return [line.split(";") for line in text.splitlines() if line and not line.startswith("#")]


def test_every_case_of_unicodes_conformance_file():
    cases = unicode_table("BidiCharacterTest.txt")
    assert len(cases) > 90_000
    for codes, direction, _, expected, order in cases:
        text = "".join([chr(int(code, 16)) for code in codes.split()])
        levels = bidi.embedding_levels(text, {"0": 0, "1": 1, "2": None}[direction])
        wanted = expected.split()
        kept = [at for at, level in enumerate(wanted) if level != "x"]
        found = [levels[at] for at in kept]
        assert found == [int(wanted[at]) for at in kept], codes
        assert [kept[at] for at in bidi.visual_order(found)] == list(map(int, order.split())), codes


def test_bracket_pairs_are_unicodes():
    rows = [row for row in unicode_table("BidiBrackets.txt") if row[2].startswith(" o")]
    expected = {chr(int(row[0], 16)): chr(int(row[1], 16)) for row in rows}
    characters = map(chr, range(min(sys.maxunicode, 0x1FFFF)))
    uncached = closing_bracket.__wrapped__
    assert {opener: uncached(opener) for opener in characters if uncached(opener)} == expected


@given(st.text("aبא1٣ .,(%)\u064e\u200d\u2067\u2069\u202c", max_size=6), st.booleans())
def test_the_short_cut_agrees_with_the_algorithm(text, rtl):
    base, one_level = bidi.direction(text, rtl)
    assert not one_level or set(bidi.embedding_levels(text, base)) <= {base}


@pytest.mark.parametrize("tag", ["ar", "fa_IR", "UR", "dv", "pa-Arab", "pa-PK", "ckb", "xyz-Hebr"])
def test_right_to_left_tags(tag):
    assert is_rtl(tag)


@pytest.mark.parametrize("tag", ["en", "es-AR", "arn", "ar-Latn", "sd-Deva-IN", "pa", "ku", ""])
def test_left_to_right_tags(tag):
    assert not is_rtl(tag)
