"""Finds the texts of a kit that a translator is asked for."""

import re
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from kitpress.building.printing.press import Press
from kitpress.building.request import KitChoice, PrintOptions, open_kit
from kitpress.diagnostics import Choose, Report, fault
from kitpress.documents.markdown import messages_of
from kitpress.kit import Component, Kit, Message
from kitpress.kit.document_parts import all_parts
from kitpress.kit.languages import Locale, Translation, needs_translation, open_locale, parent_id
from kitpress.kit.languages.stock import STOCK_LANGUAGE, is_ready_in, is_stock, is_stock_language
from kitpress.kit.message import Role
from kitpress.layout import Compositor
from kitpress.quiz.texts import DECK_DOCUMENTS, DECK_WORDS, quiz_texts
from kitpress.source import Fields, Node, Scalar, scalars

# A value that names a piece, a file or a colour.
_NOT_WORDS = re.compile(r"[\w-]+/[\w./#-]*|#[0-9a-fA-F]{3,6}")
_FOR_EVERY_KIT = ("start", "uncut", "packing", "order")


class Assignment(NamedTuple):
    """What one translator is asked to do."""

    locale: Locale  # to translate into
    source_language: str
    messages: list[Message]


class SourceLayout:
    """A kit laid out in its source language. Only this shows which fields of a row are printed."""

    def __init__(self, kit: Kit) -> None:
        self.compositor = compositor = Compositor(kit, Report())
        self.faults = Report()
        self.places: dict[str, str] = {}  # by id: the first component or document that prints it
        for component in kit.components.values():
            compositor.pieces(component)
            self._note(str(component.title))
        press = Press(compositor, PrintOptions())
        for name, file in {**kit.documents, **kit.guides}.items():
            press.pages(name, press.printing(), file)
            self._note(name.capitalize())
        self.printed = compositor.used.messages

    @cached_property
    def editions(self) -> list["SourceLayout"]:
        """The same for each edition that can be read. The mistakes go into `faults`."""
        return [SourceLayout(kit) for kit in open_editions(self.compositor.kit, self.faults)]

    @cached_property
    def texts(self) -> list[Message]:
        """The texts of this kit or edition alone."""
        return _texts_of(self.compositor.kit, self.printed, self.faults)

    def _note(self, place: str) -> None:
        for message in self.compositor.used.messages:
            self.places.setdefault(message.id, place)


def open_source(name: str | Path, report: Report, variant: str | None = None) -> Kit:
    """Opens the kit in its source language. Its warnings are not for translators."""
    found = Report()
    try:
        return open_kit(KitChoice(name, variant=variant), found)
    finally:
        report.extend(found.errors)


def open_editions(kit: Kit, report: Report) -> list[Kit]:
    """Opens the usual game's editions, which share its translation files."""
    opened = []
    for edition in () if kit.variant else kit.editions:
        with report.gathering():
            opened.append(open_source(kit.files.own.shown(""), report, edition.name))
    return opened


def assignment(kit: Kit, language: str, printable: list[Message], report: Report) -> Assignment:
    """Chooses the texts. In a kit's own language, those are the words that kitpress adds."""
    locale = open_locale(language, kit.source_language, kit.files, report)
    if locale.tag == kit.source_language and not is_stock_language(locale.tag):
        stock = [message for message in printable if is_stock(message, kit.files)]
        return Assignment(locale, STOCK_LANGUAGE, stock)
    _refuse_source(kit, locale)
    if not is_stock_language(kit.source_language):
        printable = [text for text in printable if not is_ready_in(locale.tag, text, kit.files)]
    # Each language has its own letters for options, and a translator may change them.
    words = messages_in(locale.option_letters(kit.span) or kit.words)
    letters = [word for word in words if word.role is Role.LETTER and _has_quiz(kit)]
    return Assignment(locale, kit.source_language, [*printable, *letters])


def target_locale(kit: Kit, language: str, report: Report) -> Locale:
    """Opens a language. Raises InputError if the kit is written in it."""
    locale = open_locale(language, kit.source_language, kit.files, report)
    _refuse_source(kit, locale)
    return locale


