"""What one typed line can be: a question's start, an option, a key, or a note."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kitpress.diagnostics import Choose, Span
from kitpress.quiz.readers.drafts import Draft
from kitpress.quiz.readers.typed.words import NOTES, labels_after, plain_label
from kitpress.quiz.words import Words, from_words
from kitpress.source.rich_text import restyled

BULLET = "•"
ANSWER = "Answer: "
QUESTION_MARKS = ("?", "？", "؟")
LABEL = r"\d|[^\W\d_]ـ?|الف|[ivIV]{2,4}"
_MARK = r"[*✓✔☑☒✅]\ufe0f?|\[[xX✓✔]\]"
_EMPTY_BOX = r"\[ ?\]|\( \)|☐"
_ARROW = r"(?:<[-=]+|[←⬅⇐👈]\ufe0f?)"
_OPTION = re.compile(
    rf"(?:[-•]\s+)?(?:({_MARK}|[+=])\s*|(?:{_EMPTY_BOX})\s*)?"
    rf"(?:([(（\[]?)({LABEL})(\.?[)）\]]|[、．：]|(?<!\d)[.:](?![^\W\d]\.)|[.:](?!\d)(?<=\d.)|\s?[-–](?=\s)|\t)"
    r"|([①-⑨ⓐ-ⓗⒶ-Ⓗ]))\s*"
)
_BULLET = re.compile(rf"(?:[-•◦–]\s+)?(?:({_MARK})\s*|(?:{_EMPTY_BOX})\s*)|[-•◦–]\s+")
_BOX = re.compile(rf"(?:[-•◦–]\s+)?(?:{_EMPTY_BOX}|\[[xX]\])\s+(?=\S)")
_POINTER = re.compile(r"(?:[-•*✓✔☑✅👉➡→]\ufe0f?\s*){1,2}(?=[^:：]{1,30}[:：])")
_LAST_ARROW = re.compile(rf"\s*{_ARROW}$")
_SUM = re.compile(r"\d+\s*[-–:]\s+[-−(]?\d")
_CLOSER = re.compile(r"[.)）\]、．①-⑨].")
_UNSEEN = re.compile(
    "^[\\s\u200b\u200e\u200f\u061c\u202a-\u202e\ufeff]+|[\\s\u200b\u200e\u200f\u202c]+$"
)
_RULE = re.compile(r"[-=_*+]{3,}")

# A `key` is an answer with no label. A `note` is an explanation with no label.
Role = Literal["text", "heading", "code", "quote", "key", "note"]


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
    right = f"{words.pattern('right-mark')}|{words.pattern('label-answer')}"
    return re.compile(
        rf"^(?:{_MARK})\s*|(?<=[^\s*])\s*(?:{_MARK}|(?:{_ARROW}|[✓✔✅]\ufe0f?)\s*(?:{right}|[✓✔✅])"
        rf"|(?:[✓✔✅]\ufe0f?\s*)?[(（\[]\s*(?:{words.pattern('right-mark')}|[*+✓✔✅])\s*[)）\]])[.!]?$",
        re.IGNORECASE,
    )


@from_words
def _answer(words: Words) -> re.Pattern[str]:
    return re.compile(
        # Alone, a word such as "Benar" may be an option, so it needs a sign and a letter.
        rf"(?:{words.pattern('heading-right')})\s*[:：=]\s*(?=[^\W\d_]$)|"
        rf"(?:{words.pattern('label-answer')})(?:\s*(?:is\s*)?[:：=](?:\s?-(?=\s|[^\W\d]\)?$))?|(?<=answer)\s+is\s|\.(?=\s)|\s*[-–](?=\s)|$"
        rf"|\s+(?:is\s+)?(?=\(?(?:{LABEL})\)?\.?$))\s*",
        re.IGNORECASE,
    )


@from_words
def _late_answer(words: Words) -> re.Pattern[str]:
    return re.compile(
        rf"(?:\s|(?<=[。？）←]))(?=\(?(?:{words.pattern('label-answer')})\s*[:：])", re.IGNORECASE
    )


@from_words
def _field(words: Words) -> re.Pattern[str]:
    return re.compile(
        "(?:"
        + "|".join(f"(?P<{name}>{words.pattern('label-' + name)})" for name in NOTES)
        + r")\s*[:：]\s*",
        re.IGNORECASE,
    )


@from_words
def _options_label(words: Words) -> re.Pattern[str]:
    said = words.pattern("heading-option")
    return re.compile(rf"(?<=[.?!。？؟])\s*(?:{said})s?\s*[:：]$", re.IGNORECASE)


class Line(NamedTuple):
    """A line of a text file, of Markdown or of a Word file. Its text may have formatting."""

    text: str
    span: Span
    role: Role = "text"
    after_gap: bool = False
    pictures: tuple[str, ...] = ()
    unprintable: str = ""  # something in it that a card cannot show: "a chart"


class Start(NamedTuple):
    number: int | None
    style: str  # the label without its number
    text: str
    label: str = ""  # as typed


class Option(NamedTuple):
    label: str
    written: str  # the label as typed
    opener: str
    closer: str
    text: str
    marked: bool
    lead: str = ""  # all that is before the text, with its formatting


class Key(NamedTuple):
    text: str
    span: Span


@dataclass(slots=True)
class Item:
    """A typed question whose parts have been found, but whose key is not yet understood."""

    draft: Draft
    number: int | None = None
    style: str = ""  # how its number is written; empty if nothing marks its start
    label: str = ""  # its number as typed
    is_heading: bool = False
    options: list[tuple[Option, Span]] = field(default_factory=list)
    labels: tuple[str, ...] = ()
    keys: list[Key] = field(default_factory=list)
    places: dict[Key, set[int]] = field(default_factory=dict)  # the options that numbers count to
    ways_to_count: list[Choose] = field(default_factory=list)  # if the file does not show one
    is_aiken: bool = False  # its key is written exactly as Aiken asks, and so is a letter
    stray_lines: list[Span] = field(default_factory=list)  # each has been reported as an error
    paragraphs: list[Line] = field(default_factory=list)  # the first line of each, in its text
    is_remark: bool = False  # it is straight below another question's answer
    lines_after_asking: int = 0  # lines of its text below one that ends with a question mark

    @property
    def is_answerable(self) -> bool:
        return bool(self.options or self.keys)

    @property
    def has_key(self) -> bool:
        marked = sum(option.marked for option, _ in self.options)
        return bool(self.keys) or 0 < marked < len(self.options)

    def mark(self, at: int, text: str, is_right: bool = True) -> None:
        """Marks an option, and gives it its text without the sign that showed this."""
        option, span = self.options[at]
        self.options[at] = option._replace(text=text, marked=is_right), span


def tidy(line: str) -> str:
    line = line.strip()
    line = line if line.isascii() else restyled(_UNSEEN.sub("", line), line)
    return "" if _RULE.fullmatch(line) else line


def filled(lines: Iterable[Line]) -> list[Line]:
    """Returns the lines that are not blank. Each notes whether a blank line was above it."""
    kept, after_gap = [], True
    for line in lines:
        text = line.text if line.role == "code" else tidy(line.text)
        if is_filled := bool(text or line.pictures or line.unprintable):
            kept.append(line._replace(text=text, after_gap=after_gap or line.after_gap))
        after_gap = not is_filled
    return kept


def asks(text: str) -> bool:
    return any(sign in text for sign in QUESTION_MARKS)


def is_sum(line: str) -> bool:
    """Checks whether what looks like a label may start a sum or a ratio, as in `12 - 4`."""
    return bool(_SUM.match(line))


def start(line: str) -> Start | None:
    if not (found := _numbered().match(line)):
        return None
    number = found[1] or found[2]
    style = found[0].replace(number or "", "").strip()
    return Start(int(number) if number else None, style, line[found.end() :], line[: found.end()])


def option(line: str) -> Option | None:
    found = _OPTION.match(line)
    if not found or found[0].lower().rstrip().endswith("[x]"):
        return bullet(line)
    if found.start(3) > 0 and is_sum(line[found.start(3) :]):
        return bullet(line)
    if found[4] == ":" and found.end(4) == found.end() and _BULLET.match(line):
        return bullet(line)  # a ratio in a list, such as `- a:b`
    written, lead, text = found[3] or found[5], line[: found.end()], line[found.end() :]
    opener, closer = found[2] or "", found[4] or ""
    return Option(plain_label(written), written, opener, closer, text, bool(found[1]), lead)


def is_option(line: str) -> bool:
    """Checks for an option that cannot be the start of a numbered question."""
    return bool(option(line)) and not start(line)


def is_first_option(line: str) -> bool:
    found = option(line)
    return bool(found and not start(line) and found.label in labels_after(()))


def is_stem(line: str) -> bool:
    return line.endswith(QUESTION_MARKS) or bool(start(line) and not option(line))


def has_key(line: str) -> bool:
    found = option(line)
    return answer(line) is not None or bool(found and found.marked)


def bullet(line: str) -> Option | None:
    if not (found := _BULLET.match(line)):
        return None
    return Option(BULLET, BULLET, "", "", line[found.end() :], bool(found[1]), line[: found.end()])


def unmarked(text: str, lead: str = "") -> tuple[str, bool]:
    """Returns an option's text without a mark such as `*`, and whether it had one."""
    # Two stars are emphasis. Where options have boxes to tick, a star is text.
    if text.count("*") > (0 if _BOX.match(f"{lead}x") else 1):
        return text, False
    if (box := _BOX.match(text)) and "x" not in box[0].lower():
        return text[box.end() :], False
    if not re.search(r"[*✓✔☑☒✅<←⬅⇐👈(（\[]", text):
        return text, False
    bare = _marked().sub("", text)
    return (restyled(bare.strip(), text), bare != text) if bare else (text, False)


