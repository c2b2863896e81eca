"""What a kit calls its cards and its god, so that a game on the screen uses the printed names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from kitpress.games.survivors.contents import GOD_DECKS, Contents
from kitpress.kit import Kit
from kitpress.source import Fields

_WORD = re.compile(r"\{\s*words\.([\w.-]+)\s*\}")


@dataclass(frozen=True)
class Names:
    god: str  # as in "the God marker"
    god_decks: tuple[str, ...]  # in the order of GOD_DECKS
    cards: Mapping[str, str]  # by piece; a card with no plain name is left out


def read_names(kit: Kit, contents: Contents) -> Names:
    def printed(text: object) -> str:
        """Fills in the kit's words. Returns nothing if the text needs more than that."""
        if not isinstance(text, str):
            return ""
        filled = _WORD.sub(lambda found: _word(kit, found[1]) or found[0], text)
        return "" if "{" in filled else filled

    decks = (contents.land, contents.road, contents.god, contents.function)
    cards = {
        row.name: name
        for deck in decks
        for row, _ in deck
        if (name := printed(row.fields.get("title") or row.fields.get("name")))
    }
    god_decks = tuple(printed(_word(kit, f"decks.{deck}")) or deck.title() for deck in GOD_DECKS)
    return Names(printed(_word(kit, "god.title")) or "God", god_decks, cards)


def _word(kit: Kit, path: str) -> str:
    found: object = kit.words
    for key in path.split("."):
        found = found.get(key) if isinstance(found, Fields) else None
    return found if isinstance(found, str) else ""
