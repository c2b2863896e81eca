"""Keeps the sheets of an earlier build if nothing on them has changed.

They are then the very same frames, so their PDF need not be written again either.
"""

from collections.abc import Callable, Sequence
from operator import methodcaller
from typing import Any, NamedTuple

from kitpress.diagnostics import Report
from kitpress.frame import Frame, Piece
from kitpress.impose.imposition import impose
from kitpress.impose.lettering import Lettering
from kitpress.impose.sheet import Sheet
from kitpress.impose.sheet_setup import SheetSetup


class Imposition(NamedTuple):
    """Sheets, with all that they were made from."""

    sheets: Sequence[Sheet]
    inputs: tuple[object, ...] | None  # None if the sheets must not be used again
    words: Sequence[tuple[Callable[[Lettering], object], object]]  # each request, with its answer


def impose_again(
    earlier: Imposition | None,
    pieces: Sequence[Piece],
    setup: SheetSetup,
    lettering: Lettering,
    report: Report,
) -> Imposition:
    """Returns the earlier sheets if their pieces, setup and words are the same, or new ones."""
    inputs = (setup, *pieces)
    answers = (ask(lettering) == answer for ask, answer in earlier.words) if earlier else ()
    if earlier and earlier.inputs == inputs and all(answers):
        return earlier
    recorder, found = _Recorder(lettering), Report()
    sheets = impose(pieces, setup, recorder, found)
    report.extend(found)
    return Imposition(sheets, None if list(found) else inputs, recorder.words)


class _Recorder:
    """A Lettering that notes what it was asked for, and what it answered."""

    def __init__(self, lettering: Lettering) -> None:
        self._lettering = lettering
        self.words: list[tuple[Callable[[Lettering], Any], Any]] = []

    def line(self, word: str, size: float, max_width: float, **values: str | int) -> Frame:
        line: Frame = self._ask(methodcaller("line", word, size, max_width, **values))
        return line

    def names(self, components: Sequence[str], max_width: float) -> str:
        return str(self._ask(methodcaller("names", components, max_width)))

    def _ask(self, request: Callable[[Lettering], Any]) -> Any:
        self.words.append((request, answer := request(self._lettering)))
        return answer
