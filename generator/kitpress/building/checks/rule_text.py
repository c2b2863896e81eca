"""Finds numbers and pieces that could come to differ between the print and the rules."""

import re
from collections.abc import Iterable

from kitpress.building.find_rules import find_rules
from kitpress.diagnostics import Report, Subject
from kitpress.kit import Kit, Message
from kitpress.kit.message import Role, parse, plain_parts
from kitpress.layout import Compositor
from kitpress.source import Scalar, scalars

# Whole numbers standing alone: not 4.0, 100%, A4 or a year.
_BARE = re.compile(r"(?<![\w.,:/-])\d{1,3}(?![\w%]|[.,:/-]\d)")
_NUMBER_NAME = re.compile(r"\bnumbers((?:\.\w+)+|(?=\[))")


def check_bare_numbers(kit: Kit, compositor: Compositor, report: Report) -> None:
    """Warns of a number that is typed into a text. It would not change when the rule does."""
    quizzes = [f"{component.id}." for component in kit.components.values() if component.is_quiz]
    not_rules = ("numbers.", "cover.", "kit.", "variants.", *quizzes)
    for message in compositor.used.messages:
        is_own = message.span.file.startswith(kit.files.own.shown(""))
        if not is_own or message.id.startswith(not_rules) or not re.search(r"[^\W\d]", message):
            continue
        if message.role is Role.VERBATIM:
            continue  # a local fact, such as the school "SD Negeri 3", states no rule
        if message.span.file in kit.files.message_sheets:
            continue  # no rule depends on a number in a message
        for number in {
            found for text in plain_parts(parse(message)) for found in _BARE.findall(text)
        }:
            names = _names_of(number, message, kit)
            if kit.rules or names:
                subject = Subject(message.id, str(message))
                text = f"{subject} has the number {number} typed into it"
                in_markdown = message.span.file.endswith(".md")
                form = "{{{{ {} }}}}" if in_markdown else "{{{}}}"
                quote = " or ".join(map(form.format, names[:3])) or "a placeholder"
                hint = f"write {quote}; if no rule uses it, write {form.format(number)}"
                report.warning(message.span, "bare-number", text, hint, subject=subject)


def _names_of(number: str, message: Message, kit: Kit) -> list[str]:
    """Returns the placeholders that have this value, those of the text's own row first."""
    names = []
    for component in kit.components.values():
        for row in component.rows:
            if message.id.startswith(prefix := f"{component.id}.{row.id}."):
                names += [id.removeprefix(prefix) for id in _ids_of(number, scalars(row.fields))]
    return names + _ids_of(number, scalars(kit.numbers))


def _ids_of(number: str, values: Iterable[Scalar]) -> list[str]:
    equal = (value for value in values if value == number and isinstance(value, Message))
    return [value.id for value in equal if not value.id.rpartition(".")[2].isdigit()]


def check_unused(kit: Kit, sources: Iterable[str], report: Report) -> None:
    """Warns of numbers and rows that do nothing. `sources` are all texts with placeholders."""
    quoted = {f"numbers{path}." for text in sources for path in _NUMBER_NAME.findall(text)}
    if kit.rules:
        schema = find_rules(kit.rules).number_schema
        quoted |= {f"numbers.{name}." for name in schema.model_fields} if schema else {"numbers."}
    for number in scalars(kit.numbers):
        if isinstance(number, Message) and not f"{number.id}.".startswith(tuple(quoted)):
            message = f"{number.id} is neither printed nor played, so changing it does nothing"
            report.warning(number.span, "unused-number", message, "use it in a text, or remove it")
    for component in kit.components.values():
        for row in component.rows:
            if not row.copies:
                message = (
                    f"{component.id}.{row.id} has no copies, so it is neither printed nor played"
                )
                report.warning(row.span, "unused-piece", message, "give it `copies`, or remove it")
