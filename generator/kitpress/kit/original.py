"""Which values come from the original game, and which of them have been changed since."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitpress.diagnostics import Report, fault
from kitpress.kit.overrides import value_at
from kitpress.source import Fields, Node, Scalar, scalars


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
        steps = (s for s in self.path.split(".") if s not in ("numbers", "components", "rows"))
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
            now = value_at(changed, path)
            found += _split(Stated(str(path), value_at(written, path) if was is None else was, now))
    return tuple(found)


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
