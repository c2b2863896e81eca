"""Reads a sheet with one row for each site, and writes an empty one to fill in."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kitpress.building.request import MOST_COPIES, BuildRequest
from kitpress.building.sites.columns import COPIES, PLACE, SITE, Columns, Headings, heading_of
from kitpress.building.sites.names import comparable, folder_name
from kitpress.diagnostics import BadOptionError, Choose, Report, Run, Span, Subject, fault
from kitpress.kit import Kit
from kitpress.kit.row_sheets import check_letters
from kitpress.quiz.deck.local import COMMON_KEYS, LocalFacts, local_facts_of
from kitpress.source import Fields, File, Folder, Items, Scalar, write_atomically
from kitpress.source.pictures import read_picture
from kitpress.source.rich_text import RichText
from kitpress.source.sheets import Row, Sheet, read_sheets
from kitpress.source.sheets.writing import as_typed, csv_of, saved, text_workbook

MOST_SITES = 200
_MOST_TITLE_ROWS = 20
_WHOLE_NUMBER = re.compile(r"(\d{1,9})([.,]00?)?")
_ROUNDED_NUMBER = re.compile(r"\d([.,]\d+)?E\+\d+", re.IGNORECASE)
_TOTAL = re.compile(r"(grand )?totals?:?", re.IGNORECASE)


@dataclass(frozen=True)
class Site:
    name: Scalar
    folder: str
    copies: int
    local: LocalFacts  # its own, and those that all sites share


def read_sites(
    request: BuildRequest, kit: Kit, shared: LocalFacts | None, report: Report
) -> list[Site]:
    """Returns the sites whose rows can be read, and reports the mistakes in all the rows."""
    assert request.sites
    file = Folder(request.sites.parent).read(request.sites.name, Span(str(request.sites)))
    headings = Headings((*kit.local_facts, *COMMON_KEYS))
    sheets = read_sheets(file, report, request.encoding)
    blank = Run("sites", str(request.kit), purpose="for a sheet to fill in")
    sheet, heading, rows = _find_table(sheets, headings, Span(file.name), blank)
    columns = headings.read(heading, report)
    if columns.site is None:
        message, hint = "no column names the sites", "add a column with the heading 'Site'"
        raise fault(heading.span(0), "no-heading", message, hint, blank)
    if not sheet.name:
        check_letters(rows, report)
    reader = _RowReader(sheet, columns, columns.site, kit, shared, request.copies, report)
    sites: list[Site] = []
    for row in rows:
        with report.gathering():
            if row.texts != heading.texts and reader.is_a_site(row):
                sites.append(reader.site(row))
        if len(sites) > MOST_SITES:
            message = f"this sheet has more than {MOST_SITES} sites"
            raise fault(row.span(0), "too-large", message, "split it, for example by district")
    if not sites and not report.errors:
        hint = "give each site a row below the headings"
        raise fault(heading.span(0), "no-rows", "this sheet has no sites", hint)
    return sites


def may_list_sites(file: File) -> bool:
    """Returns whether the file has a heading that some kit would understand."""
    headings = Headings((PLACE,))
    return any(_heading_row(sheet, headings) is not None for sheet in read_sheets(file, Report()))


def _heading_row(sheet: Sheet, headings: Headings) -> int | None:
    """Returns the row with the most headings, because a title such as "Schools" looks like one."""
    scores = [headings.score(row) for row in sheet.rows[:_MOST_TITLE_ROWS]]
    return scores.index(max(scores)) if any(scores) else None


def _find_table(
    sheets: Sequence[Sheet], headings: Headings, span: Span, blank: Run
) -> tuple[Sheet, Row, list[Row]]:
    """Returns the sheet that lists the sites, its row of headings, and the rows below that."""
    tables = []
    for sheet in sheets:
        if not sheet.hidden and (at := _heading_row(sheet, headings)) is not None:
            tables.append((sheet, sheet.rows[at], sheet.rows[at + 1 :]))
    tables = [table for table in tables if table[0].name.casefold() == "sites"] or tables
    if not tables:
        hint = "start with a row of headings, such as Site, Copies and Emergency number"
        raise fault(span, "no-heading", "no row of headings was found in this file", hint, blank)
    if len(tables) > 1:
        message = f"several sheets seem to list sites: {', '.join(t[0].name for t in tables)}"
        raise fault(span, "unclear-sheet", message, "give the name 'Sites' to the one to print")
    return tables[0]


class _RowReader:
    def __init__(
        self,
        sheet: Sheet,
        columns: Columns,
        name_column: int,
        kit: Kit,
        shared: LocalFacts | None,
        usual_copies: int,
        report: Report,
    ) -> None:
        self._sheet, self._columns, self._name_column = sheet, columns, name_column
        self._facts, self._shared = kit.local_facts, shared
        self._usual_copies, self._report = usual_copies, report
        self._names: dict[str, Scalar] = {}  # by their folder

    def is_a_site(self, row: Row) -> bool:
        """A row may also be only a note, or the sum of the copies."""
        columns = self._columns
        self._sheet.check(row, columns.used, self._report)
        filled = {column for column, text in enumerate(row.texts) if text} - {*columns.notes}
        for column in sorted(filled - {*columns.used})[:1]:
            message = f"'{row.text(column)[:40]}' is in a column with no heading"
            hint = "give the column a heading; in a CSV file, look for an extra comma or semicolon"
            raise fault(row.span(column), "no-heading", message, hint)
        if filled <= {self._name_column, columns.copies} and any(map(_TOTAL.fullmatch, row.texts)):
            self._report.notice(row.span(0), "skipped-row", "this row is a total, and not a site")
            return False
        return bool(filled)

    def site(self, row: Row) -> Site:
        name = self._cell(row, self._name_column, " ")
        if not name:
            hint = "type the site's name, or delete the row"
            raise fault(name.span, "missing-key", "this row has no site", hint)
        if row.number in self._sheet.pictured:
            message = f"a picture lies on the row of '{name}', and is not printed"
            hint = "save a logo beside this file, and type its name in the column 'Logo'"
            self._report.warning(name.span, "unread-drawing", message, hint)
        copies, folder = self._copies(row, name), folder_name(name)
        local = self._local(row, name)
        if (first := self._names.setdefault(comparable(folder), name)) is not name:
            hint = "give each site one row, and a name of its own"
            if comparable(first) == comparable(name):
                message = f"the site '{name}' is already in {first.span.cell}"
                raise fault(name.span, "repeated-site", message, hint)
            message = (
                f"'{name}' and '{first}' ({first.span.cell}) would share the folder '{folder}'"
            )
            raise fault(name.span, "repeated-site", message, hint)
        return Site(name, folder, copies, local)

    def _cell(self, row: Row, column: int, between_lines: str = "; ") -> Scalar:
        text, span = row.text(column), row.span(column)
        if isinstance(text, RichText) and any(style.struck for _, style in text.pieces):
            hint = "delete what is no longer true, or remove the line through it"
            self._report.error(span, "struck-text", f"'{text}' is crossed out", hint)
        if _ROUNDED_NUMBER.fullmatch(text):
            message = f"the spreadsheet has shortened this number to {text}"
            self._report.error(
                span, "bad-value", message, "format the cell as Text, and type it again"
            )
        lines = (text if self._sheet.name else as_typed(text)).splitlines()
        return Scalar(
            between_lines.join(" ".join(line.split()) for line in lines if line.strip()), span
        )

    def _copies(self, row: Row, name: Scalar) -> int:
        if self._columns.copies is None:
            return self._usual_copies
        cell = self._cell(row, self._columns.copies)
        if (number := _WHOLE_NUMBER.fullmatch(cell)) and 1 <= int(number[1]) <= MOST_COPIES:
            return int(number[1])
        if cell:
            message = f"'{cell}' is not a number of copies from 1 to {MOST_COPIES:,}"
            hint = "type a whole number, or delete the row if the site needs no kit"
            self._report.error(cell.span, "bad-value", message, hint)
        else:
            message = f"'{name}' has no number of copies, so it gets {self._usual_copies}"
            another = Choose("copies", purpose="to change that for every empty cell")
            hints, site = ("type a number", another), Subject("", name)
            self._report.notice(cell.span, "usual-copies", message, *hints, subject=site)
        return self._usual_copies

    def _local(self, row: Row, name: Scalar) -> LocalFacts:
        shared, typed = self._shared, Fields(name.span)
        for key, columns in self._columns.local.items():
            between = " " if key == "disclaimer" else "; "
            cells = [cell for column in columns if (cell := self._cell(row, column, between))]
            if cells and key == "logo":
                files = (Scalar(one.strip(), c.span) for c in cells for one in c.split(";"))
                typed[key] = Items(cells[0].span, files)
            elif cells:
                typed[key] = Scalar(between.join(cells), cells[0].span)
        if PLACE in self._facts and PLACE not in typed:
            typed[PLACE] = name
            if shared and (place := shared.facts.get(PLACE)):
                message = f"each site's own name is printed as its place, and not '{place}'"
                hint = "to print another name, type it in the sheet's column 'Place'"
                self._report.notice(place.span, "shared-place", message, hint)
        local = local_facts_of(typed, faults := Report())
        self._report.extend(faults)
        for logo in local.logos:
            read_picture(logo)
        local = local.over(shared) if shared else local
        for key, columns in self._columns.local.items():
            if key in self._facts and not local.facts.get(key):
                message = f"'{name}' has no {heading_of(key).lower()}, so its kit leaves that out"
                span, site = row.span(columns[0]), Subject("", name)
                self._report.warning(span, "missing-fact", message, "type it here", subject=site)
        return local


def write_blank_sheet(kit: Kit, out: Path) -> None:
    """Writes the headings for this kit. Every cell is text, so a phone number keeps its zero."""
    if out.suffix.lower() not in (".xlsx", ".csv"):
        raise BadOptionError("out", "its name must end in .xlsx or .csv")
    if out.exists():
        message, other = "this file exists already", Choose("out", purpose="to write another")
        raise fault(Span(str(out)), "would-overwrite", message, "move it", other)
    row = [
        heading_of(name)
        for name in dict.fromkeys((SITE, COPIES, *kit.local_facts, "logo", "notes"))
    ]
    if out.suffix.lower() == ".csv":
        write_atomically(out, csv_of([row]))
    else:
        widths = (10 if heading == heading_of(COPIES) else 28 for heading in row)
        write_atomically(out, saved(text_workbook("Sites", widths, [row], row[0])))
