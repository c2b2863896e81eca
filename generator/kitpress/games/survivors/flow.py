"""The order of a day and of a turn. A step with nothing to choose is passed over."""

from kitpress.engine import CHANCE, OVER, State
from kitpress.games.survivors import days
from kitpress.games.survivors.island import CAMP
from kitpress.games.survivors.moves import Moves, usable
from kitpress.games.survivors.table import Table
from kitpress.games.survivors.turn import Phase, Turn


class Flow(State):
    __slots__ = ("mover", "moves", "phase", "setup", "table", "turn", "turns")

    def __init__(self, moves: Moves) -> None:
        self.moves, self.setup = moves, moves.setup
        self.table = Table(self.setup)
        self.turn = Turn(0)
        self.turns = 0
        self.phase: Phase = "place"
        self.mover = CHANCE

    def _next_day(self) -> None:
        table = self.table
        if table.day == table.deadline:
            days.ship_building(table)
            self.mover = OVER
            return
        days.dawn(table)
        self.phase = "god" if table.day in self.setup.god_days else "roll"
        self.mover = OVER if table.afloat else CHANCE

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
        """Everyone discards down to their limit, since a gift can overload anyone."""
        limit = self.setup.numbers.carry
        for player, hand in enumerate(self.table.hands):
            if sum(hand) > limit and self.table.room(player) < 0:
                self.phase, self.mover = "discard", player
                return
        self._next_turn(self.turn.player + 1)
