"""A text on a piece of a bilingual kit, which is printed in both languages where they fit."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from kitpress.layout.passage import Passage


class Pairing(Enum):
    """Where the second language goes. A question has it below in every case."""

    BELOW = auto()
    BESIDE = auto()  # for a text that then fits on one line
    NOT_HERE = auto()  # a box inside this one, with a height of its own, may still have room
    NOWHERE = auto()  # on this whole piece


@dataclass(frozen=True, slots=True)
class Pair:
    ids: frozenset[str]  # of the messages that differ in the second language, or that it lacks
    passages: Mapping[Pairing, Passage]  # empty if a translation is missing
