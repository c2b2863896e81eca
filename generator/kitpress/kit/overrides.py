"""Changes single values of a kit, for a variant or for one run."""

from kitpress.diagnostics import Option, Report, Span, fault, suggest
from kitpress.source import Fields, Items, Node, Scalar, merged, read_yaml


def parse_setting(setting: str, report: Report) -> tuple[Scalar, Node]:
    """Returns the path and the value of a setting such as `numbers.days=25`."""
    span = Span(Option("settings", setting))
    path, _, value = setting.partition("=")
    if not value.strip():
        raise fault(span, "bad-value", "this gives no value", "write it as numbers.days=25")
    return Scalar(path.strip(), span), read_yaml(value, span.file, report, first_line=0)


def overridden(tree: Fields, path: Scalar, value: Node) -> Fields:
    """Returns a copy of the tree with a new value at a dotted path, which must exist."""
    changed = _replace(tree, path, path.split("."), value)
    assert isinstance(changed, Fields)
    return changed


def value_at(tree: Fields, path: Scalar) -> Node:
    node: Node = tree
    for step in path.split("."):
        at = _position(node, step, path)
        node = node[step] if isinstance(node, Fields) else node[at]  # type: ignore[assignment]
    return node


def _position(node: Node, step: str, path: Scalar) -> int:
    names = _names(node)
    if step not in names:
        message = f"{path} is not in this kit: it has no '{step}' there"
        raise fault(path.span, "unknown-key", message, suggest(step, names))
    return names.index(step)


def _replace(node: Node, path: Scalar, steps: list[str], value: Node) -> Node:
    if not steps:
        both = isinstance(node, Fields) and isinstance(value, Fields)
        return merged(node, value) if both else value  # type: ignore[arg-type]
    step, *rest = steps
    if isinstance(node, Fields) and step == "copies" and "id" in node and not rest:
        return Fields(node.span, [*node.items(), (step, value)])  # a row need not have `copies`
    at = _position(node, step, path)
    if isinstance(node, Fields):
        return Fields(node.span, [*node.items(), (step, _replace(node[step], path, rest, value))])
    assert isinstance(node, Items)
    items = Items(node.span, node)
    items[at] = _replace(items[at], path, rest, value)
    return items


def _names(node: Node) -> list[str]:
    """Returns what a path calls each child: its key, its id, or its position from 1."""
    if isinstance(node, Items):
        return [
            str(item.get("id", at) if isinstance(item, Fields) else at)
            for at, item in enumerate(node, 1)
        ]
    return list(node) if isinstance(node, Fields) else []
