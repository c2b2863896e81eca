"""What one typed line can be: a question's start, an option, a key, or a note."""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from kitpress.diagnostics import Span
from kitpress.quiz.readers.drafts import Draft
from kitpress.quiz.readers.typed.words import NOTES, labels_after, plain_label
from kitpress.quiz.words import Words, from_words

BULLET = "•"
LABEL = r"\d|[^\W\d_]ـ?|الف|[ivIV]{2,4}"
_MARK = r"[*✓✔☑✅]|\[[xX✓✔]\]"
_OPTION = re.compile(
    rf"(?:[-•]\s+)?(?:({_MARK}|[+=])\s*|\[ ?\]\s*)?"
    rf"(?:([(（\[]?)({LABEL})(\.?[)）\]]|[、．：]|(?<!\d)[.:](?![^\W\d]\.)|[.:](?!\d)(?<=\d.)|\s?[-–](?=\s)|\t)"
    r"|([①-⑨ⓐ-ⓗⒶ-Ⓗ]))\s*"
)
_BULLET = re.compile(rf"(?:[-•◦–]\s+)?(?:({_MARK})\s*|\[ ?\]\s*)|[-•◦–]\s+")
_CLOSER = re.compile(r"[.)）\]、．①-⑨].")
_UNSEEN = re.compile(
    "^[\\s\u200b\u200e\u200f\u061c\u202a-\u202e\ufeff]+|[\\s\u200b\u200e\u200f\u202c]+$"
)
_MARKDOWN = re.compile(r"^#{1,6} +|(?<![\w*])\*\*(?=[^\s*])(.+?)\*\*|^[-=_*]{3,}$")


@from_words
def _numbered(words: Words) -> re.Pattern[str]:
    # After a number, a digit shows that the punctuation belongs to it: 0.5, 7:30, 5-10.
    return re.compile(
        rf"(?:(?:{words.pattern('label-question')})\.?\s*#?"
        rf"(?:(\d{{1,5}})(?:[题題]?\s*[.):：、．।-]|[题題]|\s|$)|\s*[:：])"
        r"|[(（]?(\d{1,5})\s?(?:[)）、．।]|[.:](?!\d)|[-–](?=\s))\)?)\s*",
        re.IGNORECASE,
    )


@from_words
def _marked(words: Words) -> re.Pattern[str]:
    return re.compile(
        rf"^(?:{_MARK})\s*|(?<=[^\s*])\s*(?:{_MARK}|(?:<-+|←)\s*(?:{words.pattern('right-mark')})"
        rf"|[(（\[]\s*(?:{words.pattern('right-mark')}|[*✓✔])\s*[)）\]])\.?$",
        re.IGNORECASE,
    )


@from_words
def _answer(words: Words) -> re.Pattern[str]:
    return re.compile(
        rf"(?:{words.pattern('label-answer')})(?:\s*(?:is\s*)?[:：=]|\.(?=\s)|\s*[-–](?=\s)|$"
        rf"|\s+(?:is\s+)?(?=\(?(?:{LABEL})\)?\.?$))\s*",
        re.IGNORECASE,
    )


@from_words
def _late_answer(words: Words) -> re.Pattern[str]:
    return re.compile(rf"\s+(?=\(?(?:{words.pattern('label-answer')})\s*[:：])", re.IGNORECASE)


@from_words
def _field(words: Words) -> re.Pattern[str]:
    return re.compile(
        "(?:"
        + "|".join(f"(?P<{name}>{words.pattern('label-' + name)})" for name in NOTES)
        + r")\s*[:：]\s*",
        re.IGNORECASE,
    )


class Start(NamedTuple):
    number: int | None
    style: str  # the label without its number
    text: str


class Option(NamedTuple):
    label: str
    written: str  # the label as typed
    opener: str
    closer: str
    text: str
    marked: bool


class Key(NamedTuple):
    text: str
    span: Span


@dataclass(slots=True)
class Item:
    """A typed question whose parts have been found, but whose key is not yet understood."""

    draft: Draft
    number: int | None = None
    style: str = ""  # how its number is written; empty if nothing marks its start
    options: list[tuple[Option, Span]] = field(default_factory=list)
    labels: tuple[str, ...] = ()
    keys: list[Key] = field(default_factory=list)
    is_aiken: bool = False  # its key is written exactly as Aiken asks, and so is a letter
    stray_lines: list[Span] = field(default_factory=list)  # each has been reported as an error


def tidy(line: str) -> str:
    line = line.strip()
    line = line if line.isascii() else _UNSEEN.sub("", line)
    return _MARKDOWN.sub(r"\1", line) if "**" in line or line[:1] in "#-=_" else line


def start(line: str) -> Start | None:
    if not (found := _numbered().match(line)):
        return None
    number = found[1] or found[2]
    style = found[0].replace(number or "", "").strip()
    return Start(int(number) if number else None, style, line[found.end() :])


@lru_cache(maxsize=4)  # each line is also looked at from the line above
def option(line: str) -> Option | None:
    if (found := _OPTION.match(line)) and not found[0].lower().rstrip().endswith("[x]"):
        written, text = found[3] or found[5], line[found.end() :]
        opener, closer = found[2] or "", found[4] or ""
        return Option(plain_label(written), written, opener, closer, text, bool(found[1]))
    if found := _BULLET.match(line):
        return Option(BULLET, BULLET, "", "", line[found.end() :], bool(found[1]))
    return None


def unmarked(text: str) -> tuple[str, bool]:
    """Returns an option's text without a mark such as `*`, and whether it had one."""
    if text.count("*") > 1 or not re.search(r"[*✓✔☑✅<←(（\[]", text):  # two stars are emphasis
        return text, False
    bare = _marked().sub("", text)
    return (bare.strip(), bare != text) if bare else (text, False)


def answer(line: str) -> str | None:
    return line[found.end() :] if (found := _answer().match(line)) else None


def note(line: str) -> tuple[str, str] | None:
    return (str(found.lastgroup), line[found.end() :]) if (found := _field().match(line)) else None


def before_answer(text: str) -> list[str]:
    """Splits the text from an `Answer: B` that follows on the same line."""
    parts = _late_answer().split(text, maxsplit=1) if ":" in text or "：" in text else [text]
    if len(parts) == 2 and parts[1].startswith("("):
        parts[1] = parts[1][1:].removesuffix(")")
    return parts


def next_inline(text: str, labels: tuple[str, ...], like: Option | None = None) -> int | None:
    """Returns where the next option starts within a line, if it is written like the last one."""
    if not _CLOSER.search(text):
        return None
    expected = labels_after(labels)
    for gap in re.finditer(r"(?:\s+|(?<=[?？]))(?=\S{1,5}[.)）\]、．]|[①-⑨])", text):
        found = option(text[gap.end() :])
        if not found or found.label not in expected or not found.text:
            continue
        if not like or (found.opener, found.closer, found.written.isupper()) == (
            like.opener,
            like.closer,
            like.written.isupper(),
        ):
            return gap.end()
    return None
