"""One of the bots' games, a turn at a time, in words and pictures."""

import threading
from collections.abc import Sequence
from typing import Any

from kitpress.diagnostics import Report
from kitpress.engine import Scene
from kitpress.engine.narrator import Narrator, verdict
from kitpress.engine.story import Move
from kitpress.engine.translatable import Translatable, say
from kitpress.export import svg_text
from kitpress.kit import Kit
from kitpress.layout import Compositor
from kitpress.layout.scenes import ScenePainter
from kitpress.playtest.stories import Replay
from kitpress.source import Scalar
from kitpress.studio.playtest.telling import Teller
from kitpress.studio.words import studio_words

_LONG_SET_UP = 12  # moves; a longer set-up is shown only as a picture
_MOST_CARDS = 4


class Sample:
    def __init__(self, replay: Replay, source: Kit, language: str) -> None:
        """`source` is the replay's kit without its translation."""
        self._story = replay.story
        self._turns = self._story.turns() or [range(0)]
        wordings = studio_words(language, "kits/endings.po") | studio_words(language, "games/*.po")
        # A plug-in's plain sentences cannot be translated.
        can_tell = any(isinstance(move.sentence, Translatable) for move in self._story.moves)
        is_translated = bool(wordings) and can_tell
        self._language = language if is_translated else "en"
        self._tell = Teller(source, replay.kit, wordings).tell if is_translated else str
        self._narrator = Narrator(self._story, joins_clauses=not is_translated)
        self._compositor = Compositor(replay.kit, Report())
        self._painter = ScenePainter(self._compositor, replay.kit.span)
        self._painting = threading.Lock()

    def step(self, at: int) -> dict[str, Any]:
        story, last = self._story, len(self._turns) - 1
        turn = self._turns[at := min(at, last)]
        moves, positions = story.moves[turn.start : turn.stop], story.positions(turn)
        number, scene = moves[0].turn if moves else 0, positions[-1].scene
        scenes = [position.scene for position in positions if position.scene]
        is_long = not number and len(moves) > _LONG_SET_UP
        with self._painting:
            picture = self._board(scenes, [] if is_long else moves) if scene else None
            cards = self._cards(moves)
        remarks = {sentence for move in moves for sentence in move.commentary.sentences}
        passages = [] if picture and is_long else self._narrator.passages(moves)
        return {
            "step": at,
            "last": last,
            "turn": number,
            "turns": story.moves[-1].turn if story.moves else 0,
            "passages": [
                {"text": self._tell(text), "is_effect": text in remarks} for text in passages
            ],
            "notes": [self._tell(note) for note in scene.notes] if scene else [],
            "picture": picture,
            "cards": cards,
            "sketch": "" if picture else self._tell(positions[-1].sketch),
            "ending": self._tell(self._ending()) if at == last else "",
            "language": self._language,
        }

    def _board(self, scenes: Sequence[Scene], moves: Sequence[Move]) -> str:
        frame = self._painter.turn_picture(scenes if moves else scenes[-1:], moves)
        return svg_text(frame, title="")

    def _cards(self, moves: Sequence[Move]) -> list[str]:
        names = [name for move in moves for name in move.commentary.cards][:_MOST_CARDS]
        span = self._compositor.kit.span
        return [svg_text(self._compositor.picture(Scalar(name, span)), title="") for name in names]

    def _ending(self) -> str:
        story = self._story
        if story.outcome and not story.fault:
            return verdict(story.outcome, story.game.cooperative, self._narrator.names)
        return say("The game went wrong at move {0}: {1}.", story.fault_move, story.fault)
