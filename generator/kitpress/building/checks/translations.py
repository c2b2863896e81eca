"""Stops a build whose translation is missing or stale anywhere that it prints."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from kitpress import bundled
from kitpress.building.sections import Sections
from kitpress.choices import TextScope
from kitpress.diagnostics import Choose, Option, Remedy, Report, Run, Span
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Locale, Translation, needs_translation
from kitpress.kit.languages.stock import is_stock, is_stock_language
from kitpress.kit.message import Role
from kitpress.layout import Compositor
from kitpress.source import Fields

_MOST_MISSING = 10  # more are counted, not listed
_MOST_NAMED = 5
_STILL_IN_ENGLISH = "words that kitpress adds are still in English: "


def report_gaps(kit: Kit, compositor: Compositor, sections: Sections, report: Report) -> None:
    stock = [text for text in compositor.used.messages if is_stock(text, kit.files)]
    stock_ids = {text.id for text in stock}
    may_stay = stock_ids | sections.not_needed
    for locale in filter(None, (kit.locale, kit.second_locale)):
        gaps = _gaps(entries := compositor.translations(locale))
        names = [entry for entry in entries if entry.role is Role.NAME and not entry.is_printable]
        if names := [name for name in names if name.id not in may_stay]:
            listed = ", ".join(f"'{name.source}'" for name in names)
            message = f"these names have no translation, so they are printed as typed: {listed}"
            report.notice(kit.span, "untranslated-name", message, _export(kit, locale.tag))
        if own := [gap for gap in gaps if gap.id not in may_stay]:
            _report(own, kit, locale, sections, report)
        if locale is kit.locale and locale.is_source and not is_stock_language(locale.tag):
            gaps = _gaps([locale.entry(text) for text in stock if needs_translation(text)])
        _report_stock_gaps([gap for gap in gaps if gap.id in stock_ids], kit, locale, report)
    if sections.untranslated:
        _report_untranslated(kit, sections, report)


def _report_untranslated(kit: Kit, sections: Sections, report: Report) -> None:
    left = sections.untranslated
    missing = {entry.id for part in left for entry in part.entries if not entry.is_printable}
    message = (
        f"these are not translated, so they are printed in '{kit.source_language}': "
        f"{', '.join(sections.titles_in_source)} (missing texts: {len(missing)})"
    )
    report.notice(kit.span, "fallback", message, _export(kit, kit.language))


def _gaps(entries: list[Translation]) -> list[Translation]:
    needed = (entry for entry in entries if entry.role is not Role.NAME)
    return [entry for entry in needed if entry.state in ("missing", "stale")]


def _report_stock_gaps(gaps: list[Translation], kit: Kit, locale: Locale, report: Report) -> None:
    """Only a notice, so that a word added by a new release does not stop a finished kit."""
    if gaps:
        message = _STILL_IN_ENGLISH + _listed(gaps)
        report.notice(kit.tree.key_span("language"), "fallback", message, _export(kit, locale.tag))


def _export(kit: Kit, tag: str) -> Run:
    # A copy of a bundled kit keeps the id, so it is named by its folder.
    folder = bundled.kits().get(kit.id)
    is_bundled = folder and folder.resolve() == kit.files.own.root
    target = kit.id if is_bundled else kit.files.own.shown("")
    options = (Option("language", tag), Option("out", f"{tag}.xlsx"))
    return Run("translate export", target, options, "to get a file for a translator")


def _report(
    gaps: list[Translation], kit: Kit, locale: Locale, sections: Sections, report: Report
) -> None:
    tag, source = locale.tag, kit.source_language
    export = _export(kit, tag)
    remedies: list[Remedy] = [
        export,
        Choose("fallback", purpose=f"to print the '{source}' text instead"),
    ]
    if kit.fallback:
        which = _listed(gaps) if len(gaps) <= _MOST_MISSING else _counted(gaps, sections)
        message = f"texts that are missing or stale are printed in '{source}': {which}"
        report.notice(kit.span, "fallback", message, export)
        return
    if not sections.has_translated_cards:
        options = (*export.options, Option("scope", TextScope.CARDS))
        purpose = "to get the texts of the cards, which are enough to print the kit"
        remedies[0] = replace(export, options=options, purpose=purpose)
    if not any(catalog.entries for catalog in locale.catalogs):
        message = f"this kit has no translation into '{tag}'"
        report.error(kit.span, "unknown-language", message, *remedies)
        return
    missing = [gap for gap in gaps if gap.state == "missing"]
    if len(missing) > _MOST_MISSING:
        on_cards = sections.on_cards  # once those are done, the rest may not be needed
        missing.sort(key=lambda gap: gap.id not in on_cards)
        message = (
            f"texts that are not translated: {_counted(missing, sections)}. "
            f"The first is {missing[0].subject}"
        )
        span, subject = missing[0].span, missing[0].subject
        report.error(span, "missing-translation", message, *remedies, subject=subject)
    else:
        for gap in missing:
            message = f"{gap.subject} is not translated"
            report.error(gap.span, "missing-translation", message, *remedies, subject=gap.subject)
    for gap in gaps:
        if gap.state == "stale":
            gap.report_error(report, "stale-translation", why_stale(gap), *remedies)


def why_stale(entry: Translation) -> str:
    changed = f"was made for '{entry.previous}', but the kit now says '{entry.source}'"
    return changed if entry.previous else "is marked as unfinished (fuzzy)"


def _counted(gaps: list[Translation], sections: Sections) -> str:
    """Returns the total, and the number in each section. A text counts where it is first used."""
    waiting, counts = {gap.id for gap in gaps}, Counter[str]()
    for section in sections.all:
        here = waiting & {entry.id for entry in section.entries}
        counts[section.title] += len(here)
        waiting -= here
    counts["elsewhere"] = len(waiting)
    listed = ", ".join(f"{title} {count}" for title, count in counts.items() if count)
    return f"{len(gaps)} ({listed})"


def _listed(gaps: list[Translation]) -> str:
    more = f" and {len(gaps) - _MOST_NAMED} more" * (len(gaps) > _MOST_NAMED)
    return ", ".join(str(gap.subject) for gap in gaps[:_MOST_NAMED]) + more


def report_english_words(kit: Kit, compositor: Compositor, report: Report) -> None:
    """Reports that kitpress's own words stay in English. A deck with no kit still prints."""
    if not (gaps := _gaps(compositor.translations())):
        return
    span = Span(Option("language", kit.language))
    if any(catalog.entries for catalog in (*kit.locale.catalogs, *kit.locale.shared)):
        report.notice(span, "fallback", _STILL_IN_ENGLISH + _listed(gaps))
        return
    shipped = (Path(name).stem for name in kit.files.shared.names("locales/*.po"))
    report.notice(
        span,
        "fallback",
        f"kitpress has no words of its own in '{kit.language}', so headings, instructions "
        "and sheet labels are in English",
        f"it has them in: {', '.join(sorted(shipped))}",
        Choose("words", purpose="to take them from a kit's translation"),
    )


def cover_notes(compositor: Compositor, has_untranslated_sections: bool = False) -> list[str]:
    """Returns the keys of words.translation that the cover must carry."""
    entries = compositor.translations()
    # A note is a text too: it may itself be a draft, or not translated.
    words = compositor.kit.words["translation"]
    notes = (
        words.get(key)
        for key in _notes(entries, has_untranslated_sections)
        if isinstance(words, Fields)
    )
    translator = compositor.context.wording.translator
    entries += translator.entries(note for note in notes if isinstance(note, Message))
    return _notes(entries, has_untranslated_sections)


def _notes(entries: list[Translation], has_untranslated_sections: bool) -> list[str]:
    drafts = [entry for entry in entries if entry.state == "draft"]
    applies = {
        "draft": drafts,
        "model": any("model-written" in entry.comment for entry in drafts),
        "fallback": has_untranslated_sections or _gaps(entries),
    }
    return [note for note, holds in applies.items() if holds]
