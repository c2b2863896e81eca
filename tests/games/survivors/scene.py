"""Sets up positions, and plays on from them by legal actions only."""

import re
from functools import cache
from pathlib import Path

from kitmaker import load_kit

from kitpress.diagnostics import Report
from kitpress.engine import OVER
from kitpress.engine.runner import offered
from kitpress.games.survivors import Survivors

FOLDER = Path(__file__).parent
SHIPPED = FOLDER.parents[2] / "content" / "survivors"
COOK, CRAFTSMAN, CARPENTER = range(3)
STOCK = "stock"
SUPPLY = "supply"
WHOLE_SHIP = {"wood": 24, "rock": 11, "vine": 5}


@cache
def game(*settings, folder=FOLDER, variant=None):
    report = Report()
    loaded = Survivors.load(load_kit(folder, report, variant, settings), report)
    assert loaded, report.errors
    return loaded


def text(action):
    """Such as `buy axe`: pieces go by their ids alone."""
    return re.sub(r"\w+\.", "", " ".join(map(str, action)))


class Scene:
    """A1 to A6 show 1 to 6, and yield potato, potato, fish, wood, rock and vine.

    Day 1's roll is next.
    """

    def __init__(self, *settings):
        self.game = game(*settings)
        self.state = self.game.start()
        self.table, self.setup = self.state.table, self.state.setup
        self.ids = [text([name]) for name in self.setup.items]
        while self.can("place"):
            self.state.apply(offered(self.state)[0])

    def can(self, verb=""):
        """What can come next, as text."""
        return {words for words in map(text, offered(self.state)) if words.startswith(verb)}

    def action(self, words):
        actions = {text(action): action for action in offered(self.state)}
        assert words in actions, f"{words} is not among {list(actions)}"
        return actions[words]

    def do(self, *texts):
        for words in texts:
            self.state.apply(self.action(words))
            assert not list(self.state.invariants())
            assert self.state.census() == self.game.supply
        return self

    def _pile(self, holder):
        return (
            getattr(self.table, holder) if holder in (STOCK, SUPPLY) else self.table.hands[holder]
        )

    def hold(self, holder, **counts):
        """Leaves a player, or Camp's stock, with these cards and no others."""
        pile = self._pile(holder)
        assert set(counts) <= set(self.ids)
        for item, id in enumerate(self.ids):
            self.table.supply[item] += pile[item] - counts.get(id, 0)
            pile[item] = counts.get(id, 0)
        return self

    def held(self, holder=COOK):
        return {id: count for id, count in zip(self.ids, self._pile(holder), strict=True) if count}

    def health(self, *levels):
        for player, level in enumerate(levels):
            self.table.health[player] = level
            if not level:
                self.hold(player)
        return self

    def stand(self, *points):
        self.table.places[: len(points)] = map(self.setup.island.points.get, points)
        return self

    def at(self, player=COOK):
        return self.setup.island.names[self.table.places[player]]

    def finish(self):
        """Declines all that is left of this turn."""
        turn = self.state.turn
        while self.state.turn is turn and self.can("done"):
            self.do("done")
        return self

    def idle(self, turns=1):
        """Each player is handed a potato, eats it, and does no more."""
        for _ in range(turns):
            self.table.gain(self.table.hands[self.state.mover], self.ids.index("potato"), 1)
            self.do("eat potato").finish()
        return self

    def next_day(self):
        self.do("roll 1")
        while self.can("fast"):
            self.idle()
        return self

    def dawn_of(self, day):
        self.table.day = day - 1
        return self.next_day()

    def gather(self, hex="A4", player=COOK, at=None, **hand):
        """The player stays on a producing point, and gathers. The chance card is next."""
        self.do(f"roll {hex[1]}").idle(player)
        self.table.places[player] = self.setup.island.points[at or hex]
        self.hold(player, **{**hand, "potato": hand.get("potato", 0) + 1})
        return self.do("eat potato", f"gather {hex}")

    def at_camp(self, **stock):
        """The Cook has stayed at Camp, with 2 potatoes and 2 cooked fish left."""
        return self.hold(STOCK, **stock).do("roll 1", "eat potato")

    @property
    def ending(self):
        return self.state.outcome().ending if self.state.mover == OVER else None
