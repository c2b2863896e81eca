"""What a question says in print: its words in the printed languages, and the values in them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, reduce

from kitpress.diagnostics import InputError, Report
from kitpress.kit import Kit, Message
from kitpress.kit.languages.placeholders import placeholder_names
from kitpress.kit.message import parse
from kitpress.layout.scope import DamagedError, Scope, UnknownNameError, kit_scope, member
from kitpress.layout.translator import Translator
from kitpress.layout.wording import Wording
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.record import fingerprint
from kitpress.source import Fields, Items, Node, Scalar, scalars

# A text or a placeholder's name, and what is printed for it.
Addition = tuple[str, ...]

_TEXTS = ("text", "options", "rights", "explanation")
_KIT_VALUE = re.compile(
    r"(?<![\w.])(?!words\.(?:topics|levels|quiz\.(?:letters|several|reward))\b)"
    r"(?:words|numbers|local|cover|kit)(?:\.[\w-]+)+"
)


class InPrint:
    """Reads one component's questions as the kit prints them, in one language or in two.

    With `verbatim`, the questions are in the printed language already.
    """

    def __init__(self, kit: Kit, component: str, verbatim: bool = False) -> None:
        self.kit, self.component, self.verbatim = kit, component, verbatim
        self._translator = Translator(kit)
        self._last: tuple[Card, Fields] | None = None
        self._labels: dict[object, str] = {}

    @property
    def is_translated(self) -> bool:
        return not self.verbatim and bool(self.kit.second_locale or not self.kit.locale.is_source)

    def fingerprint(self, card: Card, with_local_facts: bool = True) -> str:
        """Returns a value that changes whenever the question says something else in print.

        Its id, its reward and the order of its options on the card do not change it.
        """
        return fingerprint(card.content(), *self.additions(card, with_local_facts))

    def additions(self, card: Card, with_local_facts: bool = True) -> list[Addition]:
        """Returns what the question's own file does not show: translations and quoted values."""
        if self.verbatim and card.question.literal and not card.true_or_false:
            return []  # a large deck is mostly such cards
        row = self._row(replace(card, order=tuple(sorted(card.order))))
        texts = (text for name in _TEXTS for text in scalars(row[name]))
        return [
            addition
            for addition in self._follow(texts, row, set())
            if with_local_facts or not addition[0].startswith("{local.")
        ]

    def beyond_facts(self, card: Card) -> list[Addition]:
        """Returns the additions, except the local facts that the question itself names."""
        named = {f"{{local.{name}}}" for name in facts_in(card.question)}
        return [addition for addition in self.additions(card) if addition[0] not in named]

    def labels(self, card: Card) -> str:
        """Returns a fingerprint of the kit's words on the card, such as its topic and reward."""
        q = card.question
        # Cards that look alike share it, but each has its own translation of its topic and level.
        own = q.id if self.is_translated else ""
        kind = len(card.order), len(card.right_places), id(card.reward), q.topic, q.level, own
        if kind not in self._labels:
            self._labels[kind] = self._read_labels(card)
        return self._labels[kind]

    def _read_labels(self, card: Card) -> str:
        whole, q = self._row(card), card.question
        row = Fields(whole.span, (p for p in whole.items() if p[0] in ("topic", "level", "reward")))
        paths = [
            *(("words", "quiz", "letters", str(place + 1)) for place in card.order),
            *[("words", "quiz", "several")] * (len(card.right_places) > 1),
            *[("words", "quiz", "reward")] * bool(card.reward),
            ("words", "quiz", "answer"),
            ("words", "topics", q.topic or ""),
            ("words", "levels", q.level or ""),
            *self._in_template,
        ]
        nodes = [row, *(self._at(p, row) for p in paths)]
        texts = [
            text
            for node in nodes
            if isinstance(node, Scalar | Fields | Items)
            for text in scalars(node)
        ]
        return fingerprint(sorted(texts), sorted(self._follow(texts, row, set())))

    def words(self, card: Card) -> str:
        """Returns the question itself, in the first language and on one line."""
        row = self._row(card)
        return self._say(row["text"], row)

    def right_answers(self, card: Card) -> list[str]:
        row = self._row(card)
        return [self._say(text, row) for text in scalars(row["rights"])]

    def options(self, card: Card) -> list[str]:
        row = self._row(card)
        return [self._say(text, row) for text in scalars(row["options"])]

    def say(self, text: Node) -> str:
        """Returns one of the kit's own texts, in the first language."""
        return self._say(text, Fields(self.kit.span))

    def _say(self, text: Node, row: Fields) -> str:
        try:
            said = self._wording.say([text], {**self._scope, "card": row}).text
        except (InputError, DamagedError):  # layout reports it
            said = str(text)
        return " ".join(said.split())

    def _row(self, card: Card) -> Fields:
        """Returns the card's row. The last one is kept, because it is often needed again."""
        if not self._last or self._last[0] is not card:
            self._last = card, card.fields(self.component, verbatim=self.verbatim)
        return self._last[1]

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
        # An icon has no words.
        return {**kit_scope(self.kit), "icon": defaultdict(str)}

    @cached_property
    def _wording(self) -> Wording:
        return Wording(replace(self.kit, second_locale=None))

    @cached_property
    def _in_template(self) -> list[tuple[str, ...]]:
        """The kit's values that the template names, except those that depend on the question."""
        name = self.kit.components[self.component].template
        with (ignored := Report()).gathering():  # layout reports mistakes
            text = " ".join(scalars(self.kit.files.template(name, name.span, ignored)))
            return [tuple(found.split(".")) for found in sorted(set(_KIT_VALUE.findall(text)))]
        return []

    def _value(self, name: str, row: Fields) -> str | float | None:
        """Returns None for an icon, and for a wrong name, which layout reports."""
        found = None if name.startswith("icon.") else self._at(name.split("."), row)
        return found if isinstance(found, str | int | float) else None

    def _at(self, path: Sequence[str], row: Fields) -> object:
        found: object = self._scope if path[0] in self._scope else {**row, "card": row}
        try:
            return reduce(member, path, found)
        except (UnknownNameError, DamagedError):
            return None


def _quoted_names(text: Message) -> list[str]:
    try:
        return placeholder_names(parse(text)) if "{" in text else []
    except InputError:  # layout reports it
        return []
