"""Translates a game's sentences: the studio has their wording, and the kit has the names."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from kitpress.diagnostics import InputError
from kitpress.engine.translatable import translated
from kitpress.kit import Kit, Message
from kitpress.playtest.read_aloud import KitText
from kitpress.translation.texts import messages_in


class Teller:
    def __init__(self, source: Kit, in_language: Kit, wordings: Mapping[str, str]) -> None:
        self._wordings, self._names = wordings, dict[str, str]()
        before, after = KitText(source), KitText(in_language)
        for id, message in _names(source):
            with suppress(InputError):  # some texts have their values only on a printed piece
                if (old := before.say(message)) != (new := after.say(message)):
                    self._names.setdefault(_key(id or old), new.removesuffix("."))

    def tell(self, text: str) -> str:
        told = translated(text, lambda wording: self._wordings.get(wording, wording), self._name)
        return told.replace("?”.", "?”")

    def _name(self, english: str) -> str:
        """A name that nobody has translated stays as it is."""
        if name := self._names.get(_key(english)):
            return name.lower() if english.islower() else name
        return self._wordings.get(english, english)


def _names(kit: Kit) -> Iterator[tuple[str, Message]]:
    """Yields the kit's texts, and then each piece's name with its id, which rules may use."""
    rows = [row for part in kit.components.values() if not part.is_quiz for row in part.rows]
    for fields in (*(row.fields for row in rows), kit.words):
        yield from (("", message) for message in messages_in(fields))
    for row in rows:
        if isinstance(name := row.fields.get("title") or row.fields.get("name"), Message):
            yield row.id, name


def _key(name: str) -> str:
    return re.sub(r"[\s_-]+", " ", name).rstrip(".").casefold()
