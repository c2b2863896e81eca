"""One seat of the skilled team. It has a method for each phase in which a player chooses."""

from collections.abc import Iterator
from math import ceil
from random import Random

from kitpress.engine import Action
from kitpress.games.survivors.island import CAMP
from kitpress.games.survivors.moves import ACCEPT, AGREE, DONE, FAST, guards, usable
from kitpress.games.survivors.setup import COOKED_FISH, POTATO, RAW_FISH
from kitpress.games.survivors.skilled import weights
from kitpress.games.survivors.skilled.knowledge import knowledge_of, worth, wound
from kitpress.games.survivors.skilled.outlook import Outlook, TeamFood, best_buy
from kitpress.games.survivors.skilled.travel import Travel
from kitpress.games.survivors.state import SurvivorsState
from kitpress.games.survivors.table import SurvivorsTable


class Skilled:
    """Keeps no plan, so that it can take over any position."""

    def __init__(self, rng: Random) -> None:
        """This bot makes no random choices."""

    def __call__(self, state: SurvivorsState) -> Action:
        action: Action = getattr(self, state.phase)(state)
        return action

    def move(self, state: SurvivorsState) -> Action:
        setup, hand = state.setup, state.table.hands[state.mover]
        point = Travel(_outlook(state)).destination()
        if point != state.table.places[state.mover]:
            return "go", setup.island.names[point]
        food = POTATO if hand[POTATO] else COOKED_FISH
        return ("eat", setup.items[food]) if hand[food] else FAST

    def pay(self, state: SurvivorsState) -> Action:
        """Wastes no step if it can, then keeps one potato, then prefers to spend potatoes."""
        steps, potatoes = state.setup.numbers.steps, state.table.hands[state.mover][POTATO]
        return min(
            state.legal_actions(),
            key=lambda pay: (
                int(pay[1]) * steps.potato + int(pay[2]) * steps.cooked_fish,
                pay[1] == potatoes,
                pay[2],
            ),
        )

    def gather(self, state: SurvivorsState) -> Action:
        actions, table = state.legal_actions(), state.table
        if len(actions) == 1:
            return actions[0]
        outlook = _outlook(state)

        def gain(action: Action) -> float:
            resource = table.yields[state.setup.island.points[str(action[1])]]
            return outlook.gain(resource, table.harvest(state.mover, resource, False))

        return max(actions, key=gain)

    def threat(self, state: SurvivorsState) -> Action:
        table, card = state.table, state.setup.cards[state.turn.card]
        guard, knowledge = guards(table, state.turn)[0], knowledge_of(state.setup)
        in_danger = wound(card) and table.health[state.mover] - wound(card) <= knowledge.worst_wound
        worst_kind = -worth(state.setup, card) >= 0.75 * knowledge.harm[card.threat] > 0
        return ("cancel", guard.name) if in_danger or worst_kind else ACCEPT

    def camp(self, state: SurvivorsState) -> Action:
        table, setup = state.table, state.setup
        if state.turn.withdrawn:
            withdrawals = (a for a in packing(TeamFood(table, state.mover)) if a[0] == "withdraw")
            return next(withdrawals, DONE)
        cargo = unloading(table, state.mover)
        if cargo:
            return cargo[0]
        outlook = _outlook(state)
        if not (outlook.has_all and table.can_build()) and (card := best_buy(outlook)):
            return "buy", card.name
        if table.can_build():
            return "build", setup.ship[table.built].name
        return min(packing(outlook), default=DONE)  # a deposit sorts before a withdrawal

    def exchange(self, state: SurvivorsState) -> Action:
        return next_trade(state.table, state.mover, state.turn.offered) or DONE

    def consent(self, state: SurvivorsState) -> Action:
        return AGREE

    def use(self, state: SurvivorsState) -> Action:
        table, player = state.table, state.mover
        health = table.health[player]
        missing = state.setup.numbers.health - health
        in_danger = missing and health <= knowledge_of(state.setup).worst_wound
        for card in usable(table, state.turn):
            if card.run:
                if self._should_run(state, card.run):
                    return "use", card.name
            elif in_danger or card.heal <= missing:
                return "use", card.name
        return DONE

    def _should_run(self, state: SurvivorsState, steps: int) -> bool:
        home = state.setup.island.distances[CAMP][state.table.places[state.mover]]
        if not home:
            return False
        outlook, food = _outlook(state), state.table.steps_in(state.table.hands[state.mover])
        if home > steps:
            return home - steps <= food < home
        travel = Travel(outlook)
        saved = max(-travel.room, 0) + home * outlook.step
        return food < home or travel.visit(food) + saved >= weights.RUN_HOME

    def run(self, state: SurvivorsState) -> Action:
        island = state.setup.island
        home = island.distances[CAMP]
        return min(state.legal_actions(), key=lambda run: home[island.points[str(run[1])]])

    def discard(self, state: SurvivorsState) -> Action:
        return "discard", state.setup.items[_outlook(state).least_missed()]


