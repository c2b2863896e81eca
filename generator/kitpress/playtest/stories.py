"""Opens a new, saved or simulated game of a kit, to play it, show it, save it or print it."""

from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice
from kitpress.diagnostics import Choose, Diagnostic, InputError, Option, Report, Span, fault
from kitpress.documents import DocumentContext
from kitpress.engine import Game
from kitpress.engine.narrator import seating
from kitpress.engine.runner import RulesError, as_rules_error, deal_seats
from kitpress.engine.saved import SavedGame
from kitpress.engine.session import PERSON, Session
from kitpress.engine.simulation import Match
from kitpress.engine.story import Story, record_played, record_saved
from kitpress.export import pdf_bytes
from kitpress.impose import SheetSetup
from kitpress.kit import Kit
from kitpress.layout import Compositor
from kitpress.playtest.read_aloud import KitText
from kitpress.playtest.saved_games import AS_IT_WAS, new_saved, open_saved
from kitpress.playtest.story_pages import story_pages
from kitpress.source import write_atomically


@dataclass(frozen=True)
class Replay:
    kit: Kit
    saved: SavedGame
    story: Story

    @property
    def about(self) -> str:
        saved = self.saved
        changes = [f"variant {saved.variant}", *saved.settings] if saved.variant else saved.settings
        changed = f" With {', '.join(changes)}." if changes else ""
        return f"{seating(saved.seats)}{changed} Game seed {saved.seed}."

    @property
    def failure(self) -> Diagnostic | None:
        move, error = self.story.fault_move, self.story.fault
        return _failure_at(move, error, self.saved, self.kit) if error else None

    def save(self, path: Path) -> None:
        write_atomically(path, self.saved.to_bytes())

    def print_story(self, path: Path, settings: SheetSetup) -> None:
        report, paper = Report(), settings.paper
        compositor = Compositor(self.kit, report)
        context = DocumentContext(paper.name, paper.size, settings.margin)
        pages = story_pages(self.story, self.about, compositor, context)
        report.stop_on_errors()
        write_atomically(path, pdf_bytes(pages, title=pages[0].bookmarks[0].title, language="en"))


def replay_match(
    kit: Kit, game: Game, match: Match, number: int, settings: tuple[str, ...] = ()
) -> Replay:
    """Replays game `number` of a simulation. Raises InputError for an unknown bot."""
    seed, bot = match.seed_of(number), match.bot_of(game, number)
    story = record_played(game, seed, bot)
    actions = tuple(move.action for move in story.moves)
    saved = replace(new_saved(kit, settings, seed, match.seats_of(game, number)), actions=actions)
    return Replay(kit, saved, _with_questions(story, kit))


def replay_file(choice: KitChoice, path: Path) -> Replay:
    kit, game, saved = open_saved(choice, path)
    return Replay(kit, saved, _with_questions(record_saved(game, saved.actions), kit))


def _with_questions(story: Story, kit: Kit) -> Story:
    return replace(story, moves=list(map(KitText(kit).with_question, story.moves)))


def _failure_at(move: int, error: RulesError, saved: SavedGame, kit: Kit) -> Diagnostic:
    """Returns an error at the move's line in the saved game, or else at the kit's `rules`."""
    in_file = bool(saved.source.name) and move <= len(saved.actions)
    span = saved.span("actions", move - 1) if in_file else (kit.rules or kit).span
    failure = Diagnostic("error", error.code, span, f"at move {move}, {error}")
    if in_file and error.code == "illegal-move":
        return failure.with_remedies(*AS_IT_WAS)
    return failure.with_remedies("send the saved game to the author of the rules plug-in")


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
        return InputError([_failure_at(move, as_rules_error(error), without_moves, self.kit)])


def begin(choice: KitChoice, seats: str | None, seed: int, path: Path | None) -> OpenGame:
    """Starts a game. With no seats, a person moves first and the default bot plays the others."""
    kit, game = open_game(choice)
    seated = _seated(seats, game) if seats else (PERSON, *[game.default_bot] * (game.players - 1))
    saved = new_saved(kit, choice.settings, seed, seated)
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
        raise InputError([_failure_at(max(move, 1), cause, saved, kit)]) from error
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
