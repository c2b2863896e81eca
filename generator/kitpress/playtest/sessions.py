"""Seats people and bots at a kit's game, and keeps it in a file."""

from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Choose, InputError, Option, Span, fault
from kitpress.engine import Game
from kitpress.engine.runner import as_rules_error, deal_seats
from kitpress.engine.saved import SavedGame
from kitpress.engine.session import PERSON, Session
from kitpress.kit import Kit
from kitpress.playtest.stories import failure_at, open_saved
from kitpress.source import write_atomically


@dataclass
class OpenGame:
    kit: Kit
    session: Session
    saved: SavedGame  # as it was opened
    path: Path

    def save(self) -> None:
        session = self.session
        now = replace(self.saved, seats=session.seats, actions=tuple(session.actions))
        write_atomically(self.path, now.to_bytes())

    def failure(self, error: Exception) -> InputError:
        move = max(len(self.session.actions), 1)
        without_moves = replace(self.saved, actions=())
        return InputError([failure_at(move, as_rules_error(error), without_moves, self.kit)])


def begin(choice: KitChoice, seats: str | None, seed: int, path: Path | None) -> OpenGame:
    """Starts a game. With no seats, a person moves first and the default bot plays the others."""
    kit, game = open_game(choice)
    seated = _seated(seats, game) if seats else (PERSON, *[game.default_bot] * (game.players - 1))
    saved = SavedGame(kit.id, kit.variant, choice.settings, seed, seated)
    path = _vacant(path) if path else _new_name(kit.id)
    return OpenGame(kit, Session(game, seed, seated), saved, path)


def resume(choice: KitChoice, file: Path, seats: str | None, path: Path | None) -> OpenGame:
    kit, game, saved = open_saved(choice, file)
    if not seats:
        deal_seats(game, ",".join(saved.seats), saved.span("seats"), [PERSON])  # checks the names
    path = _vacant(path) if path and path.resolve() != file.resolve() else file
    session = Session(game, saved.seed, _seated(seats, game) if seats else saved.seats)
    try:
        session.restore(saved.actions)
    except Exception as error:  # a plug-in is someone else's code, and may fail in any way
        cause = as_rules_error(error)
        move = len(session.actions) + (cause.code == "illegal-move")
        raise InputError([failure_at(max(move, 1), cause, saved, kit)]) from error
    return OpenGame(kit, session, saved, path)


def _seated(seats: str, game: Game) -> tuple[str, ...]:
    return deal_seats(game, seats, Span(Option("seats", seats)), [PERSON])


def _vacant(path: Path) -> Path:
    if path.exists():
        hint = "save under another name", Choose("resume", str(path), "to go on with that game")
        raise fault(Span(str(path)), "file-exists", "this file already exists", *hint)
    return path


def _new_name(kit: str) -> Path:
    names = (Path(f"{kit}-game-{number}.json") for number in count(1))
    return next(path for path in names if not path.exists())
