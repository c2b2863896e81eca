"""PDF operators for a word, such that it can also be searched for and copied."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter, itemgetter

from kitpress.export.numbers import number
from kitpress.export.pdf_file import text_string
from kitpress.export.pdf_fonts import EmbeddedFont
from kitpress.frame.glyphs import EM, Glyph, Word

_cluster_of = attrgetter("cluster")
_drawing_of = itemgetter(slice(4))  # all but its cluster


def word_operators(word: Word, font: EmbeddedFont) -> str:
    """Draws the word, and moves on by its width.

    Where glyphs and characters do not pair off, ActualText spells out the characters: for a whole
    word from left to right, but one by one from right to left, as readers reverse those.
    """
    shown, all_plain = [], True
    for glyphs, text in _clusters(word):
        key = (text, word.rtl, *map(_drawing_of, glyphs))
        if not (known := font.clusters.get(key)):
            operators, plain = _cluster(glyphs, text, font)
            if word.rtl and not plain:
                operators = _spelt_backwards(operators, text, sum(g.advance for g in glyphs), font)
            known = font.clusters[key] = (operators, plain)
        operators, plain = known
        shown.append(operators)
        all_plain &= plain
    joined = " ".join(shown).replace("]TJ [", " ").replace("> <", "")
    return joined if all_plain or word.rtl else _spelt(joined, word.text)


def _clusters(word: Word) -> Iterator[tuple[Sequence[Glyph], str]]:
    """Glyphs with the characters that they draw, from left to right."""
    step = -1 if word.rtl else 1
    if list(map(_cluster_of, word.glyphs[::step])) == list(range(len(word.text))):
        return zip(zip(word.glyphs, strict=True), word.text[::step], strict=True)  # they pair off
    clusters = [tuple(glyphs) for _, glyphs in groupby(word.glyphs, _cluster_of)]
    starts = sorted(glyphs[0].cluster for glyphs in clusters)
    texts = [word.text[a:b] for a, b in zip([0, *starts[1:]], [*starts[1:], None], strict=True)]
    return zip(clusters, texts[::step], strict=True)


def _cluster(glyphs: Sequence[Glyph], text: str, font: EmbeddedFont) -> tuple[str, bool]:
    """The operators, and whether the font's own table gives their text."""
    base = max(glyphs, key=attrgetter("advance"))
    operators = []
    for glyph in glyphs:
        code = font.code(glyph.id, text if glyph is base else "")
        back = font.width(glyph.id) + glyph.dx - glyph.advance
        shown = f"[{-glyph.dx or ''}<{code:04X}>{back or ''}]TJ"
        operators.append(f"{number(glyph.dy / EM)} Ts {shown} 0 Ts" if glyph.dy else shown)
    return " ".join(operators), len(glyphs) == 1 and font.text(code) == text


def _spelt(operators: str, text: str) -> str:
    return f"/Span<</ActualText{text_string(text)}>>BDC {operators} EMC"


def _spelt_backwards(operators: str, text: str, width: int, font: EmbeddedFont) -> str:
    """Gives each character a share of the cluster's width, from the last to the first.

    Readers measure a span from its first glyph to its last, and see a gap in the word if either is
    a dot above the line. So blank glyphs mark both ends of each share.
    """
    if font.space is None:
        return _spelt(operators, text)
    blank, room = f"<{font.code(font.space, ' '):04X}>", font.width(font.space)
    share = width // len(text)
    spans: list[str] = []
    for character in reversed(text):
        if spans:
            inside = f"[{blank}{2 * room - share}{blank}]TJ"
        else:
            inside = f"[{blank}{room}]TJ {operators} [{room + share * (len(text) - 1)}{blank}]TJ"
        spans.append(_spelt(inside, character))
    return " ".join(spans)