def without_arrow(text: str) -> str:
    """Removes an arrow that points back at the text."""
    return text[: found.start()] if (found := _LAST_ARROW.search(text)) and found.start() else text


def answer(line: str) -> str | None:
    if line[:1] + line[-1:] in ("()", "[]", "（）", "【】") and answer(line[1:-1]):
        line = line[1:-1]
    pointer = _POINTER.match(line)
    found = _answer().match(line, pointer.end() if pointer else 0)
    return line[found.end() :] if found else None


def note(line: str) -> tuple[str, str] | None:
    return (str(found.lastgroup), line[found.end() :]) if (found := _field().match(line)) else None


def before_note(key: str) -> list[str]:
    """Splits a key from an `Explanation: …` that follows on the same line."""
    for gap in re.finditer(r"[\s。]+", key[:200]) if ":" in key or "：" in key else ():
        field = _field().match(key, gap.end())
        if gap.start() and field and field.lastgroup == "explanation" and not field[0].islower():
            return [key[: gap.start()], key[gap.end() :]]
    return [key]


def without_options_label(text: str) -> str:
    """Removes an `Options:` from the end of a question."""
    found = _options_label().search(text) if text.endswith((":", "：")) else None
    return text[: found.start()].rstrip() if found else text


def before_answer(text: str) -> list[str]:
    """Splits the text from an `Answer: B` that follows on the same line."""
    found = _late_answer().search(text) if ":" in text or "：" in text else None
    if not found:
        return [text]
    before, key = text[: found.start()].rstrip(), text[found.end() :]
    if key.startswith("("):
        key = key[1:-1] if key.endswith(")") else key[1:]
    return [before, key]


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
