"""Which values come from the original game, and which of them have been changed since."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.diagnostics import Report, fault
from kitpress.kit.overrides import value_at
from kitpress.source import Fields, Items, Node, Scalar, scalars

_EVERY_ROW = ".rows.*."


class Stated(NamedTuple):
    """A value that the original game states."""

    path: str
    was: Node
    now: Node

    @property
    def is_changed(self) -> bool:
        return self.was != self.now

    @property
    def shown(self) -> str:
        """Returns `hand tiles 4 (3)`: its name, its value, and the original game's value."""
        steps = (s for s in self.path.split(".") if s not in ("numbers", "components", "rows", "*"))
        name = " ".join(steps).removesuffix(" expect").replace("_", " ")
        return f"{name} {', '.join(scalars(self.now))} ({', '.join(scalars(self.was))})"


def read_original(
    listed: Sequence[Node], written: Fields, changed: Fields, report: Report
) -> tuple[Stated, ...]:
    """Reads `path: value` lines. With only a path, the original value is the one in `written`."""
    found: list[Stated] = []
    for line in listed:
        with report.gathering():
            path, was = _path_and_value(line)
            if _EVERY_ROW in path:
                found += _in_every_row(path, was, written, changed)
                continue
            now = value_at(changed, path)
            found += _split(Stated(str(path), value_at(written, path) if was is None else was, now))
    return tuple(found)


def _in_every_row(path: Scalar, was: Node | None, written: Fields, changed: Fields) -> list[Stated]:
    """Matches the rows with a list of values, so that rows may be renamed and put in any order."""
    now = _by_row(path, changed)
    values = list(_by_row(path, written).values()) if was is None else was
    if not isinstance(values, list):
        message = "a path with `*` needs a list, with a value for each row"
        raise fault(values.span, "bad-value", message, "write it as [50, 100, 100]")
    left, found = list(values), {}
    same_place = [row for row, value in zip(now, values, strict=False) if now[row] == value]
    for row in (*same_place, *now):
        if row not in found and now[row] in left:
            found[row] = left.pop(left.index(now[row]))
    for row in now:
        if row not in found:
            found[row] = left.pop(0) if left else Scalar("0")
    stated = [Stated(row, found[row], value) for row, value in now.items()]
    return stated + [Stated(str(path), value, Scalar("0")) for value in left]


def _by_row(path: Scalar, tree: Fields) -> dict[str, Node]:
    component, _, field = path.partition(_EVERY_ROW)
    rows = value_at(tree, Scalar(f"{component}.rows", path.span))
    readable = [row for row in rows if isinstance(row, Fields)] if isinstance(rows, Items) else []
    values = {f"{component}.rows.{r.get('id')}.{field}": r[field] for r in readable if field in r}
    if readable and not values:
        raise fault(path.span, "unknown-key", f"no row has `{field}`", "check its spelling")
    return values


def _path_and_value(line: Node) -> tuple[Scalar, Node | None]:
    if isinstance(line, Scalar):
        return line, None
    if isinstance(line, Fields) and len(line) == 1:
        [(path, value)] = line.items()
        return Scalar(path, line.key_span(path)), value
    message = "each line of `original` must be one path, with its value in the original game"
    raise fault(line.span, "bad-value", message, "write it as `- numbers.days: 30`")


def _split(stated: Stated) -> Iterator[Stated]:
    """Splits a group in which something has changed, since the rest is still the original's."""
    path, was, now = stated
    if stated.is_changed and isinstance(was, Fields) and isinstance(now, Fields):
        for key, value in was.items():
            yield from _split(Stated(f"{path}.{key}", value, now.get(key, Scalar("0"))))
    else:
        yield stated
