"""Stops a build whose translation is missing or stale anywhere that it prints."""

from pathlib import Path

from kitpress import bundled
from kitpress.diagnostics import Option, Report, Span
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Entry, Locale, needs_translation
from kitpress.kit.languages.stock import is_stock, is_stock_language
from kitpress.layout import Compositor
from kitpress.source import Fields

_MOST_MISSING = 40
_MOST_NAMED = 5


def report_gaps(kit: Kit, compositor: Compositor, report: Report) -> None:
    for locale in filter(None, (kit.locale, kit.second_locale)):
        if gaps := _gaps(compositor.translations(locale)):
            _report(gaps, kit, locale, report)
    if kit.locale.is_source and not is_stock_language(kit.language):
        _report_stock_gaps(kit, compositor, report)


def _gaps(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.state in ("missing", "stale")]


def _report_stock_gaps(kit: Kit, compositor: Compositor, report: Report) -> None:
    stock = (one for one in compositor.used.messages if is_stock(one, kit.files))
    states = {kit.locale.entry(one).state for one in stock if needs_translation(one)}
    if states & {"missing", "stale"}:
        message = "words that kitpress adds, such as those on how to print, are still in English"
        hint = f"translate them with {_export_command(kit, kit.source_language)}"
        report.notice(kit.tree.key_span("language"), "fallback", message, hint)


def _export_command(kit: Kit, tag: str) -> str:
    return f"`kitpress translate export {_as_typed(kit)} --lang {tag} --out {tag}.xlsx`"


def _report(gaps: list[Entry], kit: Kit, locale: Locale, report: Report) -> None:
    tag, source = locale.tag, kit.source_language
    export = _export_command(kit, tag)
    hint = f"translate it with {export}, or print the {source} text with --fallback"
    if kit.fallback:
        message = f"untranslated or stale, and so printed in '{source}': {_listed(gaps)}"
        report.notice(kit.span, "fallback", message, f"{export} gives them to a translator")
        return
    if not any(catalog.entries for catalog in locale.catalogs):
        message = f"this kit has no translation into '{tag}'"
        report.error(kit.span, "unknown-language", message, hint)
        return
    missing = [gap for gap in gaps if gap.state == "missing"]
    for gap in missing[:_MOST_MISSING]:
        report.error(gap.span, "missing-translation", f"{gap.id} is not translated", hint)
    if more := missing[_MOST_MISSING:]:
        message = f"more texts are not translated: {_listed(more)}"
        report.error(more[0].span, "missing-translation", message, hint)
    for gap in gaps:
        if gap.state == "stale":
            report.error(gap.span, "stale-translation", f"{gap.id} {why_stale(gap)}", hint)


def why_stale(entry: Entry) -> str:
    changed = f"was translated from '{entry.previous}', but now says '{entry.source}'"
    return changed if entry.previous else "is marked as unfinished (fuzzy)"


def _listed(gaps: list[Entry]) -> str:
    more = f" and {len(gaps) - _MOST_NAMED} more" * (len(gaps) > _MOST_NAMED)
    return ", ".join(gap.id for gap in gaps[:_MOST_NAMED]) + more


def _as_typed(kit: Kit) -> str:
    """A copy keeps its id, and that would name the bundled kit."""
    own = bundled.kits().get(kit.id)
    if own and own.resolve() == kit.files.own.root:
        return kit.id
    folder = kit.files.own.shown("")
    return f'"{folder}"' if " " in folder else folder


def report_english_words(kit: Kit, compositor: Compositor, report: Report) -> None:
    """For a deck with no kit, which is printed whatever its language."""
    if _gaps(compositor.translations()):
        shipped = (Path(name).stem for name in kit.files.shared.names("locales/*.po"))
        report.notice(
            Span(Option("language", kit.language)),
            "fallback",
            f"kitpress has no words of its own in '{kit.language}', so headings, instructions "
            "and sheet labels are in English",
            f"it has them in: {', '.join(sorted(shipped))}",
        )


def cover_notes(compositor: Compositor) -> list[str]:
    """Returns the keys of words.translation that the cover must carry."""
    entries = compositor.translations()
    # A note is a text too: it may itself be a draft, or not translated.
    words = compositor.kit.words["translation"]
    notes = (words.get(key) for key in _notes(entries) if isinstance(words, Fields))
    translator = compositor.context.wording.translator
    return _notes(entries + translator.entries(note for note in notes if isinstance(note, Message)))


def _notes(entries: list[Entry]) -> list[str]:
    has_drafts = any(entry.state == "draft" for entry in entries)
    return ["draft"] * has_drafts + ["fallback"] * bool(_gaps(entries))
