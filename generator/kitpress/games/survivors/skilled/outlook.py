"""How things stand for one player: what the team lacks, and so what each card is worth."""

from operator import sub

from kitpress.games.survivors.cards import COOKED_FISH, POTATO, RAW_FISH, Goods
from kitpress.games.survivors.skilled import weights
from kitpress.games.survivors.skilled.lore import Lore
from kitpress.games.survivors.table import Table


class Larder:
    """The team's food, in steps."""

    def __init__(self, table: Table, player: int) -> None:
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


class Outlook(Larder):
    def __init__(self, table: Table, lore: Lore, player: int) -> None:
        super().__init__(table, player)
        self.lore = lore
        self.short = list(map(sub, lore.owed[table.built], table.stock))  # at Camp, by resource
        self.balance = self.short  # the same, counting what is carried; below zero if to spare
        for hand in table.hands:
            self.balance = list(map(sub, self.balance, hand))
        self.lacking = [count if count > 0 else 0 for count in self.balance]
        self.most = max(self.lacking)
        self.has_all = not self.most
        self.margin = weights.MARGIN * min(self.days_left / 10, 1)
        self.plenty = self.team * min(weights.LARDER, weights.DAILY_STEPS * (self.days_left + 1))
        self.step = self.step_price(self.food)
        self.load = sum(self.hand[COOKED_FISH + 1 : table.setup.resources])  # of materials

    def worth(self, resource: int) -> float:
        """Of one card, to the ship."""
        lacking = self.lacking[resource]
        return 1 + weights.SCARCITY * (lacking / self.most - 0.6) if lacking else weights.SPARE

    def step_price(self, food: float) -> float:
        if food >= self.plenty:
            return weights.STEP_CHEAP * self.plenty / food
        want = 1 - food / self.plenty
        return weights.STEP_CHEAP + (weights.STEP_DEAR - weights.STEP_CHEAP) * want

    def gain(self, resource: int, count: int) -> float:
        """What this many more cards are worth."""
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
        """What the team would miss by paying this."""
        total = 0.0
        for resource, count in price:
            if self.lacking[resource]:
                total += count * self.worth(resource)
                continue
            spare = min(-self.balance[resource], count)
            total += spare * weights.SPARE + (count - spare) * (3 if self.has_all else 1)
        return total

    def least_missed(self) -> int:
        """The resource in hand to drop first."""
        hand, table = self.hand, self.table
        step = self.step + (1 if table.steps_in(hand) <= self.packed / 2 else 0)
        values = [self.worth(resource) for resource in range(table.setup.resources)]
        values[POTATO] = step * self.stride[POTATO]
        values[COOKED_FISH] = step * self.stride[COOKED_FISH]
        values[RAW_FISH] = self.step * self.stride[RAW_FISH]
        return min((r for r in range(len(values)) if hand[r]), key=values.__getitem__)
