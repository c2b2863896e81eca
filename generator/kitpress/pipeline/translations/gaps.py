"""Stops a build whose translation is missing or stale anywhere that it prints."""

from pathlib import Path

from kitpress.diagnostics import Report, Span
from kitpress.kit import Kit
from kitpress.layout import Compositor

_MOST_MISSING = 40


def report_gaps(kit: Kit, compositor: Compositor, report: Report) -> None:
    gaps = compositor.wording.translator.gaps
    if not gaps:
        return
    export = f"`kitpress translate export {kit.id} --lang {kit.language} --out {kit.language}.xlsx`"
    hint = f"translate it with {export}, or print the {kit.source_language} text with --fallback"
    if kit.fallback:
        message = (
            f"{len(gaps)} texts are untranslated or stale, so they are in '{kit.source_language}'"
        )
        report.notice(kit.span, "fallback", message, f"{export} gives them to a translator")
        return
    if not any(catalog.entries for catalog in kit.locale.catalogs) and not kit.locale.is_source:
        report.error(
            kit.span, "unknown-language", f"this kit has no translation into '{kit.language}'", hint
        )
        return
    missing = [gap for gap in gaps if gap.state == "missing"]
    for gap in missing[:_MOST_MISSING]:
        report.error(gap.span, "missing-translation", f"{gap.id} is not translated", hint)
    if more := missing[_MOST_MISSING:]:
        report.error(
            more[0].span, "missing-translation", f"{len(more)} more texts are not translated", hint
        )
    for gap in gaps:
        if gap.state == "stale":
            changed = f"was translated from '{gap.previous}', but now says '{gap.source}'"
            why = changed if gap.previous else "is marked as unfinished (fuzzy)"
            report.error(gap.span, "stale-translation", f"{gap.id} {why}", hint)


def report_english_words(kit: Kit, compositor: Compositor, report: Report) -> None:
    """For a deck with no kit, which is printed whatever its language."""
    if compositor.wording.translator.gaps:
        shipped = (Path(name).stem for name in kit.files.shared.names("locales/*.po"))
        report.notice(
            Span(f"--lang {kit.language}"),
            "fallback",
            f"kitpress has no words of its own in '{kit.language}', so headings, instructions "
            "and sheet labels are in English",
            f"it has them in: {', '.join(sorted(shipped))}",
        )


def cover_notes(compositor: Compositor) -> list[str]:
    """The keys of words.translation that the cover must carry."""
    states = {entry.state for entry in compositor.wording.translator.used.values()}
    return ["draft"] * ("draft" in states) + ["fallback"] * bool(states & {"missing", "stale"})
