"""How a facilitator wants a deck made."""

from dataclasses import dataclass, replace

from kitpress.quiz.deck.local import LocalFacts
from kitpress.quiz.deck.record import DeckRecord
from kitpress.quiz.question import Question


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
    left_out: frozenset[str] = frozenset()  # the ids of questions that are not to be used

    def resumed(self) -> "DeckOptions":
        """With the earlier deck's choices, where no others are given."""
        if not self.since:
            return self
        earlier = self.since.choices
        return replace(
            self,
            topics=self.topics or tuple(earlier.topics),
            levels=self.levels or tuple(earlier.levels),
            seed=self.since.seed if self.seed is None else self.seed,
            shuffle=self.shuffle and earlier.shuffle,
        )

    @property
    def excluded(self) -> set[str]:
        """The fingerprints of the questions that other decks ask."""
        asked = {card.question for record in self.exclude for card in record.cards}
        return asked.union(self.since.choices.excluded if self.since else ())