def _refuse_source(kit: Kit, locale: Locale) -> None:
    if locale.is_source and locale.tag == kit.source_language:
        message = f"this kit is written in '{locale.tag}', so there is nothing to translate"
        remedy = Choose("language", purpose="to name another language")
        raise fault(kit.span, "wrong-language", message, remedy)


def printable_messages(
    kit: Kit, report: Report, layout: SourceLayout | None = None
) -> list[Message]:
    """Returns every text that some build prints. The texts of one card stay together.

    The editions' texts come last, without those that the translation of another one also fits.
    """
    layout = layout or SourceLayout(kit)
    found = {text.id: text for text in layout.texts}
    for edition in layout.editions:
        asked = {(parent_id(text.id), str(text)) for text in found.values()}
        for text in edition.texts:
            if (parent_id(text.id), str(text)) not in asked:
                _add_once(text, found, report)
        report.extend(edition.faults)
    report.extend(layout.faults)
    return list(found.values())


def _add_once(text: Message, found: dict[str, Message], report: Report) -> None:
    if (first := found.setdefault(text.id, text)) is not text:
        message = f"this text has the same id as the one at {first.span}: {text.id}"
        hint = "give one of them another id, because all editions share one translation"
        report.error(text.span, "repeated-id", message, hint)


def _texts_of(kit: Kit, printed: list[Message], report: Report) -> list[Message]:
    printed_ids = {message.id for message in printed}
    pictures = [kit.cover.get(key) for key in ("art", "sky")]
    sheet = kit.words.get("sheet")
    separator = sheet.get("separator") if isinstance(sheet, Fields) else None  # has no letters
    found = {}
    for message in _candidates(kit, printed, report):
        is_name = any(message is picture for picture in pictures) or _NOT_WORDS.fullmatch(message)
        is_words = needs_translation(message) and (message.id in printed_ids or not is_name)
        if is_words or message is separator:
            found[message.id] = message
    return list(found.values())


def _spare_texts(component: Component, shown: list[Message]) -> Iterator[Message]:
    """Another build may print the spare rows, so they need the same fields as the printed ones."""
    fields = {message.id.rpartition(".")[2] for message in shown}
    for row in component.spares:
        yield from (one for one in messages_in(row.fields) if one.id.rpartition(".")[2] in fields)


def _candidates(kit: Kit, printed: list[Message], report: Report) -> Iterator[Message]:
    yield from filter(None, [kit.disclaimer])
    yield from (kit.title, kit.tagline, *messages_in(kit.cover), *messages_in(kit.aims))
    for edition in kit.editions:  # the cover lists them all
        yield from filter(None, (kit.about, edition.title, edition.about))
    in_banks = quiz_texts(kit, report).values()
    for component in kit.components.values():
        yield from filter(None, (component.title, component.about))
        yield from (text.message for text in in_banks if text.component == component.id)
        in_rows = {message.id for row in component.rows for message in messages_in(row.fields)}
        yield from (shown := [message for message in printed if message.id in in_rows])
        if not component.is_quiz:
            yield from _spare_texts(component, shown)
    unused = () if _has_quiz(kit) else DECK_WORDS
    for_decks = {word.id for group in unused for word in messages_in(kit.words.get(group))}
    for word in messages_in(kit.words):
        if not (word.id in for_decks and is_stock(word, kit.files)):
            yield word
    yield from (word for word in printed if word.id in for_decks)
    shared = (*_FOR_EVERY_KIT, *(DECK_DOCUMENTS if _has_quiz(kit) else ()))
    files = {name: Scalar(f"documents/{name}.md", kit.span) for name in shared}
    for name, file in all_parts({**kit.documents, **kit.guides, **files}):
        with report.gathering():
            yield from messages_of(name, kit.files.read(file, file.span), report)


def is_translators_own(entry: Translation, kit: Kit) -> bool:
    """Returns whether it has a translation, other than one that comes with kitpress."""
    return bool(entry.text) and not entry.span.file.startswith(kit.files.shared.shown("locales"))


def messages_in(tree: Node | None) -> list[Message]:
    return [value for value in scalars(tree) if isinstance(value, Message)] if tree else []


def _has_quiz(kit: Kit) -> bool:
    return any(component.is_quiz for component in kit.components.values())
