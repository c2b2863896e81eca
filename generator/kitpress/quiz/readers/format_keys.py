"""Finds right options that are marked only by bold, underline, colour or highlight."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from kitpress.source.rich_text import PLAIN, RichText, whole_style, with_styles

_FORMATS = ("bold", "underline", "colour", "highlight")


class FormatKey(NamedTuple):
    formats: tuple[str, ...]  # those that mark the right options, such as ("bold", "colour")
    rights: list[frozenset[int]]  # for each question, the places of its marked options

    @property
    def meaning(self) -> str:
        return f"the option that is marked by {' and '.join(self.formats)}"


def without_marking(option: str) -> str:
    """Returns the option without the formats that cover all of it, which could give it away."""
    whole = whole_style(option)
    plain = {name: getattr(PLAIN, name) for name in _FORMATS if getattr(whole, name)}
    return with_styles(option, lambda style: style._replace(**plain))


def format_key(questions: Sequence[Sequence[str]], *, asked: bool = False) -> FormatKey | None:
    """Returns the key, if a format marks exactly one option of each question.

    `questions` holds the options of each question. If the user has `asked` for this key, a
    question may have several marked options, or none. Formats that disagree give no key.
    """
    if not any(isinstance(option, RichText) for options in questions for option in options):
        return None
    styles = [[whole_style(option) for option in options] for options in questions]
    found = {
        name: _marked([[getattr(s, name) for s in row] for row in styles]) for name in _FORMATS
    }
    fitting = {name: rights for name, rights in found.items() if _is_clear(rights)}
    if asked and not fitting:
        counts = {name: sum(map(bool, rights)) for name, rights in found.items()}
        fitting = {name: found[name] for name in found if 0 < counts[name] == max(counts.values())}
    if len({tuple(rights) for rights in fitting.values()}) != 1:
        return None
    return FormatKey(tuple(fitting), next(iter(fitting.values())))


def _marked(rows: list[list[Any]]) -> list[frozenset[int]]:
    """Returns the places that stand out. A colour that most options have marks nothing."""
    counts = Counter(value for row in rows for value in row)
    usual = [v for v, count in counts.items() if v is not True and 2 * count > counts.total()]
    marked = ([at for at, v in enumerate(row) if v and v not in usual] for row in rows)
    return [
        frozenset(places if len(places) < len(row) else ())
        for places, row in zip(marked, rows, strict=True)
    ]


def _is_clear(rights: list[frozenset[int]]) -> bool:
    if not rights or any(len(places) != 1 for places in rights):
        return False
    # A format that is always in one place may be the style of that column.
    return len(set(rights)) > 1 or (len(rights) < 3 and 0 not in rights[0])
