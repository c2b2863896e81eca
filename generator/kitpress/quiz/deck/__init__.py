"""From a bank of questions to a deck of cards."""

from kitpress.quiz.deck.deck import Deck
from kitpress.quiz.deck.local import LocalFacts, read_local_facts
from kitpress.quiz.deck.making import make_deck
from kitpress.quiz.deck.options import DeckChoices, DeckOptions
from kitpress.quiz.deck.record import DeckRecord, read_record

__all__ = [
    "Deck",
    "DeckChoices",
    "DeckOptions",
    "DeckRecord",
    "LocalFacts",
    "make_deck",
    "read_local_facts",
    "read_record",
]
