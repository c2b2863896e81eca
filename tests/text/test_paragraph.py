import math
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitpress.frame import Frame, Group, TextLine
from kitpress.geometry import MM_PER_PT
from kitpress.text import Icon, Run, TextStyle, Typesetter

BLACK = "#000000"
EM_MM = 10 * MM_PER_PT
HEART = Icon(Frame(24, 24), "heart")
TITLE = TextStyle("Baloo 2", 700, leading=1.05)


@pytest.fixture(scope="module")
def shape(packaged):
    typesetters = {}

    def shape(*content, language="en", style=None):
        typesetter = typesetters.setdefault(language, Typesetter(packaged, language))
        runs = [Run(item) if isinstance(item, str) else item for item in content]
        return typesetter.shape(runs, style or TextStyle())

    return shape


def draw(paragraph, width=math.inf, align="start"):
    return paragraph.wrap(width, 10).draw(0, 0, BLACK, align)


def texts(paragraph, width=math.inf):
    return [item.text if isinstance(item, TextLine) else "♥" for item in draw(paragraph, width)]


def left_to_right(line):
    return [word.text for word in line.words if word.text.strip()]


def glyph_ids(paragraph):
    lines = sorted(draw(paragraph), key=lambda line: (line.y, line.x))
    return [glyph.id for line in lines for word in line.words for glyph in word.glyphs]


def ink(line):
    """The top and bottom of a line's glyphs on the page."""
    edges = []
    for word in line.words:
        font = word.font.open()
        for glyph in word.glyphs:
            box = font.get_glyph_extents(glyph.id)
            edges += (glyph.dy + box.y_bearing, glyph.dy + box.y_bearing + box.height)
    return line.y - max(edges) * EM_MM / 1000, line.y - min(edges) * EM_MM / 1000


@pytest.mark.parametrize("text", ["0.5 <H <3 m", "Q&A time", "Go to <high ground> *now*"])
def test_text_is_never_markup(shape, text):
    assert texts(shape(text)) == [text]


def test_hard_breaks(shape):
    assert texts(shape("Run\r\nnow\u2028go\tup\n")) == ["Run", "now", "go up"]
    assert shape("a\n", Run("\nb", bold=True)).wrap(50, 10).count == 3
    assert shape("").wrap(50, 10).height == 0


def test_characters_without_a_font_are_named_and_not_drawn(shape):
    paragraph = shape("Run 津\x07波 津\ufffc\ud800 \u200b\u2060\ufe0fnow")
    assert sorted(paragraph.missing) == sorted("津波\x07\ufffc\ud800")
    assert 0 not in glyph_ids(paragraph)


def test_a_word_wider_than_the_box_is_reported_whole(shape):
    paragraph = shape("Der Tsunamifrühwarnsystembetreiber ruft")
    assert paragraph.wrap(30, 10).too_wide == "Tsunamifrühwarnsystembetreiber"
    assert texts(paragraph, 30) == ["Der", "Tsunamifrühwarnsystembetreiber", "ruft"]
    assert paragraph.wrap(paragraph.narrowest(10), 10).too_wide is None


def test_a_soft_hyphen_shows_only_at_a_break(shape):
    paragraph = shape("Früh\u00adwarn\u00adsystem")
    assert texts(paragraph) == ["Frühwarnsystem"]
    assert texts(paragraph, 20) == ["Frühwarn-", "system"]


def test_a_soft_hyphen_at_the_end_of_a_run(shape):
    assert texts(shape("Früh\u00ad", Run("warn", bold=True)), 11) == ["Früh-", "warn"]


@pytest.mark.parametrize("gap", ["", "\u200b"])
def test_thai_breaks_between_words(shape, gap):
    words = ["รีบ", "หนี", "ขึ้น", "ทันที"]
    paragraph = shape(gap.join(words), language="th")
    assert texts(paragraph, paragraph.narrowest(10)) == words
    assert glyph_ids(paragraph) == glyph_ids(shape("".join(words), language="th"))


