"""Finds where the print and the rules could drift apart."""

import re
from collections.abc import Iterable

from kitpress.building.plugins import find_rules
from kitpress.diagnostics import Report
from kitpress.kit import Kit, Message
from kitpress.kit.message import parse, plain_parts
from kitpress.layout import Compositor
from kitpress.source import Scalar, scalars

# Whole numbers standing alone: not 4.0, 100%, A4 or a year.
_BARE = re.compile(r"(?<![\w.,:/-])\d{1,3}(?![\w%]|[.,:/-]\d)")
_NUMBER_NAME = re.compile(r"\bnumbers((?:\.\w+)+|(?=\[))")


def check_bare_numbers(kit: Kit, compositor: Compositor, report: Report) -> None:
    """A typed number stays as it is when the one that the engine plays by is changed."""
    quizzes = [f"{component.id}." for component in kit.components.values() if component.is_quiz]
    not_rules = ("numbers.", "cover.", "kit.", *quizzes)
    for message in compositor.used.messages:
        is_own = message.span.file.startswith(kit.files.own.shown(""))
        if not is_own or message.id.startswith(not_rules) or not re.search(r"[^\W\d]", message):
            continue
        for number in {
            found for text in plain_parts(parse(message)) for found in _BARE.findall(text)
        }:
            names = _names_of(number, message, kit)
            if kit.rules or names:
                text = f"{message.id} has the number {number} typed in, not quoted"
                in_markdown = message.span.file.endswith(".md")
                form = "{{{{ {} }}}}" if in_markdown else "{{{}}}"
                quote = " or ".join(map(form.format, names[:3])) or "a placeholder"
                hint = (
                    f"write {quote}; if it is no number of the rules, write {form.format(number)}"
                )
                report.warning(message.span, "bare-number", text, hint)


def _names_of(number: str, message: Message, kit: Kit) -> list[str]:
    """The placeholders that now give this number: its own row's first."""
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
    """`sources` are all the texts that could quote a number."""
    quoted = {f"numbers{path}." for text in sources for path in _NUMBER_NAME.findall(text)}
    if kit.rules:
        schema = find_rules(kit.rules).number_schema
        quoted |= {f"numbers.{name}." for name in schema.model_fields} if schema else {"numbers."}
    for number in scalars(kit.numbers):
        if isinstance(number, Message) and not f"{number.id}.".startswith(tuple(quoted)):
            message = f"{number.id} is neither printed nor played, so changing it does nothing"
            report.warning(number.span, "unused-number", message, "quote it, or remove it")
    for component in kit.components.values():
        for row in component.rows:
            if not row.copies:
                message = (
                    f"{component.id}.{row.id} has no copies, so it is neither printed nor played"
                )
                report.warning(row.span, "unused-piece", message, "give it `copies`, or remove it")
