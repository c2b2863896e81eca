"""Keeps the decisions of a workbook that has come back."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from kitpress.diagnostics import LeaveOut, Report, Span, Subject, fault
from kitpress.kit import find_folder
from kitpress.kit.load import refuse_installed
from kitpress.quiz.deck.decisions import Decision, Decisions, decisions_beside, decisions_path
from kitpress.quiz.for_review import (
    Material,
    ReviewItem,
    bank_named,
    questions_for_review,
)
from kitpress.review import workbook
from kitpress.review.facts import facts_material
from kitpress.review.reading import (
    DELETED,
    MILDEST_FIRST,
    Answer,
    Returned,
    open_workbook,
    read_workbook,
)
from kitpress.review.workbook import Sent, checksum, decision_checksum
from kitpress.review.writing import instructions
from kitpress.source import lock, write_together

_AGAIN = "export a new workbook for the reviewer"


@dataclass(frozen=True)
class Imported:
    files: list[Path]  # those that have changed
    material: Material
    decisions: list[tuple[ReviewItem, Decision]]  # those that are new
    approved: int

    @property
    def verdicts(self) -> Counter[str]:
        return Counter(decision.decision for _, decision in self.decisions)

    @property
    def total(self) -> int:
        return len(self.material.items)


def import_review(
    target: str,
    path: Path,
    report: Report,
    *,
    local: Path | None = None,
    sites: Path | None = None,
    dry_run: bool = False,
) -> Imported:
    """`target` is a kit or a YAML bank. On InputError, nothing is written."""
    if not dry_run:
        refuse_installed(bank_named(target) or find_folder(target), target, "to import into")
    returned = read_workbook(open_workbook(path), report)
    material = _material(target, returned, local, sites, Span(str(path)), report)
    _report_other_texts(returned, material, report)
    by, when = _signature(returned, Span(str(path)), report)
    banks = list(dict.fromkeys(item.bank for item in material.items))
    items = {item.name: item for item in material.items}
    with lock(*map(decisions_path, banks)):
        kept = {bank: decisions_beside(bank) for bank in banks}
        new: defaultdict[Path, list[Decision]] = defaultdict(list)
        decided = []
        for name, answer in returned.answers.items():
            sent, item = returned.sent[name], items.get(name)
            if item := item or _renamed(sent, material):
                signed = {"by": by, "date": when, "sheet": returned.about.code}
                if decision := _decision(item, sent, answer, signed, kept[item.bank], report):
                    new[item.bank].append(decision)
                    decided.append((item, decision))
            else:
                said = " ".join(filter(None, (answer.verdict or "none", answer.comment)))
                message = f"there is no longer a '{name}', so its decision is not kept: {said}"
                subject = Subject("", answer.comment) if answer.comment else None
                report.warning(answer.span, "unknown-id", message, _AGAIN, subject=subject)
        report.stop_on_errors()
        files = {
            decisions_path(bank): kept[bank].edited(decisions_path(bank), decisions)
            for bank, decisions in new.items()
        }
        if not dry_run:
            write_together({path: file.data for path, file in files.items()})
    kept.update((bank, Decisions(files[decisions_path(bank)])) for bank in new)
    return Imported(list(files), material, decided, _count_approved(material, kept, report))


def _count_approved(material: Material, kept: Mapping[Path, Decisions], report: Report) -> int:
    """Warns of each approval that does not count, because of an objection in another language."""
    count = 0
    for item in material.items:
        decisions, now = kept[item.bank], item.reviewed
        if not decisions.approval(now):
            continue
        if found := decisions.obstacle(now):
            subject, where = now.subject, found.where
            message = f"{subject} does not count as approved: {found.by} objected in {where}"
            said = f": {found.comment}" * bool(found.comment)
            hint = f"correct it, and have it approved in {where} too"
            report.warning(now.span, "objected-elsewhere", message + said, hint, subject=subject)
        else:
            count += 1
    return count


def _material(
    target: str,
    returned: Returned,
    local: Path | None,
    sites: Path | None,
    span: Span,
    report: Report,
) -> Material:
    about = returned.about
    if about.kind == "facts":
        material = facts_material(target, local, sites, report)
    elif local or sites:
        message = "this workbook is about questions, and not about local facts"
        raise fault(span, "unused-option", message, LeaveOut("local" if local else "sites"))
    else:
        material = questions_for_review(target, about.language, report)
    wordings = {item.reviewed.wording for item in material.items}
    is_known = any(sent.wording in wordings for sent in returned.sent.values())
    if about.name != material.name and not is_known:
        message = f"this workbook is about '{about.name}', and not about '{material.name}'"
        raise fault(span, "wrong-kit", message, "import it where it was exported from")
    return material


def _renamed(sent: Sent, material: Material) -> ReviewItem | None:
    if material.kind == "facts":  # the same words under another name are about another site
        return None
    return next((item for item in material.items if item.reviewed.wording == sent.wording), None)


def _report_other_texts(returned: Returned, material: Material, report: Report) -> None:
    as_sent = replace(material, name=returned.about.name, code=returned.about.code)
    ours = set(map(checksum, instructions(as_sent)))
    for text in returned.other_texts:
        if checksum(text) not in ours:
            message, hint = f"the reviewer wrote: {text}", "read it, because it is not imported"
            report.warning(text.span, "unread-remark", message, hint, subject=Subject("", text))


def _signature(returned: Returned, file: Span, report: Report) -> tuple[str, str]:
    """Returns who made the decisions, and when."""
    form = {label: " ".join(text.split()) for label, text in returned.form.items()}
    spans = defaultdict(lambda: file, {label: text.span for label, text in returned.form.items()})
    by = ", ".join(filter(None, map(form.get, (workbook.NAME, workbook.OFFICE))))
    if not by:
        message = "the workbook does not say who reviewed it"
        hint = f"type the reviewer's name or office beside '{workbook.NAME}', and import it again"
        report.error(spans[workbook.NAME], "no-reviewer", message, hint)
    elif not form.get(workbook.DATE):
        report.notice(spans[workbook.DATE], "no-date", "there is no date, so today's is kept")
    return by, form.get(workbook.DATE) or date.today().isoformat()


def _decision(
    item: ReviewItem,
    sent: Sent,
    answer: Answer,
    signed: dict[str, str],
    kept: Decisions,
    report: Report,
) -> Decision | None:
    """Returns the decision to keep, or None if the kit's own stands."""
    now, subject, span = item.reviewed, item.reviewed.subject, answer.span
    old, verdict = kept.latest(now), answer.verdict
    if not verdict:
        if not kept.approval(now):
            message = f"{subject} has no decision, so it is not approved"
            report.warning(span, "no-decision", message, subject=subject)
        return None
    has_changed = sent.wording != now.wording
    if has_changed and (verdict == "approve" or kept.approval(now)):
        message = f"{subject} has changed since the export, so '{verdict}' does not count"
        said = f". The comment was: {answer.comment}" * bool(answer.comment)
        report.warning(span, "changed-since-export", message + said, _AGAIN, subject=subject)
        return None
    if has_changed:
        message = f"{subject} has changed since the export, but '{verdict}' holds until approval"
        report.warning(span, "changed-since-export", message, _AGAIN, subject=subject)
    decision = Decision(
        id=now.id,
        language=now.language,
        place=now.place,
        decision=verdict,
        comment=answer.comment,
        wording=sent.wording,
        identity=now.identity,
        **signed,
    )
    if verdict == "approve" and answer.comment:
        message = f"{subject} is approved, with the comment: {answer.comment}"
        report.notice(span, "approved-with-comment", message, subject=subject)
    if old and (stands := _standing(old, decision, sent, span, item, report)):
        decision = stands
    if decision.decision == "approve" and (rejection := kept.rejection(now)):
        message = f"{subject} is approved, but {rejection.by} rejected the same words before"
        said = f": {rejection.comment}" * bool(rejection.comment)
        hint = "ask the reviewer whether it should be printed again"
        report.warning(span, "rejected-before", message + said, hint, subject=subject)
    is_known = old and decision == old.model_copy(update={"id": decision.id})
    return None if is_known else decision


