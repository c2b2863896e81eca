"""Tells what an action leads to, by comparing the table before it and after it."""

from collections.abc import Iterator

from kitpress.engine import Action, Commentary
from kitpress.engine.narrator import listed
from kitpress.games.survivors.setup import RAW_FISH
from kitpress.games.survivors.table import SurvivorsTable, Turn
from kitpress.games.survivors.views import cards_in_words, in_words, with_plurals

_SHOWS_A_CARD = frozenset(("draw", "obey", "buy", "use", "cancel"))
_PLAYS_A_CARD = frozenset(("draw", "obey", "accept", "use"))


def commentary(
    before: SurvivorsTable, after: SurvivorsTable, turn: Turn, action: Action, *, waits: bool
) -> Commentary:
    """`turn` is from before the action. `waits` is whether the card may still be cancelled."""
    verb, setup = action[0], before.setup
    told: list[str] = []
    if verb in _PLAYS_A_CARD:
        card = turn.card if verb == "accept" else str(action[1])
        name = f"'{setup.names.cards.get(card) or in_words(card)}'"
        changes = [*_card_effects(before, after, card)]
        if waits:
            told.append(f"The {setup.professions[turn.player]} holds a card that can stop {name}.")
        elif changes:
            told.append(f"{name}: {'; '.join(changes)}.")
        elif verb != "use":
            told.append(f"{name} changes nothing.")
    elif verb == "fast":
        told += (f"T{change[1:]}." for change in _players(before, after, 0))
    elif verb == "buy" and after.god != before.god:
        told.append(f"The {setup.names.god} marker moves to {setup.names.god_decks[after.god]}.")
    elif (
        verb in ("pay", "eat", "run")
        and after.hands[turn.player][RAW_FISH] < (before.hands[turn.player][RAW_FISH])
    ):
        told.append("The raw fish is cooked at Camp.")
    told += (
        f"The {setup.professions[seat]} has no health left, and dies."
        for seat in before.living()
        if not after.health[seat]
    )
    if verb != "build":
        built = setup.ship[before.built : after.built]
        told += (f"The {in_words(part.name)} is built from Camp's stock." for part in built)
    if after.day != before.day and after.day in setup.due:
        told.append(_ship_day(before, after))
    if after.ship_built:
        told.append("The ship is ready, and the survivors sail away.")
    return Commentary(tuple(told), (str(action[1]),) if verb in _SHOWS_A_CARD else ())


def _card_effects(before: SurvivorsTable, after: SurvivorsTable, card: str) -> Iterator[str]:
    yield from _players(before, after, before.setup.resources)
    # A day's last card can be followed at once by Ship Building, which is not the card's doing.
    stock = after.stock.copy()
    for part in before.setup.ship[before.built : after.built]:
        for resource, count in part.price:
            stock[resource] += count
    if changes := _pile_changes(before, before.stock[: before.setup.resources], stock):
        yield f"Camp {listed(changes)}"
    if after.day == before.day and after.deadline != before.deadline:
        yield f"the deadline moves from day {before.deadline} to day {after.deadline}"
    if (function := before.setup.function.get(card)) and function.run:
        yield f"a run of up to {function.run} steps needs no food"


def _players(before: SurvivorsTable, after: SurvivorsTable, items: int) -> Iterator[str]:
    """Yields each player's change of health, and of the first `items` kinds of card."""
    for seat in before.living():
        health = after.health[seat] - before.health[seat]
        changes = [f"{'gains' if health > 0 else 'loses'} {abs(health)} health"] if health else []
        if after.health[seat]:
            changes += _pile_changes(before, before.hands[seat][:items], after.hands[seat])
        if changes:
            yield f"the {before.setup.professions[seat]} {listed(changes)}"


def _pile_changes(table: SurvivorsTable, old: list[int], new: list[int]) -> list[str]:
    changes = []
    for verb, sign in (("gains", 1), ("loses", -1)):
        counts = ((item, sign * (new[item] - count)) for item, count in enumerate(old))
        if cards := [cards_in_words(table.setup, item, n) for item, n in counts if n > 0]:
            changes.append(with_plurals(f"{verb} {listed(cards)}"))
    return changes


def _ship_day(before: SurvivorsTable, after: SurvivorsTable) -> str:
    due = after.setup.due[after.day]
    part = in_words(after.setup.ship[due - 1].name)
    deadline = f"moves from day {before.deadline} to day {after.deadline}"
    if after.deadline == before.deadline:
        deadline = f"stays on day {after.deadline}"
    ready = "ready" if after.built >= due else "not ready"
    return f"Day {after.day} begins, and the {part} is due. It is {ready}: the deadline {deadline}."
