"""Which of a kit's numbers the original game states, and which are ours."""

from collections.abc import Iterator, Mapping, Sequence

from kitpress.playtest.report.parts import Entry, Listing, Part, Title, Words
from kitpress.playtest.report.playtest import Playtest
from kitpress.source import Fields, Items, Node, Scalar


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
    theirs = [_stated(path, numbers, playtest) for path in original]
    ours = [
        _row(_spoken(path), _said(node)) for path, node in numbers.items() if path not in original
    ]
    yield Listing(("Stated by the original game", "Value"), theirs, text_columns=2)
    if ours:
        yield Listing(("Ours", "Value"), ours, text_columns=2)


def _split(path: str, node: Node, original: Sequence[str]) -> Iterator[tuple[str, Node]]:
    """The largest groups that are wholly the original's or wholly ours."""
    mixed = path == "numbers" or any(stated.startswith(f"{path}.") for stated in original)
    if isinstance(node, Scalar) or not mixed or path in original:
        yield path, node
        return
    for key, child in node.items() if isinstance(node, Fields) else enumerate(node, 1):
        yield from _split(f"{path}.{key}", child, original)


def _stated(path: str, numbers: Mapping[str, Node], playtest: Playtest) -> list[Entry]:
    if path in numbers:
        return _row(_spoken(path), _said(numbers[path]))
    components = playtest.kit.components
    match path.split("."):
        case ["components", id, "expect"]:
            return _row(playtest.component_title(id), f"{components[id].pieces} in all")
        case ["components", id, "rows", row_id, key]:
            for row in components[id].rows:
                if row.id == row_id:
                    value = str(row.copies) if key == "copies" else _said(row.fields[key])
                    return _row(f"{playtest.full_name(f'{id}.{row_id}')}: {_spoken(key)}", value)
    return _row(_spoken(path), "as printed")


def _spoken(path: str) -> str:
    steps = path.removeprefix("numbers.").removeprefix("components.")
    return steps.replace("_", " ").replace(".", ": ")


def _row(name: str, value: str) -> list[Entry]:
    return [Entry(name[:1].upper() + name[1:]), Entry(value)]


def _said(node: Node, nested: bool = False) -> str:
    if isinstance(node, Fields):
        text = ", ".join(f"{key.replace('_', ' ')} {_said(n, True)}" for key, n in node.items())
    elif isinstance(node, Items):
        text = ", ".join(_said(item, True) for item in node)
    else:
        return str(node)
    return f"({text})" if nested else text
