"""Bingo, memory and sorting."""

from collections import Counter
from itertools import combinations, groupby
from math import comb

import pytest
from kitmaker import edit, words_on

import kitpress
from kitpress import bundled
from kitpress.building.new_kit import start_kit
from kitpress.building.options import read_request
from kitpress.building.request import open_kit
from kitpress.diagnostics import Report
from kitpress.engine.conformance import check_conformance
from kitpress.games.bingo.dealing import deal, lines
from kitpress.layout import Compositor


def opened(tmp_path, starter, sheet=None, **numbers):
    start_kit(starter, folder := tmp_path / "kit")
    if sheet:
        (folder / "messages.csv").write_text(sheet, "utf-8")
    settings = {f"numbers.{name}": value for name, value in numbers.items()}
    kit = open_kit(read_request(kit=folder, settings=settings), report := Report())
    return kit, [(one.code, one.span.cell) for one in report]


@pytest.mark.parametrize(
    ("starter", "settings"),
    [
        ("bingo", {}),
        ("bingo", {"numbers.win": "full"}),
        ("memory", {"numbers.pairs": "words"}),
        ("memory", {"numbers.players": 1}),
        ("sorting", {}),
    ],
)
def test_conformance(starter, settings):
    check_conformance(kitpress.load_game(bundled.starters()[starter], settings=settings), games=1)


@pytest.mark.parametrize("shape", [(24, 4, 30), (11, 3, 55), (12, 3, 100), (9, 3, 1), (40, 5, 7)])
def test_boards_differ_and_use_the_pictures_evenly(shape):
    pictures, size, count = shape
    boards = deal(*shape, seed=1)
    assert len(set(map(frozenset, boards))) == count
    assert {len(set(board)) for board in boards} == {size * size}
    uses = [sum(picture in board for board in boards) for picture in range(pictures)]
    assert max(uses) - min(uses) <= 1
    assert boards == deal(*shape, seed=1) != deal(*shape, seed=2)


def test_a_line_runs_across_down_or_from_corner_to_corner():
    found = {"".join(sorted(line)) for line in lines("abcdefghi", 3)}
    assert found == {"abc", "def", "ghi", "adg", "beh", "cfi", "aei", "ceg"}


def test_simulated_bingo_agrees_with_counting_every_case(tmp_path):
    sheet = "Message\n" + "\n".join("abcdefghijk")
    kit, _ = opened(tmp_path, "bingo", sheet, boards=5)
    cells = [[cell["id"] for cell in row.fields["cells"]] for row in kit.components["boards"].rows]

    def winners(called):
        return sum(any(line <= called for line in lines(board, 3)) for board in cells)

    calls = tie = 0
    for count in range(11):
        for called in map(set, combinations("abcdefghijk", count)):
            if not winners(called):
                calls += (chance := 1 / comb(11, count))
                ties = [winners(called | {card}) > 1 for card in set("abcdefghijk") - called]
                tie += chance * sum(ties) / len(ties)
    result = kitpress.simulate(tmp_path / "kit", games=1000, settings={"numbers.boards": 5})
    measures = result["measures"]
    assert measures["calls"]["value"] == pytest.approx(calls, abs=0.1)
    assert measures["tie"]["value"] == pytest.approx(tie, abs=0.05)


@pytest.mark.parametrize(
    ("starter", "sheet", "expected"),
    [
        ("memory", "Message\na\nb\nA", [("repeated-message", "A4")]),
        ("memory", "Message,Picture\na,tap\nb,tap\nc,", [("repeated-picture", "B3")]),
        ("memory", "Message,Pile\na,x\nb,y\nc,x", [("unknown-key", "B1")]),
        ("sorting", "Message,Pile\na,x\nb,\nc,y", [("missing-key", "A3")]),
        ("sorting", "Message,Pile\na,x\nb,X", [("bad-value", "")]),
        ("sorting", "Message,Pile\na,After\nb,After\nc,Aftr", [("small-pile", "B4")]),
        ("sorting", "Message,Good or bad\nA good nap,Good\nb,Bad", [("shows-answer", "A2")]),
    ],
)
def test_what_would_spoil_a_game_is_reported(tmp_path, starter, sheet, expected):
    assert opened(tmp_path, starter, sheet)[1] == expected


def test_a_picture_is_paired_with_its_words(tmp_path):
    kit, _ = opened(tmp_path, "memory", "Message,Picture\na,tap\nb,bin\nc,", pairs="words")
    cards = [
        (row.fields["pair"], row.fields["shows"], row.copies)
        for row in kit.components["cards"].rows
    ]
    halves = [(pair, half, 1) for pair in "ab" for half in ("picture", "words")]
    assert cards == [*halves, ("c", "both", 2)]


def test_the_key_follows_the_sheet_and_the_order_of_the_cards_does_not(tmp_path):
    sheet = "Message,Pile\n" + "\n".join(f"m{n},{'Safe' if n < 8 else 'Unsafe'}" for n in range(16))
    kit, _ = opened(tmp_path, "sorting", sheet)
    cards = {row.fields["number"]: row for row in kit.components["cards"].rows}
    safe, unsafe = (
        {cards[n].id for n in row.fields["cards"]} for row in kit.components["piles"].rows
    )
    assert (safe, unsafe) == ({f"m{n}" for n in range(8)}, {f"m{n}" for n in range(8, 16)})
    runs = Counter(pile for pile, _ in groupby(row.fields["pile"] for row in cards.values()))
    assert 6 <= runs.total() <= 12


def test_a_bingo_board_has_the_disclaimer_and_keeps_its_size(tmp_path):
    start_kit("bingo", folder := tmp_path / "kit")
    edit(folder / "kit.yaml", "rules: bingo", "rules: bingo\ndisclaimer: Paid for by a fund.")
    kit = open_kit(read_request(kit=folder), report := Report())
    board = Compositor(kit, report).piece(kit.components["boards"].rows[0])
    assert "Paid for by a fund." in words_on(board.front)
    assert tuple(board.size) == pytest.approx((128, 180), abs=0.01)
