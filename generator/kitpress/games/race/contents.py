"""What the rules read from a kit."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field

from kitpress.source import Id, Located, Schema, Text

BOARD: Final = "board"
FIGURES: Final = "figures"

_Move = Annotated[int, Field(ge=-20, le=20)]
_Skip = Annotated[int, Field(ge=1, le=3)]


class Numbers(Schema):
    players: Annotated[int, Field(ge=1, le=6)] = 4  # or teams
    die: Annotated[int, Field(ge=2, le=20)] = 6
    finish: Literal["exact", "bounce", "reach"] = "reach"
    start: Annotated[int, Field(ge=0, le=1)] = 0  # 0 is beside the board
    right: Annotated[int, Field(ge=0, le=20)] | None = None  # the move after a right answer
    wrong: Annotated[int, Field(ge=-20, le=0)] | None = None
    # These three are for placing habits.
    minutes: Annotated[float, Field(gt=0, le=240)] | None = None
    habits: Annotated[int, Field(ge=1)] | None = None  # the most that go on the board
    seed: int | None = None


class Playtest(Schema):
    minutes_per_turn: Annotated[float, Field(gt=0, le=60)] = 0.3
    minutes_per_card: Annotated[float, Field(ge=0, le=60)] = 0.5
    right_answers: Annotated[float, Field(ge=0, le=1)] = 0.7


class SquareRow(Schema):
    """The keys of a square that are played. Its template checks the others."""

    title: Text | None = None
    to: int | None = None
    move: _Move | None = None
    skip: _Skip | None = None
    draw: Text | None = None


class BoardRow(Schema):
    count: Annotated[int, Field(ge=2, le=400)] = 30
    columns: Annotated[int, Field(ge=2, le=26)] = 5
    squares: dict[Text, Located] = Field(default_factory=dict)
    habits: Any = None  # a list, or the name of a file
    has: Any = None  # worked out: how many squares there are of each kind


class Habit(Schema):
    id: Id | None = None
    kind: Literal["good", "bad"]
    title: Text
    picture: Text | None = None
    topic: Text | None = None
    text: Text | None = None  # why it matters; a document can print it
    note: Any = None


class EventRow(Schema):
    title: Text | None = None
    move: _Move = 0
    skip: _Skip | None = None
