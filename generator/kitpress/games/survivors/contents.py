"""What the rules read from a kit."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import Field

from kitpress.diagnostics import Report, suggest
from kitpress.games.rows import Rows, needed, printed_rows
from kitpress.kit import Kit, Row
from kitpress.source import Fields, Schema

FOODS = ("potato", "raw_fish", "cooked_fish")  # every other resource is a material
RINGS = ("centre", "inner", "middle", "outer")
GOD_DECKS = ("wrath", "will", "kindness")  # the God track, from the bottom
DIE_FACES = 6

Threat: TypeAlias = Literal["animal", "mishap"]

_Few = Annotated[int, Field(ge=0, le=99)]
_Some = Annotated[int, Field(ge=1, le=99)]
_Face = Annotated[int, Field(ge=1, le=DIE_FACES)]
_Goods = Annotated[dict[str, _Some], Field(min_length=1)]
_Price = dict[
    str, Annotated[int, Field(ge=0)]
]  # the most is what the kit prints: see KitChecks.prices


class Steps(Schema):
    potato: _Some
    cooked_fish: _Some


class Gather(Schema):
    centre: _Some
    edge: _Some


class NumberMap(Schema):
    inner: tuple[_Face, ...]
    middle: tuple[_Face, ...]
    outer: tuple[_Face, ...] = ()  # only a printed island can do without it


class PrintedIsland(Schema):
    """What each hex yields, in the order of `NumberMap`."""

    inner: tuple[str, ...]
    middle: tuple[str, ...]
    outer: tuple[str, ...] = ()


class Tracks(Schema):
    """The highest number on each track of a resource."""

    player: _Some
    camp: _Some


class Event(Schema):
    kind: Literal["god", "ship"]
    part: str | None = None


class Calendar(Schema):
    extra_days: _Few
    shift: _Few
    events: dict[int, Event]


class Numbers(Schema):
    days: _Some
    health: _Some
    start: dict[str, _Few]
    steps: Steps
    hunger: _Few
    gather: Gather
    carry: _Some | None = None  # only a kit with tracks can do without it
    tracks: Tracks | None = None  # in place of resource cards and health tokens
    map: NumberMap
    island: PrintedIsland | None = None  # in place of loose hexes and number tokens
    calendar: Calendar = Calendar(extra_days=0, shift=0, events={})

    @property
    def rings(self) -> int:
        """The number of rings around Camp."""
        return 2 if self.island and not (self.island.outer or self.map.outer) else 3

    @property
    def last_day(self) -> int:
        return self.days + self.calendar.extra_days


class Playtest(Schema):
    # A turn is one player's move and action, with their share of the day's roll and event.
    minutes_per_turn: Annotated[float, Field(gt=0, le=60)] = 1.0


class ChanceEffect(Schema):
    gain: _Goods | None = None
    gain_gathered: _Some | None = None
    heal: _Some | None = None
    lose_health: _Some | None = None
    lose_food: _Some | None = None
    halve: Literal["gathered"] | None = None


class GodEffect(Schema):
    all_heal: _Some | None = None
    all_gain: _Goods | None = None
    all_lose_food: _Some | None = None
    all_lose_health: _Some | None = None
    roller_loses_health: _Some | None = None
    camp_gains: _Goods | None = None
    camp_loses: _Goods | None = None
    halve: Literal["food", "materials"] | None = None
    deadline_later: _Some | None = None
    deadline_earlier: _Some | None = None


class FunctionEffect(Schema):
    extra: _Goods | None = None
    carry: _Some | None = None
    cancel: Threat | None = None
    heal: _Some | None = None
    restore: Literal["health"] | None = None
    run: _Some | None = None
    worship: _Some | None = None


class HexRow(Schema):
    ring: Literal["centre", "inner", "middle", "outer"]
    terrain: str = ""
    yields: str | None = None


class NumberRow(Schema):
    value: _Face


class PlainRow(Schema):
    """Only its id and its copies matter."""


class ChanceRow(Schema):
    effect: ChanceEffect
    threat: Threat | None = None


class GodRow(Schema):
    deck: Literal["kindness", "will", "wrath"]
    effect: GodEffect


class FunctionRow(Schema):
    price: _Price
    effect: FunctionEffect


class ShipRow(Schema):
    price: _Price


class ProfessionRow(Schema):
    doubles: tuple[str, ...]


EFFECT_SCHEMAS: Mapping[str, type[Schema]] = {
    "land": ChanceEffect,
    "road": ChanceEffect,
    "god": GodEffect,
    "function": FunctionEffect,
}

ROW_SCHEMAS: Mapping[str, type[Schema]] = {
    "hexes": HexRow,
    "numbers": NumberRow,
    "land": ChanceRow,
    "road": ChanceRow,
    "god": GodRow,
    "function": FunctionRow,
    "ship": ShipRow,
    "professions": ProfessionRow,
}


_S = TypeVar("_S", bound=Schema)


@dataclass(frozen=True)
class Contents:
    """The rows that get printed. A component that is missing or has a mistake is left empty."""

    hexes: Rows[HexRow]
    numbers: Rows[NumberRow]
    resources: Rows[PlainRow]
    land: Rows[ChanceRow]
    road: Rows[ChanceRow]
    god: Rows[GodRow]
    function: Rows[FunctionRow]
    ship: Rows[ShipRow]
    professions: Rows[ProfessionRow]
    health: Rows[PlainRow]
    markers: Rows[PlainRow]
    calendar: Rows[PlainRow]
    whole: bool  # whether every component that the kit needs could be read


def unplayed(kit: Kit) -> dict[str, str]:
    """Returns the components that this kit's numbers have no use for, each with the reason."""
    reasons: dict[str, str] = {}
    if "island" in kit.numbers:
        reasons |= dict.fromkeys(("hexes", "numbers"), "`numbers.island` gives a printed island")
    if "calendar" not in kit.numbers:
        reasons |= dict.fromkeys(("god", "calendar"), "there is no `numbers.calendar`")
    return reasons


