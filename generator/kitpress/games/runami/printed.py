"""Works out what the board, the buildings and the rulebook print of a village."""

import re
from collections.abc import Mapping, Sequence
from typing import Final, TypeAlias

from kitpress.diagnostics import Report, Run
from kitpress.games.rows import Rows, printed_rows
from kitpress.games.runami import river
from kitpress.games.runami.contents import BuildingRow, Numbers
from kitpress.games.runami.examples import Examples
from kitpress.games.runami.village import Village
from kitpress.kit import Component, Kit, Message, Row
from kitpress.kit.message import Role
from kitpress.source import Fields, locate, validate
from kitpress.source.library import search_library

_Worked: TypeAlias = Mapping[str, object]
_PLAIN_PICTURE: Final = "library/house"


def village_rows(kit: Kit, report: Report) -> dict[str, Sequence[_Worked]]:
    """Returns the rows of the board and the buildings, for templates that have those fields.

    Wrong numbers and rows are reported when the game is loaded, and not here.
    """
    board, buildings = (kit.components.get(id) for id in ("board", "buildings"))
    if not (board and buildings) or kit.damaged & {"board", "buildings"}:
        return {}
    worked: dict[str, Sequence[_Worked]] = {}
    if _has_field(kit, buildings, "empty_picture"):
        worked["buildings"] = [_building(kit, row, report) for row in buildings.rows]
    valid = printed_rows(kit, buildings, lambda row: row.read(BuildingRow, Report()))
    known = Fields(
        kit.numbers.span, (p for p in kit.numbers.items() if p[0] in Numbers.model_fields)
    )
    numbers = validate(Numbers, known, Report(), "numbers")
    village = Village(numbers, valid) if numbers else None
    if _has_field(kit, board, "water"):
        values = _board(village, valid)
        if village and valid and not (values["rescue"] and values["hop"]):
            message = (
                "the village has no room for one of the rulebook's examples, so it is left out"
            )
            hint = "leave three free squares each way somewhere, and three in a line by a building"
            report.notice(locate(kit.numbers, "board"), "no-example", message, hint)
        for row in board.rows:
            for key in values.keys() & row.fields.keys():
                message = f"kitpress works out `{key}` from the numbers and the buildings"
                report.error(row.fields.key_span(key), "unknown-key", message, "remove it")
        worked["board"] = [{**row.fields, **values} for row in board.rows]
    elif village and not village.is_plain:
        message = (
            "this board does not show blocked squares or a building's square, but bots use them"
        )
        hint = "make a new copy of RUNAMI, whose board and rulebook show them"
        report.warning(board.template.span, "village-not-printed", message, hint)
    return worked


def _has_field(kit: Kit, component: Component, field: str) -> bool:
    with Report().gathering():  # a template's mistakes are reported when it is laid out
        template = kit.files.template(component.template, component.template.span, Report())
        fields = template.get("fields") if isinstance(template, Fields) else None
        return isinstance(fields, Fields) and field in fields
    return False


def _building(kit: Kit, row: Row, report: Report) -> _Worked:
    fields: dict[str, object] = {**row.fields}
    if isinstance(name := row.fields.get("name"), Message):
        fields["name"] = Message(name, name.span, name.id, Role.NAME)
    picture = fields["picture"] = row.fields.get("picture") or _fitting_picture(kit, row, report)
    if isinstance(picture, str) and not row.fields.get("empty_picture"):
        empty = re.sub(r"(?=\.\w+$)", "-empty", picture)
        is_drawn = kit.files.own.has(empty, locate(row.fields, "picture"))
        fields["empty_picture"] = empty if is_drawn else picture
    return fields


def _fitting_picture(kit: Kit, row: Row, report: Report) -> str:
    """Returns the kit's art of that id, or else the library's for a word of its id or name."""
    words = re.findall(r"[^\W\d_]+", f"{row.id} {row.fields.get('name', '')}".lower())
    for word in (row.id, *reversed(words)):
        if kit.files.own.has(own := f"art/buildings/{word}.svg", row.span):
            if word == row.id:
                _check_name_fits(row, report)
            return own
    buildings = search_library("building")
    for word in (row.id, *reversed(words)):
        named = [one for one in search_library(word) if one.name == f"library/{word}"]
        described = [one for one in buildings if word in one.words and word != "building"]
        if fitting := [one for one in named if one in buildings or word == row.id] or described:
            return fitting[0].name
    message = f"'{row.id}' has no `picture`, so it is printed as a house"
    hints = (
        "add one, such as `picture: library/shelter`",
        Run("pictures", purpose="to see the names"),
    )
    report.notice(row.span, "plain-picture", message, *hints)
    return _PLAIN_PICTURE


def _check_name_fits(row: Row, report: Report) -> None:
    """Notices a factory that was renamed as a mosque, but kept its id and so its picture."""
    name = str(row.fields.get("name", ""))
    if row.id.isalpha() and row.id not in name.lower():
        message = f"'{name}' is printed with the picture of its id, '{row.id}'"
        hint = "to choose its picture, add one, such as `picture: library/mosque`"
        report.notice(row.span, "picture-of-id", message, hint)


def _board(village: Village | None, buildings: Rows[BuildingRow]) -> _Worked:
    if not village:
        lists = ("water", "bridges", "sites", "set_up", "rescue", "hop")
        return {"last_row": 0, "dropped": 0, **{name: [] for name in lists}}
    examples, names = Examples(village, buildings), village.board.names
    return {
        "last_row": village.board.rows - 1,  # for a dropped building
        "dropped": sum(row.copies for row, building in buildings if not building.at),
        "water": list(river.water(village)),
        "bridges": list(river.bridges(village)),
        "sites": [
            {"at": names[village.fixed[row.name]], "id": row.id}
            for row, _ in buildings
            if row.name in village.fixed
        ],
        "set_up": examples.set_up(),
        "rescue": examples.rescue(),
        "hop": examples.hop(),
    }
