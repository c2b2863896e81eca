"""What a translator is sent, and what they send back, whatever the format."""

import re
import unicodedata
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeAlias

from kitpress.diagnostics import Span, Subject, fault
from kitpress.kit.languages import State, Translation

# What a returned file says about a text. The merge decides its real state.
GivenState: TypeAlias = Literal["unmarked", "stale", "draft", "reviewed"]

# A workbook's sheet of agreed words: its name, and its header.
GLOSSARY_SHEET, GLOSSARY_COLUMNS = "Glossary", ("term", "agreed word")

_STATES: dict[str, State] = {"m": "missing", "s": "stale", "d": "draft", "r": "reviewed"}
_WRITTEN = re.compile(r"(\S+) (\S+) ([0-9a-f]{8})-([0-9a-f]{8})-([msdr])(?:-(\d{1,6}))?\b")


def folded(text: str) -> str:
    """Removes the differences in spaces and accents that saving in another program makes."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def checksum(text: str) -> str:
    return f"{zlib.crc32(folded(text).encode()):08x}"


class Stamp(NamedTuple):
    """A code that records how a text was exported, so that an import sees what has changed.

    Each text has one, so it survives sorting, deleting rows, and converting to another format.
    """

    kit: str
    language: str
    id_sum: str
    text_sum: str
    state: State
    imports: int = 0  # how many rows had been imported for it, so that a new export is told apart

    @classmethod
    def of(cls, kit: str, language: str, entry: Translation) -> Self:
        id_sum, text_sum = checksum(entry.id), checksum(entry.text)
        return cls(kit, language, id_sum, text_sum, entry.state, len(entry.receipts))

    @classmethod
    def within(cls, text: str) -> Self | None:
        if not (found := _WRITTEN.search(folded(text))):
            return None
        return cls(found[1], found[2], found[3], found[4], _STATES[found[5]], int(found[6] or 0))

    def __str__(self) -> str:
        code = f"{self.kit} {self.language} {self.id_sum}-{self.text_sum}-{self.state[0]}"
        return f"{code}-{self.imports}" if self.imports else code

    def is_for(self, text: str) -> bool:
        """Returns whether this is the translation that was sent out."""
        return self.text_sum == checksum(text)


@dataclass(frozen=True)
class NoteFacts:
    """What a unit's notes say, as data, for a front end that has its own words."""

    values: Mapping[str, str]  # what each placeholder prints today
    terms: Mapping[str, str]  # from the glossary
    cautions: tuple[str, ...]


@dataclass(frozen=True)
class Unit:
    """One text, with what its translator needs to know."""

    entry: Translation
    where: str = ""
    note: str = ""
    placeholders: Mapping[str, str] = field(default_factory=dict)  # what each name means
    room: int | None = None  # in characters
    facts: NoteFacts | None = None

    @property
    def legend(self) -> list[str]:
        return [f"{{{name}}}: {meaning}" for name, meaning in self.placeholders.items()]


@dataclass(frozen=True)
class Handout:
    """The content of an exported file."""

    kit: str
    source_language: str
    language: str
    units: Sequence[Unit]
    right_to_left: frozenset[str] = frozenset()  # which of the two languages are written so
    glossary: Mapping[str, str] = field(default_factory=dict)  # the agreed word for each term

    def stamp(self, unit: Unit) -> Stamp:
        return Stamp.of(self.kit, self.language, unit.entry)

    def advice(self, unit: Unit) -> list[str]:
        """Returns the notes for PO and XLIFF. A spreadsheet has a column for each."""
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
    """One text as the translator's file has it, before it is compared with the kit."""

    id: str
    source: str
    text: str
    state: GivenState
    span: Span
    comment: str = ""
    stamp: Stamp | None = None
    reviewer: str = ""

    @property
    def subject(self) -> Subject:
        return Subject(self.id, self.source)


class Term(NamedTuple):
    """One row of a returned glossary."""

    term: str
    word: str
    span: Span


@dataclass(frozen=True)
class Returned:
    """The content of a file that a translator has sent back."""

    kit: str  # empty where the file does not say
    language: str  # as the file spells it
    replies: Sequence[Reply]
    trimmed: bool = False  # whether the format loses the spaces around a text
    has_sources: bool = True  # False for a sheet with only ids and translations
    glossary: Sequence[Term] = ()

    @classmethod
    def of(
        cls,
        span: Span,
        replies: Sequence[Reply],
        kits: Iterable[str] = (),
        languages: Iterable[str] = (),
        trimmed: bool = False,
    ) -> Self:
        """Takes the kit and the language from the stamps, if the file's header has none."""
        stamps = [reply.stamp for reply in replies if reply.stamp]
        kit = {*kits, *(stamp.kit for stamp in stamps)} - {""}
        # The header wins, because a translator may start from another language's file.
        language = set(languages) - {""} or {stamp.language for stamp in stamps}
        if mixed := next((names for names in (kit, language) if len(names) > 1), None):
            message = f"this file mixes {' and '.join(sorted(mixed))}"
            raise fault(span, "mixed-file", message, "use one file for each kit and language")
        return cls("".join(kit), "".join(language), replies, trimmed)
