"""What a translator is sent, and what they send back, whatever the format."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from kitpress.diagnostics import Span
from kitpress.kit.translation import Entry

Mark: TypeAlias = Literal["unmarked", "stale", "draft", "reviewed"]


@dataclass(frozen=True)
class Unit:
    entry: Entry
    where: str = ""
    note: str = ""
    placeholders: Mapping[str, str] = field(default_factory=dict)  # what each name means
    room: int | None = None  # in characters

    @property
    def legend(self) -> list[str]:
        return [f"{{{name}}}: {meaning}" for name, meaning in self.placeholders.items()]

    @property
    def advice(self) -> list[str]:
        """For a format that has notes, where a sheet has columns."""
        room = f"Room for about {self.room} characters." if self.room else ""
        return [line for line in (self.where, self.note, *self.legend, room) if line]


@dataclass(frozen=True)
class Handout:
    kit: str
    source_language: str
    language: str
    units: Sequence[Unit]
    right_to_left: frozenset[str] = frozenset()  # those of the two languages that are


class Reply(NamedTuple):
    """One text as the translator's file has it, before it is held against the kit."""

    id: str
    source: str
    text: str
    mark: Mark
    span: Span
    comment: str = ""


@dataclass(frozen=True)
class Returned:
    kit: str  # empty where the file does not say
    language: str  # as the file spells it
    replies: Sequence[Reply]
    trimmed: bool = False  # whether the format loses the spaces around a text


def folded(text: str) -> str:
    """Without the differences that come of saving it in another program."""
    return " ".join(unicodedata.normalize("NFC", text).split())
