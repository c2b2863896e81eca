"""Leads a game in the terminal: shows what happens, asks the questions and takes the moves."""

import re
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import click

from kitpress.cli.console import show_diagnostics
from kitpress.cli.table import say, show_position
from kitpress.diagnostics import InputError
from kitpress.engine import CHANCE, OVER, Action, Quiz
from kitpress.engine.narrator import seating, shared_start, verdict
from kitpress.engine.translatable import listed
from kitpress.kit import PieceName
from kitpress.playtest.read_aloud import Card, KitText
from kitpress.playtest.stories import OpenGame

_HELP = """\
Type a line's number, or the words of a move. At any time:
  board  shows the table     hint  asks a bot what it would do
  undo   takes a move back   back  starts this choice again
  save   keeps the game      quit  saves it and stops"""
_SHORT = {"?": "help", "u": "undo", "h": "hint", "q": "quit", "exit": "quit"}


class _StartAgainError(Exception):
    """The person has gone back, so the current question or choice is cancelled."""


class Host:
    def __init__(self, game: OpenGame, kit: str, keeping: bool) -> None:
        self._game = game
        self._session = game.session
        self._text = KitText(game.kit)
        self._kit = kit
        self._keeping = keeping  # saves whenever it waits for a person
        self._shown: tuple[object, str] = (None, "")

    def run(self) -> None:
        session, game = self._session, self._game
        say(self._text.say(game.kit.title), bold=True)
        say(f"{seating(session.seats)} Seed {session.seed}.")
        click.echo(f"\n{_HELP}\n")
        try:
            self._play()
        except (click.Abort, KeyboardInterrupt):
            self._leave()
        except (InputError, BrokenPipeError):
            raise
        except Exception as error:  # a plug-in is someone else's code, and may fail in any way
            self._save()
            raise game.failure(error) from error

    def _play(self) -> None:
        session = self._session
        if self._keeping:
            self._game.save()  # finds out early if the file cannot be written
        if session.actions:
            self._show_table()
        while session.state.mover != OVER:
            with suppress(_StartAgainError):
                if quiz := session.quiz:
                    self._ask(quiz)
                else:
                    self._make(self._choose() if session.waits else session.next_action())
        self._show_table()
        click.echo()
        names = dict(enumerate(session.game.seat_names))
        say(verdict(session.state.outcome(), session.game.cooperative, names), bold=True)
        if self._keeping and not self._save():
            self._leave()

    def _make(self, action: Action) -> None:
        chosen, turns = self._session.waits, self._session.state.turns
        move = self._session.make(action)
        new_turn = move.mover == CHANCE and self._session.state.turns > turns
        # Where the first turn needs no move of chance to open it, such a move closes a turn.
        closes = new_turn and self._session.game.start().turns > 0
        if new_turn and not closes:
            if not turns:
                self._show_table()
            click.echo()
        if chosen or action not in self._session.game.turn_ends:
            say(self._text.with_question(move, "below").sentence, "  ", bold=chosen)
        for sentence in move.commentary.sentences:
            say(sentence, "  ", fg="yellow")
        if closes:
            click.echo()

    def _ask(self, quiz: Quiz) -> None:
        """Asks a question. A bot's question is shown too, so that people can learn from it."""
        session, card = self._session, self._text.card(quiz.card)
        say(card.text, "    ", bold=True)
        for letter, option in card.options.items():
            say(option, f"      {letter}  ")
        if session.waits and not card.options:  # at the table, too, people judge an open answer
            self._read("Your answer")
            say(card.answer, "    Answer ", fg="green")
            self._make(quiz.right if click.confirm("Were you right?", None) else quiz.wrong)
            return
        if session.waits:
            self._make(quiz.right if self._answer(card) in card.right else quiz.wrong)
        else:
            self._make(session.next_action())
        say(card.answer, "    Answer ", fg="green")

    def _answer(self, card: Card) -> str:
        letters = {letter.casefold(): letter for letter in card.options}
        letters |= {str(at): letter for at, letter in enumerate(card.options, 1)}
        while (typed := self._read("Your answer").casefold()) not in letters:
            say(f"Type {listed(list(card.options)).replace(' and ', ' or ')}.", "  ")
        return letters[typed]

    def _choose(self) -> Action:
        state = self._session.state
        self._show_table()
        actions = list(state.legal_actions())
        if len(actions) == 1:
            prompt = f"Player {state.mover + 1}, press Enter to {(only := as_typed(actions[0]))}"
            while (typed := self._read(prompt, default=only)).casefold() != only.casefold():
                say(f"'{typed}' is not a move here. Type help for more.", "  ")
        while len(actions) > 1:
            menu = Menu(actions, state.describe)
            click.echo()
            menu.show()
            while not (actions := menu.pick(typed := self._read(f"Player {state.mover + 1}"))):
                say(f"'{typed}' is not one of these. Type help for more.", "  ")
        return actions[0]

    def _read(self, prompt: str, default: str | None = None) -> str:
        """Returns the next thing typed that is not a command."""
        if self._keeping:
            self._keeping = self._save(quietly=True)
        while True:
            typed = str(
                click.prompt(prompt, default, show_default=False, prompt_suffix="> ")
            ).strip()
            if not sys.stdin.isatty():
                click.echo(typed)
            match _SHORT.get(typed.lower(), typed.lower()):
                case "quit":
                    raise click.Abort
                case "help":
                    click.echo(_HELP)
                case "save":
                    self._keeping = self._save()
                case "hint":
                    self._hint()
                case "undo":
                    self._undo()
                case "board":
                    self._show_table(again=True)
                    click.echo()
                    raise _StartAgainError
                case "back":
                    raise _StartAgainError
                case _:
                    return typed

    def _hint(self) -> None:
        if self._session.quiz:
            say("There are no hints for questions. Guess: the answer comes next.", "  ")
            return
        action = self._session.hint()
        say(f"{self._session.state.describe(action)} ({as_typed(action)})", "  Hint: ", fg="yellow")

    def _undo(self) -> None:
        if not (undone := self._session.undo()):
            say("There is nothing to take back.", "  ")
            return
        say(undone, "  Taken back: ", fg="yellow")
        raise _StartAgainError

    def _show_table(self, again: bool = False) -> None:
        """Shows what has changed since the table was last shown."""
        scene, sketch = self._session.state.scene(), self._session.state.sketch()
        if again or self._shown != (scene, sketch):
            show_position(scene, sketch if again or sketch != self._shown[1] else "")
        self._shown = scene, sketch

    def _save(self, quietly: bool = False) -> bool:
        try:
            self._game.save()
        except InputError as error:
            show_diagnostics(error.diagnostics)
            return False
        if not quietly:
            click.echo(f"Saved in {self._game.path}")
        return True

    def _leave(self) -> None:
        click.echo()
        while not self._save():
            while (other := Path(click.prompt("Save it in another file"))).exists():
                say("That file already exists.", "  ")
            self._game.path = other
        if self._session.state.mover != OVER:
            click.echo(f"To go on: kitpress play {self._kit} --resume {self._game.path}")


