"""Compares each translation with its source, and reports at the translator's own line or cell."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher

from kitpress.diagnostics import Report
from kitpress.kit.languages.catalog import Translation, parent_id
from kitpress.kit.languages.garbling import has_lost_letters
from kitpress.kit.languages.locale import Locale
from kitpress.kit.languages.negations import lost_negation
from kitpress.kit.languages.placeholders import check_placeholders, every_part
from kitpress.kit.languages.pseudo import PSEUDO
from kitpress.kit.languages.spacing import as_printed
from kitpress.kit.message import Message, Part, Placeholder, Role, parse

# A translation with one of these errors cannot be laid out at all.
UNPRINTABLE = ("bad-placeholder", "invented-placeholder")
_THOUSANDS = re.compile(r"(?<=\d)[,.'\u066c \xa0\u202f](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"\d+(?:[.,\u066b]\d+)?")
_WORD = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(r"\S*\w[./@]\w\S*|--?[a-z-]+")  # also a file's name, or an option
_MOST_DAMAGED = 5
_LONG_RUN = 4  # this many source words in a row, besides names, were surely not translated


def check_translations(
    entries: Iterable[Translation], locale: Locale, source_language: str, report: Report
) -> None:
    """Checks the translations that may be printed. Missing and stale ones are skipped."""
    if locale.tag in PSEUDO:
        return
    printed = [as_printed(entry) for entry in entries if entry.is_printable]
    is_dialect = locale.tag.split("-")[0] == source_language.split("-")[0]
    other_script = _script(e.text for e in printed) != _script(e.source for e in printed)
    damaged = [entry for entry in printed if has_lost_letters(entry.source, entry.text)]
    _report_lost_letters(damaged, report)
    printed = [entry for entry in printed if entry not in damaged]
    for entry in printed:
        with report.gathering():
            source = parse(Message(entry.source, entry.span, entry.id))
            text = parse(Message(entry.text, entry.span, entry.id))
            check_placeholders(entry, source, text, locale.tag, report)
            said, translated = _words(source), _words(text)
            _check_numbers(entry, said, translated, report)
            _check_glossary(entry, said, translated, locale.settings.glossary, report)
            _check_negation(entry, said, translated, (source_language, locale.tag), report)
            if not is_dialect:
                _check_translated(entry, said, translated, other_script, report)
    _check_choices_differ(printed, report)


def _words(parts: Sequence[Part]) -> str:
    """Returns the words, with the numbers in braces, and a bar for every other placeholder."""
    return " ".join(
        part if isinstance(part, str) else part.name if part.name.isdecimal() else "|"
        for part in every_part(parts)
        if isinstance(part, str | Placeholder)
    )


def _numbers(words: str) -> set[str]:
    return {
        "".join(str(unicodedata.decimal(char, ".")) for char in number)
        for number in _NUMBER.findall(_THOUSANDS.sub("", words))
    }


def _check_numbers(entry: Translation, said: str, translated: str, report: Report) -> None:
    wanted, found = _numbers(said), _numbers(translated)
    if wanted != found:
        old, new = (", ".join(sorted(numbers)) or "no number" for numbers in (wanted, found))
        hint = "check the numbers; you may use the digits of any script"
        entry.report_warning(report, "changed-number", f"has {new}, but the source has {old}", hint)


def _check_negation(
    entry: Translation, said: str, translated: str, languages: tuple[str, str], report: Report
) -> None:
    if entry.state != "reviewed" and (word := lost_negation(said, translated, *languages)):
        problem = f"seems to have no negative word, but the source has '{word}'"
        hint = "check that it does not say the opposite; if it is right, mark it as reviewed"
        entry.report_warning(report, "lost-negation", problem, hint)


def _script(texts: Iterable[str]) -> str:
    letters = Counter(re.sub(r"\{[^{}]*\}|[\W\d_]", "", "".join(texts)))
    scripts: Counter[str] = Counter()
    for letter, count in letters.items():
        scripts[unicodedata.name(letter, "").partition(" ")[0]] += count
    return max(scripts, key=scripts.__getitem__, default="")


def _check_translated(
    entry: Translation, said: str, translated: str, other_script: bool, report: Report
) -> None:
    """Warns of source words that are left. Names and single shared words may stay."""
    old, new = (_WORD.findall(_ADDRESS.sub("", words)) for words in (said, translated))
    match = SequenceMatcher(None, old, new, autojunk=False).find_longest_match()
    run = old[match.a : match.a + match.size]
    common = sum(not word[0].isupper() and len(word) > 1 for word in run)
    is_whole = old == new and any(len(word) > 2 and not word.isupper() for word in run)
    if common >= _LONG_RUN or (is_whole and (other_script or (common and len(run) > 1))):
        problem = f"still has the source's words '{' '.join(run[:8])}'"
        hint = "translate them, unless your readers know them this way"
        entry.report_warning(report, "untranslated-text", problem, hint)


def _bare(text: str) -> str:
    """Removes invisible joiners, and what grammar may change: case, accents and vowel marks."""
    shown = "".join(char for char in text if unicodedata.category(char) != "Cf")
    letters = unicodedata.normalize("NFKD", shown.casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


def _has_stem(word: str, text: str) -> bool:
    length = min(len(word), max(3, round(0.6 * len(word))))
    return any(word[at : at + length] in text for at in range(len(word) - length + 1))


def _check_glossary(
    entry: Translation, said: str, translated: str, glossary: Mapping[str, str], report: Report
) -> None:
    # The longest first, so that "high ground" is not also checked as "ground".
    for term in sorted(glossary, key=len, reverse=True):
        said, uses = re.subn(rf"(?i)\b{re.escape(term)}(?:e?s)?\b", "|", said)
        wanted = glossary[term]
        if uses and not all(_has_stem(word, _bare(translated)) for word in _bare(wanted).split()):
            problem = f"does not use '{wanted}' for '{term}'"
            hint = "use the same word everywhere, or change the language's glossary"
            entry.report_warning(report, "glossary-term", problem, hint)


def _report_lost_letters(damaged: Sequence[Translation], report: Report) -> None:
    """Names only the first few, because one mistake in saving damages every text."""
    hint = "go back to a file that still has them, and save it as XLSX or as CSV UTF-8"
    for entry in damaged[:_MOST_DAMAGED]:
        problem = f"has lost letters: it reads '{entry.text[:40]}'"
        entry.report_error(report, "lost-letters", problem, hint)
    if more := damaged[_MOST_DAMAGED:]:
        message = f"more texts have lost letters: {len(more)}"
        report.error(more[0].span, "lost-letters", message, hint, subject=more[0].subject)


def _check_choices_differ(entries: Iterable[Translation], report: Report) -> None:
    """Checks that no two choices on a card, and no two of their letters, read the same."""
    seen: dict[tuple[str, str], Translation] = {}
    for entry in entries:
        if entry.role in (Role.CHOICE, Role.LETTER):
            words = unicodedata.normalize("NFKC", entry.text).casefold().split()
            first = seen.setdefault((parent_id(entry.id), " ".join(words).rstrip(".!。")), entry)
            if first.source != entry.source:
                place = f", at {first.span}" if first.span.line else ""
                problem = f"is the same as that of {first.subject}{place}"
                hint = "use different words, so that players can choose between them"
                entry.report_error(report, "same-options", problem, hint)
