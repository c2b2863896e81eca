"""Says in plain words where a text is printed, and what a placeholder stands for."""

import re

from kitpress.diagnostics import InputError
from kitpress.kit import Kit, Message
from kitpress.kit.message import without_edition
from kitpress.layout import Compositor
from kitpress.layout.scope import Scope

_PLACES = {
    "kit.title": "The game's name, on the cover and every sheet",
    "kit.disclaimer": "Below the logos; use the donor's own translation if there is one",
    "kit.tagline": "Cover, under the name",
    "cover": "Cover",
    "variants": "The list of editions that a teacher chooses from",
    "aims": "The guide's list of what players should learn",
    "words.assembly": "How to put the parts together",
    "words.changes": "The first page of an update to the question cards",
    "words.flipchart": "The back of a flipchart page, which the leader reads",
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
    "changes": "The first page of an update to the question cards",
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
    r"value\d*": "a number or some words from the rules",
    "answer": "the right answer, or its letter",
    "box": "which of the kits this is",
    "contents": "the names of the parts on this sheet",
    "id": "the question's short name",
    "length": "the length of the ruler",
    "number": "which one this is, counting from 1",
    "offset": "how far the backs were moved",
    "option": "what to type in the command",
    "paper": "the size of the paper, such as A4",
    "part": "the number of one sheet of a large piece",
    "parts": "how many sheets the large piece fills",
    "total": "how many there are in all",
    r"(.*)": "filled in with the {}",
}


def _spoken(name: str) -> str:
    return re.sub(r"[._-]+", " ", re.sub(r"(?<=[a-z])(?=\d)", " ", name))


def where(message: Message, kit: Kit, compositor: Compositor, seen_in: str) -> str:
    """Describes the text's place. `seen_in` is the title of the part that first printed it."""
    steps = without_edition(message.id).split(".")
    first, last = steps[0], _spoken(steps[-1])
    if message.span.file.endswith(".md"):
        document = _DOCUMENTS.get(first, first.capitalize())
        section = f", under '{_spoken(steps[-2])}'" if len(steps) > 2 else ""
        return f"{document}{section}: {'heading' if section and last == '1' else f'text {last}'}"
    if place := _PLACES.get(".".join(steps[:2])) or _PLACES.get(first):
        return place
    if first == "components" and steps[1] in kit.components:
        what = "name of a part" if last == "title" else f"about '{kit.components[steps[1]].title}'"
        return f"List of parts: {what}"
    if first in kit.components:
        title = compositor.plain(kit.components[first].title)
        return f"{title}, '{_spoken(steps[1])}': {_spoken('.'.join(steps[2:]))}"
    return f"{seen_in or 'On the pieces or in the rules'}: {_spoken('.'.join(steps[1:]))}"


def meaning_of(name: str, today: str) -> str:
    found, meaning = next(
        (found, meaning)
        for pattern, meaning in _MEANINGS.items()
        if (found := re.fullmatch(pattern, name))
    )
    is_an_id = "the id" in meaning
    meaning = meaning.format(*(found.groups() if is_an_id else map(_spoken, found.groups())))
    return f"{meaning}; now: {today}" if today else meaning


def value_of(name: str, compositor: Compositor, scope: Scope) -> str:
    try:
        return compositor.say([Message(f"{{{name}}}")], scope).text.strip()
    except (InputError, ValueError):  # it has a value only while a page is being printed
        return ""
