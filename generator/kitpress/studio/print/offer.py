"""What there is to choose for one kit: its editions, its topics and its kinds of questions."""

from pathlib import Path
from typing import Any

from kitpress.building.printing.chooser import edition_rows
from kitpress.building.request import KitChoice, PrintOptions, open_kit
from kitpress.building.worked_rows import rules_pick_topics
from kitpress.diagnostics import Report
from kitpress.kit import Kit, Message
from kitpress.quiz.in_kit import deck_of
from kitpress.source import Fields
from kitpress.studio.naming import namer


def offer(folder: Path) -> dict[str, Any]:
    kit = open_kit(KitChoice(folder), Report())
    named, deck = namer(kit), deck_of(kit)
    editions = []
    for row in edition_rows(kit, PrintOptions(), Report()):
        edition = next((one for one in kit.editions if one.title is row["title"]), None)
        about = edition.about if edition else kit.about
        name = edition.name if edition else ""
        editions.append({"name": name, "about": about and named(about), "figures": row["figures"]})
    titles = kit.words.get("topics")

    def title(topic: str) -> str:
        found = titles.get(topic) if isinstance(titles, Fields) else None
        return named(found) if isinstance(found, Message) else topic

    return {
        "editions": editions,
        "topics": [(topic, title(topic)) for topic in _topics(kit)],
        "has_pictures": any(card.question.option_pictures for card in deck.bank) if deck else False,
    }


def _topics(kit: Kit) -> list[str]:
    """Returns the topics that make a whole game by themselves. Those of a mere deck do not."""
    topics: list[object] = list(kit.aim_topics.values())
    if rules_pick_topics(kit):
        topics += [row.fields.get("topic") for part in kit.components.values() for row in part.rows]
    return list({str(topic).casefold(): str(topic) for topic in topics if topic}.values())
