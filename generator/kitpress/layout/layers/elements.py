"""A layer with its row's values filled in. It can be measured, and drawn on a canvas."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from kitpress.diagnostics import Span, fault, suggest
from kitpress.frame import Frame, Group, Item, place
from kitpress.geometry import Rect, Transform
from kitpress.layout.bilingual import Pair, Pairing
from kitpress.layout.joins import Route
from kitpress.layout.layers.box import WHOLE, Box
from kitpress.layout.passage import SHRINK_STEP, SMALLEST_TYPE, Passage
from kitpress.layout.tools import Tools
from kitpress.layout.values import MAX_REPEATS, too_many_repeats
from kitpress.source import Scalar
from kitpress.text import Lines


@dataclass(slots=True)
class Canvas:
    """One face, while it is being made."""

    tools: Tools
    places: dict[str, Rect]
    is_tagged: bool = False  # part of a document, whose texts and pictures can be read aloud
    items: list[Item] = field(default_factory=list)
    slots: dict[str, Rect] = field(default_factory=dict)
    repeats: int = 0
    joins: list[Route] = field(default_factory=list)  # later joins keep away from these
    join_starts: set[str] = field(default_factory=set)  # places, known before any is drawn

    def slot(self, name: Scalar) -> Rect:
        if not (found := self.slots.get(name) or self.places.get(name)):
            message = f"this piece has no place '{name}', and no art with that rectangle"
            raise fault(name.span, "unknown-slot", message, suggest(name, self.places | self.slots))
        return found

    def count_repeats(self, times: int, span: Span) -> None:
        if self.repeats + times > MAX_REPEATS:
            raise too_many_repeats(span)
        self.repeats += times


class Squeeze(NamedTuple):
    """How far a stack's texts have shrunk, where they stop, and where a second language goes."""

    shrink: float = 0.0
    floor: float = SMALLEST_TYPE
    pairing: Pairing = Pairing.BELOW

    def tighter(self) -> "Squeeze":
        return Squeeze(self.shrink + SHRINK_STEP, self.floor, self.pairing)


@dataclass(slots=True)
class FittedText:
    """A passage that can shrink, down to its own floor or that of its stack."""

    passage: Passage
    floor: float | None = None
    pair: Pair | None = None
    _last: tuple[float, Squeeze, Lines] | None = None

    def printed(self, squeeze: Squeeze) -> Passage:
        return self.pair.passages.get(squeeze.pairing, self.passage) if self.pair else self.passage

    def size(self, squeeze: Squeeze) -> float:
        return self.printed(squeeze).size_at(squeeze.shrink, self.floor or squeeze.floor)

    def can_shrink(self, squeeze: Squeeze) -> bool:
        return self.size(squeeze.tighter()) < self.size(squeeze)

    def lines(self, width: float, squeeze: Squeeze) -> Lines:
        if not self._last or self._last[:2] != (width, squeeze):
            lines = self.printed(squeeze).wrap(width, self.size(squeeze))
            if squeeze.pairing is Pairing.BESIDE and lines.count > 1:
                lines = self.lines(width, squeeze._replace(pairing=Pairing.BELOW))
            self._last = (width, squeeze, lines)
        return self._last[2]


def fit_both_languages(
    texts: Sequence[FittedText], squeeze: Squeeze, fits: Callable[[Squeeze], bool]
) -> Squeeze:
    """Returns the largest type at which both languages fit, or else leaves the second out."""
    if all(text.printed(squeeze) is text.passage for text in texts):
        return squeeze
    trial = squeeze
    while True:
        for arranged in (trial, trial._replace(pairing=Pairing.BESIDE)):
            if fits(arranged):
                return arranged
        if not any(text.can_shrink(trial) for text in texts):
            return squeeze._replace(pairing=Pairing.NOT_HERE)
        trial = trial.tighter()


class Element(ABC):
    __slots__ = ()

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        """Returns the height that it needs, or None if it takes whatever it is given."""
        return None

    def texts(self, width: float) -> Iterable[tuple[FittedText, float]]:
        """Returns the texts on which its height depends, each with its width."""
        return ()

    @abstractmethod
    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None: ...


@dataclass(slots=True)
class Placed:
    """An element and its box."""

    element: Element
    box: Box
    turn: float = 0.0
    place: str | None = None
    grows: bool = False

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        if self.box is WHOLE:
            return self.element.height(width, squeeze)
        down = self.box.down
        if down.length:
            return None if down.length.share else down.length.mm + down.margins
        inner = self.element.height(self.box.across.inside(0, width)[1], squeeze)
        return None if inner is None else inner + down.margins

    def texts(self, width: float) -> Iterable[tuple[FittedText, float]]:
        if self.box.down.length:
            return ()
        return self.element.texts(self.box.across.inside(0, width)[1])

    def draw(self, parent: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        if slot := self.box.slot:
            parent = canvas.slot(slot)
        area = self.box.inside(parent)
        if squeeze.pairing in (Pairing.BESIDE, Pairing.NOT_HERE) and self.box.down.length:
            squeeze = squeeze._replace(pairing=Pairing.BELOW)
        if self.place:
            canvas.places[self.place] = area
        if not self.turn:
            self.element.draw(area, squeeze, canvas)
            return
        upright = area
        if self.turn % 180 == 90:  # so that it fills its box once it is turned
            x, y = area.centre
            upright = Rect(x - area.height / 2, y - area.width / 2, area.height, area.width)
        first = len(canvas.items)
        self.element.draw(upright, squeeze, canvas)
        drawn = Frame(area.right, area.bottom, tuple(canvas.items[first:]))
        canvas.items[first:] = [Group(drawn, Transform.turn(self.turn, area.centre))]


@dataclass(slots=True, eq=False)
class Shared(Element):
    """An element that is the same on every piece. It is drawn once, and so is stored once."""

    inner: Element

    def height(self, width: float, squeeze: Squeeze) -> float | None:
        return self.inner.height(width, squeeze)

    def texts(self, width: float) -> Iterable[tuple[FittedText, float]]:
        return self.inner.texts(width)

    def draw(self, area: Rect, squeeze: Squeeze, canvas: Canvas) -> None:
        place_it = partial(self._placed, area, squeeze, canvas.is_tagged)
        items, slots = canvas.tools.once((self, area, squeeze), place_it)
        canvas.items += items
        canvas.slots |= slots

    def _placed(
        self, area: Rect, squeeze: Squeeze, is_tagged: bool, tools: Tools
    ) -> tuple[list[Item], dict[str, Rect]]:
        def framed(tools: Tools) -> Frame:
            self.inner.draw(Rect(0, 0, *area.size), squeeze, blank := Canvas(tools, {}, is_tagged))
            return Frame(*area.size, tuple(blank.items))

        self.inner.draw(area, squeeze, alone := Canvas(tools, {}, is_tagged))
        if len(alone.items) <= 1:  # one item would be no shorter in a frame
            return alone.items, alone.slots
        frame = tools.once((self, area.size, squeeze), framed)
        return [place(frame, area.x, area.y)], alone.slots
