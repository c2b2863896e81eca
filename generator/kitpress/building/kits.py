"""Finds the kit that a user names."""

from dataclasses import KW_ONLY, dataclass, field
from pathlib import Path

from kitpress.diagnostics import Report
from kitpress.kit import Kit, find_folder, load_kit
from kitpress.quiz.deck import DeckOptions
from kitpress.quiz.in_kit import add_decks
from kitpress.source import Fields


@dataclass(frozen=True)
class KitChoice:
    """A bundled kit's name or a kit's folder, and the changes to make to it."""

    kit: str | Path
    _: KW_ONLY
    language: str | None = None
    fallback: bool = False
    variant: str | None = None
    settings: tuple[str, ...] = ()  # each like "numbers.days=25"
    deck: DeckOptions = field(default_factory=DeckOptions)


def open_kit(choice: KitChoice, report: Report, changes: Fields | None = None) -> Kit:
    kit = load_kit(
        find_folder(choice.kit),
        report,
        choice.variant,
        choice.settings,
        changes,
        language=choice.language,
        fallback=choice.fallback,
    )
    return add_decks(kit, report, choice.deck)
