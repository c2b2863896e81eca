"""Which of a kit's numbers the original game states, and which are ours."""

from collections.abc import Iterator, Sequence

from kitpress.layout.report.parts import Entry, Listing, Part, Title, Words
from kitpress.layout.report.playtest import Playtest
from kitpress.source import Fields, Items, Node


def origin_section(playtest: Playtest) -> Iterator[Part]:
    kit = playtest.kit
    original = kit.original
    if not original:
        return
    numbers = dict(_split("numbers", kit.numbers, original))
    yield Title("Whose numbers are these?")
    yield Words(
        "The original game states only the numbers in the first table. All the others are ours: "
        "those in the second table, and every price, effect and count that is not in the first. "
        "So these results describe this edition, not the original game."
    )
    theirs = [_row(path, numbers.get(path)) for path in original]
    ours = [_row(path, node) for path, node in numbers.items() if path not in original]
    yield Listing(("Stated by the original game", "Value"), theirs, text_columns=2)
    if ours:
        yield Listing(("Ours", "Value"), ours, text_columns=2)


def _split(path: str, node: Node, original: Sequence[str]) -> Iterator[tuple[str, Node]]:
    """The largest groups that are wholly the original's or wholly ours."""
    mixed = path == "numbers" or any(stated.startswith(f"{path}.") for stated in original)
    if isinstance(node, Fields) and mixed:
        for key, child in node.items():
            yield from _split(f"{path}.{key}", child, original)
    else:
        yield path, node


def _row(path: str, node: Node | None) -> list[Entry]:
    name = path.removeprefix("numbers.").replace("_", " ").replace(".", ": ")
    return [
        Entry(name[:1].upper() + name[1:]),
        Entry("as printed" if node is None else _said(node)),
    ]


def _said(node: Node, nested: bool = False) -> str:
    if isinstance(node, Fields):
        text = ", ".join(f"{key.replace('_', ' ')} {_said(n, True)}" for key, n in node.items())
    elif isinstance(node, Items):
        text = ", ".join(_said(item, True) for item in node)
    else:
        return str(node)
    return f"({text})" if nested else text