def read_contents(kit: Kit, report: Report) -> Contents:
    left_out = unplayed(kit)
    ids = [field.name for field in fields(Contents) if field.name not in ("whole", *left_out)]
    rows: dict[str, Rows[Any]] = {
        id: _rows(kit, id, ROW_SCHEMAS.get(id, PlainRow), report) for id in ids
    }
    # These boards take the place of loose pieces.
    boards = [id for key, id in (("island", "map"), ("tracks", "camp")) if key in kit.numbers]
    found = [_rows(kit, id, PlainRow, report) for id in boards]
    whole = all(rows.values()) and all(found)
    return Contents(**(rows | {id: [] for id in left_out}), whole=whole)


def effect_keys(row: Row) -> list[str]:
    """Returns the keys of a card's effect in the order written, which is the order printed."""
    effect = row.fields.get("effect")
    return [str(key) for key in effect] if isinstance(effect, Fields) else []


def _rows(kit: Kit, id: str, schema: type[_S], report: Report) -> Rows[_S]:
    def read(row: Row) -> _S | None:
        return row.read(schema, report) if _effects_belong(row, report) else None

    return printed_rows(kit, needed("Survivors", kit, id, report), read)


def _effects_belong(row: Row, report: Report) -> bool:
    """Reports each effect that belongs to another deck. The schema finds misspelt ones."""
    effect = row.fields.get("effect")
    if row.component not in EFFECT_SCHEMAS or not isinstance(effect, Fields):
        return True
    allowed = EFFECT_SCHEMAS[row.component].model_fields
    belong = True
    for key in effect:
        homes = [deck for deck, schema in EFFECT_SCHEMAS.items() if key in schema.model_fields]
        if homes and key not in allowed:
            message = (
                f"the effect '{key}' means nothing on a {row.component} card: "
                f"it is for {' and '.join(homes)} cards"
            )
            report.error(effect.key_span(key), "misplaced-effect", message, suggest(key, allowed))
            belong = False
    return belong
