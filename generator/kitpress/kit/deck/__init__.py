"""From a bank of questions to a deck of cards."""

from kitpress.kit.deck.deck import Deck
from kitpress.kit.deck.local import LocalFacts, read_local_facts
from kitpress.kit.deck.making import make_deck
from kitpress.kit.deck.options import DeckOptions
from kitpress.kit.deck.record import DeckRecord, read_record

__all__ = [
    "Deck",
    "DeckOptions",
    "DeckRecord",
    "LocalFacts",
    "make_deck",
    "read_local_facts",
    "read_record",
]
