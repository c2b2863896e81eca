"""Seats people and bots at a kit's game, and keeps it in a file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from kitpress.building.kits import KitChoice
from kitpress.building.plugins import open_game
from kitpress.diagnostics import InputError, Option, Span, fault, suggest
from kitpress.engine import Game
from kitpress.engine.runner import as_rules_error
from kitpress.engine.saved import SavedGame
from kitpress.engine.sitting import PERSON, Sitting, best_bot
from kitpress.kit import Kit
from kitpress.playtest.stories import dealt, failure_at, open_saved
from kitpress.source import write_atomically


@dataclass
class OpenGame:
    kit: Kit
    sitting: Sitting
    saved: SavedGame  # as it was opened
    path: Path

    def save(self) -> None:
        sitting = self.sitting
        now = replace(self.saved, seats=sitting.seats, actions=tuple(sitting.actions))
        write_atomically(self.path, now.to_bytes())

    def failure(self, error: Exception) -> InputError:
        move = max(len(self.sitting.actions), 1)
        unfiled = replace(self.saved, actions=())
        return InputError([failure_at(move, as_rules_error(error), unfiled, self.kit)])


def begin(choice: KitChoice, seats: str | None, seed: int, path: Path | None) -> OpenGame:
    """With no seats, a person moves first and the best bot takes the other places."""
    kit, game = open_game(choice)
    seated = _seated(seats, game) if seats else (PERSON, *[best_bot(game)] * (game.players - 1))
    saved = SavedGame(kit.id, kit.variant, choice.settings, seed, seated)
    path = _vacant(path) if path else _new_name(kit.id)
    return OpenGame(kit, Sitting(game, seed, seated), saved, path)


def resume(choice: KitChoice, file: Path, seats: str | None, path: Path | None) -> OpenGame:
    kit, game, saved = open_saved(choice, file)
    if not seats:
        _check_names(saved.seats, game, saved.span("seats"))
    path = _vacant(path) if path and path.resolve() != file.resolve() else file
    sitting = Sitting(game, saved.seed, _seated(seats, game) if seats else saved.seats)
    try:
        sitting.restore(saved.actions)
    except Exception as error:  # a plug-in is someone else's code, and may fail in any way
        cause = as_rules_error(error)
        move = len(sitting.actions) + (cause.code == "illegal-move")
        raise InputError([failure_at(max(move, 1), cause, saved, kit)]) from error
    return OpenGame(kit, sitting, saved, path)


def _seated(seats: str, game: Game) -> tuple[str, ...]:
    names, span = [name.strip() for name in seats.split(",")], Span(Option("seats", seats))
    _check_names(names, game, span)
    if len(names) > game.players:
        message = f"this names {len(names)} seats for {game.players} players"
        raise fault(span, "bad-value", message, "name one for each player")
    return dealt(seats, game)


def _check_names(names: Sequence[str], game: Game, span: Span) -> None:
    known = [PERSON, *game.bots, "random"]
    for name in names:
        if name not in known:
            raise fault(span, "unknown-bot", f"there is no bot '{name}'", suggest(name, known))


def _vacant(path: Path) -> Path:
    if path.exists():
        hint = f"go on with it by `--resume {path}`, or save under another name"
        raise fault(Span(str(path)), "file-exists", "this file would be written over", hint)
    return path


def _new_name(kit: str) -> Path:
    names = (Path(f"{kit}-game-{number}.json") for number in count(1))
    return next(path for path in names if not path.exists())
