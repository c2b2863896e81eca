"""Chooses where to go."""

from typing import NamedTuple

from kitpress.games.survivors.island import CAMP
from kitpress.games.survivors.setup import COOKED_FISH, POTATO, RAW_FISH
from kitpress.games.survivors.skilled import weights
from kitpress.games.survivors.skilled.knowledge import approaches, way_home
from kitpress.games.survivors.skilled.outlook import Outlook, healing

_VICTORY = 100.0


class Find(NamedTuple):
    """What a producing point offers."""

    resource: int
    cards: int
    gain: float
    risk: float


class Travel:
    """Scores a point by what is found there, the food to get there, and the way back."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        table, player, hand = outlook.table, outlook.player, outlook.hand
        island = table.setup.island
        self.here = table.places[player]
        self.away, self.home = island.distances[self.here], island.distances[CAMP]
        self.range = table.steps_in(hand)
        self.stocked = table.steps_in(table.stock) + hand[RAW_FISH] >= 2
        self.room = table.room(player)
        self.run = max([card.run for card in table.setup.consumables if hand[card.item]] or [0])
        self.death = weights.DEATH * outlook.days_left + outlook.load + weights.HEALTH
        self.risks = self._risk(False), self._risk(True)
        self.urgent = self._urgency()

    def _risk(self, at_centre: bool) -> float:
        outlook = self.outlook
        knowledge, health = outlook.knowledge, outlook.table.health[outlook.player]
        danger = knowledge.danger[at_centre][health]
        for card in outlook.table.setup.guards if danger else ():
            if outlook.hand[card.item]:
                danger = min(danger, knowledge.guarded_danger[card.cancels][at_centre][health])
        frailty = 1 + weights.FRAILTY * (1 - health / outlook.table.setup.numbers.health)
        return danger * self.death - knowledge.luck[at_centre] * frailty

    def _urgency(self) -> float:
        """Returns what would be lost by not reaching Camp today."""
        outlook = self.outlook
        table, hand, owed, short = (
            outlook.table,
            outlook.hand,
            outlook.knowledge.owed,
            outlook.short,
        )
        last_call = outlook.has_all or not outlook.days_left
        if last_call and any(count > 0 and have for count, have in zip(short, hand, strict=False)):
            return _VICTORY
        due = table.setup.due.get(table.day + 1, 0)
        if due > table.built:
            gaps = [count - later for count, later in zip(short, owed[due], strict=True)]
            if max(gaps) > 0 and all(gap <= have for gap, have in zip(gaps, hand, strict=False)):
                return 2 * table.setup.numbers.calendar.shift * weights.DAY
        return 0.0

    def destination(self) -> int:
        outlook = self.outlook
        table, away, reach = outlook.table, self.away, self.range
        scores = {point: self._score(point) for point in self._resting_places()}
        best, spots = max(scores.values()), approaches(table.setup.island, self.here)
        for hex in table.producing():
            resource = table.yields[hex]
            for at_centre, points in ((True, (hex,)), (False, spots[hex])):
                if away[points[0]] > reach:
                    continue
                find = self._find(resource, at_centre)
                # Most points are too far to beat the best so far, whatever else is true of them.
                most = find.gain - find.risk + self.urgent
                most += weights.OWN_FOOD * outlook.packed if resource == POTATO else 0
                for point in points:
                    cost = away[point] * outlook.step + self.home[point] * weights.FAR
                    if away[point] <= reach and most - cost > best:
                        scores[point] = self._score(point, find)
                        best = max(best, scores[point])
        for other, place in enumerate(table.places):
            spare = reach - away[place] - self.home[place]
            if spare < 2 or other == outlook.player or not table.health[other]:
                continue
            if table.steps_in(table.hands[other]) < min(self.home[place], 2):
                scores[place] = scores.get(place, self._score(place)) + weights.RESCUE
        return max(scores, key=scores.__getitem__)

    def _resting_places(self) -> list[int]:
        points = self.here, *way_home(self.outlook.table.setup.island, self.here)[:2], CAMP
        return [point for point in points if self.away[point] <= self.range]

    def _find(self, resource: int, at_centre: bool) -> Find:
        table = self.outlook.table
        count = table.harvest(self.outlook.player, resource, at_centre)
        count = min(count, table.supply[resource], table.space(self.outlook.hand, resource))
        return Find(resource, count, self.outlook.gain(resource, count), self.risks[at_centre])

    def _score(self, point: int, find: Find | None = None) -> float:
        outlook = self.outlook
        table, steps = outlook.table, self.away[point] or 1
        left, load = self.range - steps, outlook.load + outlook.hand[RAW_FISH]
        score = -steps * outlook.step
        if left < 0:
            left, score = 0, -weights.HEALTH * table.setup.numbers.hunger
        if point == CAMP:
            trapped = left < 2 and not self.stocked and outlook.days_left > 1
            return score + self.visit(left) - (weights.TRAPPED if trapped else 0)
        resource = None
        if find:
            resource, count, gain, risk = find
            if (excess := count - self.room - (steps + 1) // 2) > 0 and not self._runs_home(point):
                gain -= excess * min(gain / max(count, 1), 1)
                count = max(count - excess, 0)
            score += gain - risk
            if resource == POTATO:
                fresh = count * outlook.stride[POTATO]
                score += weights.OWN_FOOD * max(min(fresh, outlook.packed - left), 0)
                left += fresh
            else:
                load += count
        home = self.home[point]
        score -= home * (weights.FAR + weights.FAR_LOADED * load)
        if self._runs_home(point):
            return score + self.urgent
        if left < home + 2 and not self.stocked and resource != RAW_FISH:
            score -= weights.TRAPPED
        if left < home:
            score -= weights.STRANDED + weights.STRANDED_STEP * (home - left)
            if outlook.days_left <= 2:
                score -= outlook.load + weights.STRANDED
        return score

    def _runs_home(self, point: int) -> bool:
        return self.home[point] <= self.run

    def visit(self, left: int) -> float:
        """Returns what a visit to Camp is worth to a player with this many steps of food left."""
        outlook = self.outlook
        table, hand = outlook.table, outlook.hand
        waiting = table.steps_in(table.stock) + hand[RAW_FISH] * outlook.stride[COOKED_FISH]
        value = weights.UNLOAD * outlook.load + weights.COOK * hand[RAW_FISH] + self.urgent
        value += weights.REFILL * max(min(outlook.packed - left, waiting), 0)
        if table.health[outlook.player] <= outlook.knowledge.worst_wound:
            cures = [
                healing(outlook, card.heal) - outlook.cost(card.price)
                for card in table.setup.consumables
                if card.heal
                and table.supply[card.item]
                and all(table.stock[r] + hand[r] >= count for r, count in card.price)
            ]
            value += max([0, *cures])
        return value
