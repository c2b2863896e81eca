"""What a translator is told about each text: where it is, and what goes into it."""

import re
from collections.abc import Iterable, Sequence

from kitpress.diagnostics import InputError, Report
from kitpress.exchange.translations.handout import Unit
from kitpress.exchange.translations.merge import standing_entries
from kitpress.kit import Kit, Message
from kitpress.kit.message import Plural, parse
from kitpress.kit.translation import Catalog, Locale
from kitpress.kit.translation.placeholders import every_part, placeholder_names
from kitpress.kit.translation.plurals import plural_forms
from kitpress.layout import Compositor
from kitpress.layout.scope import Scope
from kitpress.layout.wording import Wording, Words
from kitpress.pipeline.press import Press
from kitpress.pipeline.print_job import PrintJob
from kitpress.pipeline.room import room_for
from kitpress.pipeline.units import bank_of

_PLACES = {
    "kit.title": "The game's name, on the cover and every sheet",
    "kit.tagline": "Cover, under the name",
    "cover": "Cover",
    "words.assembly": "How to put the parts together",
    "words.key": "Answer key",
    "words.levels": "Question cards: a level",
    "words.local": "Local facts",
    "words.order": "Order for a print shop",
    "words.packing": "Packing list",
    "words.parts": "List of parts",
    "words.print_sides": "How to print",
    "words.quiz": "Question cards",
    "words.review": "Cover: who has checked the questions",
    "words.sheet": "The margin of a printed sheet",
    "words.tests": "Tests before and after a workshop",
    "words.topics": "Question cards: a topic",
    "words.translation": "Cover: a note on the translation",
}
_DOCUMENTS = {
    "start": "How to make the kit",
    "packing": "Packing list",
    "order": "Order for a print shop",
    "key": "Answer key",
    "tests": "Tests before and after a workshop",
}
_MEANINGS = {
    r"icon\.(.*)": "a small picture of: {}",
    r"picture\d+": "a small picture",
    r"numbers\.(.*)": "a number from the rules ({})",
    r"components\.(.*)\.pieces": "how many pieces there are of: {}",
    r"kit(?:\.title)?": "the game's name",
    r"local\.(.*)": "typed in by whoever prints the kit ({})",
    r"print\.(.*)": "depends on how the kit is printed ({})",
    r"deck\.(.*)": "identifies this set of questions ({})",
    r"((?:words|cover)\..*)": "the text with the id {}, translated by itself",
    r"value\d*": "a value from the rules",
    r"(.*)": "filled in with the {}",
}


class _WatchedWording(Wording):
    """Remembers the values that were at hand where each message was printed."""

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.scopes: dict[str, Scope] = {}

    def say(self, values: Iterable[object], scope: Scope) -> Words:
        values = list(values)
        for value in values:
            if isinstance(value, Message):
                self.scopes.setdefault(value.id, scope)
        return super().say(values, scope)


def units_of(kit: Kit, messages: Sequence[Message], locale: Locale) -> list[Unit]:
    """`kit` is in its source language, and `locale` is the one to translate into."""
    own = locale.catalogs[0] if locale.catalogs else Catalog()
    entries = standing_entries(messages, locale.over_shared(own))
    compositor, scopes = _laid_out(kit)
    about_questions, room = _question_notes(kit), room_for(kit, messages)
    units = []
    for message in messages:
        parts = parse(message)
        scope = scopes.get(message.id, compositor.scope)
        meanings = {name: _meaning(name, compositor, scope) for name in placeholder_names(parts)}
        notes = [about_questions.get(message.id, "")]
        if any(isinstance(part, Plural) for part in every_part(parts)):
            notes.append(f"Plural forms in your language: {', '.join(plural_forms(locale.tag))}.")
        notes += (
            f"Glossary: {term} = {word}."
            for term, word in locale.settings.glossary.items()
            if re.search(rf"(?i)\b{re.escape(term)}", message)
        )
        note = " ".join(filter(None, notes))
        where = _where(message, kit, compositor)
        units.append(Unit(entries[message.id], where, note, meanings, room.get(message.id)))
    return units


def _laid_out(kit: Kit) -> tuple[Compositor, dict[str, Scope]]:
    compositor = Compositor(kit, Report())
    compositor.wording = watched = _WatchedWording(kit)
    for component in kit.components.values():
        compositor.pieces(component)
    press = Press(compositor, PrintJob())
    for name, file in {**kit.documents, **kit.guides}.items():
        press.pages(name, press.printing(), file)
    return compositor, watched.scopes


def _spoken(name: str) -> str:
    return re.sub(r"[._-]+", " ", re.sub(r"(?<=[a-z])(?=\d)", " ", name))


def _where(message: Message, kit: Kit, compositor: Compositor) -> str:
    steps = message.id.split(".")
    first, last = steps[0], _spoken(steps[-1])
    if message.span.file.endswith(".md"):
        document = _DOCUMENTS.get(first, first.capitalize())
        section = f", under '{_spoken(steps[1])}'" if len(steps) > 2 else ""
        return f"{document}{section}: {'heading' if section and last == '1' else f'text {last}'}"
    if place := _PLACES.get(".".join(steps[:2])) or _PLACES.get(first):
        return place
    if first == "components" and steps[1] in kit.components:
        what = "name of a part" if last == "title" else f"about '{kit.components[steps[1]].title}'"
        return f"List of parts: {what}"
    if first in kit.components:
        title = compositor.plain(kit.components[first].title)
        return f"{title}, '{_spoken(steps[1])}': {_spoken('.'.join(steps[2:]))}"
    return f"On the pieces or in the rules: {_spoken('.'.join(steps[1:]))}"


def _meaning(name: str, compositor: Compositor, scope: Scope) -> str:
    found, meaning = next(
        (found, meaning)
        for pattern, meaning in _MEANINGS.items()
        if (found := re.fullmatch(pattern, name))
    )
    is_an_id = "the id" in meaning
    meaning = meaning.format(*(found.groups() if is_an_id else map(_spoken, found.groups())))
    try:
        today = compositor.wording.say([Message(f"{{{name}}}")], scope).text.strip()
    except (InputError, ValueError):  # it has a value only while a page is being printed
        return meaning
    return f"{meaning}; now: {today}" if today else meaning


def _question_notes(kit: Kit) -> dict[str, str]:
    notes = {}
    for component in (one.id for one in kit.components.values() if one.is_quiz):
        for question in bank_of(kit, component, Report()):
            id, asked = f"{component}.{question.id}", f"'{question.text}'"
            right = " / ".join(question.answers)
            notes[f"{id}.text"] = f"A question. Its answer: {right}"
            notes[f"{id}.explanation"] = f"Says why '{right}' is the answer to {asked}"
            for number, option in enumerate(question.options, 1):
                verdict = "A RIGHT" if option in question.answers else "A wrong"
                notes[f"{id}.option{number}"] = f"{verdict} answer to {asked}"
            for number in range(1, len(question.answers) + 1):
                notes[f"{id}.answer{number}"] = f"A RIGHT answer to {asked}"
    return notes
