"""Layers beside an option's letter. They are indented by the widest letter of the alphabet."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kitpress.diagnostics import Span, fault
from kitpress.frame import Colour, Frame, Path, TextLine, place, rectangle
from kitpress.geometry import Rect
from kitpress.layout.layers.base import Children, Layer, bind_layers
from kitpress.layout.layers.box import Axis, Box, Length
from kitpress.layout.layers.elements import Canvas, Element, FittedText, Placed, Squeeze
from kitpress.layout.layers.groups import Overlay
from kitpress.layout.layers.text import Text
from kitpress.layout.passage import SHRINK_STEP, Passage
from kitpress.layout.print_checks.glyph_ink import GlyphInk
from kitpress.layout.scope import Scope, member, note_read
from kitpress.layout.theme import Style
from kitpress.layout.tools import Tools
from kitpress.layout.values import Value, one_of

_GAP = 1.8
_LEAST_INDENT = 6.0  # leaves room to circle a bare letter
LETTER_SIZE = 10.0
_DIAMETER = 5.0
_RIM = 0.5  # the smallest margin around the letter


class LetteredLayer(Layer):
    lettered: Children
    letter: Value  # a key of words.quiz.letters
    style: Value | None = None  # for a bare letter; with none, it is on a disc

    def element(self, scope: Scope, canvas: Canvas) -> Overlay:
        letter, rest = self._bare(scope, canvas) if self.style else self._on_disc(scope, canvas)
        return Overlay([letter, Placed(Overlay(bind_layers(self.lettered, scope, canvas)), rest)])

    def _bare(self, scope: Scope, canvas: Canvas) -> tuple[Placed, Box]:
        assert self.style
        style = self.style.read(canvas.tools.theme.style, scope)
        letters = _letters(style, canvas.tools, self.letter.source.span)
        widest = max(letter.wrap(math.inf).width for letter in letters.values())
        indent = max(widest + _GAP, _LEAST_INDENT)
        text = Text(FittedText(letters[self.letter.read(one_of(*letters), scope)]))
        rtl = canvas.tools.rtl
        return Placed(text, Box(_at_start(indent, rtl))), _indented(indent, rtl)

    def _on_disc(self, scope: Scope, canvas: Canvas) -> tuple[Placed, Box]:
        discs = canvas.tools.once(("discs", self.letter.source.span), self._discs)
        disc = discs.get(self.letter.text(scope)) or discs[self.letter.read(one_of(*discs), scope)]
        return _placed_disc(disc, canvas.tools.rtl)

    def _discs(self, tools: Tools) -> dict[str, Frame]:
        theme = tools.theme
        style = Style(theme.styles["heading"].face, LETTER_SIZE, theme.colours["paper"])
        return badges(_letters(style, tools, self.letter.source.span), theme.colours["main"])


@lru_cache(maxsize=16)  # the same on every card
def _placed_disc(disc: Frame, rtl: bool) -> tuple[Placed, Box]:
    box = Box(_at_start(disc.width, rtl), Axis(length=Length(disc.height)))
    return Placed(_Disc(disc), box), _indented(disc.width + _GAP, rtl)


def _letters(style: Style, tools: Tools, span: Span) -> dict[str, Passage]:
    note_read(("words", "quiz", "letters"), tools.scope)
    quiz = member(tools.scope["words"], "quiz")
    letters = quiz.get("letters") if isinstance(quiz, dict) else None
    if not (letters and isinstance(letters, dict)):
        message = "words.quiz.letters must give each option its letter"
        raise fault(quiz.span, "bad-value", message, "write it as {1: A, 2: B, 3: C}")
    return {
        key: tools.passage([letter], tools.scope, style, span) for key, letter in letters.items()
    }


def _at_start(width: float, rtl: bool) -> Axis:
    return Axis(None, Length(), Length(width)) if rtl else Axis(Length(), None, Length(width))


def _indented(indent: float, rtl: bool) -> Box:
    return Box(Axis(after=Length(indent)) if rtl else Axis(before=Length(indent)))


@dataclass(slots=True)
class _Disc(Element):
    frame: Frame

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        canvas.items.append(place(self.frame, area.x, area.y))


class _Letter(NamedTuple):
    passage: Passage
    size: float
    ink: Rect

    def width_on(self, height: float) -> float:
        """Returns the width of the narrowest badge with round ends that holds the letter."""
        radius = height / 2
        within_end = math.sqrt(max((radius - _RIM) ** 2 - (self.ink.height / 2) ** 2, 0))
        return max(height, self.ink.width + 2 * (radius - within_end))


def badges(passages: Mapping[str, Passage], fill: Colour) -> dict[str, Frame]:
    """Returns the letters on discs of one size. The letters shrink before the discs grow."""
    ink = GlyphInk()
    for shrink in (step * SHRINK_STEP for step in range(int(LETTER_SIZE / SHRINK_STEP))):
        letters = {key: _measured(passage, shrink, ink) for key, passage in passages.items()}
        height = max(_DIAMETER, *(letter.ink.height + 3 * _RIM for letter in letters.values()))
        width = max(letter.width_on(height) for letter in letters.values())
        if width <= _DIAMETER:
            break
    area = Rect(0, 0, width, height)
    return {key: _badge(letter, area, fill) for key, letter in letters.items()}


def _measured(passage: Passage, shrink: float, ink: GlyphInk) -> _Letter:
    size = passage.size_at(shrink)
    drawn = passage.wrap(math.inf, size).draw(0, 0, passage.colour)
    boxes = [box for line in drawn if isinstance(line, TextLine) for box in ink.boxes(line)]
    lefts, tops, rights, bottoms = zip(*boxes or [(0, 0, 0, 0)], strict=True)
    x, y = min(lefts), min(tops)
    return _Letter(passage, size, Rect(x, y, max(rights) - x, max(bottoms) - y))


def _badge(letter: _Letter, area: Rect, fill: Colour) -> Frame:
    passage, size, ink = letter
    disc = Path(rectangle(area, area.height / 2), fill, None, origin=passage.asked_at)
    x, y = area.centre.x - ink.centre.x, area.centre.y - ink.centre.y
    text = passage.wrap(math.inf, size).draw(x, y, passage.colour, origin=passage.asked_at)
    return Frame(*area.size, (disc, *text))
