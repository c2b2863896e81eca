"""Text, lists and mappings that remember where they were written."""

from collections.abc import Iterable, Iterator
from typing import Self, TypeAlias

from kitpress.diagnostics import Span


class Scalar(str):
    """A value exactly as typed. Only a schema turns it into a number or a yes or no."""

    __slots__ = ("span",)
    span: Span

    def __new__(cls, text: str, span: Span = Span("")) -> Self:  # noqa: B008
        scalar = str.__new__(cls, text)
        scalar.span = span
        return scalar


class Items(list["Node"]):
    __slots__ = ("span",)

    def __init__(self, span: Span, items: Iterable["Node"] = ()) -> None:
        super().__init__(items)
        self.span = span


class Fields(dict[str, "Node"]):
    __slots__ = ("span",)

    def __init__(self, span: Span, pairs: Iterable[tuple[str, "Node"]] = ()) -> None:
        super().__init__(pairs)
        self.span = span

    def key_span(self, name: str) -> Span:
        key = next((key for key in self if key == name), None)
        return key.span if isinstance(key, Scalar) else self.span


Node: TypeAlias = Scalar | Items | Fields


def locate(node: Node, *path: str | int) -> Span:
    """Returns where the value at the path is written, or else where its nearest parent is."""
    span = node.span
    for step in path:
        if isinstance(node, Fields) and str(step) in node:
            parent, node = node, node[str(step)]
            span = parent.key_span(str(step))
            if isinstance(node, Scalar) or node.span.file != span.file:  # as in `rows: cards.yaml`
                span = node.span
        elif isinstance(node, Items) and isinstance(step, int) and step < len(node):
            node = node[step]
            span = node.span
    return span


def merged(base: Fields, changes: Fields) -> Fields:
    """Returns the base with the changes applied. Nested mappings are merged too."""
    result = Fields(changes.span, base.items())
    for key, new in changes.items():
        old = result.get(key)
        both = isinstance(old, Fields) and isinstance(new, Fields)
        result[key] = merged(old, new) if both else new  # type: ignore[arg-type]
    return result


def copied(tree: Node) -> Node:
    """Returns the tree with new lists and mappings. One that is used twice is copied once."""
    copies: dict[int, Node] = {}

    def copy(node: Node) -> Node:
        if isinstance(node, Scalar):
            return node
        if id(node) not in copies:
            copies[id(node)] = (
                Items(node.span, map(copy, node))
                if isinstance(node, Items)
                else Fields(node.span, zip(node, map(copy, node.values()), strict=True))
            )
        return copies[id(node)]

    return copy(tree)


def scalars(node: Node) -> Iterator[Scalar]:
    """Yields every value in the tree."""
    if isinstance(node, Scalar):
        yield node
    else:
        for child in node.values() if isinstance(node, Fields) else node:
            yield from scalars(child)
