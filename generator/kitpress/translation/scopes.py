"""Sorts a kit's texts by how much they are needed, so that a translator can do only a part."""

from collections.abc import Iterable
from contextlib import suppress
from enum import IntEnum

from kitpress.building.request import BuildRequest, open_kit
from kitpress.building.sections import card_components
from kitpress.choices import TextScope
from kitpress.diagnostics import InputError, Report
from kitpress.kit import Kit, Message
from kitpress.kit.languages import parent_id
from kitpress.kit.languages.stock import is_stock
from kitpress.kit.message import Role
from kitpress.layout import Compositor
from kitpress.quiz.in_kit import deck_of
from kitpress.quiz.texts import DECK_DOCUMENTS, quiz_texts
from kitpress.translation.texts import messages_in, open_editions


class Need(IntEnum):
    """The most needed comes first."""

    CARDS = 0
    OTHER_PARTS = 1  # the other pieces, the documents and the cover
    SHARED_WORDS = 2  # kitpress's own, which may stay in English
    NOT_PRINTED = 3  # questions that are in the bank, but not in the deck


_LEAST_NEEDED = {
    TextScope.CARDS: Need.CARDS,
    TextScope.PRINTED: Need.SHARED_WORDS,
    TextScope.ALL: Need.NOT_PRINTED,
}


class Needs:
    def __init__(self, kit: Kit, language: str) -> None:
        self._kit = kit
        self._on_cards: set[str] = set()
        self._repeated: set[tuple[str, str]] = set()
        self._in_banks: set[str] = set()
        for edition in (kit, *open_editions(kit, Report())):
            self._add(edition, language)

    def _add(self, kit: Kit, language: str) -> None:
        built = _as_built(kit, language)
        cards = card_components(built)
        job = Compositor(built)
        for part in cards:
            job.pieces(part)
        # The key prints the texts of a question that its card does not.
        rows = (row for part in cards if part.is_quiz for row in part.rows)
        in_rows = (text for row in rows for text in messages_in(row.fields))
        # The tests may have questions of their own, which are on no card.
        asked = map(deck.fields, deck.printed) if (deck := deck_of(built)) else ()
        in_tests = (text for fields in asked for text in messages_in(fields))
        titles = (*kit.titles, *(part.title for part in cards))  # on the margin of their sheets
        # The key, the tests and the sheets are printed with the cards, so words that the kit has
        # put in place of kitpress's own are needed there.
        around = (messages_in(kit.words.get(group)) for group in ("sheet", *DECK_DOCUMENTS))
        own = (word for words in around for word in words if not is_stock(word, kit.files))
        needed = (*job.used.messages, *in_rows, *in_tests, *titles, *own)
        self._on_cards.update(text.id for text in needed)
        # An edition may repeat a text, which is then translated under the first one's id.
        self._repeated.update((parent_id(t.id), str(t)) for t in needed if kit.variant)
        self._in_banks.update(quiz_texts(kit, Report()))

    def of(self, message: Message) -> Need:
        if message.id in self._on_cards or message.role is Role.LETTER:
            return Need.CARDS
        if (parent_id(message.id), str(message)) in self._repeated:
            return Need.CARDS
        if message.id in self._in_banks:
            return Need.NOT_PRINTED
        return Need.SHARED_WORDS if is_stock(message, self._kit.files) else Need.OTHER_PARTS

    def within(self, scope: TextScope, messages: Iterable[Message]) -> list[Message]:
        """Returns the texts in this scope, with the most needed first."""
        wanted = (text for text in messages if self.of(text) <= _LEAST_NEEDED[scope])
        return sorted(wanted, key=self.of)


def _as_built(kit: Kit, language: str) -> Kit:
    """Returns the kit with the deck that a build picks, which obeys the files beside the bank."""
    with suppress(InputError):
        request = BuildRequest(kit.files.own.root, language=language, variant=kit.variant)
        return open_kit(request, Report())
    return kit
