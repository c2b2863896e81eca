"""The table on a cover that helps a teacher choose among a kit's editions.

Its figures are read from each edition's own files, which is much quicker than laying it out.
"""

from collections import defaultdict
from contextlib import suppress

from kitpress.building.request import PrintOptions
from kitpress.building.worked_rows import with_worked_rows
from kitpress.diagnostics import Report
from kitpress.impose.page_plan import page_plans
from kitpress.kit import Component, Kit, load_kit
from kitpress.kit.model import Variant
from kitpress.layout.scope import DamagedError, kit_scope
from kitpress.layout.template import read_template
from kitpress.quiz.in_kit import add_decks


def edition_rows(kit: Kit, options: PrintOptions, report: Report) -> list[dict[str, object]]:
    """Returns a row for each edition, with the standard one first. A kit with none has no rows."""
    rows = []
    for edition in (None, *kit.editions) if kit.editions else ():
        faults, is_this = Report(), edition is kit.own_edition
        with faults.gathering():
            name = edition.name if edition else None
            listed = kit
            if not is_this:
                listed = with_worked_rows(load_kit(kit.files.own.root, faults, name), (), faults)
            row = _row(listed, edition, options, faults)
        if not faults.errors:
            rows.append({**row, "is_this": is_this})
        elif not is_this:  # the build reports its own mistakes
            which = f"the edition '{edition.name}'" if edition else "the standard edition"
            first = faults.errors[0]
            message = f"{which} has a mistake, so the cover does not list it: {first.message}"
            report.warning(first.span, "edition-not-listed", message, *first.remedies)
    return rows


def _row(
    kit: Kit, edition: Variant | None, options: PrintOptions, report: Report
) -> dict[str, object]:
    time = kit.playing_time
    needed = (part for part in kit.components.values() if not part.optional)
    figures = {
        "age": f"{kit.age}+" if kit.age else "",
        "minutes": "–".join(map(str, sorted({time.low, time.high}))) if time else "",
        "pieces": str(sum(_pieces_to_cut(part, kit, options, report) for part in needed)),
    }
    return {
        "title": edition.title if edition else "",
        "about": (edition.about if edition else kit.about) or "",
        "figures": figures,
    }


def _pieces_to_cut(part: Component, kit: Kit, options: PrintOptions, report: Report) -> int:
    template = read_template(kit.files.template(part.template, part.template.span, report), report)
    if template and template.written.cut:
        return _pieces(part, kit, report)
    if template and template.written.tiled:  # it is trimmed if it needs several sheets
        scope, plans = {**kit_scope(kit), "icon": defaultdict(str)}, page_plans(options)
        with suppress(DamagedError):  # the cause has been reported
            sizes = ((row.copies, template.size_of(row, scope)) for row in part.rows)
            return sum(n for n, size in sizes if not any(plan.holds(size) for plan in plans))
    return 0


def _pieces(part: Component, kit: Kit, report: Report) -> int:
    if part.rows or not part.is_quiz:
        return part.pieces
    # A build holds a deck to its `expect`, so its questions need not be read to count them.
    return int(part.expect or add_decks(kit, report).components[part.id].pieces)
