"""Finds which texts each component and document prints, and which of them are not translated.

A kit can be printed once its cards are translated. Any other section that nobody has begun is
then printed wholly in the source language.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from kitpress.building.printing.press import COVER, Press, section_of
from kitpress.building.printing.printout import document
from kitpress.diagnostics import Report
from kitpress.kit import Component, Kit, Message
from kitpress.kit.document_parts import parts_of
from kitpress.kit.languages import Translation
from kitpress.kit.languages.stock import is_stock
from kitpress.kit.message import escape
from kitpress.layout import Compositor

_START = "start"


class Section(NamedTuple):
    """One component or document, with the translations of the kit's own texts in it."""

    name: str  # as `Press` knows it
    title: Message
    entries: list[Translation]

    @property
    def is_complete(self) -> bool:
        return all(entry.is_printable for entry in self.entries)


def card_components(kit: Kit) -> list[Component]:
    """Returns what is translated first: the question cards, or with no quiz all the pieces."""
    parts = list(kit.components.values())
    return [part for part in parts if part.is_quiz] or parts


class Sections:
    """Sections are laid out only when they are needed, so a finished translation costs little."""

    def __init__(self, press: Press) -> None:
        self._press, self._context = press, press.compositor.context
        self._kit = kit = self._context.kit
        self._files = {**kit.documents, **kit.guides}
        self._cards = {section_of(part.id) for part in card_components(kit)}

    @property
    def all(self) -> list[Section]:
        """The cards come first."""
        return [*self._components, *self._documents, *self._front_pages]

    @property
    def has_translated_cards(self) -> bool:
        return all(part.is_complete for part in self._components if part.name in self._cards)

    @property
    def on_cards(self) -> set[str]:
        """The ids of the texts that the cards print."""
        return _ids(part for part in self._components if part.name in self._cards)

    @cached_property
    def untranslated(self) -> list[Section]:
        """The sections to print in the source language."""
        kit = self._kit
        if kit.locale.is_source and not kit.second_locale:
            return []
        is_finished = all(part.is_complete for part in (*self._components, *self._front_pages))
        if is_finished and all(map(self._has_a_translated_text, self._files)):
            return []
        if not (kit.fallback or self.has_translated_cards):
            return []
        # A text that a finished section needs does not show that someone has begun another one.
        # Nor do the titles, which are on the margin of every sheet.
        finished = [part for part in self.all if part.is_complete or part.name in self._cards]
        # The cover names the other editions too.
        editions = (edition.title for edition in kit.editions)
        titles = (*kit.titles, *editions, *(part.title for part in self._components))
        shared = _ids(finished) | {title.id for title in titles}
        # With a fallback, the first pages keep kitpress's own words in the kit's language.
        stay = {part.name for part in (*finished, *(self._front_pages if kit.fallback else ()))}
        return [
            part
            for part in self.all
            if part.name not in stay
            and all(
                entry.state == "missing" or (entry.is_printable and entry.id in shared)
                for entry in part.entries
            )
        ]

    @property
    def titles_in_source(self) -> list[Message]:
        """The titles of those sections, as they have been printed."""
        return list(self._press.in_source.values())

    @cached_property
    def not_needed(self) -> set[str]:
        """The ids of the texts that only untranslated sections print."""
        left = self.untranslated
        return _ids(left) - _ids(part for part in self.all if part not in left) if left else set()

    @cached_property
    def _components(self) -> list[Section]:
        return list(self._lay_out_components())

    def _lay_out_components(self) -> Iterator[Section]:
        parts = self._kit.components.values()
        for part in sorted(parts, key=lambda part: section_of(part.id) not in self._cards):
            job = Compositor(self._context)
            job.pieces(part)
            yield Section(section_of(part.id), part.title, self._own(job.used.messages))

    @cached_property
    def _documents(self) -> list[Section]:
        return list(map(self._document, self._files))

    @cached_property
    def _front_pages(self) -> list[Section]:
        return [self._document(_START), self._document(COVER)]

    def _document(self, name: str) -> Section:
        press = self._press.for_trial()
        if name == COVER:
            press.cover(press.printing())
            title = Message("Cover")
        elif name == _START:
            press.pages(name, press.printing())
            title = next(iter(press.compositor.used.messages), Message(name))  # its heading
        else:
            pages = press.pages(name, press.printing(), self._files[name])
            title = Message(escape(document(pages, name).title))
        return Section(name, title, self._own(press.compositor.used.messages))

    def _has_a_translated_text(self, name: str) -> bool:
        from kitpress.documents.markdown import messages_of  # slow to import

        with (report := Report()).gathering():
            texts = (
                text
                for part, file in parts_of(name, self._files[name])
                for text in messages_of(part, self._kit.files.read(file, file.span), report)
            )
            return any(entry.is_printable for entry in self._own(texts))
        return False

    def _own(self, messages: Iterable[Message]) -> list[Translation]:
        own = (text for text in messages if not is_stock(text, self._kit.files))
        return self._context.wording.translator.entries(own)


def _ids(sections: Iterable[Section]) -> set[str]:
    return {entry.id for section in sections for entry in section.entries}
