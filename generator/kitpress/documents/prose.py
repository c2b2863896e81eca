"""Turns a paragraph of a document into a message.

Its `{{ values }}` become plain placeholders, so a translation of it never reaches Jinja.
"""

import re

from jinja2 import nodes

from kitpress.diagnostics import Span, fault
from kitpress.documents.tree import Formula, Image, Prose
from kitpress.kit.message import Message, escape
from kitpress.layout import expressions
from kitpress.layout.values import Expression
from kitpress.source import Scalar

JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
_PLURAL = re.compile(r"\|\s*plural\s*\(.*\)\s*(?=\}\}$)")
_BROKEN_VALUE = re.compile(r"\{\{|\}\}|\{\w+\.[\w.]+\}")


class ProseWriter:
    def __init__(self, span: Span, id: str) -> None:
        self._span = span
        self._id = id
        self._parts: list[str] = []
        self._formulas: dict[str, Formula] = {}
        self._images: dict[str, Image] = {}

    def markup(self, markup: str) -> None:
        self._parts.append(markup)

    def text(self, text: str) -> None:
        """Adds text, which may hold Jinja values."""
        at = 0
        for found in JINJA.finditer(text):
            self._plain(text[at : found.start()])
            self._parts.append(self._placeholder(found[0]))
            at = found.end()
        self._plain(text[at:])

    def image(self, source: str, description: str) -> None:
        name = f"picture{len(self._images) + 1}"
        # Values in a description are not filled in, and must not be read aloud as they are typed.
        self._images[name] = Image(Scalar(source, self._span), JINJA.sub("", description).strip())
        self._parts.append(f"{{{name}}}")

    def finish(self) -> Prose:
        message = Message("".join(self._parts), self._span, self._id)
        only_images = bool(self._images) and not re.sub(r"\{picture\d+\}", "", message).strip()
        return Prose(message, {}, self._formulas, self._images, only_images)

    def _plain(self, text: str) -> None:
        if found := _BROKEN_VALUE.search(text):
            message = f"'{found[0]}' looks like a value, but it would be printed as typed"
            hint = "in a document, write a value on one line as {{ numbers.days }}"
            raise fault(self._span, "bad-placeholder", message, hint)
        self._parts.append(escape(text))

    def _placeholder(self, source: str) -> str:
        try:
            match expressions.parse(source):
                case [
                    nodes.Filter(name="plural", args=[nodes.Const() as one, nodes.Const() as other])
                ]:
                    count = self._name(_PLURAL.sub("", source))
                    one_form, other_form = escape(str(one.value)), escape(str(other.value))
                    return f"{{{count}, plural, one {{# {one_form}}} other {{# {other_form}}}}}"
            return f"{{{self._name(source)}}}"
        except ValueError as error:
            message = f"{source} is not a valid value: {error}"
            hint = 'write {{ numbers.days }}, or {{ numbers.days | plural("day", "days") }}'
            raise fault(self._span, "bad-expression", message, hint) from None

    def _name(self, source: str) -> str:
        """Returns the placeholder's name for a value. Raises ValueError if it is not valid."""
        formula = Scalar(source, self._span)
        if name := expressions.dotted_name(Expression(formula).nodes[0]):
            return name
        name = f"value{len(self._formulas) + 1}"
        self._formulas[name] = formula
        return name
