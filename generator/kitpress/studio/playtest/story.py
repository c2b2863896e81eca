"""One of a run's games, a turn at a time, on the kit's own board."""

import threading
from typing import Any

from kitpress.diagnostics import Report
from kitpress.engine.narrator import Narrator, verdict
from kitpress.export import svg_text
from kitpress.layout import Compositor
from kitpress.layout.scenes import ScenePainter
from kitpress.playtest.stories import Replay

_LONG_SET_UP = 12  # moves; a longer set-up is shown only as a picture


class Sample:
    def __init__(self, replay: Replay) -> None:
        self._story = replay.story
        self._turns = self._story.turns() or [range(0)]
        self._narrator = Narrator(self._story)
        self._painter = ScenePainter(Compositor(replay.kit, Report()), replay.kit.span)
        self._painting = threading.Lock()

    def step(self, at: int) -> dict[str, Any]:
        story, last = self._story, len(self._turns) - 1
        turn = self._turns[at := min(at, last)]
        moves, positions = story.moves[turn.start : turn.stop], story.positions(turn)
        number = moves[0].turn if moves else 0
        picture, scene = None, positions[-1].scene
        if scene:
            scenes = [position.scene for position in positions if position.scene]
            with self._painting:
                view = self._painter.whole_view(scene)
                frame = self._painter.picture(scenes if number else [scene], view)
                picture = svg_text(frame, title="")
        shown_only = picture and not number and len(moves) > _LONG_SET_UP
        return {
            "step": at,
            "last": last,
            "turn": number,
            "turns": story.moves[-1].turn if story.moves else 0,
            "text": "" if shown_only else self._narrator.prose(moves),
            "notes": scene.notes if scene else (),
            "picture": picture,
            "sketch": "" if picture else positions[-1].sketch,
            "ending": self._ending() if at == last else "",
        }

    def _ending(self) -> str:
        story = self._story
        if story.outcome and not story.fault:
            return verdict(story.outcome, story.game.cooperative, self._narrator.names)
        return f"The game went wrong at move {story.fault_move}: {story.fault}."
