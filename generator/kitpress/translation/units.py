"""Every text of a kit that can get printed, with what a translator needs to know of it."""

import re
from collections.abc import Iterator

from kitpress.building.printing.job import PrintJob
from kitpress.building.printing.press import Press
from kitpress.diagnostics import Report
from kitpress.documents.markdown import messages_of
from kitpress.kit import Kit, Message
from kitpress.kit.languages import needs_translation
from kitpress.layout import Compositor
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.question import Question, read_bank
from kitpress.source import Fields, Scalar, scalars

# A value that names a piece, a file or a colour.
_NOT_WORDS = re.compile(r"[\w-]+/[\w./#-]+|#[0-9a-fA-F]{3,6}")
_FOR_EVERY_KIT = ("start", "packing", "order")
_FOR_A_DECK = ("key", "tests")
_WORDS_OF_A_DECK = tuple(f"words.{group}." for group in ("quiz", "review", "levels", *_FOR_A_DECK))
_OF_A_QUESTION = ("text", "options", "rights", "explanation")


def printable_messages(kit: Kit, report: Report) -> list[Message]:
    """Whatever the options of a build. A question's texts stay together, in the bank's order."""
    printed = _printed_from_rows(kit)
    seen = {message.id for message in printed}
    found = (one for one in _candidates(kit, printed, report) if _is_unit(one, one.id in seen))
    return list({message.id: message for message in found}.values())


def _is_unit(message: Message, is_printed: bool) -> bool:
    is_punctuation = message.id == "words.sheet.separator"
    is_name = message.id in ("cover.art", "cover.sky") or _NOT_WORDS.fullmatch(message)
    return is_punctuation or (needs_translation(message) and (is_printed or not is_name))


def _candidates(kit: Kit, printed: list[Message], report: Report) -> Iterator[Message]:
    yield from (kit.title, kit.tagline)
    yield from _messages(kit.cover)
    for component in kit.components.values():
        yield from filter(None, (component.title, component.about))
        if component.is_quiz:
            yield from _questions(kit, component.id, report)
        yield from (message for message in printed if message.id.startswith(f"{component.id}."))
    has_quiz = any(component.is_quiz for component in kit.components.values())
    yield from (word for word in _messages(kit.words) if has_quiz or _serves_any_kit(word, kit))
    yield from (word for word in printed if word.id.startswith(_WORDS_OF_A_DECK) and not has_quiz)
    shared = (*_FOR_EVERY_KIT, *(_FOR_A_DECK if has_quiz else ()))
    files = {name: Scalar(f"documents/{name}.md", kit.span) for name in shared}
    for name, file in {**kit.documents, **kit.guides, **files}.items():
        with report.gathering():
            yield from messages_of(name, kit.files.read(file, file.span), report)


def _serves_any_kit(word: Message, kit: Kit) -> bool:
    is_shared = word.span.file.startswith(kit.files.shared.shown("words"))
    return not (is_shared and word.id.startswith(_WORDS_OF_A_DECK))


def _messages(tree: Fields) -> Iterator[Message]:
    return (value for value in scalars(tree) if isinstance(value, Message))


def bank_of(kit: Kit, component: str, report: Report) -> list[Question]:
    """The whole bank, since any question may be picked."""
    bank = kit.tree["components"][component]["quiz"]["bank"]  # type: ignore[call-overload, index]
    if isinstance(bank, Scalar) and kit.files.own.has(bank, bank.span):
        return read_bank(kit.files.yaml(bank, bank.span, report), report)
    return []


def _questions(kit: Kit, component: str, report: Report) -> Iterator[Message]:
    for question in bank_of(kit, component, report):
        fields = Card(question, tuple(range(len(question.options)))).fields(component, "")
        yield from _messages(Fields(fields.span, ((key, fields[key]) for key in _OF_A_QUESTION)))


def _printed_from_rows(kit: Kit) -> list[Message]:
    """A row may have any keys, so only laying it out shows which of them are words."""
    compositor = Compositor(kit, Report())
    for component in kit.components.values():
        compositor.pieces(component)
    press = Press(compositor, PrintJob())
    for name, file in {**kit.documents, **kit.guides}.items():
        press.pages(name, press.printing(), file)
    return compositor.used.messages
