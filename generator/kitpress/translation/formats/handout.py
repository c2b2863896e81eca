"""What a translator is sent, and what they send back, whatever the format."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeAlias

from kitpress.diagnostics import Span, fault
from kitpress.kit.languages import Entry
from kitpress.translation.formats.stamp import Stamp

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


@dataclass(frozen=True)
class Handout:
    kit: str
    source_language: str
    language: str
    units: Sequence[Unit]
    right_to_left: frozenset[str] = frozenset()  # those of the two languages that are

    def stamp(self, unit: Unit) -> Stamp:
        return Stamp.of(self.kit, self.language, unit.entry)

    def advice(self, unit: Unit) -> list[str]:
        """For a format that has notes, where a sheet has columns."""
        room = f"Room for about {unit.room} characters." if unit.room else ""
        lines = (
            unit.where,
            *unit.note.splitlines(),
            *unit.legend,
            room,
            f"Stamp: {self.stamp(unit)}",
        )
        return [line for line in lines if line]


class Reply(NamedTuple):
    """One text as the translator's file has it, before it is held against the kit."""

    id: str
    source: str
    text: str
    mark: Mark
    span: Span
    comment: str = ""
    stamp: Stamp | None = None


@dataclass(frozen=True)
class Returned:
    kit: str  # empty where the file does not say
    language: str  # as the file spells it
    replies: Sequence[Reply]
    trimmed: bool = False  # whether the format loses the spaces around a text

    @classmethod
    def of(
        cls,
        span: Span,
        replies: Sequence[Reply],
        kits: Iterable[str] = (),
        languages: Iterable[str] = (),
        trimmed: bool = False,
    ) -> Self:
        """The stamps say which kit and language it is for, where the file's header does not."""
        stamps = [reply.stamp for reply in replies if reply.stamp]
        kit = {*kits, *(stamp.kit for stamp in stamps)} - {""}
        # A header outranks them, since one language's file may be the start of another's.
        language = set(languages) - {""} or {stamp.language for stamp in stamps}
        if mixed := next((names for names in (kit, language) if len(names) > 1), None):
            message = f"this file mixes {' and '.join(sorted(mixed))}"
            raise fault(span, "mixed-file", message, "save one kit and one language to a file")
        return cls("".join(kit), "".join(language), replies, trimmed)
