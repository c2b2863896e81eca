"""The words of each language: those in words.yaml, and those that a user adds in such a file."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import yaml

from kitpress.diagnostics import Report, Span, suggest
from kitpress.source import Fields, Folder, Items, Node, Scalar
from kitpress.source.folder import settings_folder
from kitpress.source.yaml_tree import LOADER, read_fields

USER_FILE = "question-words.yaml"

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
_Lists = dict[str, tuple[str, ...]]  # one language's words, by the name of their list

_LATIN_LETTER = re.compile(r"(?<!\\)[A-Za-z]")
_COMMA = re.compile("[,，、،]")
_LANGUAGE = re.compile(r"[a-z]{2,3}(-[A-Za-z0-9]+)*")
# Latin accents, Arabic vowel signs and hamzas, and marks that cannot be seen.
_IGNORED = re.compile("[\u0300-\u036f\u0640\u064b-\u0655\u200b-\u200f\u202a-\u202e\ufeff]")
_BREAKS = re.compile(r"[\s_./:*?#'’-]+")


class Phrases:
    """Finds any of many phrases, each of which may be a regular expression."""

    def __init__(self, phrases: Sequence[str]) -> None:
        self._phrases = phrases
        self._pattern = cache(self._compile)

    def search(self, text: str) -> re.Match[str] | None:
        return self._pattern(text.isascii()).search(text)

    def _compile(self, for_ascii: bool) -> re.Pattern[str]:
        # Phrases that start alike are tried together, which is several times quicker.
        by_start: defaultdict[str, list[str]] = defaultdict(list)
        for phrase in self._phrases:
            if not for_ascii or _LATIN_LETTER.search(phrase):
                start = _shared_start(phrase)
                by_start[start].append(f"(?:{phrase[len(start) :]})")
        choices = (f"{start}(?:{'|'.join(rests)})" for start, rests in by_start.items())
        return re.compile("|".join(choices) or "(?!)", re.I)


def _shared_start(phrase: str) -> str:
    """Returns the `^` or `\\b` that all of the phrase starts with, if there is one."""
    depth = 0
    for sign in phrase:
        depth += (sign == "(") - (sign == ")")
        if sign == "|" and depth <= 0:
            return ""
    return next((start for start in ("^", r"\b") if phrase.startswith(start)), "")


@dataclass(frozen=True, eq=False)
class Words:
    languages: Sequence[tuple[str, _Lists]]  # a language comes once for each file that has it

    def of(self, name: str, language: str | None = None) -> tuple[str, ...]:
        """Returns one list of words, in one language or in all of them."""
        if name not in _list_names():
            raise KeyError(name)
        chosen = (lists for code, lists in self.languages if language in (None, code))
        return tuple(dict.fromkeys(word for lists in chosen for word in lists.get(name, ())))

    def pattern(self, name: str) -> str:
        """Returns a regular expression for any word of a list. It tries longer words first."""
        return "|".join(map(re.escape, sorted(self.of(name), key=len, reverse=True)))

    def phrases(self, name: str, language: str | None = None) -> "Phrases":
        return Phrases(self.of(name, language))

    def pairs(self, name: str) -> tuple[tuple[str, ...], ...]:
        """Returns a list of pairs such as True/False."""
        return tuple(tuple(side.strip() for side in pair.split("/")) for pair in self.of(name))

    def meanings(self, prefix: str) -> dict[str, str]:
        """Returns what each folded word means: "topic" for a word of the list `heading-topic`."""
        names = (name for name in _list_names() if name.startswith(prefix))
        return {folded(word): name[len(prefix) :] for name in names for word in self.of(name)}


_in_use: ContextVar[Words | None] = ContextVar("words", default=None)


def words() -> Words:
    """Returns the words that are in use: inside `words_for`, they include the user's."""
    return _in_use.get() or _shipped()


