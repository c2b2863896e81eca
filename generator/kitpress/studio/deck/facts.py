"""A deck's local facts, as a form and as a YAML file."""

from collections.abc import Iterable

from kitpress.quiz.deck.beside import LOCAL
from kitpress.source import File, Schema, scalars
from kitpress.source.editor import Value, with_fields
from kitpress.source.yaml_tree import read_fields
from kitpress.studio.workspace import ConflictError


class Facts(Schema):
    place: str = ""
    emergency_number: str = ""
    warning_agency: str = ""
    assembly_points: str = ""  # one to a line
    logo: str = ""  # and so are these
    disclaimer: str = ""
    test_groups: str | None = None  # none keeps the kit's own groups, and "" asks for no group
    reviewed_by: str = ""
    review_code: str = ""


def facts_of(file: File) -> Facts:
    tree = read_fields(file)
    known = (key for key in Facts.model_fields if key in tree)
    return Facts(**{key: "\n".join(scalars(tree[key])).strip() for key in known})


def with_facts(file: File, typed: Facts, base: Facts, sent: Iterable[Facts] = ()) -> File:
    """Returns the file with these facts. Raises ConflictError unless it has `base` or `sent`."""
    old, new = facts_of(file), _as_saved(typed)
    if old not in (base, new, *map(_as_saved, sent)):
        raise ConflictError(LOCAL, old.model_dump())
    changed = {key: _value(key, text) for key, text in new if text != getattr(old, key)}
    return with_fields(file, changed)


def _as_saved(typed: Facts) -> Facts:
    return Facts(**{key: "\n".join(_lines(text)) for key, text in typed if text is not None})


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.split("\n") if line.strip()]


def _value(key: str, text: str | None) -> Value | None:
    if text is None or key == "test_groups":
        return None if text is None else _lines(text)
    is_list = key == "assembly_points" or (key == "logo" and "\n" in text)
    return (_lines(text) if is_list else text) or None
