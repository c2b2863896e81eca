"""The texts of a kit's questions as plain data, for translators."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from kitpress.diagnostics import Report
from kitpress.kit import Kit, Message
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.own_language import with_own_languages
from kitpress.quiz.question import Question, read_bank

# The shared documents, and the groups of shared words, that only a kit with questions prints.
DECK_DOCUMENTS = ("key", "tests", "changes", "new-list")
DECK_WORDS = ("quiz", "review", "levels", *DECK_DOCUMENTS)


class QuizText(NamedTuple):
    component: str
    message: Message
    kind: Literal["question", "right", "wrong", "explanation"]
    context: str  # what a translator needs to know about the rest of the question


def quiz_texts(kit: Kit, report: Report) -> dict[str, QuizText]:
    """Returns the texts of each whole bank in order, by id. Any question may be picked."""
    texts: dict[str, QuizText] = {}
    for component in kit.components.values():
        bank = component.quiz.bank if component.quiz else None
        if bank and kit.files.own.has(bank, bank.span):
            questions = read_bank(kit.files.yaml(bank, bank.span, report), report)
            for question in (q for q in with_own_languages(questions) if not q.language):
                texts.update((text.message.id, text) for text in _texts(component.id, question))
    return texts


def _texts(component: str, question: Question) -> Iterator[QuizText]:
    card = Card(question, tuple(range(len(question.options))))
    row = card.fields(component)
    text, explanation = (cast(Message, row[key]) for key in ("text", "explanation"))
    options, rights = (cast(list[Message], row[key]) for key in ("options", "rights"))
    asked, right = f"'{question.text}'", " / ".join(question.answers)
    yield QuizText(component, text, "question", f"A question. Its answer: {right}")
    for answer in options or rights:
        if answer in rights:
            yield QuizText(component, answer, "right", f"A RIGHT answer to {asked}")
        else:
            yield QuizText(component, answer, "wrong", f"A wrong answer to {asked}")
    why = f"Says why '{right}' is the answer to {asked}"
    yield QuizText(component, explanation, "explanation", why)
