"""A kit's printed words as plain text, for the terminal and for stories."""

from typing import NamedTuple

from kitpress.diagnostics import fault
from kitpress.engine.story import Move
from kitpress.engine.translatable import replaced
from kitpress.kit import Kit, PieceName
from kitpress.layout.scope import kit_scope
from kitpress.layout.wording import Wording


class Card(NamedTuple):
    text: str
    options: dict[str, str]  # by letter; none, for an open question
    right: list[str]  # letters
    answer: str  # in words, with its reason


class KitText:
    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._wording = Wording(kit)
        self._scope = {**kit_scope(kit), "icon": {name: f"[{name}]" for name in kit.files.icons()}}

    def say(self, message: object, **names: object) -> str:
        return self._wording.say([message], {**self._scope, **names}).text

    def card(self, name: str) -> Card:
        """Returns the question card with this name."""
        component, id = PieceName.read(name)
        if not (deck := self._kit.components[component]).is_quiz:
            message = f"the rules ask questions from {component}, but it has `rows` and no `quiz`"
            raise fault(deck.span, "no-quiz", message, "give it a `quiz` with a bank of questions")
        row = self._scope["components"][component]["row"][id]
        letters = self._scope["words"]["quiz"]["letters"]
        options = {
            self.say(letters[str(at)]): self.say(option, card=row)
            for at, option in enumerate(row["options"], 1)
        }
        right = [self.say(letters[at]) for at in row["answers"]]
        rights = [f"{letter}: {options[letter]}" for letter in right]
        rights = rights or [self.say(answer, card=row) for answer in row["rights"]]
        answer = f"{'; '.join(rights).rstrip('.')}. {self.say(row['explanation'], card=row)}"
        return Card(self.say(row["text"], card=row), options, right, answer)

    def with_question(self, move: Move, instead: str = "") -> Move:
        """Returns the move with a question's words, or with `instead`, in place of its 'id'."""
        for name in map(str, move.action):
            component, id = PieceName.read(name)
            if id and (deck := self._kit.components.get(component)) and deck.is_quiz:
                words = instead or f"“{self.card(name).text}”"
                sentence = replaced(move.sentence, f"'{id}'", words)
                return move._replace(sentence=replaced(sentence, "?”.", "?”"))
        return move
