"""The calendar: what happens between one day's turns and the next's."""

from kitpress.games.survivors.cards import Card
from kitpress.games.survivors.effects import obey
from kitpress.games.survivors.table import Table


def ship_building(table: Table) -> None:
    while table.can_build():
        table.build()


def dawn(table: Table) -> None:
    """Moves the date on, passes the die, and holds the day's Ship Building if it has one."""
    table.day += 1
    pass_die(table)
    if due := table.setup.due.get(table.day):
        ship_building(table)
        shift = table.setup.numbers.calendar.shift
        table.move_deadline(shift if table.built >= due else -shift)


def pass_die(table: Table) -> None:
    """To the next player who is alive. There must be one."""
    table.roller = (table.roller + 1) % len(table.health)
    if not table.health[table.roller]:
        pass_die(table)


def god_event(table: Table, card: Card) -> None:
    obey(table, card.effects)
    table.god = max(table.god - 1, 0)
    for function in table.setup.functions:
        for hand in table.hands if function.worship else ():
            table.lose(hand, function.item, hand[function.item])
    if not table.health[table.roller] and any(table.health):
        pass_die(table)
