"""Reads a bank one question at a time, so that after an edit only the changed one is read again.

This works for the usual layout: an indented list, with no errors and no &labels. Any other file
is read as a whole, which also gives each error its true line.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from kitpress.diagnostics import Report, Span
from kitpress.quiz.question import Question, as_question, check_questions
from kitpress.quiz.schema import BankSchema, QuestionSchema
from kitpress.source import Fields, File, Items, Node, read_yaml, validate
from kitpress.source.bounds import MAX_VALUES

_LIST_START = re.compile(r"^questions: *(?:#.*)?\r?\n(?: *(?:#.*)?\r?\n)*(?=( *)-\s)", re.MULTILINE)
_LABEL = re.compile(r"&(?<![^\s\[{,]&)\S")


@dataclass(frozen=True)
class Parts:
    """A bank's text: one entry for each question, and what comes before and after them."""

    head: str
    entries: list[str]
    tail: str

    def text(self, start: int = 0, stop: int | None = None) -> str:
        """Returns the text of a bank that has only these entries."""
        return "".join((self.head, *self.entries[start:stop], self.tail))


def split(text: str) -> Parts | None:
    """Cuts the text at the dash of each question. Returns None if it has no such list."""
    if not (found := _LIST_START.search(text)) or _LABEL.search(text):
        return None
    start, indent = found.end(), found[1]
    after = re.compile(rf"\n(?!{indent}[- ]| *[#\r\n])").search(text, start)
    stop = after.end() if after else len(text)
    dashes = re.compile(rf"\n(?={indent}-\s)").finditer(text, start, stop)
    cuts = (start, *(dash.end() for dash in dashes), stop)
    return Parts(text[:start], [text[a:b] for a, b in pairwise(cuts)], text[stop:])


def read_parts(parts: Parts, file: str) -> list[Question] | None:
    """Returns the questions if they pass every check. Their lines count from their own entry."""
    with (report := Report()).gathering():
        tree = _tree(parts.text(0, 1), file, report)
        bank = validate(BankSchema, tree, report)
        if not bank or [entry.span.line for entry in bank.questions] not in _first_lines(parts):
            return None
        entries = [_read_entry(entry, file) for entry in parts.entries]
        size = _size(tree) - entries[0][2] + sum(size for _, _, size in entries)
        questions = [
            as_question(fields, span, bank, report) for fields, span, _ in entries if fields
        ]
        if size <= MAX_VALUES and len(questions) == len(entries):
            check_questions(questions, report)
            return None if report.errors else questions
    return None


def _first_lines(parts: Parts) -> tuple[list[int], ...]:
    """The first question starts on the line of its dash, or on the next line."""
    line = parts.head.count("\n") + 1
    return [line], [line + 1]


@lru_cache(maxsize=20_000)
def _read_entry(text: str, file: str) -> tuple[QuestionSchema | None, Span, int]:
    """Returns the entry's fields unless they have an error, its place, and its number of values."""
    with (report := Report()).gathering():
        tree = _tree(text, file, report)
        if isinstance(tree, Items) and len(tree) == 1:
            fields = validate(QuestionSchema, tree[0], report)
            return None if report.errors else fields, tree[0].span, _size(tree[0])
    return None, Span(file), 0


def _tree(text: str, file: str, report: Report) -> Node:
    return read_yaml(File(file, text.encode()).text(), file, report)


def _size(node: Node) -> int:
    """Counts keys and values, as the limit on a YAML file does."""
    if isinstance(node, Fields):
        return 1 + len(node) + sum(map(_size, node.values()))
    return 1 + sum(map(_size, node)) if isinstance(node, Items) else 1
