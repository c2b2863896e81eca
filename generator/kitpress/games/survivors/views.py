"""Shows a game: actions as sentences, and positions as printed pieces or as plain text."""

import re
from functools import lru_cache
from typing import Final

from kitpress.engine import Action, Scene, Standing
from kitpress.engine.translatable import Translatable, joined, listed, respelled, say
from kitpress.games.survivors.island import CAMP
from kitpress.games.survivors.setup import Setup
from kitpress.games.survivors.table import SurvivorsTable, Turn

_POTATOES = re.compile(r"\b(?!1 )(\d+ potato)\b")
# {0} and {1} are the action's details.
_SENTENCES = {
    "place": "The {0} hex is laid at {1}.",
    "roll": "Day {day}: the {roller} rolls {0}.",
    "obey": "Day {day}: the {roller} draws '{0}' from the {god} deck.",
    "draw": "The {player} draws '{0}' from the {deck} deck.",
    "go": "The {mover} goes {0} to {1}.",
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
    "run": "The {mover} runs {0} to {1}.",
    "discard": "The {mover} cannot carry it all, and drops 1 {0}.",
    "done": "The {mover} goes on.",
    "pay": "The {mover} eats {0} on the way.",
    "gather": "The {mover} gathers {0} {1} at {2}.",
}


def describe(table: SurvivorsTable, turn: Turn, mover: int, action: Action) -> str:
    setup = table.setup
    verb, *details = action
    if verb in ("give", "take"):
        details[0] = setup.professions[int(details[0])]
    elif verb == "pay":
        meal = zip(details, ("potato", "cooked fish"), strict=True)
        details = [listed([joined(food) for food in meal if food[0]] or [""])]
    elif verb == "gather":
        hex = setup.island.points[str(details[0])]
        resource = table.yields[hex]
        harvest = table.harvest(mover, resource, table.places[mover] == hex)
        details = [
            min(harvest, table.supply[resource], table.space(table.hands[mover], resource)),
            setup.items[resource],
            say("the centre" if table.places[mover] == hex else "the corner"),
        ]
    elif verb in ("go", "run"):
        point = setup.island.points[str(details[0])]
        steps = setup.island.distances[table.places[mover]][point]
        details = [say("one step" if steps == 1 else "{0} steps", steps), _point(table, point)]
    sentence = say(
        _SENTENCES[str(verb)],
        *(_detail(setup, detail) for detail in details),
        day=table.day,
        deck=turn.deck.title(),
        god=setup.names.god_decks[table.god],
        mover=setup.professions[max(mover, 0)],
        player=setup.professions[turn.player],
        roller=setup.professions[table.roller],
    )
    return with_plurals(sentence)


def _detail(setup: Setup, detail: str | int) -> str:
    if isinstance(detail, Translatable):
        return detail
    return setup.names.cards.get(str(detail)) or in_words(detail)


def _point(table: SurvivorsTable, point: int) -> str:
    """Says where a point is by what is printed there, because the hexes have no printed names."""
    if point == CAMP:
        return "Camp"
    setup = table.setup
    hex = (table.producing_at(point) or setup.island.touching[point])[0]
    if hex == CAMP:
        return say("a corner of Camp")
    part = say("the centre" if point == hex else "a corner")
    resource = in_words(setup.items[table.yields[hex]])
    return say("{0} of the {1} hex with number {2}", part, resource, setup.tokens[hex])


def with_plurals(sentence: str) -> str:
    return respelled(sentence, _POTATOES.sub(r"\1es", sentence))


@lru_cache(maxsize=1024)
def in_words(detail: str | int) -> str:
    _, is_piece, id = str(detail).partition(".")
    return re.sub("[-_]", " ", id) if is_piece else str(detail)


def scene(table: SurvivorsTable) -> Scene:
    setup, island = table.setup, table.setup.island
    players = (Standing(setup.markers[s], island.spots[table.places[s]]) for s in table.living())
    pieces = (*_map_pieces(setup, table.tiles), *players)
    return Scene("map", pieces, notes(table)).with_paths(island.path)


@lru_cache(maxsize=1)  # the map stays the same after set-up
def _map_pieces(setup: Setup, tiles: tuple[str, ...]) -> list[Standing]:
    if setup.numbers.island:
        return []
    laid = list(zip((setup.camp, *tiles), setup.island.names, setup.tokens, strict=False))
    tokens = (Standing(setup.token_pieces[n], f"{name}-number") for _, name, n in laid if n)
    return [*(Standing(tile, name) for tile, name, _ in laid), *tokens]


