"""How a facilitator wants a deck made."""

from dataclasses import dataclass

from kitpress.kit.deck.local import LocalFacts
from kitpress.kit.deck.record import DeckRecord
from kitpress.kit.questions import Question


@dataclass(frozen=True)
class DeckOptions:
    questions: tuple[Question, ...] | None = None  # in place of the kit's own bank
    count: int | None = None
    topics: tuple[str, ...] = ()
    levels: tuple[str, ...] = ()
    seed: int | None = None  # with none, each topic's first questions are taken
    shuffle: bool = True
    answers: str = "face"  # or "back", or "key"
    card: str = "poker"
    local: LocalFacts | None = None
    exclude: tuple[DeckRecord, ...] = ()
    since: DeckRecord | None = None  # a deck that is already printed, and should mostly stay so
