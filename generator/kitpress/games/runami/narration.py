"""Actions in plain English."""

from collections.abc import Mapping

from kitpress.engine import Action
from kitpress.games.runami.board import COMPASS
from kitpress.games.runami.table import Table

# {0}, {1} and {2} are the action's details, in words.
_SENTENCES: Mapping[str | int, str] = {
    "toss": "a coin gives {who}'s side the {0} rate of right answers",
    "build": "{1} gets {0}",
    "ask": "{who} is asked {0}",
    "answer": "{who} gives the {0} answer{delay}",
    "draw": "{who} draws {0}",
    "lift": "{who} finds the bag empty and lifts the tile from {0}",
    "forgo": "{who} finds the bag empty and lifts no tile",
    "spend": "{who} spends {0}",
    "lay": "{who} {crossing}lays {0} on {2}, open {1}",
    "replace": "{who} replaces the tile underfoot with {0}, open {1}",
    "walk": "{who} {crossing}walks to {0}{rescuing}",
    "regroup": "{who} regroups at {0}",
    "block": "{who} puts {0} on {1}",
    "point": "{who} puts {0} on {2}, pointing {1}",
    "open": "{who} uses {0} to clear {1}",
    "give": "{who} gives {0} to their partner",
    "take": "{who} takes {0} from their partner",
    "end": "{who} ends the turn",
    "discard": "{who} returns {0} to its bag",
}


def narrate(table: Table, player: int, action: Action) -> str:
    setup, board = table.setup, table.board
    verb, *details = map(str, action)
    who = setup.player_names[player]
    crossing = rescuing = delay = ""
    if action == ("answer", "wrong") and (minutes := setup.numbers.wrong_answer_minutes):
        delay = f", and takes {minutes} minute{'s' * (minutes > 1)}"
    if verb in ("lay", "walk"):
        to = board.spaces[details[-1]]
        crossed = board.crossed[table.figures[player % setup.figures]].get(to)
        if crossed is not None:
            crossing = f"crosses {board.names[crossed]} and "
        if (face := table.faces[to]) and face.people:
            rescuing = f", rescuing {face.people} people from {setup.pieces[face.piece].label}"
    words = (_in_words(table, detail) for detail in details)
    sentence = _SENTENCES[verb].format(
        *words, who=who, crossing=crossing, rescuing=rescuing, delay=delay
    )
    return f"{sentence[0].upper()}{sentence[1:]}."


def _in_words(table: Table, detail: str) -> str:
    if piece := table.setup.pieces.get(detail):
        return piece.label
    if detail in table.setup.cards:
        return f"the question '{detail.partition('.')[2]}'"
    if detail in ("coast", "safe zone"):
        return f"the {detail}"
    if set(detail) <= set("NESW"):
        *others, last = (word for word in COMPASS.values() if word[0].upper() in detail)
        return f"{', '.join(others)} and {last}"
    return detail
