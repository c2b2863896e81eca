"""Shows one text in its place while a translator types it, with its problems."""

import threading
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Diagnostic, Report, Span
from kitpress.frame import Frame, Group, TextLine
from kitpress.kit.languages import Catalog, Locale, Translation
from kitpress.kit.languages.checks import UNPRINTABLE, check_translations
from kitpress.kit.message import escape
from kitpress.layout import Compositor, Context
from kitpress.translation.merge import current_entries
from kitpress.translation.preview.spots import Spot, find_spots, set_alone
from kitpress.translation.texts import open_source, printable_messages, target_locale


class Drawn(NamedTuple):
    kind: str
    frame: Frame | None
    diagnostics: list[Diagnostic]  # a problem in a translation has the text's id as its file
    unchecked: int  # other places where the text is printed


class TranslationPreview:
    """One language of one kit, kept open so that each preview is quick."""

    def __init__(self, folder: Path, language: str) -> None:
        """Raises InputError if the kit or the language cannot be read."""
        report = Report()
        self.source = open_source(folder, report)
        self.locale = target_locale(self.source, language, report)
        self.messages = {text.id: text for text in printable_messages(self.source, report)}
        report.stop_on_errors()
        self._spots: dict[str, list[Spot]] = {}
        self._contexts: dict[Spot, Context] = {}
        self._context = self._add_spots(folder, None)
        for edition in self.source.editions:
            self._add_spots(folder, edition.name)
        self._first: dict[str, Spot] = {}
        self._one_at_a_time = threading.Lock()
        self.reload(self.locale)

    def _add_spots(self, folder: Path, variant: str | None) -> Context:
        """Adds the places of the texts that no earlier edition prints."""
        choice = KitChoice(folder, language=self.locale.tag, fallback=True, variant=variant)
        kit = open_kit(choice, report := Report())
        context = Context.of(replace(kit, locale=Locale(self.locale.tag)), report)
        for id, spots in find_spots(Compositor(context)).items():
            if id not in self._spots:
                self._spots[id] = spots
                self._contexts.update(dict.fromkeys(spots, context))
        return context

    def reload(self, locale: Locale) -> None:
        """Takes the translations as the files now have them."""
        self.locale, self.entries = locale, current_entries(self.messages.values(), locale)

    def group_of(self, id: str) -> str:
        """Returns one name for the texts that are translated together, such as those of a card."""
        steps = id.split(".")
        if steps[0] in ("kit", "cover"):
            return "cover"
        return ".".join(steps[:2]) if steps[0] in self.source.components and steps[2:] else id

    def draw(self, id: str, typed: Mapping[str, str], everywhere: bool = False) -> Drawn:
        """Draws the text's first place. With `everywhere`, draws the first that has an error."""
        report = Report()
        entries = self._with(typed)
        group = self.group_of(id)
        self._check((e for e in entries.values() if self.group_of(e.id) == group), report)
        entries = _settable(entries, report)
        locale, shown = self._locale(entries), self._first_spot(id)
        # A passage grows with its text, so only the others can run out of room.
        spots = self._spots.get(id, ())
        others = [spot for spot in spots if spot is not shown and spot.kind != "passage"]
        if everywhere and others:
            faulty = (spot for spot in (shown, *others) if self._faults(spot, locale).errors)
            shown = next(faulty, shown)
        frames = self._draw(shown, locale, report)
        at = next((at for at, frame in enumerate(frames) if _prints(frame, id)), 0)
        frame = frames[at] if frames else None
        return Drawn(shown.kind, frame, list(report), 0 if everywhere else len(others))

    def faults(self) -> list[Diagnostic]:
        """Returns the problems of all the saved texts, wherever they are printed."""
        report, entries = Report(), self._with({})
        self._check(entries.values(), report)
        locale = self._locale(_settable(entries, report))
        translated = (id for id in self._spots if id in entries and entries[id].text)
        for spot in dict.fromkeys(spot for id in translated for spot in self._spots[id]):
            self._draw(spot, locale, report)
        return [found for found in report if found.span.file in entries]

    def _with(self, typed: Mapping[str, str]) -> dict[str, Translation]:
        entries = {id: entry._replace(span=Span(id)) for id, entry in self.entries.items()}
        for id in typed.keys() & entries.keys():
            text = typed[id]
            entries[id] = entries[id]._replace(
                text=text, state="draft" if text.strip() else "missing"
            )
        return entries

    def _check(self, entries: Iterable[Translation], report: Report) -> None:
        check_translations(entries, self.locale, self.source.source_language, report)

    def _locale(self, entries: Mapping[str, Translation]) -> Locale:
        """Returns the language with these entries, and any others in the kit's file."""
        in_kit, *others = self.locale.catalogs or (Catalog(),)
        extra = (entry for entry in in_kit.entries if entry.id not in entries)
        catalogs = (Catalog([*extra, *entries.values()]), *others)
        return replace(self.locale, catalogs=catalogs, is_source=False)

    def _draw(self, spot: Spot, locale: Locale, report: Report) -> list[Frame]:
        with self._one_at_a_time:
            context = self._contexts.get(spot, self._context)
            return spot.draw(Compositor(context.with_locale(locale), report))

    def _faults(self, spot: Spot, locale: Locale) -> Report:
        self._draw(spot, locale, report := Report())
        return report

    def _first_spot(self, id: str) -> Spot:
        """Returns the first spot that prints the text. A picture's description does not."""
        if id not in self._first:
            spots = self._spots.get(id, [])
            locale = self._locale({})
            seen = (
                spot
                for spot in spots
                if any(_prints(frame, id) for frame in self._draw(spot, locale, Report()))
            )
            alone = Spot("alone", partial(set_alone, self.messages[id]))
            self._first[id] = spots[0] if len(spots) == 1 else next(seen, alone)
        return self._first[id]


def _settable(entries: Mapping[str, Translation], report: Report) -> dict[str, Translation]:
    """Shows a text with unfinished braces as it is typed, so that the card does not go blank."""
    broken = [found.span.file for found in report if found.code in UNPRINTABLE]
    literal = {id: entries[id]._replace(text=escape(entries[id].text)) for id in broken}
    return {**entries, **literal}


def _prints(frame: Frame, id: str) -> bool:
    return any(
        _prints(item.frame, id)
        if isinstance(item, Group)
        else isinstance(item, TextLine) and any(subject.id == id for subject in item.subjects)
        for item in frame.items
    )
