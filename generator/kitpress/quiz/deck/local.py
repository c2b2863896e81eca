"""The facts of one place, which fill a kit's local questions and its cover."""

import re
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from kitpress.diagnostics import InputError, Report, Span
from kitpress.kit.files import parse
from kitpress.kit.message import Message, Role, escape
from kitpress.quiz.question import Question
from kitpress.quiz.schema import OneOrMore
from kitpress.source import Fields, Folder, Node, Scalar, Schema, Text, validate

_FACT = re.compile(r"\{\s*local\.(\w+)")


class _LocalSchema(Schema):
    place: Text | None = None
    emergency_number: Text | None = None
    warning_agency: Text | None = None
    assembly_points: OneOrMore = Field(default_factory=list)
    logo: Text | None = None
    reviewed_by: Text | None = None
    review_code: Text | None = None


FACTS = ("place", "emergency_number", "warning_agency", "assembly_points")


@dataclass(frozen=True)
class LocalFacts:
    facts: Fields  # as messages that print exactly as typed
    logo: Scalar | None = None
    reviewed_by: Scalar | None = None
    review_code: Scalar | None = None


def has_local_facts(tree: Node) -> bool:
    return isinstance(tree, Fields) and not tree.keys().isdisjoint(_LocalSchema.model_fields)


def read_local_facts(path: Path, report: Report) -> LocalFacts:
    tree = parse(Folder(path.parent).read(path.name, Span(str(path))), report)
    if not (written := validate(_LocalSchema, tree, report)):
        raise InputError(report)
    facts = Fields(tree.span)
    for name in FACTS:
        value = getattr(written, name)
        if values := value if isinstance(value, list) else [value] * bool(value):
            facts[name] = Message(
                escape("; ".join(values)), values[0].span, f"local.{name}", Role.VERBATIM
            )
    return LocalFacts(facts, written.logo, written.reviewed_by, written.review_code)


def facts_in(question: Question) -> set[str]:
    """The local facts that the question quotes."""
    if question.literal:
        return set()
    return set(_FACT.findall(" ".join(question.texts))) & set(FACTS)
