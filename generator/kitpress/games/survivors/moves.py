"""What can come next, in each phase. Long lists of actions are made once and then sliced."""

from bisect import bisect
from collections.abc import Iterator, Sequence

from kitpress.engine import Action, Chances
from kitpress.games.survivors.contents import DIE_FACES
from kitpress.games.survivors.island import Island
from kitpress.games.survivors.setup import COOKED_FISH, POTATO, Function, Setup
from kitpress.games.survivors.table import KINDNESS, Phase, SurvivorsTable, Turn

DONE: Action = ("done",)
FAST: Action = ("fast",)
ACCEPT: Action = ("accept",)
AGREE: Action = ("agree",)
REFUSE: Action = ("refuse",)


class Moves:
    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        island = setup.island
        self.places = tuple(
            tuple(("place", tile, name) for tile in setup.tiles.get(ring, ()))
            for name, ring in zip(island.names, island.rings, strict=False)
        )
        self.rolls = tuple(("roll", face) for face in range(1, DIE_FACES + 1)), (1,) * DIE_FACES
        self.draws = {
            deck: tuple(("draw", card.name) for card in cards)
            for deck, cards in setup.decks.items()
        }
        self.god_draws = tuple(
            (tuple(("obey", card.name) for card in deck), tuple(card.copies for card in deck))
            for deck in setup.god_decks
        )
        within = [
            [bisect(lengths, steps) - 1 for steps in range(island.span + 1)]
            for lengths in map(sorted, island.distances)
        ]
        # From each point, and for each number of steps up to the island's span.
        self.walks, self.runs = (
            [
                [ends[:count] for count in counts]
                for counts, ends in zip(within, _to_each(verb, island), strict=True)
            ]
            for verb in ("go", "run")
        )
        potato, fish = (("eat", setup.items[food]) for food in (POTATO, COOKED_FISH))
        # By whether there is a potato in hand, then a cooked fish.
        self.stays = ((FAST,), (FAST, fish)), ((FAST, potato), (FAST, potato, fish))
        self.deposits, self.withdrawals = self._counted("deposit"), self._counted("withdraw")
        self.gifts = tuple(self._counted("give", seat) for seat in range(setup.players))
        self.requests = tuple(self._counted("take", seat) for seat in range(setup.players))

    def _counted(self, *head: str | int) -> tuple[tuple[Action, ...], ...]:
        """Returns, for each item, the action for one of it, for two, and so on."""
        return tuple(
            tuple((*head, name, count) for count in range(1, printed + 1))
            for name, printed in zip(self.setup.items, self.setup.printed, strict=True)
        )

    def chances(self, phase: Phase, table: SurvivorsTable, turn: Turn) -> Chances:
        if phase == "place":
            hex = len(table.yields)
            return self.places[hex], table.unplaced[self.setup.island.rings[hex]].values()
        if phase == "draw":
            return self.draws[turn.deck], table.decks[turn.deck].values()
        return self.rolls if phase == "roll" else self.god_draws[table.god]

    def move(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        hand, here = table.hands[turn.player], table.places[turn.player]
        stays: tuple[Action, ...] = self.stays[hand[POTATO] > 0][hand[COOKED_FISH] > 0]
        steps, walks = table.steps_in(hand), self.walks[here]
        return stays + walks[steps if steps < len(walks) else -1]

    def pay(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        """Returns each mix of potatoes and fish that pays for the steps with no spare card."""
        hand, steps = table.hands[turn.player], self.setup.numbers.steps
        actions: list[Action] = []
        fewest = hand[POTATO] + 1
        for fish in range(hand[COOKED_FISH] + 1):
            potatoes = max(-((fish * steps.cooked_fish - turn.steps) // steps.potato), 0)
            if potatoes < fewest:
                actions.append(("pay", potatoes, fish))
                fewest = potatoes
            if not potatoes:
                break
        return actions

    def gather(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        names = self.setup.island.names
        return [("gather", names[hex]) for hex in table.producing_at(table.places[turn.player])]

    def threat(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        return [ACCEPT, *(("cancel", card.name) for card in guards(table, turn))]

    def camp(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        setup, hand = self.setup, table.hands[turn.player]
        actions = [DONE]
        for resource in range(setup.resources):
            if resource not in turn.withdrawn:
                actions += self.deposits[resource][: table.movable(hand, table.stock, resource)]
            actions += self.withdrawals[resource][: table.movable(table.stock, hand, resource)]
        actions += [("buy", card.name) for card in on_sale(table, turn.player)]
        if table.can_build():
            actions.append(("build", setup.ship[table.built].name))
        return actions

    def exchange(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        actions, player = [DONE], turn.player
        for partner in table.companions(player):
            for offers, giver, taker in (
                (self.gifts[partner], player, partner),
                (self.requests[partner], partner, player),
            ):
                for item, count in enumerate(table.hands[giver]):
                    if count and (partner, item) not in turn.offered:
                        fits = table.movable(table.hands[giver], table.hands[taker], item)
                        actions += offers[item][: fits if may_hold(table, taker, item) else 0]
        return actions

    def consent(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        return AGREE, REFUSE

    def use(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        return [DONE, *(("use", card.name) for card in usable(table, turn))]

    def run(self, table: SurvivorsTable, turn: Turn) -> Sequence[Action]:
        return self.runs[table.places[turn.player]][min(turn.steps, self.setup.island.span)]

    def discard(self, table: SurvivorsTable, player: int) -> Sequence[Action]:
        held = zip(self.setup.items[: self.setup.resources], table.hands[player], strict=False)
        return [("discard", name) for name, count in held if count]


def _to_each(verb: str, island: Island) -> Iterator[tuple[Action, ...]]:
    """Yields, for each point, the actions that lead to every other, the nearest first."""
    actions = [(verb, name) for name in island.names]
    for row in island.distances:
        yield tuple(actions[point] for point in sorted(range(len(row)), key=row.__getitem__)[1:])


def guards(table: SurvivorsTable, turn: Turn) -> list[Function]:
    """Returns the cards in hand that can cancel the chance card just drawn."""
    hand, threat = table.hands[turn.player], table.setup.cards[turn.card].threat
    return [card for card in table.setup.guards if hand[card.item] and card.cancels == threat]


def usable(table: SurvivorsTable, turn: Turn) -> list[Function]:
    hand, cards = table.hands[turn.player], []
    for card in table.setup.consumables:
        if hand[card.item] and not (card.run and turn.ran):
            cards.append(card)
    return cards


def on_sale(table: SurvivorsTable, player: int) -> list[Function]:
    return [
        card
        for card in table.setup.functions
        if table.supply[card.item]
        and table.affords(card.price)
        and not (card.worship and table.god == KINDNESS)
        and may_hold(table, player, card.item)
    ]


def may_hold(table: SurvivorsTable, player: int, item: int) -> bool:
    """Checks that the item is not a second bag. A player may hold anything else."""
    setup = table.setup
    is_bag = item >= setup.resources and setup.functions[item - setup.resources].carry
    return not (is_bag and table.bag_room(player))
