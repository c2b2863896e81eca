"""Checks a row against the fields that its template lists, and fills in their defaults."""

from collections.abc import Mapping

from pydantic import Field

from kitpress.diagnostics import Remedy, Report, suggest
from kitpress.layout.scope import as_number
from kitpress.source import Fields, Items, Node, Scalar, Schema, Text

_A_GROUP = "a group of `name: value` lines"


class FieldSchema(Schema):
    required: bool = False
    default: Text | None = None
    choices: list[Text] | None = None
    range: tuple[int | float, int | float] | None = None
    whole: bool = False
    is_list: bool = Field(False, alias="list")
    fields: "dict[str, FieldSchema] | None" = None
    each: "dict[str, FieldSchema] | None" = None


def filled_in(row: Fields, declared: Mapping[str, FieldSchema], report: Report) -> Fields:
    """Returns the row with defaults and without blanks, so `'title' in card` finds even "No"."""
    filled = Fields(row.span, row.items())
    for name, field in declared.items():
        value = row.get(name)
        if value is not None and not (isinstance(value, Scalar) and not value.strip()):
            filled[name] = _checked(name, value, field, report)
        elif field.required:
            message = f"'{row.get('id', 'this')}' has no `{name}`, which its template needs"
            report.error(row.span, "missing-key", message, f"add `{name}` to this row")
        elif field.default:
            filled[name] = field.default
        else:
            filled.pop(name, None)
    return filled


def _checked(name: str, value: Node, field: FieldSchema, report: Report) -> Node:
    if field.fields is not None:
        return _group(name, value, field.fields, report)
    if field.each is not None and isinstance(value, Fields):
        each = ((key, _group(key, group, field.each, report)) for key, group in value.items())
        return Fields(value.span, each)
    if wrong := _what_is_wrong(value, field):
        report.error(value.span, "bad-value", f"`{name}` must be {wrong[0]}", wrong[1])
    return value


def _group(name: str, value: Node, declared: Mapping[str, FieldSchema], report: Report) -> Node:
    if not isinstance(value, Fields):
        hint = f"write {name}: {{{next(iter(declared), 'name')}: ...}}"
        report.error(value.span, "bad-value", f"`{name}` must be {_A_GROUP}", hint)
        return value
    for key in value:
        if key not in declared:
            message = f"`{name}` has the key '{key}', which nothing prints"
            report.error(value.key_span(key), "unknown-key", message, suggest(key, declared))
    return filled_in(value, declared, report)


def _what_is_wrong(value: Node, field: FieldSchema) -> tuple[str, Remedy] | None:
    """Returns what the value must be and a hint, or None if it is right."""
    if field.each is not None:
        return _A_GROUP, f"give each a name, as in 3: {{{next(iter(field.each), 'name')}: ...}}"
    if field.is_list:
        return None if isinstance(value, Items) else ("a list", "write it as [one, two]")
    if not isinstance(value, Scalar):
        return "one value", 'put "double quotes" around text with braces or ": " in it'
    if field.choices and value not in field.choices:
        return f"one of {', '.join(field.choices)}", suggest(value, field.choices)
    if field.range:
        (least, most), number = field.range, as_number(value)
        if number is None or not least <= number <= most or (field.whole and number % 1):
            kind = "a whole number" if field.whole else "a number"
            return f"{kind} from {least:g} to {most:g}", "write digits only, with no unit"
    return None
