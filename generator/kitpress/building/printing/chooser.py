"""The table on a cover that helps a teacher choose among a kit's editions.

Its figures are read from each edition's own files, which is much quicker than laying it out.
"""

from kitpress.diagnostics import Report
from kitpress.kit import Component, Kit, load_kit
from kitpress.kit.model import Variant
from kitpress.layout.template import TemplateSchema
from kitpress.quiz.in_kit import add_decks
from kitpress.source import validate


def edition_rows(kit: Kit, report: Report) -> list[dict[str, object]]:
    """Returns a row for each edition, with the standard one first. A kit with none has no rows."""
    rows = []
    for edition in (None, *kit.editions) if kit.editions else ():
        faults = Report()
        with faults.gathering():
            is_this = edition is kit.own_edition
            row = _row(kit if is_this else _opened(kit, edition, faults), edition, faults)
        if not faults.errors:
            rows.append({**row, "is_this": is_this})
        elif edition is not kit.own_edition:
            name = f"the edition '{edition.name}'" if edition else "the standard edition"
            first = faults.errors[0]
            message = f"{name} has a mistake, so the cover does not list it: {first.message}"
            report.warning(first.span, "edition-not-listed", message, *first.remedies)
    return rows


def _opened(kit: Kit, edition: Variant | None, report: Report) -> Kit:
    other = load_kit(kit.files.own.root, report, edition.name if edition else None)
    # A build holds a deck to its `expect`, so its questions need not be read to count them.
    uncounted = (part for part in other.components.values() if part.is_quiz and not part.expect)
    if any(_is_cut(part, other, report) for part in uncounted):
        return add_decks(other, report)
    return other


def _row(kit: Kit, edition: Variant | None, report: Report) -> dict[str, object]:
    to_cut = (part for part in kit.components.values() if _is_cut(part, kit, report))
    time = kit.playing_time
    figures = {
        "age": f"{kit.age}+" if kit.age else "",
        "minutes": "–".join(map(str, sorted({time.low, time.high}))) if time else "",
        "pieces": str(sum(part.pieces or int(part.expect or 0) for part in to_cut)),
    }
    return {
        "title": edition.title if edition else "",
        "about": (edition.about if edition else kit.about) or "",
        "figures": figures,
    }


def _is_cut(part: Component, kit: Kit, report: Report) -> bool:
    tree = kit.files.template(part.template, part.template.span, report)
    template = validate(TemplateSchema, tree, report)
    return bool(template and template.cut and not part.optional)
