"""Edits YAML line by line, so that comments, order and layout stay as their author left them."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import yaml

from kitpress.source import Fields, Items

Value = str | Sequence[str] | Mapping[str, str]

_PLAIN = re.compile(r"[^\W_](?:[^:#]|:(?=\S)|(?<=\S)#)*")
# Other programs would read these as numbers, dates or truth values.
_NOT_TEXT = re.compile(r"[\d\s.:_eExo+-]*|y|n|yes|no|on|off|true|false|null", re.IGNORECASE)
_UNSAFE = re.compile("[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")


def quoted(text: str) -> str:
    is_plain = _PLAIN.fullmatch(text) and text.isprintable() and text == text.strip()
    if is_plain and not _NOT_TEXT.fullmatch(text):
        return text
    return _UNSAFE.sub(lambda one: f"\\u{ord(one[0]):04x}", json.dumps(text, ensure_ascii=False))


def field_lines(key: str, value: Value, indent: int) -> list[str]:
    head = f"{' ' * indent}{key}:"
    if isinstance(value, str):
        return [f"{head} {quoted(value)}"]
    if isinstance(value, Mapping):
        return [head, *(one for pair in value.items() for one in field_lines(*pair, indent + 2))]
    return [head, *(f"{' ' * indent}  - {quoted(item)}" for item in value)]


class Editor:
    """Collects changes to the lines as first read, which count from 0."""

    def __init__(self, text: str) -> None:
        self.lines = text.removesuffix("\n").split("\n")
        self._rest = list(self.lines)  # each line with its values blanked out
        self._instead: dict[int, list[str]] = {}
        self._after: dict[int, list[str]] = {}
        tokens: Any = yaml.scan(text, Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        for token in tokens:
            if isinstance(token, yaml.ScalarToken):
                self._blank(token.start_mark, token.end_mark)

    def text(self) -> str:
        return "".join(
            f"{line}\n"
            for at, old in enumerate(self.lines)
            for line in self._instead.get(at, [old]) + self._after.get(at, [])
        )

    def set_field(self, entry: Fields, key: str, value: Value | None) -> None:
        """None removes the key. Comments on the lines that go are kept, above the new ones."""
        indent = entry.key_span(next(iter(entry))).column - 1
        new = [] if value is None else field_lines(key, value, indent)
        if key not in entry:
            self._after.setdefault(self._end(entry.span.line - 1, indent - 1), []).extend(new)
            return
        first = entry.key_span(key).line - 1
        last = self._end(first, indent, with_dashes=True)
        lead = self.lines[first][:indent]
        if lead.strip():  # the entry's dash
            new = [lead + new[0][indent:], *new[1:]] if new else [lead.rstrip()]
        self._replace(first, last, new, indent)

    def set_entry(self, entry: Fields, fields: Mapping[str, Value]) -> None:
        first = entry.span.line - 1
        indent = _indent(self.lines[first])
        self._replace(first, self._end(first, indent), _entry_lines(fields, indent), indent)

    def remove_entry(self, entry: Fields) -> None:
        first = entry.span.line - 1
        first -= self.lines[first - 1].strip() == "-"
        indent = _indent(self.lines[first])
        last = self._end(first, indent)
        self._replace(first, last, [], indent)
        # One of the blank lines around it goes too.
        if not any(self.lines[last + 1 : last + 2]):
            self._instead[last + 1 if self.lines[first - 1] else first - 1] = []

    def mark_empty(self, tree: Fields, key: str) -> None:
        at = tree.key_span(key).line - 1
        self._instead[at] = [self.lines[at].replace(":", ": []", 1)]

    def add_entry(self, tree: Fields, key: str, fields: Mapping[str, Value]) -> None:
        entries, first = tree[key], tree.key_span(key).line - 1
        outer = _indent(self.lines[first])
        is_filled = isinstance(entries, Items) and bool(entries)
        if not is_filled:
            self._instead[first] = [re.sub(r"\s*\[\s*\]", "", self.lines[first], count=1)]
        indent = _indent(self.lines[entries.span.line - 1]) if is_filled else outer + 2
        last = self._end(first, outer, with_dashes=True)
        is_spaced = any(not line.strip() for line in self.lines[first:last])
        self._after.setdefault(last, []).extend([""] * is_spaced + _entry_lines(fields, indent))

    def add_member(self, tree: Fields, key: str, name: str, value: Value) -> None:
        members, first = tree[key], tree.key_span(key).line - 1
        outer = _indent(self.lines[first])
        if not members:
            self._instead[first] = [re.sub(r"\s*\{\s*\}", "", self.lines[first], count=1)]
        indent = _indent(self.lines[members.span.line - 1]) if members else outer + 2
        self._after.setdefault(self._end(first, outer), []).extend(field_lines(name, value, indent))

    def is_in_braces(self, entry: Fields) -> bool:
        return self.lines[entry.span.line - 1][entry.span.column - 1] == "{"

    def _blank(self, start: Any, end: Any) -> None:
        for at in range(start.line, min(end.line + 1, len(self.lines))):
            line = self._rest[at]
            left = start.column if at == start.line else 0
            right = end.column if at == end.line else len(line)
            self._rest[at] = line[:left] + line[left:right].replace("#", "_") + line[right:]

    def _end(self, first: int, indent: int, *, with_dashes: bool = False) -> int:
        """The last line of what starts on `first`, not counting the comments below it."""
        last = first
        for at in range(first + 1, len(self.lines)):
            code = self._rest[at].partition("#")[0].rstrip()
            if not code:
                continue
            is_item = with_dashes and _indent(code) == indent and re.match(r" *-(\s|$)", code)
            if _indent(code) <= indent and not is_item and code.strip() not in ("]", "}"):
                break
            last = at
        return last

    def _replace(self, first: int, last: int, new: list[str], indent: int) -> None:
        found = ((at, self._rest[at].find("#")) for at in range(first, last + 1))
        comments = [" " * indent + self.lines[at][start:] for at, start in found if start >= 0]
        self._instead.update({at: [] for at in range(first, last + 1)})
        self._instead[first] = comments + new


def _entry_lines(fields: Mapping[str, Value], indent: int) -> list[str]:
    lines = [line for pair in fields.items() for line in field_lines(*pair, indent + 2)]
    return [f"{' ' * indent}- {lines[0].lstrip()}", *lines[1:]]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
