"""Does what a card says, key by key."""

from kitpress.games.survivors.cards import COOKED_FISH, FOOD, POTATO, Effect
from kitpress.games.survivors.table import Table
from kitpress.games.survivors.turn import Turn


def befall(table: Table, turn: Turn, effects: tuple[Effect, ...]) -> None:
    """A Land or Road card, or a function card that is used up."""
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


def obey(table: Table, effects: tuple[Effect, ...]) -> None:
    """A God card."""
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
                    _visit(table, player, effect)


def _visit(table: Table, player: int, effect: Effect) -> None:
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


def _lose_food(table: Table, hand: list[int], count: int) -> None:
    table.lose(hand, COOKED_FISH, count - table.lose(hand, POTATO, count))


def _halve(table: Table, what: str) -> None:
    """Food is lost from every hand and from Camp; materials from Camp alone."""
    for pile in [*table.hands, table.stock] if what == "food" else [table.stock]:
        for resource in FOOD if what == "food" else table.setup.materials:
            table.lose(pile, resource, pile[resource] // 2)
