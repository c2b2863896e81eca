"""The numbers that a kit is played by, in the words of its own keys and comments."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kitpress.diagnostics import Span
from kitpress.engine import Game
from kitpress.kit import Kit, PieceName
from kitpress.source import Fields, File, Items, Node, Scalar

ADJUSTABLE = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,9})?|yes|no")
_QUOTE_OR_COMMENT = re.compile(r""""[^"]*"|(?<!\w)'[^']*'|(?:^|\s)#+\s*(.*)""")


@dataclass(frozen=True)
class Number:
    path: str  # as for --set
    label: str  # within its line
    value: Scalar
    # For a row that leaves `copies` unsaid: the key to write it before, and what then parts them.
    gap: tuple[Scalar, str] | None = None


@dataclass(frozen=True)
class Line:
    id: str
    title: str
    about: str
    numbers: list[Number]


@dataclass(frozen=True)
class Group:
    id: str  # numbers, playtest or components.<id>
    title: str
    about: str
    lines: list[Line]


def spoken(*keys: str) -> str:
    words = re.sub(r"[_-]|: (?=\d)", " ", ": ".join(keys))
    return words[:1].upper() + words[1:]


def leaves(node: Node, *above: str) -> Iterator[tuple[tuple[str, ...], Scalar]]:
    """Each value, with the steps that lead to it."""
    if isinstance(node, Scalar):
        yield above, node
    for step, child in _children(node):
        yield from leaves(child, *above, step)


def number_groups(kit: Kit, game: Game) -> list[Group]:
    """The kit's `numbers`, then what the rules read of each component, then `playtest`."""
    reader = _Reader()
    counted = map(PieceName.read, (*game.supply, *game.stock))
    played = {*game.row_schemas, *(name.component for name in counted)}
    played |= {id for id, one in kit.components.items() if one.pieces > len(one.rows)}
    own = {
        key: Group(key, "", "", list(reader.lines(kit.tree[key], key)) if key in kit.tree else [])
        for key in ("numbers", "playtest")
    }
    pieces = (reader.component(kit, game, id) for id in kit.components if id in played)
    return [group for group in (own["numbers"], *pieces, own["playtest"]) if group.lines]


def _children(node: Node) -> list[tuple[str, Node]]:
    if isinstance(node, Items):
        return [
            (str(item.get("id", at) if isinstance(item, Fields) else at), item)
            for at, item in enumerate(node, 1)
        ]
    return list(node.items()) if isinstance(node, Fields) else []


def _numbers(node: Node, path: str) -> list[Number]:
    return [
        Number(".".join((path, *steps)), spoken(*steps), value)
        for steps, value in leaves(node)
        if ADJUSTABLE.fullmatch(value)
    ]


class _Reader:
    def __init__(self) -> None:
        self._file = cache(lambda name: File(name, Path(name).read_bytes()).text().split("\n"))

    def lines(self, node: Node, path: str, *above: str, about: str = "") -> Iterator[Line]:
        """One for each value, or each innermost group of values."""
        for step, child in _children(node):
            own = self._comment(step.span if isinstance(step, Scalar) else child.span) or about
            if not all(isinstance(inner, Scalar) for _, inner in _children(child)):
                yield from self.lines(child, f"{path}.{step}", *above, step, about=own)
            elif numbers := _numbers(child, f"{path}.{step}"):
                yield Line(f"{path}.{step}", spoken(*above, step), own, numbers)

    def component(self, kit: Kit, game: Game, id: str) -> Group:
        component, path = kit.components[id], f"components.{id}"
        written = dict(_children(dict(_children(kit.tree["components"]))[id]))
        if rewards := dict(_children(written.get("quiz", Items(kit.span)))).get("rewards"):
            lines = list(self.lines(rewards, f"{path}.quiz.rewards", "reward"))
        else:
            schema = game.row_schemas.get(id)
            read = {"copies", *(schema.model_fields if schema else ())}
            lines = [
                self._row(row, f"{path}.rows.{step}", read)
                for step, row in _children(written.get("rows", Items(kit.span)))
                if isinstance(row, Fields)
            ]
        about = self._comment(component.span)
        return Group(path, str(component.title), about, [line for line in lines if line.numbers])

    def _row(self, row: Fields, path: str, read: set[str]) -> Line:
        numbers = _numbers(Fields(row.span, (p for p in row.items() if p[0] in read)), path)
        if "copies" not in row and (gap := self._gap(row)):
            numbers.append(Number(f"{path}.copies", "Copies", Scalar("1", row.span), gap))
        numbers.sort(key=lambda number: number.label != "Copies")
        names = (row.get(key) for key in ("name", "title"))
        printed = next((name for name in names if isinstance(name, str) and "{" not in name), "")
        return Line(path, str(printed) or spoken(str(row["id"])), self._comment(row.span), numbers)

    def _gap(self, row: Fields) -> tuple[Scalar, str] | None:
        keys = [key for key in row if isinstance(key, Scalar) and key.span >= row.span]
        if not (keys and self._from(key := keys[:2][-1]).startswith(key)):
            return None
        if self._from(row).replace("{ ", "{", 1) == "{" + self._from(keys[0]):
            return key, ", "
        return (key, "\n" + " " * (key.span.column - 1)) if keys[0].span == row.span else None

    def _from(self, node: Node) -> str:
        return self._file(node.span.file)[node.span.line - 1][node.span.column - 1 :]

    def _comment(self, span: Span) -> str:
        """The one at the end of the line, or else those just above it."""
        lines = self._file(span.file)[: span.line]
        found = [match[1] for match in _QUOTE_OR_COMMENT.finditer(lines.pop()) if match[1]]
        above: list[str] = []
        while lines and lines[-1].lstrip().startswith("#"):
            above.insert(0, lines.pop().strip("# \t"))
        text = " ".join(found or (above if lines else [])).strip()  # a file's opening is not one
        return text[:1].upper() + text[1:]
