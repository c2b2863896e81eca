"""Judges which function cards are worth their price."""

from kitpress.games.survivors.cards import COOKED_FISH, Function
from kitpress.games.survivors.moves import on_sale
from kitpress.games.survivors.skilled import weights
from kitpress.games.survivors.skilled.outlook import Outlook
from kitpress.games.survivors.table import KINDNESS


def best_buy(outlook: Outlook) -> Function | None:
    best, most = None, 0.0
    for card in on_sale(outlook.table, outlook.player):
        if (benefit := _benefit(outlook, card)) > most:
            profit = benefit - outlook.cost(card.price)
            if profit > most:
                best, most = card, profit
    return best


def healing(outlook: Outlook, amount: int) -> float:
    """What this much health is worth, on top of the kits that the player already holds."""
    table, setup = outlook.table, outlook.table.setup
    health = table.health[outlook.player]
    health += sum([card.heal * outlook.hand[card.item] for card in setup.consumables])
    value = 0.0
    for level in range(health, min(health + amount, setup.numbers.health)):
        value += weights.HEAL + (weights.HEAL_URGENT if level <= outlook.lore.worst_wound else 0)
    return value * min(outlook.days_left / 5, 1)


def _benefit(outlook: Outlook, card: Function) -> float:
    if card.worship:
        return _blessing(outlook, card.worship)
    if outlook.hand[card.item]:
        return 0.0
    if card.cancels:
        harm = outlook.lore.harm[card.cancels]
        return weights.GUARD * harm * min(outlook.days_left / 10, 1)
    benefit = card.carry * weights.BAG_USE * outlook.days_left
    for resource, extra in card.extra.items():
        benefit += outlook.gain(resource, extra) * _gathers_left(outlook, resource)
    if card.heal:
        benefit += healing(outlook, card.heal)
    if card.run and outlook.days_left:
        benefit += weights.RUN + card.run * outlook.step
    return benefit


def _gathers_left(outlook: Outlook, resource: int) -> float:
    """A tool is left for its specialist, while they live."""
    table = outlook.table
    experts = [player for player in table.living() if resource in table.setup.doubles[player]]
    if experts and outlook.player not in experts:
        return 0.0
    gathers = weights.TOOL_USE * outlook.days_left
    if resource <= COOKED_FISH:
        return gathers
    return min(gathers, outlook.lacking[resource] / table.setup.numbers.gather.centre)


def _blessing(outlook: Outlook, levels: int) -> float:
    """How much better the God days to come would be. It can wait until one is near."""
    table, favour = outlook.table, outlook.lore.favour
    days = [day for day in table.setup.god_days if table.day < day <= table.deadline]
    if not days or min(days) > table.day + 3:
        return 0.0
    raised = min(table.god + levels, KINDNESS)
    return weights.PIETY * sum(
        favour[max(raised - past, 0)] - favour[max(table.god - past, 0)]
        for past in range(len(days))
    )
