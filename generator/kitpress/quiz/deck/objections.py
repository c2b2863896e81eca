"""Leaves out what a reviewer has rejected, and shows the author what else they objected to."""

from collections.abc import Sequence
from dataclasses import replace

from kitpress.diagnostics import Report, Subject
from kitpress.quiz.deck.decisions import Decisions, Reviewed, decisions_by_file
from kitpress.quiz.deck.local import LocalFacts
from kitpress.quiz.deck.picking import asked
from kitpress.quiz.deck.record import fingerprint
from kitpress.quiz.question import Question
from kitpress.source import Fields, Scalar


def reviewed_question(question: Question, wording: str = "", language: str = "") -> Reviewed:
    id = str(question.id)
    return Reviewed(id, asked(question), question.subject, question.span, wording, language)


def reviewed_facts(local: LocalFacts | None) -> dict[str, Reviewed]:
    """Returns the facts by name. Each is approved for one place, where it is true."""
    facts = local.facts if local else {}
    place, found = str(facts.get("place", "")), {}
    for name, value in facts.items():
        if isinstance(value, Scalar):
            id, wording = f"local.{name}", fingerprint(name, value)
            found[name] = Reviewed(
                id, wording, Subject(id, value), value.span, wording, place=place, is_fact=True
            )
    return found


def rejected_ids(bank: Sequence[Question], report: Report) -> set[str]:
    """Returns the questions that any language rejects, because their advice may be wrong in all."""
    by_file = decisions_by_file(question.span.file for question in bank)
    return {
        question.id
        for question in bank
        if (decisions := by_file[question.span.file]).entries
        and not _may_print(reviewed_question(question), decisions, report)
    }


def without_rejected_facts(local: LocalFacts, decisions: Decisions, report: Report) -> LocalFacts:
    facts = reviewed_facts(local).items()
    kept = (name for name, fact in facts if _may_print(fact, decisions, report))
    return replace(local, facts=Fields(local.facts.span, ((n, local.facts[n]) for n in kept)))


def _may_print(item: Reviewed, decisions: Decisions, report: Report) -> bool:
    objections, subject = decisions.objections(item), item.subject
    for objection in objections:
        language = f" in '{objection.language}'" if objection.language else ""
        who = f"{objection.by} ({objection.date})"
        said = f": {objection.comment}" if objection.comment else ""
        again = f"have it approved{language}"
        if objection.decision == "reject":
            message = f"{subject} is not printed, because {who} rejected it{language}{said}"
            hint = f"to print it again, correct it and {again}"
            report.notice(item.span, "rejected", message, hint, subject=subject)
        elif objection.decision == "change":
            message = f"{who} asked for a change to {subject}{language}{said}"
            hint = f"edit it, and then {again}"
            report.warning(item.span, "change-requested", message, hint, subject=subject)
        else:
            message = f"it is not clear what {who} decided about {subject}{language}{said}"
            hint = f"ask the reviewer, and {again} or rejected"
            report.warning(item.span, "unclear-review", message, hint, subject=subject)
    return all(objection.decision != "reject" for objection in objections)
