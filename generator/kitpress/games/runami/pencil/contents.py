"""What the rules read from a kit."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal

from pydantic import Field

from kitpress.source import Schema

DIE: Final = range(1, 7)
MOST_ROUNDS: Final = 12

_Rate = Annotated[float, Field(ge=0, le=1)]


class BoardSize(Schema):
    columns: Annotated[int, Field(ge=2, le=26)]  # each has a letter
    rows: Annotated[int, Field(ge=3, le=26)]


class Numbers(Schema):
    board: BoardSize
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)]  # the wave comes after the last
    questions: Annotated[int, Field(ge=1, le=4)]  # that a player answers in each round
    right_squares: Annotated[int, Field(ge=0, le=6)]  # added to the die for each right answer
    safe_people: Annotated[int, Field(ge=0, le=99)]  # for each right answer on high ground
    people: dict[str, Annotated[int, Field(ge=1, le=99)]]  # in each kind of building


class Playtest(Schema):
    # In a group, each player gets new questions. In a class, all teams vote on the same ones.
    mode: Literal["group", "class"] = "group"
    players: Annotated[int, Field(ge=2, le=9)] = 2
    board: str = ""  # a row's id; without it, the first
    # The first player's rate, then that of every other player.
    right_answers: Annotated[tuple[_Rate, ...], Field(min_length=2, max_length=2)] = (0.7, 0.7)
    minutes_per_turn: Annotated[float, Field(gt=0, le=60)] = 1.0


class BoardRow(Schema):
    """What is printed on the squares, by their names, such as `B3: school`."""

    starts: dict[str, str]  # the players' marks, in the order of play
    buildings: dict[str, str]
    hazards: dict[str, str] = Field(default_factory=dict)


ROW_SCHEMAS: Mapping[str, type[Schema]] = {"boards": BoardRow}
