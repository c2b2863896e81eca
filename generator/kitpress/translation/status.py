"""Counts how much of a kit is translated into each language."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Self

from kitpress import bundled
from kitpress.building.request import KitChoice, open_kit
from kitpress.choices import TextScope
from kitpress.diagnostics import InputError, Report
from kitpress.kit import Kit
from kitpress.kit.languages import Locale, Translation, languages_of, open_locale
from kitpress.kit.languages.stock import is_ready_in
from kitpress.kit.message import Message, Role, parse, plain_parts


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


@dataclass(frozen=True)
class Workload:
    """The size of some texts, and how much of them is still to translate."""

    states: StateCounts
    words: int  # of the source
    words_left: int  # in the texts that are missing or stale

    @classmethod
    def of(cls, entries: Iterable[Translation]) -> Self:
        texts = [entry for entry in entries if entry.role is not Role.LETTER]
        left = (entry.source for entry in texts if not entry.is_printable)
        words = count_words(entry.source for entry in texts)
        return cls(StateCounts.of(texts), words, count_words(left))

    @property
    def texts(self) -> int:
        return sum(asdict(self.states).values())


def count_words(texts: Iterable[str]) -> int:
    """Counts the words between spaces. Placeholders and numbers need no translating."""
    return sum(any(map(str.isalpha, word)) for text in texts for word in _plain(text).split())


def _plain(text: str) -> str:
    try:
        return " ".join(plain_parts(parse(Message(text))))
    except InputError:
        return text


def translation_progress(kit: Kit, report: Report) -> dict[str, StateCounts]:
    """Returns the progress by tag. As in a build, a language's fallback counts too."""
    if not (locales := _other_locales(kit, report)):
        return {}
    # Imported late, because it loads all of the layout code.
    from kitpress.translation.texts import printable_messages

    messages = printable_messages(kit, report)
    return {locale.tag: StateCounts.of(_entries(kit, locale, messages)) for locale in locales}


def workloads(kit: Kit, report: Report) -> dict[str, dict[TextScope, Workload]]:
    """Returns each scope by tag. Under the source's tag is the work for a new language."""
    from kitpress.translation.scopes import Needs
    from kitpress.translation.texts import printable_messages

    messages, found = printable_messages(kit, report), {}
    for locale in (None, *_other_locales(kit, report)):
        tag = locale.tag if locale else kit.source_language
        needs = Needs(kit, tag)
        found[tag] = {
            scope: Workload.of(_entries(kit, locale or Locale(""), needs.within(scope, messages)))
            for scope in TextScope
        }
    return found


def _other_locales(kit: Kit, report: Report) -> list[Locale]:
    locales = []
    for tag in languages_of(kit.files):
        with report.gathering():
            locales.append(open_locale(tag, kit.source_language, kit.files, report))
    return [locale for locale in locales if not locale.is_source]


def _entries(kit: Kit, locale: Locale, messages: Iterable[Message]) -> list[Translation]:
    return [locale.entry(text) for text in messages if not is_ready_in(locale.tag, text, kit.files)]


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
