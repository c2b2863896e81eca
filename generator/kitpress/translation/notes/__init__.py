"""Writes a translator's notes on each text: its place, its placeholders and its room."""

import re
from collections.abc import Container, Iterator, Sequence

from kitpress.diagnostics import Report
from kitpress.kit import Message
from kitpress.kit.languages import Locale
from kitpress.kit.languages.placeholders import every_part, placeholder_names
from kitpress.kit.languages.plurals import plural_forms
from kitpress.kit.languages.spacing import NO_SPACE
from kitpress.kit.message import Plural, Role, parse
from kitpress.quiz.texts import quiz_texts
from kitpress.translation.formats.handout import NoteFacts, Unit
from kitpress.translation.merge import current_entries
from kitpress.translation.notes.descriptions import meaning_of, value_of, where
from kitpress.translation.notes.room import room_for
from kitpress.translation.texts import SourceLayout, messages_in


def units_of(
    layout: SourceLayout,
    messages: Sequence[Message],
    locale: Locale,
    unprinted: Container[str] = (),
) -> list[Unit]:
    """Returns each message with its notes, and with its translation into `locale` so far."""
    home = {text.id: part for part in (*layout.editions[::-1], layout) for text in part.texts}
    units: dict[str, Unit] = {}
    for part in (layout, *layout.editions):
        if own := [text for text in messages if home.get(text.id, layout) is part]:
            units.update((unit.entry.id, unit) for unit in _units(part, own, locale, unprinted))
    return [units[text.id] for text in messages]


def _units(
    layout: SourceLayout, messages: Sequence[Message], locale: Locale, unprinted: Container[str]
) -> list[Unit]:
    entries = current_entries(messages, locale)
    compositor, kit = layout.compositor, layout.compositor.kit
    contexts = {id: text.context for id, text in quiz_texts(kit, Report()).items()}
    one_line = {word.id for word in messages_in(kit.words.get("sheet"))}
    room = room_for(compositor.context, messages)
    units, local_values = [], dict(compositor.used.local_values)
    for message in messages:
        parts = parse(message)
        scope = {**compositor.scope, **local_values.get(message.id, {})}
        values = {name: value_of(name, compositor, scope) for name in placeholder_names(parts)}
        meanings = {name: meaning_of(name, today) for name, today in values.items()}
        cautions = dict(_cautions(message, message.id in one_line))
        notes = [contexts.get(message.id, ""), *cautions.values()]
        if any(isinstance(part, Plural) for part in every_part(parts)):
            notes.append(f"Plural forms in your language: {', '.join(plural_forms(locale.tag))}.")
        terms = {
            term: word
            for term, word in locale.settings.glossary.items()
            if re.search(rf"(?i)\b{re.escape(term)}", message)
        }
        notes += (f"Glossary: {term} = {word}" for term, word in terms.items())
        note = "\n".join(filter(None, notes))
        place = where(message, kit, compositor, layout.places.get(message.id, ""))
        if kit.variant:
            place = f"{kit.variant_by_name[kit.variant].title}. {place}"
        if message.id in unprinted:
            place = f"Not printed (a spare question). {place}"
        facts = NoteFacts(values, terms, tuple(cautions))
        units.append(Unit(entries[message.id], place, note, meanings, room.get(message.id), facts))
    return units


def _cautions(message: Message, is_one_line: bool) -> Iterator[tuple[str, str]]:
    if message != message.strip():
        yield (
            "joins",
            (
                "This joins other words, and the spaces around it are added for you. "
                f"Type {NO_SPACE} at an end that must have none."
            ),
        )
    if message.role is Role.LETTER:
        yield "letter", f"Marks an option on the cards. Leave it empty to print '{message}'."
    if is_one_line:
        yield "one-line", "It is set on one line, so keep it short."
