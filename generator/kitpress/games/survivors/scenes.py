"""A position in terms of the printed pieces."""

from kitpress.engine import Scene, Standing
from kitpress.games.survivors.narration import in_words, with_plurals
from kitpress.games.survivors.schema import GOD_DECKS
from kitpress.games.survivors.setup import Setup
from kitpress.games.survivors.table import Table


def scene(table: Table) -> Scene:
    setup, island = table.setup, table.setup.island
    laid = list(zip((setup.camp, *table.tiles), island.names, setup.tokens, strict=False))
    pieces = [
        *((tile, name) for tile, name, _ in laid),
        *((setup.token_pieces[number], f"{name}-number") for _, name, number in laid if number),
        *((setup.markers[seat], island.spots[table.places[seat]]) for seat in table.living()),
    ]
    standing = (Standing(piece.replace(".", "/", 1), at) for piece, at in pieces)
    return Scene("map", tuple(standing), notes(table))


def notes(table: Table) -> tuple[str, ...]:
    """The calendar, each player, Camp, then the ship."""
    setup = table.setup
    today = f"Day {table.day}" if table.day else "Set-up"
    god = GOD_DECKS[table.god].title()
    return (
        f"{today}. The deadline is day {table.deadline}, and the God marker is on {god}.",
        *(_player(table, seat) for seat in range(setup.players)),
        f"Camp holds {_pile(setup, table.stock)}.",
        _ship(table),
    )


def _player(table: Table, seat: int) -> str:
    name, health = table.setup.professions[seat], table.health[seat]
    if not health:
        return f"The {name} is dead."
    return f"The {name} has {health} health, and holds {_pile(table.setup, table.hands[seat])}."


def _pile(setup: Setup, pile: list[int]) -> str:
    cards = (_cards(setup, item, count) for item, count in enumerate(pile) if count)
    return with_plurals(", ".join(cards)) or "nothing"


def _cards(setup: Setup, item: int, count: int) -> str:
    name = in_words(setup.items[item])
    if item < setup.resources:
        return f"{count} {name}"
    return f"{count} {name} card{'' if count == 1 else 's'}"


def _ship(table: Table) -> str:
    setup = table.setup
    if table.afloat:
        return "The ship is built."
    part = setup.ship[table.built]
    price = ", ".join(_cards(setup, item, count) for item, count in part.price)
    return (
        f"Ship parts built: {table.built} of {len(setup.ship)}. "
        f"The {in_words(part.name)} costs {with_plurals(price) or 'nothing'}."
    )