_FEW_MOVES = 7  # so few moves are listed one by one
_MOST_LINES = 14  # more details than this are offered by name alone


class Menu:
    def __init__(self, actions: Sequence[Action], describe: Callable[[Action], str]) -> None:
        self.actions = list(actions)
        self._describe = describe
        # The first place where the actions differ.
        self._at = len(shared_start([str(part) for part in action] for action in actions))
        groups: dict[str, list[Action]] = {}
        for action in actions:
            groups.setdefault(" ".join(map(str, action[self._at :][:1])), []).append(action)
        # An amount is typed as it is, and is never mistaken for the number of a line.
        amounts = all(len(a) == self._at + 1 and isinstance(a[-1], int) for a in actions)
        self._by_name = amounts or len(groups) > _MOST_LINES
        whole = len(actions) <= _FEW_MOVES
        self._lines = [[action] for action in actions] if whole else list(groups.values())

    def show(self) -> None:
        if self._by_name:
            say(self._outline(self.actions), "  ")
            details = sorted({self._detail(action) for action in self.actions}, key=_in_order)
            say(" ".join(details), "  Type one of: ")
            return
        names = [self._detail(line[0]) for line in self._lines]
        for number, (name, line) in enumerate(zip(names, self._lines, strict=True), 1):
            ways = f" ({len(line)} ways)" if len(line) > 1 else ""
            say(self._outline(line) + ways, f"  {number:>2}  {name:<{max(map(len, names))}}  ")

    def pick(self, typed: str) -> list[Action]:
        """Returns the actions that fit a line's number or some words of a move. May be empty."""
        words = list(map(_short, typed.casefold().split()))
        if not self._by_name and len(words) == 1 and words[0].isdecimal():
            by_number = {str(number): line for number, line in enumerate(self._lines, 1)}
            return by_number.get(words[0], [])
        if not words:
            return []
        actions, first, rest = self.actions, words[0], words[1:]
        whole = [action for action in actions if as_typed(action).casefold().split() == words]
        named = [action for action in actions if self._detail(action).casefold() == first]
        return (
            whole
            or [action for action in named if _has(action[self._at + 1 :], rest)]
            or [action for action in actions if not first.isdecimal() and _has(action, words)]
        )

    def _detail(self, action: Action) -> str:
        return _short(action[self._at]) if self._at < len(action) else ""

    def _outline(self, actions: Sequence[Action]) -> str:
        """Returns the sentence that these actions share, with a gap where they differ."""
        sentences = [self._describe(action).split() for action in actions]
        start = shared_start(sentences)
        if all(words == start for words in sentences):
            return " ".join(start)
        end = shared_start(words[len(start) :][::-1] for words in sentences)
        return " ".join([*start, "...", *reversed(end)])


def as_typed(action: Action) -> str:
    return " ".join(map(_short, action))


def _short(detail: str | int) -> str:
    """Returns a detail as it is typed: `bend-1` for the piece `dirt.bend-1`."""
    whole, row = PieceName.read(str(detail))
    return (row or whole).replace(" ", "-")


def _in_order(name: str) -> str:
    """Returns a sort key that puts B2 before B10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), name.casefold())


def _has(details: Action, words: Sequence[str]) -> bool:
    """Checks that each word is one of the details, in their order."""
    remaining = (_short(detail).casefold() for detail in details)
    return all(word in remaining for word in words)
