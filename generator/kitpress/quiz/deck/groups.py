"""What a test paper asks about its pupil, so that results can be given by group."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from kitpress.diagnostics import Report, Span, suggest
from kitpress.kit import Kit
from kitpress.kit.message import Message, Role, escape
from kitpress.kit.overrides import value_at
from kitpress.quiz.deck.in_print import InPrint
from kitpress.quiz.deck.record import GroupChoice, GroupRecord
from kitpress.source import Fields, Items, Node, Scalar

ALWAYS = ("site", "class")
# A table of results uses these headings for something else.
_TAKEN = re.compile(r"pupil|pupil_code|test|code|date|q\d+")


@dataclass(frozen=True)
class Group:
    name: str  # the heading of its column in a table of results
    label: Node
    choices: Mapping[str, Node]  # none, if the pupil writes the answer

    def fields(self, span: Span) -> Fields:
        values = {"label": self.label, "choices": Items(span, self.choices.values())}
        return Fields(span, values.items())

    def record(self, in_print: InPrint) -> GroupRecord:
        choices = [GroupChoice(value=v, label=in_print.say(w)) for v, w in self.choices.items()]
        return GroupRecord(name=self.name, label=in_print.say(self.label), choices=choices)


def read_groups(chosen: Sequence[Scalar], kit: Kit, report: Report) -> list[Group]:
    """Returns site, class and the chosen groups. One that has no words is printed as typed."""
    labels, choices = (
        _mapping(value_at(kit.words, Scalar(f"tests.{key}", kit.span)))
        for key in ("groups", "choices")
    )
    groups: dict[str, Group] = {}
    for typed in (*(Scalar(name, kit.span) for name in ALWAYS), *chosen):
        name = "_".join(typed.casefold().split())
        if _TAKEN.fullmatch(name) or name == "name":
            message = f"'{typed}' cannot be a group on the test papers"
            hint = "papers always ask for a pupil code and the date, and never for a name"
            report.error(typed.span, "bad-group", message, hint)
            continue
        if name not in labels and get_close_matches(name, labels, cutoff=0.8):
            message = f"the group '{typed}' is printed on the test papers just as it is typed"
            report.warning(typed.span, "unknown-group", message, suggest(name, labels))
        as_typed = Message(escape(typed), typed.span, role=Role.VERBATIM)
        groups[name] = Group(name, labels.get(name, as_typed), _mapping(choices.get(name)))
    return list(groups.values())


def _mapping(node: Node | None) -> Mapping[str, Node]:
    return node if isinstance(node, Fields) else {}
