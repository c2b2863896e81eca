"""The section that separates the original game's numbers from those that the kit adds."""

from collections.abc import Iterator, Mapping, Sequence

from kitpress.documents.charts import explanation, table
from kitpress.documents.tree import Block, Cell, Heading
from kitpress.playtest.report.results import PlaytestResults
from kitpress.source import Fields, Items, Node, Scalar


def origin_section(results: PlaytestResults) -> Iterator[Block]:
    if not results.kit.original:
        return
    original = results.kit.still_original
    numbers = dict(_split("numbers", results.kit.numbers, original))
    yield Heading(2, "Whose numbers are these?")
    yield explanation(
        "Only the numbers in the first table come from the original game. All the others are ours: "
        "those in the second table, and every price, effect and count that is not in the first. "
        "So these results describe this edition, not the original game."
    )
    theirs = [_stated(path, numbers, results) for path in original]
    ours = [
        _row(_path_text(path), _value_text(node))
        for path, node in numbers.items()
        if path not in original
    ]
    if changed := results.kit.changed_originals:
        yield explanation(f"These were changed. The original values are in brackets: {changed}.")
    if theirs:
        yield table(("Stated by the original game", "Value"), theirs, text_columns=2)
    if ours:
        yield table(("Ours", "Value"), ours, text_columns=2)


def _split(path: str, node: Node, original: Sequence[str]) -> Iterator[tuple[str, Node]]:
    """Yields the largest groups in which all numbers are original, or none is."""
    mixed = path == "numbers" or any(stated.startswith(f"{path}.") for stated in original)
    if isinstance(node, Scalar) or not mixed or path in original:
        yield path, node
        return
    for key, child in node.items() if isinstance(node, Fields) else enumerate(node, 1):
        yield from _split(f"{path}.{key}", child, original)


def _stated(path: str, numbers: Mapping[str, Node], results: PlaytestResults) -> list[Cell]:
    if path in numbers:
        return _row(_path_text(path), _value_text(numbers[path]))
    components = results.kit.components
    match path.split("."):
        case ["components", id, "expect"]:
            return _row(results.component_title(id), f"{components[id].pieces} in all")
        case ["components", id, "rows", row_id, key]:
            for row in components[id].rows:
                if row.id == row_id:
                    value = str(row.copies) if key == "copies" else _value_text(row.fields[key])
                    return _row(f"{results.full_name(f'{id}.{row_id}')}: {_path_text(key)}", value)
    return _row(_path_text(path), "as printed")


def _path_text(path: str) -> str:
    steps = path.removeprefix("numbers.").removeprefix("components.")
    return steps.replace("_", " ").replace(".", ": ")


def _row(name: str, value: str) -> list[Cell]:
    return [name[:1].upper() + name[1:], value]


def _value_text(node: Node, nested: bool = False) -> str:
    if isinstance(node, Fields):
        text = ", ".join(
            f"{key.replace('_', ' ')} {_value_text(n, True)}" for key, n in node.items()
        )
    elif isinstance(node, Items):
        text = ", ".join(_value_text(item, True) for item in node)
    else:
        return str(node)
    return f"({text})" if nested else text