def notes(table: SurvivorsTable) -> tuple[str, ...]:
    """Returns a line for the calendar, each player, Camp, then the ship."""
    setup = table.setup
    today = say("Day {0}" if table.day else "Set-up", table.day)
    god = say(", and the {0} marker is on {1}", setup.names.god, setup.names.god_decks[table.god])
    return (
        say(
            "{0}. The deadline is day {1}{2}.",
            today,
            table.deadline,
            god if any(setup.god_decks) else "",
        ),
        *(_player(table, seat) for seat in range(setup.players)),
        say("Camp holds {0}.", _pile(setup, table.stock)),
        _ship(table),
    )


def _player(table: SurvivorsTable, seat: int) -> str:
    name, health = table.setup.professions[seat], table.health[seat]
    if not health:
        return say("The {0} is dead.", name)
    hand = _pile(table.setup, table.hands[seat])
    return say("The {0} has {1} health, and holds {2}.", name, health, hand)


def _pile(setup: Setup, pile: list[int]) -> str:
    cards = (cards_in_words(setup, item, count) for item, count in enumerate(pile) if count)
    return with_plurals(joined(cards, ", ")) or say("nothing")


def cards_in_words(setup: Setup, item: int, count: int) -> str:
    name = setup.names.cards.get(setup.items[item]) or in_words(setup.items[item])
    if item < setup.resources:
        return joined([count, name])
    return say("{0} {1} card" if count == 1 else "{0} {1} cards", count, name)


def _ship(table: SurvivorsTable) -> str:
    setup = table.setup
    if table.ship_built:
        return say("The ship is built.")
    part = setup.ship[table.built]
    price = joined((cards_in_words(setup, item, count) for item, count in part.price), ", ")
    built = say("Ship parts built: {0} of {1}.", table.built, len(setup.ship))
    cost = say("The {0} costs {1}.", in_words(part.name), with_plurals(price) or say("nothing"))
    return joined([built, cost])


# Neighbours draw the edge that they share with the same characters.
_HEX: Final = (
    "   _.·._   ",
    "·-'     '-·",
    "│         │",
    "·._     _.·",
    "   '-·-'   ",
)
_HALF_WIDTH: Final = len(_HEX[0]) // 2
_ROOM: Final = len(_HEX[0]) - 2
_MARKS: Final = "●▲■◆★♥"
_KEY: Final = "[3] produces today. A1 is a centre, with corners A1-n, -ne, -se, -s, -sw, -nw."


class _Page:
    """Characters by their place, in the units of `Island.positions`."""

    def __init__(self) -> None:
        self.cells: dict[tuple[int, int], str] = {}

    def write(self, text: str, x: int, y: int) -> None:
        """Writes the text with its centre there. A space does not erase what is under it."""
        for column, character in enumerate(text, x * _HALF_WIDTH - len(text) // 2):
            if character != " ":
                self.cells[column, y] = character

    def lines(self) -> list[str]:
        columns, rows = (range(min(axis), max(axis) + 1) for axis in zip(*self.cells, strict=True))
        return ["".join(self.cells.get((x, y), " ") for x in columns).rstrip() for y in rows]


def sketch(table: SurvivorsTable) -> str:
    island, page = table.setup.island, _Page()
    for x, y in island.positions[: island.hexes]:
        for row, line in enumerate(_HEX, y - len(_HEX) // 2):
            page.write(line, x, row)
    for point, (x, y) in enumerate(island.positions):
        marks = "".join(_mark(seat) for seat in table.living() if table.places[seat] == point)
        if point < island.hexes:
            name, resource, number = _labels(table, point)
            page.write(name, x, y - 1)
            page.write((marks + resource)[:_ROOM], x, y)
            page.write(number, x, y + 1)
        else:
            page.write(marks, x, y)
    players = (
        f"{_mark(seat)} {table.setup.professions[seat]} at {island.names[table.places[seat]]}"
        for seat in table.living()
    )
    return "\n".join([*page.lines(), "", "   ".join(players), _KEY])


def _mark(seat: int) -> str:
    return _MARKS[seat % len(_MARKS)]


def _labels(table: SurvivorsTable, hex: int) -> tuple[str, str, str]:
    setup = table.setup
    if hex == CAMP:
        return "", "CAMP", ""
    name, number = setup.island.names[hex], setup.tokens[hex]
    if hex >= len(table.yields):
        return name, "", str(number)
    resource = in_words(setup.items[table.yields[hex]])
    return name, resource, f"[{number}]" if hex in table.producing() else str(number)
