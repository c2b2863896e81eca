"""Works out what each column of a sheet of sites holds, from its heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from kitpress.diagnostics import Report, suggest
from kitpress.source.sheets import Row

SITE, COPIES, PLACE, NOTES = "site", "copies", "place", "notes"

_KINDS_OF_SITE = "site school centre center sekolah école escuela escola shule".split()  # noqa: SIM905
_OTHER_HEADINGS = {
    SITE: (
        *(form.format(kind) for kind in _KINDS_OF_SITE for form in ("{}", "{} name", "name of {}")),
        *("name", "nama sekolah"),
    ),
    COPIES: (
        *(f"{count} {kits}" for count in ("", "number of", "no of") for kits in ("kits", "sets")),
        *("copies", "copy", "number of copies", "no of copies", "quantity", "qty"),
    ),
    NOTES: ("#", "no", "notes", "comments", "remarks"),
    PLACE: ("place name", "village", "town", "location"),
    "emergency_number": ("emergency phone", "emergency phone number", "emergency no"),
    "logo": ("logo file",),
}


@dataclass
class Columns:
    site: int | None = None
    copies: int | None = None
    local: dict[str, list[int]] = field(default_factory=dict)  # a list may take several columns
    notes: list[int] = field(default_factory=list)  # for people, and never printed

    @property
    def used(self) -> list[int]:
        local = (column for columns in self.local.values() for column in columns)
        return [column for column in (self.site, self.copies, *local) if column is not None]


def heading_of(name: str) -> str:
    return re.sub("[_-]", " ", name).capitalize()


class Headings:
    """Knows the headings for one kit. `names` are the keys that its local facts can have."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names
        self._meanings = {
            _key(heading): name
            for name, headings in _OTHER_HEADINGS.items()
            if name in (SITE, COPIES, NOTES, *names)
            for heading in headings
        } | {_key(name): name for name in names}

    def score(self, row: Row) -> int:
        """Returns how many different headings the row has."""
        return len({self._meaning(text)[0] for text in row.texts} - {None, NOTES})

    def read(self, row: Row, report: Report) -> Columns:
        columns, firsts = Columns(), dict[tuple[str, str], int]()
        for column, text in enumerate(row.texts):
            name, number = self._meaning(text)
            if not name:
                if text:
                    self._report_unknown(row, column, report)
                    columns.notes.append(column)
            elif name == NOTES and name not in self._names:
                columns.notes.append(column)
            elif (first := firsts.setdefault((name, number), column)) != column:
                message = f"the heading '{text}' means the same as '{row.text(first)}'"
                hint = "keep one of the two columns, or call the other 'Notes'"
                report.error(row.span(column), "repeated-key", message, hint)
                columns.notes.append(column)
            elif name in self._names:
                columns.local.setdefault(name, []).append(column)
            elif name == SITE:
                columns.site = column
            else:
                columns.copies = column
        if columns.site is None:  # then a fact such as `school` or `place` names the site
            naming = (name for name in (*_KINDS_OF_SITE, "name", PLACE) if name in columns.local)
            columns.site = next((columns.local[name][0] for name in naming), None)
        return columns

    def _meaning(self, text: str) -> tuple[str | None, str]:
        """Returns the column's name, and the 2 of 'Assembly point 2'."""
        if name := self._meanings.get(key := _key(text)):
            return name, ""
        stem = key.rstrip("0123456789")
        name = self._meanings.get(_key(stem))
        return (name, key.removeprefix(stem)) if name in self._names else (None, "")

    def _report_unknown(self, row: Row, column: int, report: Report) -> None:
        text = row.text(column)
        near = suggest(heading_of(text), map(heading_of, (SITE, COPIES, *self._names)))
        message = f"this kit has no local fact called '{text}'"
        hint = "call the column 'Notes' if it is not to be printed"
        report.error(row.span(column), "unknown-column", message, near, hint)


def _key(heading: str) -> str:
    """Leaves out case, spaces, punctuation, a remark in brackets and the s of a plural."""
    return re.sub(r"\(.*?\)|[^\w#]|_", "", heading.casefold()).removesuffix("s")
