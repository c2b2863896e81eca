"""Actions as sentences."""

import re

from kitpress.engine import Action
from kitpress.games.survivors.schema import GOD_DECKS
from kitpress.games.survivors.table import Table
from kitpress.games.survivors.turn import Turn

# {0} and {1} are the action's details.
_SENTENCES = {
    "place": "The {0} hex is laid at {1}.",
    "roll": "Day {day}: the {roller} rolls {0}.",
    "obey": "Day {day}: the {roller} draws '{0}' from the {god} deck.",
    "draw": "The {player} draws '{0}' from the {deck} deck.",
    "go": "The {mover} goes to {0}.",
    "eat": "The {mover} stays, and eats 1 {0}.",
    "fast": "The {mover} stays, and goes hungry.",
    "accept": "The {mover} lets it happen.",
    "cancel": "The {mover} gives up the {0} card to cancel it.",
    "deposit": "The {mover} leaves {1} {0} at Camp.",
    "withdraw": "The {mover} takes {1} {0} from Camp.",
    "buy": "The {mover} buys the {0} card.",
    "build": "The {mover} builds the {0}.",
    "give": "The {mover} offers the {0} {2} {1}.",
    "take": "The {mover} asks the {0} for {2} {1}.",
    "agree": "The {mover} agrees.",
    "refuse": "The {mover} refuses.",
    "use": "The {mover} uses the {0} card.",
    "run": "The {mover} runs to {0}.",
    "discard": "The {mover} cannot carry it all, and drops 1 {0}.",
    "done": "The {mover} goes on.",
    "pay": "The {mover} eats {0} on the way.",
    "gather": "The {mover} gathers {1} {2} from {0}.",
}


def describe(table: Table, turn: Turn, mover: int, action: Action) -> str:
    setup = table.setup
    verb, *details = action
    if verb in ("give", "take"):
        details[0] = setup.professions[int(details[0])]
    elif verb == "pay":
        meal = zip(details, ("potato", "cooked fish"), strict=True)
        details = [" and ".join(f"{count} {food}" for count, food in meal if count)]
    elif verb == "gather":
        hex = setup.island.points[str(details[0])]
        resource = table.yields[hex]
        harvest = table.harvest(mover, resource, table.places[mover] == hex)
        details += [min(harvest, table.supply[resource]), setup.items[resource]]
    sentence = _SENTENCES[str(verb)].format(
        *map(in_words, details),
        day=table.day,
        deck=turn.deck.title(),
        god=GOD_DECKS[table.god].title(),
        mover=setup.professions[max(mover, 0)],
        player=setup.professions[turn.player],
        roller=setup.professions[table.roller],
    )
    return with_plurals(sentence)


def with_plurals(sentence: str) -> str:
    return re.sub(r"\b(?!1 )(\d+ potato)\b", r"\1es", sentence)


def in_words(detail: str | int) -> str:
    _, is_piece, id = str(detail).partition(".")
    return re.sub("[-_]", " ", id) if is_piece else str(detail)
