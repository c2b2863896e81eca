"""The one way to edit YAML. It changes only the lines that it must.

Comments, order, layout, line ends and the encoding stay as the file's author left them.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import yaml

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.source.atomic import write_together
from kitpress.source.folder import File
from kitpress.source.locking import lock
from kitpress.source.tree import Fields, Items, Node, Scalar
from kitpress.source.yaml_tree import LOADER, read_fields

Value: TypeAlias = str | Sequence[str | Mapping[str, str]] | Mapping[str, str]

_PLAIN = re.compile(r"[^\W_](?:[^:#]|:(?=\S)|(?<=\S)#)*")
# Other programs would read these as numbers, dates or truth values.
_NOT_TEXT = re.compile(r"[\d\s.:_eExo+-]*|y|n|yes|no|on|off|true|false|null", re.IGNORECASE)
_WHOLE_NUMBER = re.compile("0|[1-9][0-9]*")
_UNSAFE = re.compile("[\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff]")
_OTHER_LINE_ENDS = re.compile("[\x85\u2028\u2029]")  # YAML counts these, and text editors do not


class NewKey(NamedTuple):
    """A key that a group of fields does not have yet."""

    fields: Fields
    name: str

    @property
    def span(self) -> Span:
        return self.fields.span


def replace_values(changes: Iterable[tuple[Scalar | NewKey, str]]) -> None:
    """Writes each new number, yes or no where the old one is. All files change, or none."""
    wanted = list(changes)
    with lock(*(Path(old.span.file) for old, _ in wanted)):
        editors: dict[str, YamlEditor] = {}
        for old, new in wanted:
            if old.span.cell:
                message = "this value is in a spreadsheet, so nothing was changed"
                raise fault(old.span, "cannot-write", message, f"type {new} in this cell yourself")
            if (name := old.span.file) not in editors:
                editors[name] = YamlEditor(File(name, Path(name).read_bytes()))
            editors[name].set_number(old, new)
        write_together({Path(name): editor.edited().data for name, editor in editors.items()})


def with_fields(file: File, values: Mapping[str, Value | None]) -> File:
    """Returns the file with these top-level keys set. None removes a key."""
    editor, tree = YamlEditor(file), read_fields(file)
    for key, value in values.items():
        editor.set_field(tree, key, value)
    meant = {key: value for key, value in {**tree, **values}.items() if value is not None}
    with Report().gathering():
        if read_fields(edited := editor.edited()) == meant:
            return edited
    raise _cannot_edit(file)


def with_value(file: File, path: Sequence[str], value: Any) -> File:
    """Returns the file with a key set, at any depth. None removes the key.

    The value is made of texts, lists and mappings. A list of mappings gets a line for each.
    """
    group: Any = (meant := read_fields(file))
    for step in path[:-1]:
        group = group[step]
    if group.get(path[-1]) == value:
        return file
    written: Value | None = value
    if value and isinstance(value, list) and isinstance(value[0], Mapping):
        written = list(map(_on_one_line, value))
    elif isinstance(value, list | Mapping) or _WHOLE_NUMBER.fullmatch(value or ""):
        written = _on_one_line(value)
    (editor := YamlEditor(file)).set_field(group, path[-1], written)
    if value is None:
        del group[path[-1]]
    else:
        group[path[-1]] = value
    with Report().gathering():
        if read_fields(edited := editor.edited()) == meant:
            return edited
    raise _cannot_edit(file)


class YamlEditor:
    """Collects changes to one file. Its methods take nodes of the tree that was read from it."""

    def __init__(self, file: File) -> None:
        self._file = file
        parts = re.split(r"(\r\n?|\n)", file.text(keep_line_ends=True))
        self._lines, self._line_ends = parts[::2], [*parts[1::2], ""]
        if not self._lines[-1]:
            del self._lines[-1]
        # Changes are kept by the lines as first read, which count from 0.
        self._instead: dict[int, list[str]] = {}
        self._after: defaultdict[int, list[str]] = defaultdict(list)
        self._within: defaultdict[int, list[tuple[int, int, str]]] = defaultdict(list)
        self._masked = list(self._lines)  # here, every # starts a comment
        self._tokens: dict[tuple[int, int], Any] = {}  # one-line values, by line and column
        self._scan()

    def edited(self) -> File:
        """Returns the file with all the changes."""
        usual_end = self._line_ends[0] or "\n"
        text = [line + usual_end for line in self._after.get(-1, ())]
        for at, old in enumerate(self._lines):
            for start, stop, new in sorted(self._within.get(at, ()), reverse=True):
                old = old[:start] + new + old[stop:]
            end = self._line_ends[at]
            if lines := self._instead.get(at, [old]) + self._after.get(at, []):
                text += "\n".join(lines).replace("\n", end or usual_end), end
        return self._file.with_text("".join(text))

    def set_number(self, old: Scalar | NewKey, new: str) -> None:
        """Writes a number, or yes or no. It gets quotes only if the old value had them."""
        if isinstance(old, NewKey):
            if not (place := self.place_for_key(old.fields)):
                raise _changed_meanwhile(old.span)
            (_, line, column, _), separator = place
            addition = f"{old.name}: {new}{separator}"
            self._within[line - 1].append((column - 1, column - 1, addition))
        elif token := self._token_of(old):
            quote = token.style or ""
            self._replace_token(token, f"{quote}{new}{quote}")
        else:
            raise _changed_meanwhile(old.span)

    def place_for_key(self, fields: Fields) -> tuple[Span, str] | None:
        """Returns where a new second key can go, and the text that must follow its value."""
        keys = [key for key in fields if isinstance(key, Scalar) and key.span >= fields.span]
        if not keys or not all(map(self._token_of, keys[:2])):
            return None
        span = keys[:2][-1].span
        if self.is_in_braces(fields):
            return span, ", "
        return (span, "\n" + " " * (span.column - 1)) if keys[0].span == fields.span else None

    def set_field(self, fields: Fields, key: str, value: Value | None) -> None:
        """Sets a key. None removes it. Comments on removed lines move above the new lines."""
        indent = fields.key_span(next(iter(fields))).column - 1 if fields else 0
        new = [] if value is None else _field_lines(key, value, indent)
        if key not in fields:
            last = self._end(fields.span.line - 1, indent - 1) if fields else len(self._lines) - 1
            self._after[last] += new
            return
        first, token = fields.key_span(key).line - 1, self._token_of(fields[key])
        if isinstance(value, str) and token and token.start_mark.line == first:
            self._replace_token(token, _quoted(value))
            return
        lead = self._lines[first][:indent]
        if lead.strip():  # the dash of a list's entry
            new = [lead + new[0][indent:], *new[1:]] if new else [lead.rstrip()]
        self._replace(first, self._end(first, indent, with_dashes=True), new, indent)

    def add_field(self, tree: Fields, key: str, name: str, value: Value) -> None:
        """Adds a field to the end of the group under `key`."""
        first, indent = self._open(tree, key)
        last = self._end(first, _indent(self._lines[first]))
        self._after[last] += _field_lines(name, value, indent)

    def add_entry(self, tree: Fields, key: str, *entries: Mapping[str, Value]) -> None:
        """Adds entries to the end of the list under `key`."""
        first, indent = self._open(tree, key)
        last = self._end(first, _indent(self._lines[first]), with_dashes=True)
        # Each gets a blank line above it if the last entry has one.
        old = tree[key]
        start = old[-2].span.line if isinstance(old, Items) and old[1:] else first
        has_blank_lines = any(not line.strip() for line in self._lines[start:last])
        for values in entries:
            self._after[last] += [""] * has_blank_lines + _entry_lines(values, indent)

    def set_entry(self, entry: Fields, values: Mapping[str, Value]) -> None:
        """Writes a list's entry again, with a line for each field."""
        first = entry.span.line - 1
        indent = _indent(self._lines[first])
        self._replace(first, self._end(first, indent), _entry_lines(values, indent), indent)

    def remove_entry(self, entry: Fields) -> None:
        """Removes a list's entry, and one of the blank lines around it."""
        first = entry.span.line - 1
        first -= self._lines[first - 1].strip() == "-"
        indent = _indent(self._lines[first])
        last = self._end(first, indent)
        self._replace(first, last, [], indent)
        if not any(self._lines[last + 1 : last + 2]):
            self._instead[last + 1 if self._lines[first - 1] else first - 1] = []

    def mark_empty(self, tree: Fields, key: str) -> None:
        """Writes `[]` after the key of a list that has lost all its entries."""
        at = tree.key_span(key).line - 1
        self._instead[at] = [self._lines[at].replace(":", ": []", 1)]

    def is_in_braces(self, fields: Fields) -> bool:
        return self._lines[fields.span.line - 1].startswith("{", fields.span.column - 1)

    def comment_at(self, span: Span) -> str:
        """Returns the comment at the end of the line, or else the comment just above it."""
        at = top = span.line - 1
        if comment := self._comment(at).strip("# \t"):
            return comment
        while top and self._masked[top - 1].lstrip().startswith("#"):
            top -= 1
        above = self._lines[top:at] if top else []  # a comment at the top is about the whole file
        return " ".join(line.strip("# \t") for line in above).strip()

    def _scan(self) -> None:
        text = _OTHER_LINE_ENDS.sub("_", "\n".join(self._lines))
        tokens: Any = yaml.scan(text, Loader=LOADER)
        label = None  # a value's place is that of its &label, if it has one
        try:
            for token in tokens:
                start, end = token.start_mark, token.end_mark
                if isinstance(token, yaml.ScalarToken):
                    self._mask(start, end)
                    if start.line == end.line and token.style not in ("|", ">"):
                        self._tokens[(label or start).line, (label or start).column] = token
                label = start if isinstance(token, yaml.AnchorToken) else None
        except yaml.YAMLError:
            raise _changed_meanwhile(Span(self._file.name)) from None

    def _mask(self, start: Any, end: Any) -> None:
        for at in range(start.line, min(end.line + 1, len(self._lines))):
            if "#" in (line := self._masked[at]):
                left = start.column if at == start.line else 0
                right = end.column if at == end.line else len(line)
                self._masked[at] = line[:left] + line[left:right].replace("#", "_") + line[right:]

    def _token_of(self, node: Node) -> Any:
        token = self._tokens.get((node.span.line - 1, node.span.column - 1))
        return token if token and token.value == node else None

    def _replace_token(self, token: Any, text: str) -> None:
        start, end = token.start_mark, token.end_mark
        self._within[start.line].append((start.column, end.column, text))

    def _comment(self, at: int) -> str:
        start = self._masked[at].find("#")
        return self._lines[at][start:] if start >= 0 else ""

    def _open(self, tree: Fields, key: str) -> tuple[int, int]:
        """Returns the key's line and the indent below it. Removes an empty `[]` or `{}` there."""
        first, inside = tree.key_span(key).line - 1, tree[key]
        if inside and isinstance(inside, Items | Fields):
            return first, _indent(self._lines[inside.span.line - 1])
        self._instead[first] = [re.sub(r"\s*(\[\s*\]|\{\s*\})", "", self._lines[first], count=1)]
        return first, _indent(self._lines[first]) + 2

    def _end(self, first: int, indent: int, *, with_dashes: bool = False) -> int:
        """Returns the last line of what starts on `first`, without the comments below it."""
        last = first
        for at in range(first + 1, len(self._lines)):
            code = self._masked[at].partition("#")[0].rstrip()
            if not code:
                continue
            is_item = with_dashes and _indent(code) == indent and re.match(r" *-(\s|$)", code)
            if _indent(code) <= indent and not is_item and code.strip() not in ("]", "}"):
                break
            last = at
        return last

    def _replace(self, first: int, last: int, new: list[str], indent: int) -> None:
        removed = range(first, last + 1)
        comments = [" " * indent + text for text in map(self._comment, removed) if text]
        self._instead.update({at: [] for at in removed})
        self._instead[first] = comments + new