def _outlook(state: SurvivorsState) -> Outlook:
    return Outlook(state.table, knowledge_of(state.setup), state.mover)


_SMALL_CHANGE = 2  # potatoes, so that an odd step wastes no fish


def unloading(table: SurvivorsTable, player: int) -> list[Action]:
    """Returns the deposits of materials, raw fish, and any food that the ship itself needs."""
    setup, hand = table.setup, table.hands[player]
    cargo = {RAW_FISH, *setup.materials, *(r for r, _ in setup.ship[table.built].price)}
    counts = ((r, min(hand[r], table.space(table.stock, r))) for r in sorted(cargo))
    return [("deposit", setup.items[r], count) for r, count in counts if count]


def packing(team_food: TeamFood) -> Iterator[Action]:
    """Leaves the player with food for a trip, and the rest at Camp for the others."""
    table, hand, stride = team_food.table, team_food.hand, team_food.stride
    potatoes, fish = (hand[food] + table.stock[food] for food in (POTATO, COOKED_FISH))
    steps = min(
        team_food.packed, max(team_food.food / team_food.team * weights.SHARE, team_food.packed / 2)
    )
    change = min(potatoes, _SMALL_CHANGE)
    fish = min(fish, max(ceil((steps - change * stride[POTATO]) / stride[COOKED_FISH]), 0))
    potatoes = min(potatoes, max(ceil((steps - fish * stride[COOKED_FISH]) / stride[POTATO]), 0))
    for food, count in ((POTATO, potatoes), (COOKED_FISH, fish)):
        change = min(count - hand[food], table.space(hand, food))
        if change := max(change, -table.space(table.stock, food)):
            yield "withdraw" if change > 0 else "deposit", table.setup.items[food], abs(change)


def next_trade(
    table: SurvivorsTable, player: int, offered: tuple[tuple[int, int], ...]
) -> Action | None:
    for partner in table.companions(player):
        for verb, giver, taker in (("give", player, partner), ("take", partner, player)):
            for item, count in _gifts(table, giver, taker):
                fits = min(count, table.space(table.hands[taker], item))
                if fits > 0 and (partner, item) not in offered:
                    return verb, partner, table.setup.items[item], fits
    return None


def _gifts(table: SurvivorsTable, giver: int, taker: int) -> Iterator[tuple[int, int]]:
    setup, steps = table.setup, table.setup.numbers.steps
    hand, other = table.hands[giver], table.hands[taker]
    room = table.room(taker)
    if table.places[giver] != CAMP or not table.steps_in(table.stock):
        share = (table.steps_in(hand) - table.steps_in(other)) // 2
        yield POTATO, min(share // steps.potato, hand[POTATO], max(room, 1))
        yield COOKED_FISH, min(share // steps.cooked_fish, hand[COOKED_FISH], max(room, 1))
    if (excess := -table.room(giver)) > 0:
        for resource in range(setup.resources):
            yield resource, min(excess, room, hand[resource])
    for card in setup.functions:
        if not hand[card.item] or other[card.item]:
            continue
        if card.extra and not card.carry:
            suits = [not setup.doubles[seat].isdisjoint(card.extra) for seat in (giver, taker)]
            yield card.item, int(suits[1] and not suits[0])
        elif card.heal or card.cancels:
            yield card.item, int(table.health[taker] + 1 < table.health[giver])
