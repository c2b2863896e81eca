"""A question as it goes onto a card."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from kitpress.kit.files import KitFiles
from kitpress.kit.message import Message, Role
from kitpress.quiz.content import escaped
from kitpress.quiz.deck.picking import asked
from kitpress.quiz.deck.record import fingerprint
from kitpress.quiz.deck.shuffling import Order
from kitpress.quiz.question import Question
from kitpress.source import Fields, Items, Node, Scalar

LETTERS = "ABCDEF"


@dataclass(frozen=True, slots=True)
class Card:
    question: Question
    order: Order
    # Each picture's name among the kit's files, which changes with what the picture shows.
    pictures: Mapping[str, str] = field(default_factory=dict)
    reward: Fields | None = None
    true_or_false: Mapping[str, Message] = field(default_factory=dict)  # printed for these options

    @property
    def picture(self) -> str:
        return self.pictures.get(self.question.picture or "", "")

    @property
    def option_pictures(self) -> list[str]:
        """In the order of the question's file."""
        return [self.pictures.get(name or "", "") for name in self.question.option_pictures]

    @property
    def right_places(self) -> list[int]:
        options, answers = self.question.options, self.question.answers
        return [place for place, at in enumerate(self.order) if options[at] in answers]

    @property
    def key(self) -> str:
        return ",".join(LETTERS[place] for place in self.right_places)

    def content(self) -> tuple[object, ...]:
        """Returns what a reviewer reads. The order of options on the card does not change it."""
        q = self.question
        return q.text, q.options, q.answers, q.explanation, self.picture, *self.option_pictures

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
        verbatim = verbatim or bool(q.language)

        def message(text: Scalar | None, name: str, role: Role = Role.TEXT) -> Message:
            words = escaped(text, set()) if text and q.literal else text or ""
            id = f"{component}.{q.id}.{name}"
            return Message(
                words, text.span if text else span, id, Role.VERBATIM if verbatim else role
            )

        roles = [
            Role.VERBATIM if text == name else Role.CHOICE for text, name in q.pictured_options
        ]
        options = [message(q.options[at], f"option{at + 1}", roles[at]) for at in self.order]
        options = [self.true_or_false.get(option.casefold(), option) for option in options]
        rights = [options[place] for place in self.right_places]
        if not q.options:
            rights = [
                message(text, f"answer{n}", Role.ANSWER) for n, text in enumerate(q.answers, 1)
            ]
        text = message(q.text, "text", Role.PROMPT)
        if "{bold}" in text and (verbatim or q.literal):  # a kit's own bank is printed as written
            text = Message(_with_visible_stress(text), text.span, text.id, text.role)
        pictured = list(self._picture_options(options))
        fields: dict[str, Node] = {
            "id": message(q.id, "id", Role.VERBATIM),
            "edition": Scalar(mark, span),
            "text": text,
            "options": Items(span, options),
            "picture_options": Items(span, pictured),
            "picture_rows": Items(span, (Items(span, row) for row in _in_rows(pictured))),
            "right_pictures": Items(span, (pictured[at] for at in self.right_places if pictured)),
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

    def _picture_options(self, options: Sequence[Message]) -> Iterator[Fields]:
        """Yields every option as printed, if any has a picture. A file's name is no caption."""
        q, span = self.question, self.question.span
        for place, at in enumerate(self.order if q.option_pictures else ()):
            name = q.option_pictures[at]
            option: dict[str, Node] = {
                "number": Scalar(str(place + 1), span),
                "picture": Scalar(self.option_pictures[at], name.span if name else span),
                "caption": Scalar("", span) if q.options[at] == name else options[place],
            }
            yield Fields(span, option.items())


def attach_pictures(question: Question, files: KitFiles) -> dict[str, str]:
    """Adds the question's pictures to the kit's files, and returns their names there.

    A picture's shading may be the answer, unless words beside it say what it shows.
    """
    alone = (question.picture, *question.options)
    return {name: files.attach(name, keeps_tones=name in alone) for name in question.pictures}


def _in_rows(options: Sequence[Fields]) -> list[Sequence[Fields]]:
    """Splits the options into rows of up to three. Four make a square."""
    width = 2 if len(options) == 4 else 3
    return [options[at : at + width] for at in range(0, len(options), width)]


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
