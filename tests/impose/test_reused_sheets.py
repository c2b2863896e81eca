from dataclasses import replace
from functools import cache

import pytest
from impose.specimens import POKER, PlainLettering, piece

from kitpress.choices import paper_named
from kitpress.diagnostics import Report
from kitpress.impose import SheetSetup, impose_again

SETUP = SheetSetup(paper_named("a4"))
CARDS = [piece("cards", *POKER, copies=10)]


@pytest.fixture
def lettering():
    """Like a build with a cache, it gives the same frame for the same words."""
    lettering = PlainLettering()
    lettering.line = cache(lettering.line)
    return lettering


def test_sheets_are_kept_only_while_pieces_and_setup_stay_the_same(lettering):
    first = impose_again(None, CARDS, SETUP, lettering, Report())
    assert impose_again(first, CARDS, SETUP, lettering, Report()) is first
    assert impose_again(first, [replace(CARDS[0])], SETUP, lettering, Report()) is not first
    assert impose_again(first, CARDS, replace(SETUP, margin=9), lettering, Report()) is not first


@pytest.mark.parametrize("changed", ["line", "names"])
def test_new_words_in_the_margin_give_new_sheets(lettering, changed):
    first = impose_again(None, CARDS, SETUP, lettering, Report())
    others = {"line": PlainLettering().line, "names": lambda *_: "Other cards"}
    setattr(lettering, changed, others[changed])
    assert impose_again(first, CARDS, SETUP, lettering, Report()) is not first


def test_an_error_is_reported_in_every_build(lettering):
    pieces, earlier = [piece("mat", 400, 400)], None
    for _ in range(2):
        earlier = impose_again(earlier, pieces, SETUP, lettering, report := Report())
        assert [error.code for error in report.errors] == ["piece-too-big"]
