"""Counts how much of a kit is translated into each language."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Self

from kitpress import bundled
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Report
from kitpress.kit import Kit
from kitpress.kit.languages import Translation, languages_of, open_locale
from kitpress.kit.languages.stock import is_ready_in
from kitpress.kit.message import Role


@dataclass(frozen=True)
class StateCounts:
    reviewed: int = 0
    draft: int = 0
    stale: int = 0
    missing: int = 0

    @classmethod
    def of(cls, entries: Iterable[Translation]) -> Self:
        """Counts the texts in each state. Option letters need no translation, and are left out."""
        return cls(**Counter(str(e.state) for e in entries if e.role is not Role.LETTER))

    def __str__(self) -> str:
        return ", ".join(f"{count} {state}" for state, count in asdict(self).items() if count)

    @property
    def share(self) -> float:
        """The share of texts that may be printed. It is rounded down, so that 100% means all."""
        ready = self.reviewed + self.draft
        total = ready + self.stale + self.missing
        return 100 * ready // total / 100 if total else 1.0


def translation_progress(kit: Kit, report: Report) -> dict[str, StateCounts]:
    """Returns the progress by tag. As in a build, a language's fallback counts too."""
    locales = []
    for tag in languages_of(kit.files):
        with report.gathering():
            locales.append(open_locale(tag, kit.source_language, kit.files, report))
    if not (locales := [locale for locale in locales if not locale.is_source]):
        return {}
    # Imported late, because it loads all of the layout code.
    from kitpress.translation.texts import printable_messages

    messages = printable_messages(kit, report)
    return {
        locale.tag: StateCounts.of(
            locale.entry(text) for text in messages if not is_ready_in(locale.tag, text, kit.files)
        )
        for locale in locales
    }


@dataclass(frozen=True)
class KitListing:
    id: str
    title: str
    languages: dict[str, float]  # the share of the text that each language has
    variants: tuple[str, ...]


def list_kits() -> list[KitListing]:
    kits = [open_kit(KitChoice(folder), Report()) for folder in bundled.kits().values()]
    return [KitListing(kit.id, str(kit.title), _shares(kit), kit.variants) for kit in kits]


def _shares(kit: Kit) -> dict[str, float]:
    progress = translation_progress(kit, Report())
    return {kit.language: 1.0, **{tag: done.share for tag, done in progress.items()}}
