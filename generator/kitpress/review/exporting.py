"""Writes the workbook and the sheet that a reviewer is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kitpress.choices import PAPERS, Paper
from kitpress.diagnostics import LeaveOut, Option, Report, Run, Span, fault
from kitpress.quiz.deck.decisions import decisions_beside
from kitpress.quiz.for_review import Material, ReviewItem, questions_for_review
from kitpress.review.facts import facts_material
from kitpress.review.importing import import_review
from kitpress.review.reading import open_workbook, read_workbook
from kitpress.review.sign_sheet import sign_sheet
from kitpress.review.writing import Listed, write_workbook
from kitpress.source import File, write_together


@dataclass(frozen=True)
class Exported:
    material: Material
    rows: int  # with none, no file is written
    sheet: Path
    pictures: Sequence[str] = ()  # that the workbook names


def export_review(
    target: str,
    out: Path,
    report: Report,
    *,
    language: str | None = None,
    local: Path | None = None,
    sites: Path | None = None,
    everything: bool = False,
    paper: Paper = PAPERS[0],
) -> Exported:
    """Lists what needs approval: the questions, or with `local` or `sites` those facts.

    `target` is a kit or a YAML bank. On InputError, nothing is written.
    """
    if (local or sites) and language:
        message = "local facts are printed as they are typed, so one review covers every language"
        span = Span(Option("language", language))
        raise fault(span, "unused-option", message, LeaveOut("language"))
    material = (
        facts_material(target, local, sites, report)
        if local or sites
        else questions_for_review(target, language, report)
    )
    listed = _to_list(_translated(material, target, report), everything)
    sheet = out.with_name(f"{out.stem}-sign.pdf")
    if not listed:
        return Exported(material, 0, sheet)
    named = ((item.picture, *(name for _, name in item.option_pictures)) for item, *_ in listed)
    if pictures := [name for names in named for name in names if name]:
        message = f"the workbook only names these pictures: {', '.join(dict.fromkeys(pictures))}"
        report.warning(Span(str(out)), "pictures-apart", message, "send them to the reviewer too")
    _keep_work_in(out, target, local, sites)
    data = write_workbook(material, listed)
    _verify(File(str(out), data), report)
    page = sign_sheet(material, len(listed), out.name, paper, report)
    report.stop_on_errors()
    write_together({out: data, sheet: page})
    return Exported(material, len(listed), sheet, pictures)


def _to_list(items: Sequence[ReviewItem], everything: bool) -> list[Listed]:
    """Leaves out rejected words too, or a reviewer who approves every row would restore them."""
    kept = {bank: decisions_beside(bank) for bank in {item.bank for item in items}}
    listed = []
    for item in sorted(items, key=lambda item: not item.is_printed):
        decisions, now = kept[item.bank], item.reviewed
        if everything or not (decisions.approval(now) or decisions.rejection(now)):
            listed.append(Listed(item, decisions.latest(now), decisions.obstacle(now)))
    return listed


def _translated(material: Material, target: str, report: Report) -> list[ReviewItem]:
    items = [item for item in material.items if item.is_translated]
    if lacking := len(material.items) - len(items):
        tag = material.language
        span, options = Span(target), (Option("language", tag), Option("out", f"{tag}.xlsx"))
        export = Run("translate export", target, options, "to get a file for a translator")
        if not items:
            message = f"no question has a complete translation into '{tag}'"
            raise fault(span, "missing-translation", message, export)
        message = f"questions with no complete translation into '{tag}' are not listed: {lacking}"
        report.notice(span, "missing-translation", message, export)
    return items


def _keep_work_in(out: Path, target: str, local: Path | None, sites: Path | None) -> None:
    """Refuses to replace a file, unless it is untouched or its decisions have been imported."""
    if not out.is_file() or not out.stat().st_size:
        return
    with Report().gathering():
        answers = read_workbook(open_workbook(out), found := Report()).answers.values()
        is_done = (
            not any(answer.verdict for answer in answers)
            or not import_review(target, out, found, local=local, sites=sites, dry_run=True).files
        )
        if is_done and all(note.code != "unread-remark" for note in found):
            return
    message = "this file exists, and may hold work that has not been imported"
    hint = "import it first, delete it, or choose another name"
    raise fault(Span(str(out)), "file-exists", message, hint)


def _verify(file: File, report: Report) -> None:
    for name, answer in read_workbook(file, Report()).answers.items():
        if answer.verdict:
            message = f"a workbook cannot hold the words of '{name}' unchanged"
            report.error(answer.span, "cannot-export", message, "remove any invisible characters")