def test_arabic_wraps_first_and_then_reorders(shape):
    top, bottom = draw(shape("اصعد إلى ارتفاع 30 مترًا فورًا", language="ar"), 28)
    assert left_to_right(top) == ["30", "ارتفاع", "إلى", "اصعد"]
    assert not top.words[0].rtl
    assert top.x + top.width == pytest.approx(28)
    assert (bottom.text, bottom.y > top.y) == ("مترًا فورًا", True)


def test_a_paragraph_wholly_in_the_other_direction_takes_it(shape):
    assert left_to_right(*draw(shape("Run now!", language="ar"))) == ["Run", "now!"]
    assert left_to_right(*draw(shape("اصعد الآن!"))) == ["الآن!", "اصعد"]
    assert left_to_right(*draw(shape("GPS معطل", language="ar"))) == ["معطل", "GPS"]


def test_arabic_letters_join_across_a_change_of_colour(shape):
    parted = shape("سل", Run("مت", colour="#ff0000"), language="ar")
    assert glyph_ids(parted) == glyph_ids(shape("سلمت", language="ar"))
    assert [line.colour for line in draw(parted)] == [BLACK, "#ff0000"]  # in reading order


@pytest.mark.parametrize(
    ("language", "align", "share"),
    [("en", "start", 0), ("en", "centre", 0.5), ("en", "end", 1), ("ar", "start", 1)],
)
def test_alignment(shape, language, align, share):
    (line,) = draw(shape("12", language=language), 40, align)
    assert line.x == pytest.approx((40 - line.width) * share)


def test_a_range_of_lines_starts_at_the_top_of_its_box(shape):
    lines = shape("a\nb\nc\nd").wrap(40, 10)
    rest = lines.draw(0, 0, BLACK, first=1, last=3)
    assert [line.text for line in rest] == ["b", "c"]
    assert rest[0].y == lines.draw(0, 0, BLACK)[0].y


@pytest.mark.parametrize(("style", "leading"), [(TextStyle(), 1.3), (TITLE, 1.05)])
def test_numerals_are_centred_in_their_line(shape, style, leading):
    paragraph = shape("10", style=style)
    assert paragraph.wrap(40, 10).height == pytest.approx(leading * EM_MM)
    assert sum(ink(*draw(paragraph))) / 2 == pytest.approx(leading * EM_MM / 2, abs=0.02 * EM_MM)


@pytest.mark.parametrize("word", ["ẪỖgjỵ", "คลื่นปู่", "ङ्गुर्कीं", "لَأُجٍ", "ស្ត្រី"])
def test_lines_never_collide(shape, word):
    lines = draw(shape("\n".join([word] * 3), style=TextStyle(leading=0.9)))
    assert ink(lines[0])[0] >= -1e-9
    for upper, lower in pairwise(lines):
        assert ink(upper)[1] <= ink(lower)[0] + 1e-9


def test_scripts_with_small_marks_need_nine_points(shape):
    sizes = [shape(text).smallest_size for text in ("Run", "Run หนี", "भागो", "اهرب")]
    assert sizes == [0, 9, 9, 9]


def test_an_icon_is_centred_on_the_capitals(shape):
    paragraph = shape("H", HEART)
    line, icon = draw(paragraph)
    assert (paragraph.text, icon.frame) == ("Hheart", HEART.frame)
    assert icon.transform.d * 24 == pytest.approx(1.2 * EM_MM)
    assert icon.transform.f + 0.6 * EM_MM == pytest.approx(sum(ink(line)) / 2)
    assert icon.transform.e >= line.width


def test_an_icon_stays_with_its_number(shape):
    assert shape("Lose 2 ", HEART, " now").wrap(1, 10).count == 3
    assert shape("Gain ", HEART, " +2 now").wrap(1, 10).count == 3
    assert shape("1 ", HEART, " 2 ", HEART, " 3 ", HEART).wrap(1, 10).count == 3


def test_an_icon_follows_the_direction_of_its_text(shape):
    line, icon = draw(shape("اخسر 2 ", HEART, language="ar"))
    assert isinstance(icon, Group)
    assert icon.transform[4] < line.x
    assert left_to_right(line) == ["2", "اخسر"]


