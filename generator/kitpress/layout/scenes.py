"""Pictures of a game's scenes, with arrows where pieces have moved."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from kitpress.diagnostics import Span
from kitpress.engine import Scene
from kitpress.engine.story import Move
from kitpress.frame import Frame
from kitpress.geometry import Rect
from kitpress.layout.compositor import Compositor
from kitpress.layout.diagram import Diagram
from kitpress.source import Scalar

_MARGIN = 3.0
_FULL_SIZE_SCREEN = 190.0  # a larger board is shrunk to fit a screen, so its lines are thicker
_LONGEST_LABEL = 3  # characters


class ScenePainter:
    def __init__(self, compositor: Compositor, span: Span) -> None:
        self._compositor = compositor
        self._span = span

    def picture(self, scenes: Sequence[Scene], view: Rect) -> Frame:
        """Draws the last scene, with arrows for the moves since the first."""
        return self._diagram(scenes).detail(view)

    def turn_picture(self, scenes: Sequence[Scene], moves: Sequence[Move]) -> Frame:
        """Draws the whole board for a screen, and points out the places that the moves name."""
        view = self.whole_view(scenes[-1])
        diagram = self._diagram(scenes, max(view.size) / _FULL_SIZE_SCREEN)
        places = self._compositor.find_piece(self._name(scenes[-1].board)).places
        for move in moves:
            for part in move.action[1:]:
                if isinstance(part, str) and part in places:
                    # A band such as the coast has its name printed on it.
                    is_named = part in move.sentence and len(part) <= _LONGEST_LABEL
                    diagram.outline(self._name(part), is_named)
        return diagram.detail(view)

    def _diagram(self, scenes: Sequence[Scene], least_scale: float = 0.0) -> Diagram:
        scene = scenes[-1]
        diagram = Diagram(self._compositor, self._name(scene.board), least_scale)
        for piece, at, turn in scene.pieces:
            diagram.put(self._name(piece), self._name(at), turn)
        for way in (*scene.routes, *_ways(scenes)):
            diagram.arrow([self._name(stop) for stop in way])
        return diagram

    def whole_view(self, scene: Scene) -> Rect:
        """Returns the part of the board that is played on."""
        board = self._compositor.find_piece(self._name(scene.board))
        whole = Rect(0, 0, *board.size)
        return _within(_around(board.places.values()), whole) if board.places else whole

    def named_view(self, scene: Scene, area: Sequence[Scalar]) -> Rect:
        return Diagram(self._compositor, self._name(scene.board)).view(area)

    def close_view(self, scenes: Sequence[Scene], shape: float, least: float) -> Rect:
        """Returns the part where these scenes differ, widened to `shape` (width / height).

        It takes at least the share `least` of the board's width.
        """
        whole = self.whole_view(scenes[0])
        places = self._compositor.find_piece(self._name(scenes[0].board)).places
        changed = {
            standing.at
            for before, after in pairwise(scenes)
            for standing in {*before.pieces} ^ {*after.pieces}
        }
        if not (spots := [places[name] for name in changed if name in places]):
            return whole
        needed = _around(spots).inset(-_MARGIN)
        width = max(needed.width, needed.height * shape, whole.width * least)
        x, y = needed.centre
        return _within(Rect(x - width / 2, y - width / shape / 2, width, width / shape), whole)

    def _name(self, name: str) -> Scalar:
        return Scalar(name, self._span)


def _ways(scenes: Sequence[Scene]) -> list[list[str]]:
    """Returns the places that each piece moved through. A move onto a new tile needs no arrow."""
    ways: list[list[str]] = []
    latest: dict[str, list[str]] = {}
    for before, after in pairwise(scenes):
        left = {
            standing.piece: standing.at
            for standing in before.pieces
            if standing not in after.pieces
        }
        came = [standing for standing in after.pieces if standing not in before.pieces]
        laid = {standing.at for standing in came if standing.piece not in left} - {*left.values()}
        for piece, at, _ in came:
            if left.get(piece, at) != at and at not in laid:
                if latest.get(piece, [""])[-1] != left[piece]:
                    latest[piece] = [left[piece]]
                    ways.append(latest[piece])
                latest[piece] += after.path(left[piece], at)[1:]
    return ways


def _around(places: Iterable[Rect]) -> Rect:
    return Rect.around(corner for place in places for corner in place.corners())


def _within(view: Rect, bounds: Rect) -> Rect:
    """Moves the view inside the bounds, and makes it smaller only if it does not fit."""
    width, height = min(view.width, bounds.width), min(view.height, bounds.height)
    x = min(max(view.x, bounds.x), bounds.right - width)
    y = min(max(view.y, bounds.y), bounds.bottom - height)
    return Rect(x, y, width, height)