def _changed_meanwhile(span: Span) -> InputError:
    message = "this file has changed since it was read, so nothing was written"
    return fault(span, "changed-meanwhile", message, "try again")


def _cannot_edit(file: File) -> InputError:
    message = "this file is written in a way that cannot be edited safely, so nothing was changed"
    return fault(Span(file.name), "cannot-merge", message, "give each key a line of its own")


class _Yaml(str):
    """Text that is YAML already, and needs no quotes."""

    __slots__ = ()


def _on_one_line(value: Any) -> _Yaml:
    if isinstance(value, Mapping):
        pairs = (f"{_on_one_line(key)}: {_on_one_line(own)}" for key, own in value.items())
        return _Yaml(f"{{{', '.join(pairs)}}}")
    if isinstance(value, list):
        return _Yaml(f"[{', '.join(map(_on_one_line, value))}]")
    if _WHOLE_NUMBER.fullmatch(value):
        return _Yaml(value)
    is_plain = not re.search(r"[][{},?:]", value) and _quoted(value) == value
    return _Yaml(value if is_plain else _in_quotes(value))


def _quoted(text: str) -> str:
    if isinstance(text, _Yaml):
        return text
    is_plain = _PLAIN.fullmatch(text) and text.isprintable() and text == text.strip()
    if is_plain and not _NOT_TEXT.fullmatch(text):
        return text
    return _in_quotes(text)


def _in_quotes(text: str) -> str:
    in_quotes = json.dumps(text, ensure_ascii=False)
    return _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", in_quotes)


def _field_lines(key: str, value: Value, indent: int) -> list[str]:
    head = f"{' ' * indent}{key}:"
    if isinstance(value, str):
        return [f"{head} {_quoted(value)}"]
    if isinstance(value, Mapping):
        return [head, *(line for pair in value.items() for line in _field_lines(*pair, indent + 2))]
    if not value:
        return [f"{head} []"]
    return [head, *(line for item in value for line in _item_lines(item, indent + 2))]


def _item_lines(item: str | Mapping[str, str], indent: int) -> list[str]:
    if isinstance(item, str):
        return [f"{' ' * indent}- {_quoted(item)}"]
    return _entry_lines(item, indent)


def _entry_lines(values: Mapping[str, Value], indent: int) -> list[str]:
    lines = [line for pair in values.items() for line in _field_lines(*pair, indent + 2)]
    return [f"{' ' * indent}- {lines[0].lstrip()}", *lines[1:]]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
