"""Holds each translation against its source, and reports at the translator's own line or cell."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from kitpress.diagnostics import Report
from kitpress.kit.languages.entries import Entry
from kitpress.kit.languages.garbling import has_lost_letters
from kitpress.kit.languages.locale import Locale
from kitpress.kit.languages.placeholders import check_placeholders, every_part
from kitpress.kit.languages.pseudo import PSEUDO
from kitpress.kit.languages.spacing import as_printed
from kitpress.kit.message import Message, Part, Placeholder, parse

_THOUSANDS = re.compile(r"(?<=\d)[,.'\u066c \xa0\u202f](?=\d{3}(?!\d))")
_NUMBER = re.compile(r"\d+(?:[.,\u066b]\d+)?")
_WORD = re.compile(r"[^\W\d_]+")
_ADDRESS = re.compile(r"\S*\w[./@]\w\S*|--?[a-z-]+")  # also a file's name, or an option
_MOST_DAMAGED = 5
_TELLING_RUN = 4  # words that are not names


def check_translations(
    entries: Iterable[Entry], locale: Locale, source_language: str, report: Report
) -> None:
    """Only those that may be printed are looked at."""
    if locale.tag in PSEUDO:
        return
    printed = [as_printed(entry) for entry in entries if entry.state in ("draft", "reviewed")]
    is_dialect = locale.tag.split("-")[0] == source_language.split("-")[0]
    other_script = _script(one.text for one in printed) != _script(one.source for one in printed)
    damaged = [entry for entry in printed if has_lost_letters(entry.source, entry.text)]
    _report_lost_letters(damaged, report)
    printed = [entry for entry in printed if entry not in damaged]
    for entry in printed:
        with report.gathering():
            source = parse(Message(entry.source, entry.span, f"the source of {entry.id}"))
            text = parse(Message(entry.text, entry.span, entry.id))
            check_placeholders(entry, source, text, locale.tag, report)
            said, translated = _words(source), _words(text)
            _check_numbers(entry, said, translated, report)
            _check_glossary(entry, said, translated, locale.settings.glossary, report)
            if not is_dialect:
                _check_translated(entry, said, translated, other_script, report)
    _check_options(printed, report)


def _words(parts: Sequence[Part]) -> str:
    """With the numbers that are typed in braces, and a bar for each other placeholder."""
    return " ".join(
        part if isinstance(part, str) else part.name if part.name.isdecimal() else "|"
        for part in every_part(parts)
        if isinstance(part, str | Placeholder)
    )


def _numbers(words: str) -> set[str]:
    return {
        "".join(str(unicodedata.decimal(sign, ".")) for sign in number)
        for number in _NUMBER.findall(_THOUSANDS.sub("", words))
    }


def _check_numbers(entry: Entry, said: str, translated: str, report: Report) -> None:
    wanted, found = _numbers(said), _numbers(translated)
    if wanted != found:
        ours, theirs = (", ".join(sorted(own)) or "no number" for own in (wanted, found))
        message = f"{entry.id} has {theirs}, where the source has {ours}"
        hint = "check the numbers; any script's digits will do"
        report.warning(entry.span, "changed-number", message, hint)


def _script(texts: Iterable[str]) -> str:
    letters = Counter(re.sub(r"\{[^{}]*\}|[\W\d_]", "", "".join(texts)))
    scripts: Counter[str] = Counter()
    for letter, count in letters.items():
        scripts[unicodedata.name(letter, "").partition(" ")[0]] += count
    return max(scripts, key=scripts.__getitem__, default="")


def _check_translated(
    entry: Entry, said: str, translated: str, other_script: bool, report: Report
) -> None:
    """Names, and single words that languages share, may well stay as they are."""
    ours, theirs = (_WORD.findall(_ADDRESS.sub("", words)) for words in (said, translated))
    match = SequenceMatcher(None, ours, theirs, autojunk=False).find_longest_match()
    run = ours[match.a : match.a + match.size]
    common = sum(not word[0].isupper() and len(word) > 1 for word in run)
    is_whole = ours == theirs and any(len(word) > 2 and not word.isupper() for word in run)
    if common >= _TELLING_RUN or (is_whole and (other_script or (common and len(run) > 1))):
        message = f"{entry.id} still has the source's words '{' '.join(run[:8])}'"
        hint = "translate them, unless your readers know them this way"
        report.warning(entry.span, "untranslated-text", message, hint)


def _bare(text: str) -> str:
    """Without case, accents or vowel signs, which inflection changes, or invisible joiners."""
    shown = "".join(sign for sign in text if unicodedata.category(sign) != "Cf")
    letters = unicodedata.normalize("NFKD", shown.casefold())
    return "".join(sign for sign in letters if not unicodedata.combining(sign))


def _has_stem(word: str, text: str) -> bool:
    length = min(len(word), max(3, round(0.6 * len(word))))
    return any(word[at : at + length] in text for at in range(len(word) - length + 1))


def _check_glossary(
    entry: Entry, said: str, translated: str, glossary: Mapping[str, str], report: Report
) -> None:
    # The longest first, so that "high ground" is not also held to the word for "ground".
    for term in sorted(glossary, key=len, reverse=True):
        said, uses = re.subn(rf"(?i)\b{re.escape(term)}(?:e?s)?\b", "|", said)
        wanted = glossary[term]
        if uses and not all(_has_stem(word, _bare(translated)) for word in _bare(wanted).split()):
            message = f"{entry.id} does not use '{wanted}' for '{term}'"
            hint = "use the same word everywhere, or change the language's glossary"
            report.warning(entry.span, "glossary-term", message, hint)


def _report_lost_letters(damaged: Sequence[Entry], report: Report) -> None:
    """One slip in saving damages every text, so only the first few are named."""
    hint = "go back to a file that still has them, and save it as XLSX or as CSV UTF-8"
    for entry in damaged[:_MOST_DAMAGED]:
        message = f"{entry.id} has lost letters: it reads '{entry.text[:40]}'"
        report.error(entry.span, "lost-letters", message, hint)
    if more := damaged[_MOST_DAMAGED:]:
        report.error(
            more[0].span, "lost-letters", f"more texts have lost letters: {len(more)}", hint
        )


def _options(entries: Iterable[Entry]) -> Iterator[tuple[tuple[str, str], Entry]]:
    for entry in entries:
        question, _, name = entry.id.rpartition(".")
        if re.fullmatch(r"option\d", name) or question == "words.quiz.letters":
            words = unicodedata.normalize("NFKC", entry.text).casefold().split()
            yield (question, " ".join(words).rstrip(".!。")), entry


def _check_options(entries: Iterable[Entry], report: Report) -> None:
    seen: dict[tuple[str, str], Entry] = {}
    for key, entry in _options(entries):
        if (first := seen.setdefault(key, entry)).source != entry.source:
            message = f"{entry.id} reads the same as {first.id}, at {first.span}"
            hint = f"players must be able to tell '{entry.source}' from '{first.source}'"
            report.error(entry.span, "same-options", message, hint)
