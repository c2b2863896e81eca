"""A code on every text of an exported file, which tells what has happened to it since."""

import re
import unicodedata
import zlib
from typing import NamedTuple, Self

from kitpress.kit.languages import Entry, State

_STATES: dict[str, State] = {"m": "missing", "s": "stale", "d": "draft", "r": "reviewed"}
_WRITTEN = re.compile(r"(\S+) (\S+) ([0-9a-f]{8})-([0-9a-f]{8})-([msdr])\b")


def folded(text: str) -> str:
    """Without the differences that come of saving it in another program."""
    return " ".join(unicodedata.normalize("NFC", text).split())


def checksum(text: str) -> str:
    return f"{zlib.crc32(folded(text).encode()):08x}"


class Stamp(NamedTuple):
    """Being on each text, it outlives sorting, deleting, and converting to another format."""

    kit: str
    language: str
    id_sum: str
    text_sum: str
    state: State

    @classmethod
    def of(cls, kit: str, language: str, entry: Entry) -> Self:
        return cls(kit, language, checksum(entry.id), checksum(entry.text), entry.state)

    @classmethod
    def within(cls, text: str) -> Self | None:
        found = _WRITTEN.search(folded(text))
        return cls(found[1], found[2], found[3], found[4], _STATES[found[5]]) if found else None

    def __str__(self) -> str:
        return f"{self.kit} {self.language} {self.id_sum}-{self.text_sum}-{self.state[0]}"

    def is_for(self, text: str) -> bool:
        """Whether this is the translation that was sent out."""
        return self.text_sum == checksum(text)
