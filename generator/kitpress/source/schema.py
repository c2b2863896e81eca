"""Checks a tree against a pydantic schema, and says what is wrong in users' words."""

import re
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeAlias, TypeVar, get_args

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError

from kitpress.diagnostics import BadValueError, DidYouMean, Remedy, Report, suggest
from kitpress.source.tree import Fields, Items, Node, Scalar, locate, scalars


class Schema(BaseModel):
    """The base of every schema: no unknown keys, and no changes once read."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)


def checked_text(value: object) -> object:
    if isinstance(value, dict):
        raise BadValueError(
            "must be text", 'put "double quotes" around text with ": " or braces in it'
        )
    if not isinstance(value, str):
        raise BadValueError("must be text", 'put "double quotes" around text that starts with "["')
    if not value.strip():
        raise ValueError("must not be empty")
    return value


_ID = re.compile(r"[^\W_][\w-]{0,63}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def is_id(text: str) -> bool:
    return bool(_ID.fullmatch(text)) and not _WINDOWS_DEVICE.fullmatch(text)


def _id(value: object) -> object:
    """Checks an id. It becomes a file name, so it must be safe on every system."""
    if not isinstance(value, str) or not _ID.fullmatch(value):
        hint = "write it with a to z and no spaces, such as safe-water"
        raise BadValueError("must be made of up to 64 letters, digits, '-' and '_'", hint)
    if _WINDOWS_DEVICE.fullmatch(value):
        raise ValueError("must be another word, as Windows refuses this one as a file name")
    return value


def _fields(value: object) -> object:
    if not isinstance(value, Fields):
        raise ValueError("must be a group of `name: value` lines")
    return value


# These keep their place in the file, where a plain `str` or `dict` would lose it.
Text: TypeAlias = Annotated[Scalar, PlainValidator(checked_text, json_schema_input_type=str)]
Id: TypeAlias = Annotated[Scalar, PlainValidator(_id, json_schema_input_type=str)]
Located: TypeAlias = Annotated[Fields, PlainValidator(_fields, json_schema_input_type=dict)]

_S = TypeVar("_S", bound=BaseModel)
_Path: TypeAlias = tuple[str | int, ...]

_MUST = {
    "int": "must be a whole number",
    "float": "must be a number, with a point for decimals",
    "bool": "must be yes or no",
    "string_type": "must be text",
    "list": "must be a list",
    "tuple": "must be a list",
    "dict": "must be a group of `name: value` lines",
    "model": "must be a group of `name: value` lines",
}


def validate(schema: type[_S], node: Node, report: Report, name: str = "") -> _S | None:
    """Returns the node as the schema, or None. An unknown key is reported, and then left out.

    `name` is what messages call the node, such as `numbers`.
    """
    try:
        return schema.model_validate(node)
    except ValidationError as error:
        problems = error.errors()
    unknown = [problem["loc"] for problem in problems if problem["type"] == "extra_forbidden"]
    hints = {path: suggest(str(path[-1]), _keys_at(schema, path[:-1])) for path in unknown}
    for path, hint in hints.items():
        holder = _follow(node, path[:-1])
        span = holder.key_span(str(path[-1])) if isinstance(holder, Fields) else holder.span
        where = _dotted(name, path[:-1])
        message = f"unknown key '{path[-1]}'" + (f" in {where}" if where else "")
        report.error(span, "unknown-key", message, hint)
    misspelt = {(path[:-1], hint) for path, hint in hints.items()}
    for problem in problems:
        path = problem["loc"]
        if problem["type"] == "missing":
            if (path[:-1], DidYouMean(str(path[-1]))) not in misspelt:
                message = f"{_dotted(name, path)} is missing"
                report.error(locate(node, *path), "missing-key", message, f"add `{path[-1]}:`")
        elif path not in hints:
            wrong = _explain(problem, _dotted(name, path) or "this file")
            report.error(locate(node, *path), "bad-value", wrong.cause, *wrong.remedies)
    if len(unknown) < len(problems):
        return None
    try:
        return schema.model_validate(_without(node, unknown))
    except ValidationError:
        return None


def refuse_unclear_numbers(node: Node, report: Report) -> None:
    """Reports numbers such as `1.000`, which is one in some countries and a thousand in others."""
    for value in scalars(node):
        if re.fullmatch(r"[1-9]\d{0,2}\.000|\d+,\d+", value):
            message = f"the number '{value}' could be read in two ways"
            hint = "write thousands as 1000, and decimals as 1.5"
            report.error(value.span, "bad-value", message, hint)


def _explain(problem: Mapping[str, Any], name: str) -> BadValueError:
    kind, typed = problem["type"], problem["input"]
    remedies: tuple[Remedy, ...] = ()
    if kind == "value_error":
        error = BadValueError.of(problem["ctx"]["error"])
        must, remedies = error.cause, error.remedies
    else:
        in_our_words = (text for start, text in _MUST.items() if kind.startswith(start))
        must = next(in_our_words, "") or re.sub(
            r"^(Input|String|List|Tuple|Dictionary) should", "must", problem["msg"]
        )
    if kind == "literal_error":
        remedies = (suggest(str(typed), re.findall(r"'([^']*)'", problem["ctx"]["expected"])),)
    found = f", but is '{typed}'" if isinstance(typed, str) and typed else ""
    return BadValueError(f"{name} {must}{found}", *(remedies or ["change the value on this line"]))


def _dotted(name: str, path: _Path) -> str:
    steps = [str(step + 1) if isinstance(step, int) else step for step in path if step != "[key]"]
    return ".".join([name, *steps] if name else steps)


def _follow(node: Node, path: _Path) -> Node:
    for step in path:
        if isinstance(node, Fields) and str(step) in node:
            node = node[str(step)]
        elif isinstance(node, Items) and isinstance(step, int):
            node = node[step]
    return node


def _without(node: Node, paths: list[_Path]) -> Node:
    if not paths or isinstance(node, Scalar):
        return node

    def below(step: str | int) -> list[_Path]:
        return [path[1:] for path in paths if path[0] == step]

    if isinstance(node, Items):
        return Items(node.span, (_without(item, below(at)) for at, item in enumerate(node)))
    kept = (key for key in node if (key,) not in paths)
    return Fields(node.span, ((key, _without(node[key], below(key))) for key in kept))


def _keys_at(schema: type[BaseModel], path: _Path) -> list[str]:
    fields = {field.alias or name: field for name, field in schema.model_fields.items()}
    for at, step in enumerate(path):
        if step in fields and (inner := next(_schemas_in(fields[step].annotation), None)):
            return _keys_at(inner, path[at + 1 :])
    return list(fields)


def _schemas_in(annotation: object) -> Iterator[type[BaseModel]]:
    if inner := get_args(annotation):
        for argument in inner:
            yield from _schemas_in(argument)
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
