"""What a template's layers can ask for while they are laid out.

A layer can show another piece, which has layers of its own. So layers know only this interface,
and `Compositor` provides it.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Protocol, TypeVar

from kitpress.diagnostics import Report, Span
from kitpress.frame import Colour, Frame
from kitpress.layout.art import Art
from kitpress.layout.bilingual import Pair
from kitpress.layout.passage import Passage
from kitpress.layout.results import Usage
from kitpress.layout.scope import Scope
from kitpress.layout.theme import Style, Theme
from kitpress.layout.values import Expression
from kitpress.source import Node, Scalar

_T = TypeVar("_T")


class Tools(Protocol):
    report: Report
    theme: Theme
    rtl: bool
    is_bilingual: bool  # this is a piece of a kit in two languages
    used: Usage
    scope: Scope  # the values of the whole kit
    has_filled_placeholders: bool

    def passage(
        self, values: Iterable[object], scope: Scope, style: Style, at: Span
    ) -> Passage: ...

    def pair(
        self, values: Sequence[object], scope: Scope, style: Style, at: Span
    ) -> Pair | None: ...

    def check_translatable(self, value: Expression) -> None: ...

    def art(self, name: Scalar, colour: Colour | None = None) -> Art: ...

    def template_tree(self, name: Scalar) -> Node: ...

    def picture(self, name: Scalar) -> Frame: ...

    def piece_name(self, name: Scalar) -> str: ...

    def once(self, key: Hashable, make: "Callable[[Tools], _T]") -> _T: ...
