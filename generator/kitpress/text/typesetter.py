"""Sets runs and icons as a paragraph, shaping each distinct word only once."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import groupby
from operator import itemgetter
from typing import TypeAlias
from unicodedata import bidirectional

from kitpress.text import bidi
from kitpress.text.breaks import ICON, Breaker
from kitpress.text.chunks import SOFT_HYPHEN, Chunk, ChunkCache
from kitpress.text.content import Icon, Inline, Run, TextStyle
from kitpress.text.fallback import FontChooser
from kitpress.text.fonts import FontLibrary
from kitpress.text.languages import is_rtl, language_for_fonts
from kitpress.text.lines import Paragraph
from kitpress.text.numbers import as_single_numbers
from kitpress.text.shaper import Shaper

_BOLD = 700
_NEWLINE = re.compile("\r\n?|[\u2028\u2029]")
_UNPRINTABLE = re.compile(f"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufff9-\ufffb{ICON}]")
_RECENT_PARAGRAPHS = 2048  # labels repeat from card to card, and most texts from build to build
_CONTEXT = 5  # the characters that HarfBuzz looks at on each side

# A run or an icon, a bidi level, and where in the text the stretch ends.
_Stretch: TypeAlias = tuple[Inline, int, int]


class Typesetter:
    """Sets text in one language. Keep it for a whole build: it remembers every word."""

    def __init__(
        self, fonts: FontLibrary, language: str, whole_words: Iterable[str] = (), second: str = ""
    ) -> None:
        """`second` is the other language of bilingual cards."""
        self.language = language
        self.font_language = language_for_fonts(language, second)
        self.rtl = is_rtl(language)
        self._fonts = fonts
        self._breaker = Breaker(language, whole_words)
        self._shapers: dict[tuple[str, int, bool], Shaper] = {}
        self._caches: dict[tuple[object, ...], ChunkCache] = {}
        self._recent = lru_cache(_RECENT_PARAGRAPHS)(self._paragraph)

    def shape(self, content: Sequence[Inline], style: TextStyle) -> Paragraph:
        return self._recent(tuple(content), style)

    def _paragraph(self, content: Sequence[Inline], style: TextStyle) -> Paragraph:
        texts, plain, unprintable = [], "", ""
        for item in content:
            if isinstance(item, Icon):
                texts.append(ICON)
                plain += item.label
                continue
            plain += (text := item.text)
            if not text.isprintable() or ICON in text:
                text = _NEWLINE.sub("\n", text).replace("\t", " ")
                unprintable += "".join(_UNPRINTABLE.findall(text))
                text = _UNPRINTABLE.sub("", text)
            if item.shift and any(bidirectional(letter) == "AL" for letter in text):
                text = f"\u200c{text}\u200c"  # a raised Arabic letter does not join its neighbours
            texts.append(text)
        text = "".join(texts)
        base, one_level = bidi.direction(text, self.rtl)
        only = content[0] if len(content) == 1 else None
        if one_level and isinstance(only, Run) and _is_level(only) and SOFT_HYPHEN not in text:
            cache = self._cache(style, only, base)
            chunks = list(map(cache.__getitem__, self._breaker.split(text)))
            return Paragraph(plain, chunks, self.rtl, unprintable, uniform=True)
        levels = base if one_level else _levels(as_single_numbers(text, self.language), base)
        stretches = _stretches(content, texts, levels)
        chunks = list(self._mixed_chunks(text, stretches, style))
        uniform = one_level and all(
            isinstance(item, Run) and not item.colour and _is_level(item) for item in content
        )
        return Paragraph(plain, chunks, self.rtl, unprintable, uniform=uniform)

    def _mixed_chunks(
        self, text: str, stretches: Iterator[_Stretch], style: TextStyle
    ) -> Iterator[Chunk]:
        if not text:
            return
        start, (item, level, end) = 0, next(stretches)
        cache = self._cache(style, item, level)
        has_soft_hyphen = SOFT_HYPHEN in text
        for piece in self._breaker.split(text):
            first, last = start, start + len(piece)
            if last <= end and not has_soft_hyphen and isinstance(item, Run):
                start = last
                yield cache[piece]
                continue
            # A word goes on across a soft hyphen, and its letters still join.
            left = first - _CONTEXT if text.endswith(SOFT_HYPHEN, 0, first) else first
            right = last + _CONTEXT if piece.endswith(SOFT_HYPHEN) else last
            chunks = []
            while start < last:
                if start == end:
                    item, level, end = next(stretches)
                    cache = self._cache(style, item, level)
                stop = min(end, last)
                if isinstance(item, Icon):
                    chunks += [cache.icon(item)] * (stop - start)
                else:
                    part = text[start:stop]
                    before, after = text[max(left, 0) : start], text[stop:right].rstrip()
                    if (before or after) and not part.isspace():
                        chunks.append(cache.make(part, before[-_CONTEXT:], after[:_CONTEXT]))
                    else:
                        chunks.append(cache[part])
                start = stop
            yield reduce(Chunk.then, chunks)

    def _cache(self, style: TextStyle, item: Inline, level: int) -> ChunkCache:
        run = item if isinstance(item, Run) else Run("")
        key = (style, run[1:], level)
        cache = self._caches.get(key)
        if cache is None:
            weight = max(style.weight, _BOLD) if run.bold else style.weight
            face = (style.family, weight, style.italic or run.italic)
            if face not in self._shapers:
                chooser = FontChooser(self._fonts, self.font_language, *face)
                self._shapers[face] = Shaper(self._fonts, self.language, chooser)
            cache = ChunkCache(self._shapers[face], style.leading, run, level)
            self._caches[key] = cache
        return cache


def _is_level(run: Run) -> bool:
    """Checks that the run needs nothing drawn above or below its line."""
    return not (run.underline or run.shift)


def _stretches(
    content: Sequence[Inline], texts: list[str], levels: list[int] | int
) -> Iterator[_Stretch]:
    """Yields the parts of the text that have one run or icon, and one level."""
    end = 0
    filled = (pair for pair in zip(content, texts, strict=True) if pair[1])
    for item, same in groupby(filled, itemgetter(0)):
        stop = end + sum(len(text) for _, text in same)
        if isinstance(levels, int):
            yield item, levels, stop
        else:
            for level, characters in groupby(levels[end:stop]):
                end += len(list(characters))
                yield item, level, end
        end = stop


def _levels(text: str, base: int) -> list[int]:
    """Returns each character's level. The bidi algorithm starts again after a hard line break."""
    lines = text.splitlines(keepends=True)
    return [level for line in lines for level in bidi.embedding_levels(line, base)]
