"""A document's paragraph as a message.

Its `{{ values }}` become plain placeholders, so a translation of it never reaches Jinja.
"""

import re
from dataclasses import dataclass, field

from jinja2 import nodes

from kitpress.diagnostics import Span, fault
from kitpress.frame import Frame
from kitpress.kit.message import Message, escape
from kitpress.layout import expressions
from kitpress.layout.alt_text import art_name, described
from kitpress.layout.compositor import Compositor
from kitpress.layout.scope import Scope
from kitpress.layout.values import Expression
from kitpress.source import Scalar
from kitpress.text import Icon

JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
_PLURAL = re.compile(r"\|\s*plural\s*\(.*\)\s*(?=\}\}$)")


@dataclass(frozen=True, slots=True)
class Image:
    """`piece:dirt/bend-1` for a real piece, or the name of an art file."""

    source: Scalar
    description: str

    @property
    def _piece(self) -> Scalar | None:
        name = self.source.removeprefix("piece:")
        return None if name == self.source else Scalar(name, self.source.span)

    def alt(self, compositor: Compositor) -> str:
        # A value in a description is not worked out, and must not be read aloud as it is typed.
        if written := JINJA.sub("", self.description).strip():
            return written
        if self._piece is not None:
            return compositor.piece_name(self._piece)
        return art_name(self.source, compositor)

    def figure(self, compositor: Compositor) -> Frame:
        return described(self.frame(compositor), self.alt(compositor))

    def frame(self, compositor: Compositor) -> Frame:
        if self._piece is not None:
            return compositor.picture(self._piece)
        return compositor.art(self.source, compositor.theme.colours["ink"]).frame


@dataclass(frozen=True, slots=True)
class Prose:
    message: Message
    values: dict[str, Expression] = field(default_factory=dict)
    images: dict[str, Image] = field(default_factory=dict)

    @property
    def only_images(self) -> bool:
        return bool(self.images) and not re.sub(r"\{picture\d+\}", "", self.message).strip()

    def scope(self, outer: Scope, compositor: Compositor) -> Scope:
        for value in self.values.values():
            compositor.check_translatable(value)
        values = {name: value.value(outer) for name, value in self.values.items()}
        icons = {
            name: Icon(image.frame(compositor), image.alt(compositor))
            for name, image in self.images.items()
        }
        return {**outer, **values, **icons}


class ProseWriter:
    def __init__(self, span: Span, id: str) -> None:
        self.span = span
        self._id = id
        self._parts: list[str] = []
        self._values: dict[str, Expression] = {}
        self._images: dict[str, Image] = {}

    def markup(self, markup: str) -> None:
        self._parts.append(markup)

    def text(self, text: str) -> None:
        """Text that may hold Jinja values."""
        at = 0
        for found in JINJA.finditer(text):
            self._plain(text[at : found.start()])
            self._parts.append(self._placeholder(found[0]))
            at = found.end()
        self._plain(text[at:])

    def image(self, source: str, description: str) -> None:
        name = f"picture{len(self._images) + 1}"
        self._images[name] = Image(Scalar(source, self.span), description)
        self._parts.append(f"{{{name}}}")

    def finish(self) -> Prose:
        return Prose(Message("".join(self._parts), self.span, self._id), self._values, self._images)

    def _plain(self, text: str) -> None:
        if found := re.search(r"\{\{|\}\}|\{\w+\.[\w.]+\}", text):
            message = f"'{found[0]}' looks like a value, but would be printed as it stands"
            hint = "in a document, write a value on one line as {{ numbers.days }}"
            raise fault(self.span, "bad-placeholder", message, hint)
        self._parts.append(escape(text))

    def _placeholder(self, source: str) -> str:
        try:
            match expressions.parse(source):
                case [
                    nodes.Filter(name="plural", args=[nodes.Const() as one, nodes.Const() as other])
                ]:
                    name = self._name(_PLURAL.sub("", source))
                    one_form, other_form = escape(str(one.value)), escape(str(other.value))
                    return f"{{{name}, plural, one {{# {one_form}}} other {{# {other_form}}}}}"
            return f"{{{self._name(source)}}}"
        except ValueError as error:
            message = f"{source} is not a valid value: {error}"
            hint = 'write {{ numbers.days }}, or {{ numbers.days | plural("day", "days") }}'
            raise fault(self.span, "bad-expression", message, hint) from None

    def _name(self, source: str) -> str:
        expression = Expression(Scalar(source, self.span))
        if name := expressions.dotted_name(expression.nodes[0]):
            return name
        name = f"value{len(self._values) + 1}"
        self._values[name] = expression
        return name


def prose_of(text: Scalar, id: str) -> Prose:
    writer = ProseWriter(text.span, id)
    writer.text(text)
    return writer.finish()
