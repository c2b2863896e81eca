"""A saved game: a JSON file that every later release must still open."""

import json
import re
from dataclasses import dataclass, field

from pydantic import ConfigDict, Field, ValidationError

from kitpress.diagnostics import InputError, Report, Span, fault
from kitpress.engine.protocol import Action
from kitpress.kit.files import as_fields
from kitpress.source import Fields, File, Node, Schema
from kitpress.source.json_tree import read_json

FORMAT = 2  # format 1 has no `played_with`

_DAMAGED_HINT = "fix this line, or use another copy of the saved game"
NOT_SAVED_HINT = "name a file in which kitpress saved a game"
_DEPTH_OF_ROWS = 4
_BETWEEN_ITEMS = re.compile(r"[\s,]*")


@dataclass(frozen=True)
class SavedGame:
    kit: str  # its id
    variant: str | None
    settings: tuple[str, ...]
    seed: int
    seats: tuple[str, ...]  # for each player, a bot's name or `you`
    actions: tuple[Action, ...] = ()
    source: File = field(default=File("", b""), compare=False, repr=False)
    played_with: Fields | None = field(default=None, repr=False)  # see `snapshot_of`

    def to_bytes(self) -> bytes:
        """Returns JSON with one action on each line, so that an error can point at it."""
        head = {
            "format": FORMAT if self.played_with else 1,
            "kit": self.kit,
            "variant": self.variant,
            "settings": self.settings,
            "seed": self.seed,
            "seats": self.seats,
        }
        lines = "".join(f'  "{key}": {json.dumps(value)},\n' for key, value in head.items())
        actions = ",".join(f"\n    {json.dumps(action)}" for action in self.actions)
        kit = f',\n  "played_with": {_in_lines(self.played_with)}' if self.played_with else ""
        return f'{{\n{lines}  "actions": [{actions}\n  ]{kit}\n}}\n'.encode()

    def span(self, key: str, item: int | None = None) -> Span:
        return _locate(self.source, key, item)


def _in_lines(node: Node, depth: int = 1) -> str:
    """Returns JSON with each row on a line of its own."""
    if isinstance(node, str) or not node or depth > _DEPTH_OF_ROWS:
        return json.dumps(node)
    if isinstance(node, Fields):
        ends, items = "{}", [(f"{json.dumps(key)}: ", inner) for key, inner in node.items()]
    else:
        ends, items = "[]", [("", inner) for inner in node]
    indent = "\n" + "  " * depth
    lines = ",".join(f"{indent}  {key}{_in_lines(inner, depth + 1)}" for key, inner in items)
    return f"{ends[0]}{lines}{indent}{ends[1]}"


class _SavedSchema(Schema):
    model_config = ConfigDict(strict=True)

    format: int = Field(ge=1, description=f"a number from 1 to {FORMAT}")
    kit: str = Field(description="a kit's id")
    variant: str | None = Field(description="a variant's name, or null")
    settings: list[str] = Field(description="a list of texts like numbers.days=25")
    seed: int = Field(description="a whole number")
    seats: list[str] = Field(min_length=1, description="a list of who plays")
    actions: list[list[str | int]] = Field(description='a list of moves like ["walk", "C4"]')


class _WithKitSchema(_SavedSchema):
    played_with: dict[str, object] = Field(description="the kit's rules, numbers and components")


def read_saved(file: File) -> SavedGame:
    """Reads a saved game. Raises InputError if it is damaged, or has a newer format."""
    try:
        data = json.loads(file.text())
    except (ValueError, RecursionError) as error:
        span = Span(file.name, getattr(error, "lineno", 0))
        message = "this is not a saved game, or it is damaged: it cannot be read as JSON"
        raise fault(span, "bad-saved-game", message, _DAMAGED_HINT) from None
    if not isinstance(data, dict) or "format" not in data:
        raise fault(Span(file.name), "bad-saved-game", "this is not a saved game", NOT_SAVED_HINT)
    if isinstance(data["format"], int) and data["format"] > FORMAT:
        message = f"this game is saved in format {data['format']}; this kitpress reads {FORMAT}"
        raise fault(_locate(file, "format"), "newer-format", message, "update kitpress")
    try:
        read = (_WithKitSchema if data["format"] == FORMAT else _SavedSchema).model_validate(data)
    except ValidationError as error:
        raise _damage(file, error) from None
    actions = tuple(map(tuple, read.actions))
    settings, seats = tuple(read.settings), tuple(read.seats)
    kit = _played_with(file) if read.format == FORMAT else None
    return SavedGame(read.kit, read.variant, settings, read.seed, seats, actions, file, kit)


def _played_with(file: File) -> Fields:
    """Reads it again with its lines, so that the rules can point at a wrong number."""
    tree = as_fields(read_json(file.text(), file.name, report := Report()))
    report.stop_on_errors()
    return as_fields(tree["played_with"])


def _damage(file: File, error: ValidationError) -> InputError:
    problem = error.errors()[0]
    key, *inner = problem["loc"]
    known = _WithKitSchema.model_fields.get(str(key))
    if known and problem["type"] != "extra_forbidden":
        cause = "is missing" if problem["type"] == "missing" else f"must be {known.description}"
    else:
        cause = "is not one of its keys"
    span = _locate(file, str(key), int(inner[0]) if inner else None)
    message = f"this saved game is damaged: '{key}' {cause}"
    return fault(span, "bad-saved-game", message, _DAMAGED_HINT)


def _locate(file: File, key: str, item: int | None = None) -> Span:
    """Returns the line of a key, or of an item in its list, however the JSON is laid out."""
    text = file.text()
    if not (found := re.search(rf'"{re.escape(key)}"\s*:\s*(\[\s*)?', text)):
        return Span(file.name)
    at = found.start() if item is None else found.end()
    for _ in range(item or 0):
        _, at = json.JSONDecoder().raw_decode(text, at)
        at = gap.end() if (gap := _BETWEEN_ITEMS.match(text, at)) else at
    return Span(file.name, text.count("\n", 0, at) + 1)
