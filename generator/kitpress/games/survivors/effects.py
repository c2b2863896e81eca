"""What cards do, and what happens between one day's turns and the next."""

from kitpress.games.survivors.setup import COOKED_FISH, FOOD, POTATO, Card, Effect
from kitpress.games.survivors.table import SurvivorsTable, Turn


def apply_card(table: SurvivorsTable, turn: Turn, effects: tuple[Effect, ...]) -> None:
    """Applies a Land or Road card, or a function card that is used up."""
    player = turn.player
    hand = table.hands[player]
    for key, amount, resource, _ in effects:
        if not table.health[player]:
            return
        match key:
            case "gain":
                table.gain(hand, resource, amount)
            case "gain_gathered":
                table.gain(hand, turn.resource, amount)
            case "halve":
                table.lose(hand, turn.resource, turn.gathered // 2)
            case "lose_food":
                _lose_food(table, hand, amount)
            case "lose_health":
                table.hurt(player, amount)
            case "heal":
                table.heal(player, amount)
            case "restore":
                table.heal(player, table.setup.numbers.health)
            case "run":
                turn.steps, turn.ran = amount, True
            case _:
                raise NotImplementedError(key)


def _apply_god_card(table: SurvivorsTable, effects: tuple[Effect, ...]) -> None:
    """Applies a God card."""
    for effect in effects:
        key, amount, resource, word = effect
        match key:
            case "camp_gains":
                table.gain(table.stock, resource, amount)
            case "camp_loses":
                table.lose(table.stock, resource, amount)
            case "halve":
                _halve(table, word)
            case "deadline_later":
                table.move_deadline(amount)
            case "deadline_earlier":
                table.move_deadline(-amount)
            case "roller_loses_health":
                table.hurt(table.roller, amount)
            case _:
                for player in table.living():
                    _apply_to_player(table, player, effect)


def _apply_to_player(table: SurvivorsTable, player: int, effect: Effect) -> None:
    match effect.key:
        case "all_heal":
            table.heal(player, effect.amount)
        case "all_lose_health":
            table.hurt(player, effect.amount)
        case "all_gain":
            table.gain(table.hands[player], effect.resource, effect.amount)
        case "all_lose_food":
            _lose_food(table, table.hands[player], effect.amount)
        case _:
            raise NotImplementedError(effect.key)


def _lose_food(table: SurvivorsTable, hand: list[int], count: int) -> None:
    table.lose(hand, COOKED_FISH, count - table.lose(hand, POTATO, count))


def _halve(table: SurvivorsTable, what: str) -> None:
    """Halves the food in every hand and at Camp, or the materials at Camp."""
    for pile in [*table.hands, table.stock] if what == "food" else [table.stock]:
        for resource in FOOD if what == "food" else table.setup.materials:
            table.lose(pile, resource, pile[resource] // 2)


def ship_building(table: SurvivorsTable) -> None:
    while table.can_build():
        table.build()


def start_day(table: SurvivorsTable) -> None:
    """Moves the date on, passes the die, and holds the day's Ship Building if it has one."""
    table.day += 1
    pass_die(table)
    if due := table.setup.due.get(table.day):
        ship_building(table)
        shift = table.setup.numbers.calendar.shift
        table.move_deadline(shift if table.built >= due else -shift)


def pass_die(table: SurvivorsTable) -> None:
    """Passes the die to the next player who is alive. There must be one."""
    table.roller = (table.roller + 1) % len(table.health)
    if not table.health[table.roller]:
        pass_die(table)


def god_event(table: SurvivorsTable, card: Card) -> None:
    _apply_god_card(table, card.effects)
    table.god = max(table.god - 1, 0)
    for function in table.setup.functions:
        for hand in table.hands if function.worship else ():
            table.lose(hand, function.item, hand[function.item])
    if not table.health[table.roller] and any(table.health):
        pass_die(table)