@pytest.mark.parametrize("tag", ["tpi", "qaa-x-island", "", "ü 1", "en@x=y"])
def test_unknown_languages_still_set(shape, tag):
    assert texts(shape("Ran i go", language=tag), 7) == ["Ran", "i go"]


@given(
    st.lists(st.text("aW \nبلاהกี่कि्3.(-\u00ad\u200d\u0301\u202e\u2067😀ᚠ", max_size=12), max_size=3),
    st.sampled_from(["en", "ar"]),
    st.floats(2, 40),
)
def test_nothing_is_lost_and_nothing_overflows_in_silence(shape, runs, language, width):
    paragraph = shape(*(Run(text, bold=len(text) % 2 == 1) for text in runs), language=language)
    drawn = "".join(texts(paragraph, width))
    for letter in "aWبلاกक3😀":
        assert drawn.count(letter) == paragraph.text.count(letter)
    assert ("ᚠ" in paragraph.missing) == ("ᚠ" in paragraph.text)
    lines = paragraph.wrap(width, 10)
    assert bool(lines.too_wide) == (lines.width > width + 1e-6)
    for line in draw(paragraph, width) if not lines.too_wide else ():
        assert -1e-6 <= line.x <= line.x + line.width <= width + 1e-6


@pytest.mark.parametrize(
    ("language", "typed", "seen"),
    [
        ("ar", "12 - 4 = ?", "12-4=?"),
        ("ar", "كم 12 - 4 = ؟", "12-4=؟مك"),
        ("ar", "كم 12-4؟", "؟12-4مك"),
        ("ar", "هل 3 < 5؟", "؟3<5له"),
        ("ar", "كم (2 + 3) × 4", "(2+3)×4مك"),
        ("ar", "حل 2x + 1 = 7", "2x+1=7لح"),
        ("ar", "هي -5°C", "-5°Cيه"),
        ("ar", "-5", "-5"),
        ("ar", "هم 1 500 000", "1500000مه"),
        ("ar", "هم ١ ٥٠٠ ٠٠٠", "١٥٠٠٠٠٠مه"),
        ("ar", "هو 2 1/4", "21/4وه"),
        ("ar", "من 10-20", "20-10نم"),
        ("ar", "10-20", "20-10"),
        ("ar", "هي 1, 2, 3", "3,2,1يه"),
        ("ar", "كم ١٢ - ٤", "٤-١٢مك"),
        ("ar", "هي -٥", "٥-يه"),
        ("ar", "و-5", "5-و"),
        ("fa", "از ۱۰-۲۰", "۱۰-۲۰زا"),
        ("fa", "۱۲ - ۴ = ۸", "۱۲-۴=۸"),
    ],
)
def test_numbers_keep_their_order_in_right_to_left_text(shape, language, typed, seen):
    (line,) = draw(shape(typed, language=language))
    shown = "".join(word.text[:: -1 if word.rtl else 1] for word in line.words)
    assert shown.replace(" ", "") == seen


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize(
    "symbol",
    [*"✅🔥→✓≤½°²π√∈★☐", "⚠\ufe0f", "👍🏽", "1\ufe0f\u20e3", "👩🏾\u200d⚕\ufe0f", "🇮🇩"],
)
def test_an_emoji_or_symbol_prints_as_one_glyph_with_no_system_font(shape, symbol, language):
    paragraph = shape(symbol, language=language)
    (line,) = draw(paragraph)
    assert not paragraph.missing
    assert sum(bool(glyph.advance) for word in line.words for glyph in word.glyphs) == 1


def test_raised_and_lowered_text_is_smaller_and_off_the_line(shape):
    paragraph = shape("e", Run("x", shift="sup"), Run("i", shift="sub"))
    base, raised, lowered = draw(paragraph)
    assert raised.y < base.y < lowered.y
    assert raised.size == lowered.size < base.size
    assert lowered.x + lowered.width == pytest.approx(paragraph.wrap(math.inf, 10).width)


def test_an_underline_passes_below_a_thai_vowel(shape):
    plain, latin = draw(shape("a ", Run("wave", underline=True)))
    [thai] = draw(shape(Run("ดู", underline=True), language="th"))
    assert 0 == plain.underline < latin.underline < thai.underline
