"""What a question says in print: its words in the printed languages, and the values in them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property

from kitpress.diagnostics import InputError
from kitpress.kit import Kit, Message
from kitpress.kit.languages.placeholders import placeholder_names
from kitpress.kit.message import parse
from kitpress.layout.scope import DamagedError, Scope, UnknownNameError, kit_scope, member
from kitpress.layout.translator import Translator
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.record import fingerprint
from kitpress.source import Fields, scalars

# A text or a placeholder's name, and what is printed for it.
Addition = tuple[str, ...]

_TEXTS = ("text", "options", "rights", "explanation")


class InPrint:
    """Reads one component's questions as the kit prints them, in one language or in two.

    With `verbatim`, the questions are in the printed language already.
    """

    def __init__(self, kit: Kit, component: str, verbatim: bool = False) -> None:
        self.kit, self.component, self.verbatim = kit, component, verbatim
        self._translator = Translator(kit)

    def fingerprint(self, card: Card, with_local_facts: bool = True) -> str:
        """Returns a value that changes whenever the question says something else in print.

        Its id, its reward and the order of its options on the card do not change it.
        """
        return fingerprint(card.content(), *self.additions(card, with_local_facts))

    def additions(self, card: Card, with_local_facts: bool = True) -> list[Addition]:
        """Returns what the question's own file does not show: translations and quoted values."""
        row = self._row(replace(card, order=tuple(sorted(card.order))))
        texts = (text for name in _TEXTS for text in scalars(row[name]))
        return [
            addition
            for addition in self._follow(texts, row, set())
            if with_local_facts or not addition[0].startswith("{local.")
        ]

    def _row(self, card: Card) -> Fields:
        return card.fields(self.component, verbatim=self.verbatim)

    def _follow(self, texts: Iterable[object], row: Fields, seen: set[str]) -> Iterator[Addition]:
        """Yields each text's translations, and the values that it quotes, with theirs."""
        for text in texts:
            if not isinstance(text, Message):
                continue
            first, second = self._translator.translated(text), self._translator.second(text)
            printed = [first, second] if second else [first]
            if printed != [text]:
                yield "", text, *printed
            for name in (name for words in printed for name in _quoted_names(words)):
                if name not in seen and (value := self._value(name, row)) is not None:
                    seen.add(name)
                    yield f"{{{name}}}", value if isinstance(value, str) else str(value)
                    yield from self._follow([value], row, seen)

    @cached_property
    def _scope(self) -> Scope:
        return kit_scope(self.kit)

    def _value(self, name: str, row: Fields) -> str | float | None:
        """Returns None for an icon, and for a wrong name, which layout reports."""
        found: object = {**row, **self._scope, "card": row}
        try:
            for step in name.split("."):
                found = member(found, step)
        except (UnknownNameError, DamagedError):
            return None
        return found if isinstance(found, str | int | float) else None


def _quoted_names(text: Message) -> list[str]:
    try:
        return placeholder_names(parse(text)) if "{" in text else []
    except InputError:  # layout reports it
        return []
