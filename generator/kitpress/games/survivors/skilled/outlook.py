"""What the team lacks, and so what each card is worth to one player."""

from operator import sub

from kitpress.games.survivors.moves import on_sale
from kitpress.games.survivors.setup import COOKED_FISH, POTATO, RAW_FISH, Function, Goods
from kitpress.games.survivors.skilled import weights
from kitpress.games.survivors.skilled.knowledge import Knowledge
from kitpress.games.survivors.table import KINDNESS, SurvivorsTable


class TeamFood:
    """The team's food, in steps."""

    def __init__(self, table: SurvivorsTable, player: int) -> None:
        self.table, self.player = table, player
        self.hand = table.hands[player]
        self.days_left = table.deadline - table.day
        self.team = len(table.health) - table.health.count(0)
        self.stride = stride = table.setup.stride
        self.food = 0
        for pile in (table.stock, *table.hands):
            fish = pile[RAW_FISH] + pile[COOKED_FISH]
            self.food += pile[POTATO] * stride[POTATO] + fish * stride[COOKED_FISH]
        self.packed = min(weights.PACKED_STEPS, 2 * weights.DAILY_STEPS * self.days_left)


class Outlook(TeamFood):
    def __init__(self, table: SurvivorsTable, knowledge: Knowledge, player: int) -> None:
        super().__init__(table, player)
        self.knowledge = knowledge
        self.short = list(
            map(sub, knowledge.owed[table.built], table.stock)
        )  # at Camp, by resource
        self.balance = self.short  # the same, counting what is carried; below zero if to spare
        for hand in table.hands:
            self.balance = list(map(sub, self.balance, hand))
        self.lacking = [count if count > 0 else 0 for count in self.balance]
        self.most = max(self.lacking)
        self.has_all = not self.most
        self.margin = weights.MARGIN * min(self.days_left / 10, 1)
        self.plenty = self.team * min(weights.PLENTY, weights.DAILY_STEPS * (self.days_left + 1))
        self.step = self.step_price(self.food)
        self.load = sum(self.hand[COOKED_FISH + 1 : table.setup.resources])  # of materials

    def worth(self, resource: int) -> float:
        """Returns what one card is worth for the ship."""
        lacking = self.lacking[resource]
        return 1 + weights.SCARCITY * (lacking / self.most - 0.6) if lacking else weights.SPARE

    def step_price(self, food: float) -> float:
        if food >= self.plenty:
            return weights.STEP_CHEAP * self.plenty / food
        want = 1 - food / self.plenty
        return weights.STEP_CHEAP + (weights.STEP_DEAR - weights.STEP_CHEAP) * want

    def gain(self, resource: int, count: int) -> float:
        """Returns what this many more cards are worth."""
        if resource <= COOKED_FISH:
            appetite = max(self.team * weights.HOARD - self.food, 0)
            steps = min(count * self.stride[resource], appetite)
            as_food = steps * self.step_price(self.food + steps / 2)
            return as_food + min(count, self.lacking[resource])
        needed = self.lacking[resource]
        if count <= needed:
            return count * self.worth(resource)
        useful = min(count, max(self.balance[resource] + self.margin, 0)) - needed
        spare = min(count, max(self.balance[resource] + weights.GLUT, 0)) - needed - useful
        return needed * self.worth(resource) + useful / 2 + spare * weights.SPARE

    def cost(self, price: Goods) -> float:
        """Returns what the team would miss by paying this."""
        total = 0.0
        for resource, count in price:
            if self.lacking[resource]:
                total += count * self.worth(resource)
                continue
            spare = min(-self.balance[resource], count)
            total += spare * weights.SPARE + (count - spare) * (3 if self.has_all else 1)
        return total

    def least_missed(self) -> int:
        """Returns the resource in hand to drop first."""
        hand, table = self.hand, self.table
        step = self.step + (1 if table.steps_in(hand) <= self.packed / 2 else 0)
        values = [self.worth(resource) for resource in range(table.setup.resources)]
        values[POTATO] = step * self.stride[POTATO]
        values[COOKED_FISH] = step * self.stride[COOKED_FISH]
        values[RAW_FISH] = self.step * self.stride[RAW_FISH]
        return min((r for r in range(len(values)) if hand[r]), key=values.__getitem__)


def best_buy(outlook: Outlook) -> Function | None:
    best, most = None, 0.0
    for card in on_sale(outlook.table, outlook.player):
        if (benefit := _benefit(outlook, card)) > most:
            profit = benefit - outlook.cost(card.price)
            if profit > most:
                best, most = card, profit
    return best


def healing(outlook: Outlook, amount: int) -> float:
    """Returns what this much health is worth, on top of the kits that the player already holds."""
    table, setup = outlook.table, outlook.table.setup
    health = table.health[outlook.player]
    health += sum([card.heal * outlook.hand[card.item] for card in setup.consumables])
    value = 0.0
    for level in range(health, min(health + amount, setup.numbers.health)):
        value += weights.HEAL + (
            weights.HEAL_URGENT if level <= outlook.knowledge.worst_wound else 0
        )
    return value * min(outlook.days_left / 5, 1)


def _benefit(outlook: Outlook, card: Function) -> float:
    if card.worship:
        return _blessing(outlook, card.worship)
    if outlook.hand[card.item]:
        return 0.0
    if card.cancels:
        harm = outlook.knowledge.harm[card.cancels]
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
    """Estimates how often a tool would be used. It is left for a specialist who is alive."""
    table = outlook.table
    experts = [player for player in table.living() if resource in table.setup.doubles[player]]
    if experts and outlook.player not in experts:
        return 0.0
    gathers = weights.TOOL_USE * outlook.days_left
    if resource <= COOKED_FISH:
        return gathers
    return min(gathers, outlook.lacking[resource] / table.setup.numbers.gather.centre)


def _blessing(outlook: Outlook, levels: int) -> float:
    """Returns how much better the next God days would be, or 0 if none is near."""
    table, favour = outlook.table, outlook.knowledge.favour
    days = [day for day in table.setup.god_days if table.day < day <= table.deadline]
    if not days or min(days) > table.day + 3:
        return 0.0
    raised = min(table.god + levels, KINDNESS)
    return weights.WORSHIP * sum(
        favour[max(raised - past, 0)] - favour[max(table.god - past, 0)]
        for past in range(len(days))
    )
