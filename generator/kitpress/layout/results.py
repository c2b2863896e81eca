"""What laying something out gives back."""

from dataclasses import dataclass, field
from typing import Generic, TypeVar

from kitpress.diagnostics import Diagnostic
from kitpress.kit import Message
from kitpress.layout.scope import Scope

_T_co = TypeVar("_T_co", covariant=True)


@dataclass(slots=True)
class Usage:
    """What went into a piece or a document."""

    said: list[Message] = field(default_factory=list)  # with repeats
    # By message id: the row and the other local values that filled its placeholders.
    local_values: dict[str, Scope] = field(default_factory=dict)
    fonts: frozenset[str] = frozenset()
    # In a bilingual kit: the ids of messages that got both languages, and of those that could not.
    in_both: frozenset[str] = frozenset()
    in_first_only: frozenset[str] = frozenset()

    @property
    def is_empty(self) -> bool:
        return not (self.fonts or self.said or self.in_both or self.in_first_only)

    def add(self, other: "Usage") -> None:
        self.said += other.said
        if other.local_values:
            for id, values in other.local_values.items():
                self.local_values.setdefault(id, values)
        if other.fonts:
            self.add_fonts(other.fonts)
        if other.in_both or other.in_first_only:
            self.in_both |= other.in_both
            self.in_first_only |= other.in_first_only

    def add_fonts(self, fonts: frozenset[str]) -> None:
        if not fonts <= self.fonts:
            self.fonts = fonts if self.fonts <= fonts else self.fonts | fonts

    @property
    def messages(self) -> list[Message]:
        """The messages as the kit has them, before translation, in the order of first use."""
        return list({id(message): message for message in self.said}.values())


@dataclass(frozen=True, slots=True)
class LaidOut(Generic[_T_co]):
    """A piece or a document's pages, with the messages that it used and its diagnostics."""

    result: _T_co
    used: Usage
    diagnostics: tuple[Diagnostic, ...]
