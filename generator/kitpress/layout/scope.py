"""The names that templates and placeholders can use, and how their values are read."""

import re
from collections.abc import Mapping
from typing import Any, TypeAlias

from kitpress.diagnostics import Remedy, suggest
from kitpress.kit import Component, Kit

Scope: TypeAlias = Mapping[str, Any]

# Under this name, which no template can write, a scope may hold a set of the dotted names that
# have been read from it. They tell a later build whether a result is still right.
NAMES_READ = ""

_NUMBER = re.compile(r"-?\d{1,15}(\.\d{1,15})?")
_FALSE = frozenset({"", "no", "false", "0"})


class UnknownNameError(Exception):
    def __init__(self, holder: object, name: str) -> None:
        self.holder = holder
        self.name = name

    @property
    def hint(self) -> Remedy:
        return suggest(
            self.name, filter(None, self.holder if isinstance(self.holder, Mapping) else ())
        )


class DamagedError(Exception):
    """Something could not be read. That mistake is already reported, so this one is not."""


class Loop(dict[str, int]):
    """An item's place in a repeat."""

    def __init__(self, at: int, count: int) -> None:
        super().__init__(index=at + 1, index0=at, last=at + 1 == count)


class _Components(dict[str, Any]):
    damaged: frozenset[str]
    field_names: dict[str, set[str]]  # those that any row of each component has

    def __missing__(self, id: str) -> None:
        raise DamagedError if id in self.damaged else KeyError(id)


def kit_scope(kit: Kit) -> dict[str, Any]:
    sound = (component for component in kit.components.values() if component.id not in kit.damaged)
    components = _Components((component.id, _component_values(component)) for component in sound)
    components.damaged = kit.damaged
    components.field_names = {
        id: {"copies"}.union(*entry["rows"]) for id, entry in components.items()
    }
    return {
        "kit": _about(kit),
        "cover": kit.cover,
        "aims": kit.aims,
        "local": kit.local,
        "deck": kit.deck_values,
        "numbers": kit.numbers,
        "words": kit.words,
        "components": components,
    }


def _about(kit: Kit) -> dict[str, object]:
    time, edition = kit.playing_time, kit.own_edition
    disclaimers = list(filter(None, (kit.disclaimer, kit.local.get("disclaimer"))))
    return {
        "id": kit.id,
        "title": kit.title,
        "tagline": kit.tagline,
        "rules": kit.rules or "",
        "age": kit.age or "",
        "minutes": {"low": time.low, "high": time.high} if time else "",
        "edition": edition.title if edition else "",
        "has_original": kit.has_original,
        "logos": list(kit.logos),
        "disclaimers": disclaimers,
        "has_logos": bool(kit.logos or disclaimers),
        "changed": kit.changed_originals,
    }


def _component_values(component: Component) -> dict[str, object]:
    rows = [{"copies": row.copies, **row.fields} for row in component.rows]
    by_id = {row.id: values for row, values in zip(component.rows, rows, strict=True)}
    return {
        "title": component.title,
        "pieces": component.pieces,
        "rows": rows,
        "row": by_id,
        "is_quiz": component.is_quiz,
    }


def note_read(path: tuple[str, ...], scope: Scope) -> None:
    if (names := scope.get(NAMES_READ)) is not None:
        names.add(path)


def some_row_has(field: str, scope: Scope) -> bool:
    """Returns False if there are several rows and none has the field: the template is wrong."""
    components, id = scope["components"], str(scope.get("component"))
    if not isinstance(components, _Components) or id not in components:
        return True
    return len(components[id]["rows"]) < 2 or field in components.field_names[id]


def member(holder: object, name: object) -> Any:
    """Returns an entry of a mapping or list. Python's own attributes are never reachable."""
    try:
        if isinstance(holder, (dict, Mapping)):  # the test for a dict is much the quicker
            return holder[name if isinstance(name, str) else as_text(name)]
        if isinstance(holder, list):
            return holder[int(as_text(name))]
    except (LookupError, ValueError):
        pass
    raise UnknownNameError(holder, name if isinstance(name, str) else str(name))


def as_number(value: object) -> float | None:
    if isinstance(value, str):
        return float(value) if value[-1:].isdigit() and _NUMBER.fullmatch(value) else None
    return value if isinstance(value, (int, float)) else None


def as_text(value: object) -> str:
    if isinstance(value, str):
        return value
    if isinstance(value, (int, float)):
        return f"{value:.3f}".rstrip("0").rstrip(".")
    raise ValueError("this is a list or a group, where one value is needed")


def is_true(value: object) -> bool:
    return value.lower() not in _FALSE if isinstance(value, str) else bool(value)
