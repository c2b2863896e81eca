"""PDF operators that draw words, in such a way that the words can be searched for and copied."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby, repeat
from operator import attrgetter, itemgetter
from typing import Any, TypeAlias

from kitpress.export.numbers import number
from kitpress.export.pdf_file import text_string
from kitpress.export.pdf_fonts import EmbeddedFont
from kitpress.frame.glyphs import EM, Word

# Some characters, whether they run from right to left, and then each glyph that draws them.
_Cluster: TypeAlias = tuple[Any, ...]
_cluster_of = attrgetter("cluster")
_drawing_of = itemgetter(slice(4))  # a glyph's id, advance, dx and dy


class WordOperators(dict[_Cluster, tuple[str, bool]]):
    """For each cluster in one font: its operators, and whether the font's table gives its text."""

    def __init__(self, font: EmbeddedFont) -> None:
        self._font = font

    def of(self, word: Word) -> str:
        """Returns operators that draw the word, and move on by its width.

        Where glyphs and characters do not match one to one, ActualText gives the characters. From
        right to left it gives them one by one, because PDF readers reverse their order.
        """
        clusters = list(map(self.__getitem__, _clusters(word)))
        joined = " ".join(map(itemgetter(0), clusters)).replace("]TJ [", " ").replace("> <", "")
        is_plain = word.rtl or all(map(itemgetter(1), clusters))
        return joined if is_plain else _with_text(joined, word.text)

    def __missing__(self, cluster: _Cluster) -> tuple[str, bool]:
        font, (text, rtl, *glyphs) = self._font, cluster
        advances = [advance for _, advance, _, _ in glyphs]
        widest = advances.index(max(advances))
        parts = []
        for index, (glyph, advance, dx, dy) in enumerate(glyphs):
            code = font.code(glyph, text if index == widest else "")
            shown = f"[{-dx or ''}<{code:04X}>{font.width(glyph) + dx - advance or ''}]TJ"
            parts.append(f"{number(dy / EM)} Ts {shown} 0 Ts" if dy else shown)
        operators, is_plain = " ".join(parts), len(glyphs) == 1 and font.text(code) == text
        if rtl and not is_plain:
            operators = _with_text_backwards(operators, text, sum(advances), font)
        return self.setdefault(cluster, (operators, is_plain))


@lru_cache(maxsize=4096)  # a kit's PDFs have mostly the same words
def _clusters(word: Word) -> Iterable[_Cluster]:
    """Returns the word's clusters, from left to right."""
    step = -1 if word.rtl else 1
    if list(map(_cluster_of, word.glyphs[::step])) == list(range(len(word.text))):
        return list(zip(word.text[::step], repeat(word.rtl), map(_drawing_of, word.glyphs)))
    groups = [(at, *map(_drawing_of, glyphs)) for at, glyphs in groupby(word.glyphs, _cluster_of)]
    starts = sorted(map(itemgetter(0), groups))
    texts = [word.text[a:b] for a, b in zip([0, *starts[1:]], [*starts[1:], None], strict=True)]
    return [(text, word.rtl, *group[1:]) for text, group in zip(texts[::step], groups, strict=True)]


def _with_text(operators: str, text: str) -> str:
    return f"/Span<</ActualText{text_string(text)}>>BDC {operators} EMC"


def _with_text_backwards(operators: str, text: str, width: int, font: EmbeddedFont) -> str:
    """Gives each character a share of the cluster's width, from the last to the first.

    PDF readers measure a span from its first glyph to its last. If either is a dot above the line,
    they see a gap in the word. So blank glyphs mark both ends of each share.
    """
    if font.space is None:
        return _with_text(operators, text)
    blank, room = f"<{font.code(font.space, ' '):04X}>", font.width(font.space)
    share = width // len(text)
    spans: list[str] = []
    for character in reversed(text):
        if spans:
            inside = f"[{blank}{2 * room - share}{blank}]TJ"
        else:
            inside = f"[{blank}{room}]TJ {operators} [{room + share * (len(text) - 1)}{blank}]TJ"
        spans.append(_with_text(inside, character))
    return " ".join(spans)
