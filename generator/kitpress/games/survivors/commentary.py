"""Tells what an action leads to, by comparing the table before it and after it."""

from collections.abc import Iterator

from kitpress.engine import Action, Commentary
from kitpress.engine.translatable import capitalised, joined, listed, say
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
        name = say("'{0}'", setup.names.cards.get(card) or in_words(card))
        changes = [*_card_effects(before, after, card)]
        if waits:
            player = setup.professions[turn.player]
            told.append(say("The {0} holds a card that can stop {1}.", player, name))
        elif changes:
            told.append(say("{0}: {1}.", name, joined(changes, "; ")))
        elif verb != "use":
            told.append(say("{0} changes nothing.", name))
    elif verb == "fast":
        told += (capitalised(say("{0}.", change)) for change in _players(before, after, 0))
    elif verb == "buy" and after.god != before.god:
        deck = setup.names.god_decks[after.god]
        told.append(say("The {0} marker moves to {1}.", setup.names.god, deck))
    elif (
        verb in ("pay", "eat", "run")
        and after.hands[turn.player][RAW_FISH] < (before.hands[turn.player][RAW_FISH])
    ):
        told.append(say("The raw fish is cooked at Camp."))
    told += (
        say("The {0} has no health left, and dies.", setup.professions[seat])
        for seat in before.living()
        if not after.health[seat]
    )
    if verb != "build":
        built = setup.ship[before.built : after.built]
        told += (say("The {0} is built from Camp's stock.", in_words(part.name)) for part in built)
    if after.day != before.day and after.day in setup.due:
        told.append(_ship_day(before, after))
    if after.ship_built:
        told.append(say("The ship is ready, and the survivors sail away."))
    return Commentary(tuple(told), (str(action[1]),) if verb in _SHOWS_A_CARD else ())


def _card_effects(before: SurvivorsTable, after: SurvivorsTable, card: str) -> Iterator[str]:
    yield from _players(before, after, before.setup.resources)
    # A day's last card can be followed at once by Ship Building, which is not the card's doing.
    stock = after.stock.copy()
    for part in before.setup.ship[before.built : after.built]:
        for resource, count in part.price:
            stock[resource] += count
    if changes := _pile_changes(before, before.stock[: before.setup.resources], stock):
        yield say("Camp {0}", listed(changes))
    if after.day == before.day and after.deadline != before.deadline:
        yield _deadline(before, after)
    if (function := before.setup.function.get(card)) and function.run:
        yield say("a run of up to {0} steps needs no food", function.run)


def _players(before: SurvivorsTable, after: SurvivorsTable, items: int) -> Iterator[str]:
    """Yields each player's change of health, and of the first `items` kinds of card."""
    for seat in before.living():
        health = after.health[seat] - before.health[seat]
        changes = [_change(health, say("{0} health", abs(health)))] if health else []
        if after.health[seat]:
            changes += _pile_changes(before, before.hands[seat][:items], after.hands[seat])
        if changes:
            yield say("the {0} {1}", before.setup.professions[seat], listed(changes))


def _pile_changes(table: SurvivorsTable, old: list[int], new: list[int]) -> list[str]:
    changes = []
    for sign in (1, -1):
        counts = ((item, sign * (new[item] - count)) for item, count in enumerate(old))
        if cards := [cards_in_words(table.setup, item, n) for item, n in counts if n > 0]:
            changes.append(with_plurals(_change(sign, listed(cards))))
    return changes


def _change(sign: int, things: str) -> str:
    return say("gains {0}" if sign > 0 else "loses {0}", things)


def _deadline(before: SurvivorsTable, after: SurvivorsTable) -> str:
    if after.deadline == before.deadline:
        return say("the deadline stays on day {0}", after.deadline)
    return say("the deadline moves from day {0} to day {1}", before.deadline, after.deadline)


def _ship_day(before: SurvivorsTable, after: SurvivorsTable) -> str:
    due = after.setup.due[after.day]
    part = in_words(after.setup.ship[due - 1].name)
    ready, deadline = say("ready" if after.built >= due else "not ready"), _deadline(before, after)
    return say(
        "Day {0} begins, and the {1} is due. It is {2}: {3}.", after.day, part, ready, deadline
    )
