"""Lists the numbers that a kit is played with. Their labels come from its keys and comments."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kitpress.diagnostics import Span
from kitpress.engine import Game
from kitpress.kit import Kit, Message, PieceName
from kitpress.source import Fields, File, Items, Node, Scalar
from kitpress.source.busy_files import when_free
from kitpress.source.editor import NewKey, YamlEditor
from kitpress.studio.naming import namer

ADJUSTABLE = re.compile(r"-?[0-9]{1,9}(\.[0-9]{1,9})?|yes|no")


@dataclass(frozen=True)
class Number:
    path: str  # such as numbers.days
    label: str  # within its line
    value: Scalar
    new_key: NewKey | None = None  # for a row that does not have `copies` yet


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
    """Yields each value, with the steps that lead to it."""
    if isinstance(node, Scalar):
        yield above, node
    for step, child in _children(node):
        yield from leaves(child, *above, step)


def number_groups(kit: Kit, game: Game) -> list[Group]:
    """Returns the kit's `numbers`, then each component's numbers for play, then `playtest`."""
    finder = _NumberFinder(namer(kit))
    counted = map(PieceName.read, (*game.supply, *game.stock))
    played = {*game.row_schemas, *(name.component for name in counted)}
    played |= {id for id, part in kit.components.items() if part.pieces > len(part.rows)}
    groups = {
        key: Group(key, "", "", list(finder.lines(kit.tree[key], key)) if key in kit.tree else [])
        for key in ("numbers", "playtest")
    }
    pieces = (finder.component(kit, game, id) for id in kit.components if id in played)
    return [group for group in (groups["numbers"], *pieces, groups["playtest"]) if group.lines]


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


class _NumberFinder:
    def __init__(self, named: Callable[[Message], str]) -> None:
        self._named = named
        self._editor = cache(lambda name: YamlEditor(File(name, when_free(Path(name).read_bytes))))

    def lines(self, node: Node, path: str, *above: str, about: str = "") -> Iterator[Line]:
        """Yields a line for each value, or for each innermost group of values."""
        for step, child in _children(node):
            comment = self._comment(step.span if isinstance(step, Scalar) else child.span) or about
            if not all(isinstance(inner, Scalar) for _, inner in _children(child)):
                yield from self.lines(child, f"{path}.{step}", *above, step, about=comment)
            elif numbers := _numbers(child, f"{path}.{step}"):
                yield Line(f"{path}.{step}", spoken(*above, step), comment, numbers)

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
        return Group(
            path, self._named(component.title), about, [line for line in lines if line.numbers]
        )

    def _row(self, row: Fields, path: str, read: set[str]) -> Line:
        numbers = _numbers(Fields(row.span, (p for p in row.items() if p[0] in read)), path)
        if "copies" not in row and self._can_add_key(row):
            default, new_key = Scalar("1", row.span), NewKey(row, "copies")
            numbers.append(Number(f"{path}.copies", "Copies", default, new_key))
        numbers.sort(key=lambda number: number.label != "Copies")
        names = (row.get(key) for key in ("name", "title"))
        printed = next((name for name in names if isinstance(name, str) and "{" not in name), "")
        return Line(path, str(printed) or spoken(str(row["id"])), self._comment(row.span), numbers)

    def _can_add_key(self, row: Fields) -> bool:
        return not row.span.cell and bool(self._editor(row.span.file).place_for_key(row))

    def _comment(self, span: Span) -> str:
        text = "" if span.cell else self._editor(span.file).comment_at(span)
        return text[:1].upper() + text[1:]
