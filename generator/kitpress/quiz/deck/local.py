"""The facts of one place, which fill a kit's local questions and its cover."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import RootModel

from kitpress.diagnostics import Choose, InputError, Report, Span, suggest
from kitpress.kit import Kit
from kitpress.kit.files import as_fields, parse
from kitpress.kit.message import Message, Role, escape, plain_parts
from kitpress.kit.message import parse as parse_message
from kitpress.kit.schema import Logos, OneOrMore
from kitpress.quiz.deck.record import DeckRecord, LocalRecord
from kitpress.quiz.question import Question
from kitpress.source import Fields, Folder, Items, Node, Scalar, Schema, Text, merged, validate

_FACT = re.compile(r"\{\s*local\.([\w-]+)")
_PHONE = re.compile(r"(?:\(?\+|[(*])?\d(?:[ \u00a0().-]{0,3}\d){2,}#?")


class _LocalSchema(Schema):
    """The keys that a file of local facts can have for any kit."""

    logo: Logos | None = None
    disclaimer: Text | None = None
    reviewed_by: Text | None = None
    review_code: Text | None = None
    test_groups: OneOrMore | None = None


# Those that each site can have. All sites ask for the same groups, so that results can be added up.
COMMON_KEYS = tuple(name for name in _LocalSchema.model_fields if name != "test_groups")


class _FactsSchema(RootModel[dict[str, OneOrMore]]):
    pass


@dataclass(frozen=True)
class LocalFacts:
    facts: Fields  # as messages that print exactly as typed
    logos: tuple[Scalar, ...] = ()
    disclaimer: Scalar | None = None
    reviewed_by: Scalar | None = None
    review_code: Scalar | None = None
    test_groups: list[Scalar] | None = None  # in place of the kit's own
    is_beside: bool = False  # found beside the questions, not named by the user
    lists_logos: bool = False  # written as a list, which a site adds to and does not replace
    had_logo: bool = False  # in the earlier deck that these facts are kept from

    def record(self) -> LocalRecord:
        facts = {
            name: "".join(plain_parts(parse_message(Message(str(fact)))))
            for name, fact in self.facts.items()
        }
        for name in _LocalSchema.model_fields.keys() - {"logo", "test_groups"}:
            if value := getattr(self, name):
                facts[name] = value
        has_logo = self.had_logo or bool(self.logos)
        return LocalRecord(
            facts=dict(sorted(facts.items())),
            test_groups=None if self.test_groups is None else list(map(str, self.test_groups)),
            has_logo=has_logo,
            is_beside=self.is_beside,
        )

    def for_kit(self, kit: Kit, report: Report) -> "LocalFacts":
        """Returns the facts that the kit declares, in its order. Any other is an error."""
        for name in self.facts.keys() - kit.local_facts:
            message = f"this kit has no local fact called '{name}'"
            near = suggest(name, (*kit.local_facts, *_LocalSchema.model_fields))
            report.error(self.facts.key_span(name), "unknown-key", message, near)
        given = ((name, self.facts[name]) for name in kit.local_facts if self.facts.get(name))
        return replace(self, facts=Fields(self.facts.span, given))

    def over(self, shared: "LocalFacts") -> "LocalFacts":
        """Returns these facts, and the shared ones for whatever they leave open."""
        own: dict[str, Any] = {name: value for name, value in vars(self).items() if value}
        own["facts"] = merged(shared.facts, self.facts)
        if shared.lists_logos:
            own["logos"] = (*shared.logos, *self.logos)
        own["is_beside"] = self.is_beside
        if self.test_groups is not None:  # an empty list also is a choice
            own["test_groups"] = self.test_groups
        return replace(shared, **own)


def has_local_facts(tree: Node, names: Iterable[str]) -> bool:
    known = {*names, *_LocalSchema.model_fields}
    return isinstance(tree, Fields) and not known.isdisjoint(tree)


def read_local_facts(path: Path, report: Report) -> LocalFacts:
    file = Folder(path.parent).read(path.name, Span(str(path)))
    return local_facts_of(as_fields(parse(file, report)), report)


def earlier_facts(since: DeckRecord | None, report: Report) -> LocalFacts | None:
    """Returns the local facts that an earlier deck was printed with."""
    if not since or not (local := since.local):
        return None
    span, other = since.span, Choose("local", purpose="to give other facts")
    report.notice(span, "local-facts", "the local facts are kept from this earlier deck", other)
    if local.has_logo:
        message = "each local logo is left out, because a manifest does not hold pictures"
        report.warning(span, "no-logo", message, Choose("local", purpose="to print it"))
    kept = ((name, Scalar(fact, span)) for name, fact in local.facts.items() if name != "logo")
    facts = local_facts_of(Fields(span, kept), report)
    if local.test_groups is not None:
        facts = replace(facts, test_groups=[Scalar(name, span) for name in local.test_groups])
    return replace(facts, is_beside=local.is_beside, had_logo=local.has_logo)


def local_facts_of(tree: Fields, report: Report) -> LocalFacts:
    common, facts = Fields(tree.span), Fields(tree.span)
    for name, value in tree.items():
        (common if name in _LocalSchema.model_fields else facts)[name] = value
    written, listed = validate(_LocalSchema, common, report), validate(_FactsSchema, facts, report)
    if written is None or listed is None:
        raise InputError(report)
    for name, values in listed.root.items():
        span = values[0].span if values else facts[name].span
        facts[name] = Message(escape("; ".join(values)), span, f"local.{name}", Role.VERBATIM)
    return LocalFacts(
        facts,
        tuple(written.logo or ()),
        written.disclaimer,
        written.reviewed_by,
        written.review_code,
        written.test_groups,
        lists_logos=isinstance(tree.get("logo"), Items),
    )


def with_phones_in_order(fact: Node) -> Node:
    """Keeps each phone number from left to right. In Arabic, 0812 345 would print as 345 0812."""

    def in_order(number: re.Match[str]) -> str:
        # The isolate keeps the number together, and the marks keep Arabic digits in order too.
        groups = re.sub(r"\D+", "\\g<0>\u200e", number[0])
        return number[0] if number[0].isdecimal() else f"\u2066{groups}\u2069"

    if not isinstance(fact, Message):
        return fact
    return Message(_PHONE.sub(in_order, fact), fact.span, fact.id, fact.role)


def facts_in(question: Question) -> set[str]:
    """Returns the names of the local facts that the question quotes."""
    if question.literal:
        return set()
    return set(_FACT.findall(" ".join(question.texts))) - _LocalSchema.model_fields.keys()
