import math
from dataclasses import replace
from itertools import pairwise

import pytest
from impose.pixels import Picture, colour_of, quartered
from impose.specimens import POKER, drawn, outline_of, piece

from kitpress.frame import Frame, Group, Path, TextLine, rectangle
from kitpress.geometry import Transform
from kitpress.impose import Placement, shop_page


@pytest.mark.parametrize("side", ["front", "back"])
@pytest.mark.parametrize("shape", ["rectangle", "hex", "circle", "wedge"])
def test_bleed_has_no_gap_at_any_edge_or_corner(shape, side):
    size = (45, 45) if shape == "circle" else (45, 52)
    face = Frame(*size, (Path(rectangle(Frame(*size).rect), "#004080"),))
    one = replace(piece("c", *size, outline=outline_of(shape, *size)), front=face, back=face)
    page = shop_page(one, side, 3)
    assert (page.trim, page.frame.size) == ((3, 3, *size), (size[0] + 6, size[1] + 6))
    picture = Picture(page.frame, dpi=300)
    outline = Placement(one, side, Transform.shift(3, 3)).outline
    for a, b in pairwise((*outline, outline[0])):
        for x, y in (a, ((a.x + b.x) / 2, (a.y + b.y) / 2)):
            for reach in (0, 1.4, 2.8):
                ring = [(reach * math.cos(n / 10), reach * math.sin(n / 10)) for n in range(63)]
                assert all(picture.shows("#004080", x + dx, y + dy) for dx, dy in ring)


def test_bleed_continues_the_art_that_is_beside_it():
    picture = Picture(shop_page(quartered(1, *POKER), "back", 3).frame)
    for x in (1, 20, 50, 68.5):
        for y in (1, 20, 70, 94):
            assert picture.at(x, y) == colour_of(1, "back", x / 69.5, y / 94.9)


def test_text_is_not_mirrored_and_no_line_is_added():
    words = Frame(*POKER, (TextLine(1, 5, 20, 8, "#000000", "Run"),))
    card = replace(piece("c", *POKER), front=Frame(*POKER, (Group(words),)))
    items = [item for item, _ in drawn(shop_page(card, "front", 3).frame)]
    assert [item for item in items if not isinstance(item, Group)] == list(words.items)


def test_a_missing_back_is_a_blank_page_so_that_fronts_and_backs_still_alternate():
    card = quartered(1, *POKER, backed=False)
    front, back = (shop_page(card, side, 3) for side in ("front", "back"))
    assert (back.frame.items, back.frame.size, back.trim) == ((), front.frame.size, front.trim)
