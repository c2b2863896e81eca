"""A question as it goes onto a card."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from kitpress.kit.message import Message, Role
from kitpress.quiz.content import escaped
from kitpress.quiz.deck.picking import asked
from kitpress.quiz.deck.record import fingerprint
from kitpress.quiz.deck.shuffling import Order
from kitpress.quiz.question import Question
from kitpress.source import Fields, Items, Node, Scalar

_LETTERS = "ABCDEF"


@dataclass(frozen=True, slots=True)
class Card:
    question: Question
    order: Order
    picture: str = ""  # its name among the kit's files, which changes with the picture
    reward: Fields | None = None
    true_or_false: Mapping[str, Message] = field(default_factory=dict)  # printed for these options

    @property
    def right_places(self) -> list[int]:
        options, answers = self.question.options, self.question.answers
        return [place for place, at in enumerate(self.order) if options[at] in answers]

    @property
    def key(self) -> str:
        return ",".join(_LETTERS[place] for place in self.right_places)

    def content(self) -> tuple[object, ...]:
        """Returns what a reviewer reads. The order of options on the card does not change it."""
        q = self.question
        return q.text, q.options, q.answers, q.explanation, self.picture

    def record(self, *context: object) -> dict[str, object]:
        """Returns the card's entry in the manifest. `context` is all else that it prints."""
        q = self.question
        return {
            "id": q.id,
            "question": asked(q),
            "printed": fingerprint(
                self.content(), self.order, q.topic, q.level, self.reward, context
            ),
            "order": [at + 1 for at in self.order],
            "key": self.key,
            **({"reward": self.reward} if self.reward else {}),
        }

    def fields(self, component: str, mark: str = "", verbatim: bool = False) -> Fields:
        """Returns the row that templates see. An option's id follows the file, not the card.

        With `verbatim`, the question is in the printed language already, and is not translated.
        """
        q, span = self.question, self.question.span

        def message(text: Scalar | None, name: str, role: Role = Role.TEXT) -> Message:
            words = escaped(text, set()) if text and q.literal else text or ""
            id = f"{component}.{q.id}.{name}"
            return Message(
                words, text.span if text else span, id, Role.VERBATIM if verbatim else role
            )

        options = [message(q.options[at], f"option{at + 1}", Role.CHOICE) for at in self.order]
        options = [self.true_or_false.get(option.casefold(), option) for option in options]
        rights = [options[place] for place in self.right_places]
        if not q.options:
            rights = [
                message(text, f"answer{n}", Role.ANSWER) for n, text in enumerate(q.answers, 1)
            ]
        text = message(q.text, "text", Role.PROMPT)
        if "{bold}" in text and (verbatim or q.literal):  # a kit's own bank is printed as written
            text = Message(_with_visible_stress(text), text.span, text.id, text.role)
        fields: dict[str, Node] = {
            "id": message(q.id, "id", Role.VERBATIM),
            "edition": Scalar(mark, span),
            "text": text,
            "options": Items(span, options),
            "answers": Items(span, (Scalar(str(place + 1), span) for place in self.right_places)),
            "rights": Items(span, rights),
            "explanation": message(q.explanation, "explanation", Role.PROMPT),
            "topic": message(q.topic, "topic"),
            "level": message(q.level, "level"),
            "sources": Items(span, (map(breakable, q.sources))),
            "picture": Scalar(self.picture, q.picture.span if q.picture else span),
        }
        return Fields(
            span, (fields if self.reward is None else {**fields, "reward": self.reward}).items()
        )


def _with_visible_stress(text: str) -> str:
    """Cards and tests print a whole question in bold, so its bold words need another mark."""
    tag = "italic" if "{underline}" in text else "underline"
    return text.replace("{bold}", f"{{bold}}{{{tag}}}").replace("{/bold}", f"{{/{tag}}}{{/bold}}")


def breakable(source: Scalar) -> Scalar:
    """Adds places to break a line, because a web address can be longer than the line."""
    return Scalar(_with_breaks(str(source)), source.span)


@lru_cache(maxsize=1024)  # many cards cite the same sources
def _with_breaks(text: str) -> str:
    return re.sub(r"[^\s/-]{24}(?=[^\s/-])", "\\g<0>\u200b", text)