@contextmanager
def words_for(file: str) -> Iterator[None]:
    """Adds the user's words from the settings folder, and from beside this question file."""
    folders = [settings_folder(), *([Path(file).parent] if Path(file).is_file() else [])]
    paths = (folder / USER_FILE for folder in folders)
    found = tuple((path.absolute(), path.stat().st_mtime_ns) for path in paths if path.is_file())
    token = _in_use.set(_extended(found) if found else None)
    try:
        yield
    finally:
        _in_use.reset(token)


def from_words(
    function: Callable[Concatenate[Words, _Arguments], _Result],
) -> Callable[_Arguments, _Result]:
    """Gives a function the words in use as its first argument, and remembers its results."""
    cached: Callable[..., _Result] = lru_cache(maxsize=1024)(function)
    return lambda *arguments, **named: cached(words(), *arguments, **named)


def folded(text: str) -> str:
    """Removes case, accents and punctuation, so that all spellings of a word are equal."""
    bare = _IGNORED.sub("", unicodedata.normalize("NFKD", text.casefold()))
    return _BREAKS.sub("", unicodedata.normalize("NFC", bare)).replace("đ", "d")


@cache
def _shipped() -> Words:
    # This file is checked by a test, so it skips the slower reader that keeps each word's line.
    tree: Any = yaml.compose(Path(__file__).with_suffix(".yaml").read_bytes(), LOADER)
    return Words(
        [
            (code.value, {name.value: _listed(_texts(value)) for name, value in lists.value})
            for code, lists in tree.value
        ]
    )


def _texts(node: yaml.Node) -> str | list[str]:
    return node.value if isinstance(node.value, str) else [item.value for item in node.value]


def _listed(value: str | Sequence[object]) -> tuple[str, ...]:
    items = _COMMA.split(value) if isinstance(value, str) else value
    return tuple(filter(None, (str(item).strip() for item in items)))


@cache
def _list_names() -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for _, lists in _shipped().languages for name in lists))


@lru_cache(maxsize=8)
def _extended(files: tuple[tuple[Path, int], ...]) -> Words:
    return Words([*_shipped().languages, *(pair for path, _ in files for pair in read_words(path))])


def read_words(path: Path) -> list[tuple[str, _Lists]]:
    """Returns the languages in a file of words. Raises with all of its mistakes."""
    tree = read_fields(Folder(path.parent).read(path.name, Span(str(path))))
    report, languages = Report(), []
    for code, lists in tree.items():
        if _LANGUAGE.fullmatch(code) and isinstance(lists, Fields):
            languages.append((str(code), {name: _checked(name, lists, report) for name in lists}))
        else:
            message = f"'{code}' must be a language's code, with its lists of words below it"
            hint = "write a line such as 'tr:', and below it '  heading-question: soru'"
            report.error(tree.key_span(code), "bad-words", message, hint)
    report.stop_on_errors()
    return languages


def _checked(name: str, lists: Fields, report: Report) -> tuple[str, ...]:
    span, value = lists.key_span(name), lists[name]
    if name not in _list_names():
        message = f"there is no list of words called '{name}'"
        report.error(span, "bad-words", message, suggest(name, _list_names()))
    elif isinstance(value, Fields) or not _is_flat(value):
        report.error(span, "bad-words", f"'{name}' must be words with commas between them")
    else:
        for word in _listed(value):
            if problem := _problem(name, word):
                report.error(span, "bad-words", f"'{word}' {problem}")
        return _listed(value)
    return ()


def _is_flat(value: Node) -> bool:
    return not isinstance(value, Items) or all(isinstance(item, Scalar) for item in value)


def _problem(name: str, word: str) -> str:
    if name in ("true-false", "yes-no") and not re.fullmatch("[^/]+/[^/]+", word):
        return "must be two words with / between them, as in True/False"
    if name == "letters" and len(word.split()) < 2:
        return "must be the letters in order, with spaces between them, as in a b c d"
    if name == "about-others" or name.startswith("needs-"):
        try:
            re.compile(f"(?:{word})")
        except re.error as error:
            return f"is not a phrase or a regular expression: {error.msg}"
    return "" if folded(word) else "has no letters"
