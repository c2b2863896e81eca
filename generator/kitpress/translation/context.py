"""What a translator is told about each text: where it is, and what goes into it."""

import re
from collections.abc import Iterator, Sequence

from kitpress.building.printing.job import PrintJob
from kitpress.building.printing.press import Press
from kitpress.diagnostics import Report
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Catalog, Locale
from kitpress.kit.languages.placeholders import every_part, placeholder_names
from kitpress.kit.languages.plurals import plural_forms
from kitpress.kit.languages.spacing import NO_SPACE
from kitpress.kit.message import Plural, parse
from kitpress.layout import Compositor
from kitpress.translation.descriptions import meaning_of, where
from kitpress.translation.formats.handout import Unit
from kitpress.translation.formats.merge import standing_entries
from kitpress.translation.letters import LETTERS
from kitpress.translation.room import room_for
from kitpress.translation.units import bank_of


def units_of(kit: Kit, messages: Sequence[Message], locale: Locale) -> list[Unit]:
    """`kit` is in its source language, and `locale` is the one to translate into."""
    own = locale.catalogs[0] if locale.catalogs else Catalog()
    entries = standing_entries(messages, locale.over_shared(own))
    compositor, places = _laid_out(kit)
    about_questions, room = _question_notes(kit), room_for(kit, messages)
    units, local_values = [], dict(compositor.used.local_values)
    for message in messages:
        parts = parse(message)
        scope = {**compositor.scope, **local_values.get(message.id, {})}
        meanings = {name: meaning_of(name, compositor, scope) for name in placeholder_names(parts)}
        notes = [about_questions.get(message.id, ""), *_cautions(message)]
        if any(isinstance(part, Plural) for part in every_part(parts)):
            notes.append(f"Plural forms in your language: {', '.join(plural_forms(locale.tag))}.")
        notes += (
            f"Glossary: {term} = {word}"
            for term, word in locale.settings.glossary.items()
            if re.search(rf"(?i)\b{re.escape(term)}", message)
        )
        note = "\n".join(filter(None, notes))
        place = where(message, kit, compositor, places.get(message.id, ""))
        units.append(Unit(entries[message.id], place, note, meanings, room.get(message.id)))
    return units


def _cautions(message: Message) -> Iterator[str]:
    if message != message.strip():
        yield (
            "This joins other words, and the spaces around it are added for you. "
            f"Type {NO_SPACE} at an end that must have none."
        )
    if message.id.startswith(f"{LETTERS}."):
        yield f"Marks an option on the cards. Leave it empty to print '{message}'."
    if message.id.startswith("words.sheet."):
        yield "It is set on one line, so keep it short."


def _laid_out(kit: Kit) -> tuple[Compositor, dict[str, str]]:
    """Also returns, by message id, the title of the first component or document that prints it."""
    compositor, places = Compositor(kit, Report()), dict[str, str]()

    def note(place: str) -> None:
        for message in compositor.used.messages:
            places.setdefault(message.id, place)

    for component in kit.components.values():
        compositor.pieces(component)
        note(str(component.title))
    press = Press(compositor, PrintJob())
    for name, file in {**kit.documents, **kit.guides}.items():
        press.pages(name, press.printing(), file)
        note(name.capitalize())
    return compositor, places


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
