"""Joins the sentences of single moves into prose, and says how a game ended."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import groupby, takewhile

from kitpress.engine.protocol import CHANCE, Outcome
from kitpress.engine.story import Move, Story
from kitpress.engine.translatable import joined, listed, respelled, say

_MOST_CLAUSES = 3


class Narrator:
    def __init__(self, story: Story, *, joins_clauses: bool = True) -> None:
        """Clauses are joined by English grammar, so turn that off for another language."""
        self._joins_clauses = joins_clauses
        self._turn_ends = story.game.turn_ends
        self.names = dict(enumerate(story.game.seat_names)) or _guess_names(story.moves)

    def prose(self, moves: Sequence[Move]) -> str:
        return " ".join(self.passages(moves))

    def passages(self, moves: Sequence[Move]) -> Iterator[str]:
        """Yields the moves as prose, with each sentence of commentary by itself in its place."""
        only_ends = all(move.action in self._turn_ends for move in moves)
        waiting: list[Move] = []
        for at, move in enumerate(moves, 1):
            if only_ends or move.action not in self._turn_ends:
                waiting.append(move)
            if waiting and (move.commentary.sentences or at == len(moves)):
                yield self._joined(waiting)
                waiting = []
            yield from move.commentary.sentences

    def _joined(self, moves: Sequence[Move]) -> str:
        if not self._joins_clauses:
            return joined(_counted(moves))
        sentences: list[str] = []
        for subject, run in groupby(_counted(moves), self._subject):
            if subject:
                clauses = [sentence[len(subject) + 1 : -1] for sentence in run]
                sentences += (f"{subject} {part}." for part in _predicates(clauses))
            else:
                sentences += run
        return " ".join(sentences)

    def _subject(self, sentence: str) -> str:
        known = (name for name in self.names.values() if sentence.startswith(f"{name} "))
        return max(known, key=len, default="") if sentence.endswith(".") else ""


def _guess_names(moves: Sequence[Move]) -> dict[int, str]:
    """Returns the words that start all of a player's sentences, for rules that give no names."""
    by_mover: defaultdict[int, list[Move]] = defaultdict(list)
    for move in moves:
        by_mover[move.mover].append(move)
    return {
        mover: " ".join(shared_start(move.sentence.split() for move in made))
        for mover, made in by_mover.items()
        if mover != CHANCE and len({move.action[0] for move in made}) > 1
    }


def shared_start(lines: Iterable[Sequence[str]]) -> list[str]:
    columns = zip(*lines, strict=False)
    return [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]


def verdict(outcome: Outcome, cooperative: bool, names: Mapping[int, str] = {}) -> str:
    winners = [names.get(at) or player_name(at) for at, win in enumerate(outcome.wins) if win]
    if not winners:
        result = say("Everyone loses")
    elif len(winners) == len(outcome.wins):
        is_whole = cooperative or min(outcome.wins) == 1
        result = say("Everyone wins" if is_whole else "The win is shared")
    else:
        result = say("{0} win" if winners[1:] else "{0} wins", listed(winners))
    return say("{0}, after {1} turns. Ending: {2}.", result, outcome.turns, outcome.ending)


def player_name(seat: int) -> str:
    return say("Player {0}", seat + 1)


def seating(seats: Sequence[str]) -> str:
    return " ".join(f"Player {player}: {name}." for player, name in enumerate(seats, 1))


def _counted(moves: Sequence[Move]) -> list[str]:
    """Returns the sentences. A repeated one is given once, with how often it came."""
    runs = ((text, len(list(run))) for text, run in groupby(move.sentence for move in moves))
    return [text if count == 1 else _repeated(text, count) for text, count in runs]


def _repeated(sentence: str, count: int) -> str:
    often = say("twice") if count == 2 else say("{0} times", count)
    return respelled(say("{0} ({1})", sentence, often), f"{sentence.removesuffix('.')} ({often}).")


def _predicates(clauses: Sequence[str]) -> list[str]:
    """Joins `draws a` and `draws b` into `draws a and b`. A clause with a comma ends a sentence."""
    merged: list[str] = []
    for verb, run in groupby(clauses, lambda text: text.split()[0] if _is_plain(text) else None):
        alike = list(run)
        objects = [text.partition(" ")[2] for text in alike]
        merged += [f"{verb} {listed(objects)}"] if verb and all(objects) else alike
    groups: list[list[str]] = [[]]
    for clause in merged:
        if len(groups[-1]) == _MOST_CLAUSES or not all(map(_is_plain, groups[-1])):
            groups.append([])
        groups[-1].append(clause)
    return [listed(group) for group in groups]


def _is_plain(clause: str) -> bool:
    return bool(clause) and not any(mark in clause for mark in (", ", ": ", "; ", ". ", " and "))
