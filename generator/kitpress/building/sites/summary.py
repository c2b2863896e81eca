"""What each site has to print, and what that costs: as a page, a table and a manifest."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from kitpress.building.request import BuildRequest
from kitpress.building.sites.columns import heading_of
from kitpress.building.sites.names import SUMMARY_PAGE, SUMMARY_TABLE
from kitpress.building.sites.proofs import SiteProof
from kitpress.diagnostics import InputError, Report
from kitpress.documents import block_pages
from kitpress.documents.tree import Block, Bold, Callout, Cell, Heading, Paragraph, Prose, Table
from kitpress.layout import Compositor
from kitpress.quiz.deck.record import MANIFEST_FORMAT
from kitpress.source.sheets.writing import csv_of
from kitpress.text import Align


class _Line(NamedTuple):
    site: str
    folder: str
    copies: int
    print: list[str]  # the names of its PDFs; none if nothing has changed
    sheets: int
    missing_facts: list[str]


@dataclass(frozen=True)
class Summary:
    files: dict[str, bytes]
    manifest: dict[str, Any]


def make_summary(
    proofs: Sequence[SiteProof], outdated: Sequence[str], request: BuildRequest
) -> Summary:
    """`outdated` are the folders of sites that are no longer in the sheet. Raises InputError."""
    lines, kit = list(map(_line, proofs)), proofs[0].proof.kit
    copies, sheets = sum(line.copies for line in lines), sum(line.sheets for line in lines)
    total = _Line("Total", "", copies, [], sheets, [])
    manifest = {
        "format": MANIFEST_FORMAT,
        "kit": kit.id,
        "variant": kit.variant,
        "language": kit.languages,
        **request.as_json(sheets),
        "copies": copies,
        "sites": [_as_json(line, request) for line in lines],
        "outdated": list(outdated),
    }
    files = {
        SUMMARY_PAGE: _page(proofs[0], lines, total, outdated, request),
        SUMMARY_TABLE: _table([*lines, total], request),
    }
    return Summary(files, manifest)


def _line(each: SiteProof) -> _Line:
    site, kit, printouts = each.site, each.proof.kit, each.proof.products.printouts
    wanted = [name for name in ("changes", "reprint") if name in printouts]
    names = wanted if wanted or each.is_update else ["kit"]
    sheets = sum(printouts[name].paper_count for name in names)
    missing = [name for name in kit.local_facts if name not in kit.local]
    files = [f"{name}.pdf" for name in names]
    return _Line(str(site.name), site.folder, site.copies, files, sheets, missing)


def _as_json(line: _Line, request: BuildRequest) -> dict[str, Any]:
    cost = {} if request.price is None else {"cost": str(request.cost(line.sheets))}
    return {**line._asdict(), **cost}


def _table(lines: Sequence[_Line], request: BuildRequest) -> bytes:
    rows = [_as_json(line, request) for line in lines]
    cells = (
        [", ".join(cell) if isinstance(cell, list) else str(cell) for cell in row.values()]
        for row in rows
    )
    return csv_of([list(map(heading_of, rows[0])), *cells])


def _page(
    first: SiteProof,
    lines: Sequence[_Line],
    total: _Line,
    outdated: Sequence[str],
    request: BuildRequest,
) -> bytes:
    press = first.proof.press
    compositor = Compositor(press.compositor.context.uncached, faults := Report())

    def word(name: str, **values: str) -> Prose:
        return Prose(compositor.word("sites", name), values)

    def numbers(line: _Line) -> list[str]:
        cost = [] if request.price is None else [request.cost(line.sheets)]
        return list(map(str, (line.copies, line.sheets, *cost)))

    names = ("site", "file", "copies", "sheets", *(() if request.price is None else ("cost",)))
    rows = [[line.site, ", ".join(line.print) or "–", *numbers(line)] for line in lines]
    last: list[Cell] = [word("total"), "", *map(Bold, numbers(total))]
    aligns: list[Align] = ["start" if name in ("site", "file") else "end" for name in names]
    printing = press.printing()
    blocks: list[Block] = [
        Heading(1, word("title")),
        Paragraph(compositor.word("print_sides", str(printing.values["sides"]))),
        Table(
            list(map(word, names)),
            [*rows, last],
            aligns,
        ),
    ]
    if outdated:
        blocks.append(Callout("warning", [Paragraph(word("outdated", sites=", ".join(outdated)))]))
    pages = block_pages(blocks, compositor, printing)
    if faults.errors:
        raise InputError(faults.errors)
    return press.pdf(pages, compositor.plain(compositor.word("sites", "title")))
