"""Sets up positions, and plays on from them by legal actions only."""

from functools import cache
from pathlib import Path

from kitmaker import load_kit

from kitpress.diagnostics import Report
from kitpress.engine.runner import offered
from kitpress.games.runami import Runami

FOLDER = Path(__file__).parent
TEAMS = "playtest.mode=teams"
FOUR = "playtest.mode=four-figures"


@cache
def game(*settings, folder=FOLDER):
    report = Report()
    loaded = Runami.load(load_kit(folder, report, settings=settings), report)
    assert loaded, report.errors
    return loaded


class Scene:
    """The clinic is on A3, the market on G3 and the school on G6. The first question is next."""

    def __init__(self, *settings):
        self.state = game(*settings).start()
        self.table, self.board = self.state.table, self.state.table.board
        for building, square in (("clinic", "A3"), ("market", "G3"), ("school", "G6")):
            self.do(f"build buildings.{building} {square}")

    def can(self, verb=""):
        """What can come next, as text."""
        texts = (" ".join(action) for action in offered(self.state))
        return {text for text in texts if text.startswith(verb)}

    def do(self, *texts):
        for text in texts:
            actions = {" ".join(action): action for action in offered(self.state)}
            assert text in actions, f"{text} is not among {list(actions)}"
            self.state.apply(actions[text])
            assert not list(self.state.invariants())
        return self

    def _from_bag(self, name):
        next(bag for bag in self.table.bags if name in bag)[name] -= 1
        return self.state.setup.pieces[name]

    def put(self, name, face, *squares):
        for square in squares:
            self.table.put(self.board.spaces[square], self._from_bag(name).faces[face])
        return self

    def stand(self, space, figure=0):
        self.table.figures[figure] = self.board.spaces[space]
        return self

    def on(self, square, name="dirt.cross", face="NESW", figure=0):
        return self.put(name, face, square).stand(square, figure)

    def give(self, player, *names):
        self.table.hands[player] += map(self._from_bag, names)
        return self

    def ask(self):
        return self.do(min(self.can("ask")))

    def miss(self, questions=1):
        for _ in range(questions):
            self.ask().do("answer wrong")
        return self

    def turn(self, *names):
        """Answers rightly, and gives the player these pieces in place of their draws."""
        self.ask().do("answer right")
        while draws := self.can("draw"):
            self.do(min(draws))
            self.table.bag(self.table.hands[self.state.turn.player].pop(), self.state.turn.side)
        return self.give(self.state.turn.player, *names)

    def at(self, figure=0):
        return self.board.names[self.table.figures[figure]]

    def hand(self, player=0):
        return sorted(piece.name for piece in self.table.hands[player])

    def lying(self, square):
        face = self.table.faces[self.board.spaces[square]]
        return face and face.piece

    def targets(self, verb):
        """The spaces that the verb can be used on."""
        return {action[-1] for action in offered(self.state) if action[0] == verb}