def _standing(
    old: Decision, new: Decision, sent: Sent, span: Span, item: ReviewItem, report: Report
) -> Decision | None:
    """Returns what remains of the kit's decision, if the new one must not replace it."""
    subject, who = item.reviewed.subject, f"{old.by} ({old.date})"
    is_unseen = decision_checksum(old) != sent.earlier
    if new.decision == "approve":
        # Two reviewers may share a workbook's rows, and one may clear up their own answer.
        is_cleared_up = old.decision == "unclear" and (old.comment == DELETED or old.by == new.by)
        if is_unseen and old.decision != "approve" and not is_cleared_up:
            message = f"{subject} is not approved: {who} has objected to it since the export"
            report.warning(span, "decided-meanwhile", message, _AGAIN, subject=subject)
            return old
    elif new.comment == DELETED and is_unseen and old.decision == "approve":
        message = f"{subject} stays approved, because {who} approved it after the export"
        report.notice(span, "decided-meanwhile", message, subject=subject)
        return old
    elif old.decision != "approve" and (is_unseen or _is_milder(new, old)):
        # Of two objections the stricter one holds, and neither comment is lost.
        strict, mild = (new, old) if _is_milder(old, new) else (old, new)
        added = mild.comment if mild.by == strict.by else f"{mild.by}: {mild.comment}"
        if not mild.comment or added in strict.comment:
            return strict
        return strict.model_copy(update={"comment": f"{strict.comment} {added}".strip()})
    return None


def _is_milder(one: Decision, other: Decision) -> bool:
    return MILDEST_FIRST.index(one.decision) < MILDEST_FIRST.index(other.decision)
