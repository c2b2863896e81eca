"""A game in progress: the order of a day and of a turn, and what each action does."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Self

from kitpress.engine import CHANCE, OVER, Action, Chances, Commentary, Outcome, Scene, State
from kitpress.engine.translatable import say
from kitpress.games.survivors import effects, views
from kitpress.games.survivors.commentary import commentary
from kitpress.games.survivors.island import CAMP
from kitpress.games.survivors.moves import Moves, guards, usable
from kitpress.games.survivors.setup import COOKED_FISH, POTATO
from kitpress.games.survivors.table import Phase, SurvivorsTable, Turn, broken_rules, census


class SurvivorsState(State):
    """The action `(verb, *details)` is done by the method `_on_verb`."""

    __slots__ = ("mover", "moves", "phase", "setup", "table", "turn", "turns")

    def __init__(self, moves: Moves) -> None:
        self.moves, self.setup = moves, moves.setup
        self.table = SurvivorsTable(self.setup)
        self.turn = Turn(0)
        self.turns = 0
        self.phase: Phase = "place"
        self.mover = CHANCE
        if self.setup.numbers.island:  # there are no hexes to lay
            self._next_day()

    # The order of a day and of a turn. A step with nothing to choose is skipped.

    def _next_day(self) -> None:
        table = self.table
        if table.day == table.deadline:
            effects.ship_building(table)
            self.phase, self.mover = "roll", OVER  # the last turn is over, even if its player died
            return
        effects.start_day(table)
        self.phase = "god" if table.day in self.setup.god_days else "roll"
        self.mover = OVER if table.ship_built else CHANCE

    def _next_turn(self, first: int) -> None:
        health = self.table.health
        for player in range(first, len(health)):
            if health[player]:
                self.phase, self.mover, self.turn = "move", player, Turn(player)
                self.turns += 1
                return
        if any(health):
            self._next_day()
        else:
            self.mover = OVER

    def _arrive(self) -> None:
        table, here = self.table, self.table.places[self.mover]
        if not table.health[self.mover]:
            self._end_turn()
        elif here == CAMP:
            self._open_camp()
        elif table.producing_at(here):
            self.phase = "gather"
        else:
            self._open_exchange()

    def _open_camp(self) -> None:
        self.table.cook(self.table.hands[self.mover])
        self.table.cook(self.table.stock)
        self.phase = "camp"

    def _open_exchange(self) -> None:
        if self.table.companions(self.mover):
            self.phase = "exchange"
        else:
            self._open_use()

    def _open_use(self) -> None:
        if usable(self.table, self.turn):
            self.phase = "use"
        else:
            self._end_turn()

    def _end_turn(self) -> None:
        """Everyone discards down to their limit, because a gift can put anyone over it."""
        limit = self.setup.carry
        for player, hand in enumerate(self.table.hands):
            if sum(hand) > limit and self.table.room(player) < 0:
                self.phase, self.mover = "discard", player
                return
        self._next_turn(self.turn.player + 1)

    # The protocol

    def legal_actions(self) -> Sequence[Action]:
        if self.phase == "discard":
            return self.moves.discard(self.table, self.mover)
        actions: Sequence[Action] = getattr(self.moves, self.phase)(self.table, self.turn)
        return actions

    def chance_outcomes(self) -> Chances:
        return self.moves.chances(self.phase, self.table, self.turn)

    def apply(self, action: Action) -> None:
        _VERBS[action[0]](self, *action[1:])

    def copy(self) -> Self:
        other = copy(self)
        other.table, other.turn = self.table.copy(), copy(self.turn)
        return other

    def outcome(self) -> Outcome:
        table = self.table
        ending = "escaped" if table.ship_built else "deadline" if any(table.health) else "all dead"
        return Outcome((float(table.ship_built),) * self.setup.players, ending, self.turns)

    def describe(self, action: Action) -> str:
        return views.describe(self.table, self.turn, self.mover, action)

    def commentary(self, action: Action) -> Commentary:
        after = self.copy()
        after.apply(action)
        told = commentary(self.table, after.table, self.turn, action, waits=after.phase == "threat")
        if after.mover != OVER or after.table.ship_built or not any(after.table.health):
            return told
        late = say("Day {0} was the deadline, and the ship is not ready.", after.table.deadline)
        return told._replace(sentences=(*told.sentences, late))

    def census(self) -> Mapping[str, int]:
        return census(self.table)

    def invariants(self) -> Iterable[str]:
        return broken_rules(self.table, self.phase, self.turn)

    def scene(self) -> Scene:
        return views.scene(self.table)

    def sketch(self) -> str:
        return views.sketch(self.table)

    # The day

    def _on_place(self, tile: str, hex: str) -> None:
        self.table.place(tile)
        if len(self.table.yields) == self.setup.island.hexes:
            self._next_day()

    def _on_obey(self, card: str) -> None:
        effects.god_event(self.table, self.setup.cards[card])
        self.phase, self.mover = "roll", CHANCE if any(self.table.health) else OVER

    def _on_roll(self, face: int) -> None:
        self.table.roll = face
        self._next_turn(0)

    # Moving and gathering

    def _on_go(self, name: str) -> None:
        island, places = self.setup.island, self.table.places
        self.turn.steps = island.distances[places[self.mover]][island.points[name]]
        places[self.mover] = island.points[name]
        self.phase = "pay"

    def _on_pay(self, potatoes: int, fish: int) -> None:
        hand = self.table.hands[self.mover]
        self.table.lose(hand, POTATO, potatoes)
        self.table.lose(hand, COOKED_FISH, fish)
        self._arrive()

    def _on_eat(self, food: str) -> None:
        self.table.lose(self.table.hands[self.mover], self.setup.item[food], 1)
        self._arrive()

    def _on_fast(self) -> None:
        self.table.hurt(self.mover, self.setup.numbers.hunger)
        self._arrive()

    def _on_gather(self, name: str) -> None:
        table, turn, hex = self.table, self.turn, self.setup.island.points[name]
        at_centre = table.places[turn.player] == hex
        turn.resource, turn.deck = table.yields[hex], "land" if at_centre else "road"
        harvest = table.harvest(turn.player, turn.resource, at_centre)
        turn.gathered = table.gain(table.hands[turn.player], turn.resource, harvest)
        self.phase, self.mover = "draw", CHANCE

    def _on_draw(self, card: str) -> None:
        self.table.draw(self.turn.deck, card)
        self.turn.card, self.mover = card, self.turn.player
        if guards(self.table, self.turn):
            self.phase = "threat"
        else:
            self._on_accept()

    def _on_accept(self) -> None:
        effects.apply_card(self.table, self.turn, self.setup.cards[self.turn.card].effects)
        if self.table.health[self.mover]:
            self._open_exchange()
        else:
            self._end_turn()

    def _on_cancel(self, card: str) -> None:
        self.table.lose(self.table.hands[self.mover], self.setup.item[card], 1)
        self._open_exchange()

    # Camp

    def _on_deposit(self, name: str, count: int) -> None:
        self._shift(self.table.hands[self.mover], self.table.stock, name, count)

    def _on_withdraw(self, name: str, count: int) -> None:
        self._shift(self.table.stock, self.table.hands[self.mover], name, count)
        self.turn.withdrawn += (self.setup.item[name],)

    def _shift(self, source: list[int], target: list[int], name: str, count: int) -> None:
        source[self.setup.item[name]] -= count
        target[self.setup.item[name]] += count

    def _on_buy(self, card: str) -> None:
        self.table.buy(self.mover, self.setup.function[card])

    def _on_build(self, part: str) -> None:
        self.table.build()
        if self.table.ship_built:
            self.mover = OVER

    # Exchange, consumables and the end of the turn

    def _on_done(self) -> None:
        if self.phase == "use":
            self._end_turn()
        elif self.phase == "camp" and not self.turn.ran:
            self._open_exchange()
        else:
            self._open_use()

    def _on_give(self, partner: int, name: str, count: int, verb: str = "give") -> None:
        self.turn.offer = verb, partner, name, count
        self.turn.offered += ((partner, self.setup.item[name]),)
        self.phase, self.mover = "consent", partner

    def _on_take(self, partner: int, name: str, count: int) -> None:
        self._on_give(partner, name, count, "take")

    def _on_agree(self) -> None:
        verb, _, name, count = self.turn.offer
        ours, other = self.table.hands[self.turn.player], self.table.hands[self.mover]
        giver, taker = (ours, other) if verb == "give" else (other, ours)
        self._shift(giver, taker, str(name), int(count))
        self._on_refuse()

    def _on_refuse(self) -> None:
        self.phase, self.mover = "exchange", self.turn.player

    def _on_use(self, name: str) -> None:
        card = self.setup.function[name]
        self.table.lose(self.table.hands[self.mover], card.item, 1)
        effects.apply_card(self.table, self.turn, card.effects)
        if card.run:
            self.phase = "run"
        else:
            self._open_use()

    def _on_run(self, name: str) -> None:
        self.table.places[self.mover] = point = self.setup.island.points[name]
        if point == CAMP:
            self._open_camp()
        else:
            self._open_use()

    def _on_discard(self, name: str) -> None:
        self.table.lose(self.table.hands[self.mover], self.setup.item[name], 1)
        self._end_turn()


_VERBS: Mapping[str | int, Callable[..., None]] = {
    name.removeprefix("_on_"): method
    for name, method in vars(SurvivorsState).items()
    if name.startswith("_on_")
}
