"""A language of a kit: its translations, and its own settings in locales/<tag>.yaml."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from pydantic import Field

from kitpress.diagnostics import BadValueError, Option, Report, Span
from kitpress.kit.files import KitFiles, parse
from kitpress.kit.languages.catalog import Catalog, Translation
from kitpress.kit.languages.po_file import read_po
from kitpress.kit.languages.pseudo import PSEUDO, PSEUDO_NAMES, PseudoCatalog
from kitpress.kit.languages.spacing import as_printed
from kitpress.kit.languages.stock import is_stock_language
from kitpress.kit.languages.tags import normal_tag, with_parents
from kitpress.kit.message import Message, Role
from kitpress.source import Fields, Folder, Located, Schema, Text, validate

_OPTION_LETTERS = {
    "ar": "أ ب ج د هـ و", "fa": "الف ب ج د ه و", "ur": "ا ب ج د ہ و", "he": "א ב ג ד ה ו",
    "th": "ก ข ค ง จ ฉ", "lo": "ກ ຂ ຄ ງ ຈ ສ", "km": "ក ខ គ ឃ ង ច", "my": "က ခ ဂ ဃ င စ",
    "hi": "क ख ग घ ङ च", "ne": "क ख ग घ ङ च", "bn": "ক খ গ ঘ ঙ চ", "ta": "அ ஆ இ ஈ உ ஊ",
    "am": "ሀ ለ ሐ መ ሠ ረ", "ru": "А Б В Г Д Е", "uk": "А Б В Г Д Е", "el": "Α Β Γ Δ Ε Ζ",
}  # fmt: skip


class LocaleSettings(Schema):
    fallback: Text | None = None  # the language to use where this one has no translation
    digits: Annotated[str, Field(min_length=10, max_length=10)] | None = None
    letters: Annotated[list[Text], Field(min_length=6, max_length=6)] | None = None
    theme: Located | None = None
    art: dict[str, Text] = Field(default_factory=dict)  # what replaces each file
    glossary: dict[str, Text] = Field(default_factory=dict)
    whole_words: list[Text] = Field(default_factory=list)

    @property
    def all_whole_words(self) -> list[str]:
        return [*self.whole_words, *self.glossary.values()]


@dataclass(frozen=True)
class Locale:
    tag: str
    catalogs: tuple[Catalog, ...] = ()  # its own, then those that it falls back on
    settings: LocaleSettings = field(default_factory=LocaleSettings)
    is_source: bool = False
    shared: tuple[Catalog, ...] = ()  # kitpress's own words, in the same languages as `catalogs`

    def entry(self, message: Message) -> Translation:
        """Returns the first translation that may be printed, or else a missing or stale one."""
        found = [as_printed(catalog.entry(message)) for catalog in self.catalogs or (Catalog(),)]
        found += (as_printed(catalog.entry(message)) for catalog in self.shared)
        return next((entry for entry in found if entry.is_printable), found[0])

    def option_letters(self, span: Span) -> Fields | None:
        """Returns the letters that label options in this language, or None for A, B, C."""
        letters = self.settings.letters or _OPTION_LETTERS.get(self.tag.split("-")[0], "").split()
        pairs = (
            (str(n), Message(letter, span, f"words.quiz.letters.{n}", Role.LETTER))
            for n, letter in enumerate(letters, 1)
        )
        return Fields(span, pairs) if letters and "Latn" not in self.tag else None


def locale_files(files: KitFiles, suffix: str) -> Mapping[str, str]:
    """Returns the kit's language files by tag, however the tag is spelt in their names."""
    found = {}
    for name in files.own.names(f"locales/*.{suffix}"):
        try:
            found[normal_tag(Path(name).stem)] = name
        except ValueError:
            continue  # some other file, such as a copy kept by an editor
    return found


def languages_of(files: KitFiles) -> list[str]:
    return sorted({*locale_files(files, "po"), *locale_files(files, "yaml")})


def open_locale(typed: str, source: str, files: KitFiles, report: Report) -> Locale:
    span = Span(Option("language", typed))
    tag = _tag(PSEUDO_NAMES.get(typed.lower(), typed), span)
    if tag in PSEUDO:
        return Locale(tag, (PseudoCatalog(PSEUDO[tag], tag),))
    settings = _settings(tag, files, report)
    _check_art(settings, files, report)
    names = locale_files(files, "po")
    chain, fallback = with_parents(tag), settings.fallback
    # In the kit's own language, a catalog holds only the words that kitpress adds.
    lacks_only_stock = tag == normal_tag(source) and not is_stock_language(tag)
    if lacks_only_stock or (normal_tag(source) in chain and tag not in names):
        stock = tuple(_catalog(names.get(lang), files, report) for lang in chain if lang in names)
        return Locale(tag, stock, settings, is_source=True, shared=_shared(chain, files, report))
    while fallback and (other := _tag(fallback, fallback.span)) not in chain:
        if other not in languages_of(files) and other != normal_tag(source):
            message = f"this kit has no language '{fallback}' to fall back on"
            report.error(fallback.span, "unknown-language", message, "remove this line")
        chain += with_parents(other)
        fallback = _settings(other, files, report).fallback
    catalogs = (_catalog(names.get(lang), files, report) for lang in dict.fromkeys(chain))
    return Locale(tag, tuple(catalogs), settings, shared=_shared(chain, files, report))


def _check_art(settings: LocaleSettings, files: KitFiles, report: Report) -> None:
    """Checks that both files exist, or else the picture for another language would be printed."""
    for original, replacement in settings.art.items():
        with report.gathering():
            files.own.read(replacement, replacement.span)
        with report.gathering():
            files.read(original, replacement.span)


def _catalog(name: str | None, files: KitFiles, report: Report) -> Catalog:
    if not name:
        return Catalog()
    return Catalog(read_po(files.own.read(name, Span(files.own.shown(name))), report)[1])


def _shared(tags: list[str], files: KitFiles, report: Report) -> tuple[Catalog, ...]:
    shipped = files.shared.names("locales/*.po")
    return tuple(
        Catalog(read_po(files.shared.read(name, Span(name)), report)[1] if name in shipped else ())
        for name in dict.fromkeys(f"locales/{tag}.po" for tag in tags)
    )


def _tag(typed: str, span: Span) -> str:
    try:
        return normal_tag(typed)
    except BadValueError as error:
        raise error.at(span, "unknown-language") from None


def _settings(tag: str, files: KitFiles, report: Report) -> LocaleSettings:
    shipped = {Path(name).stem: name for name in files.shared.names("locales/*.yaml")}
    in_kit = _read_settings(tag, files.own, locale_files(files, "yaml"), report)
    shared = _read_settings(tag, files.shared, shipped, report)
    return in_kit.model_copy(update={"whole_words": shared.whole_words + in_kit.whole_words})


def _read_settings(
    tag: str, folder: Folder, names: Mapping[str, str], report: Report
) -> LocaleSettings:
    name = next((names[lang] for lang in with_parents(tag) if lang in names), None)
    tree = parse(folder.read(name, Span(name)), report) if name else None
    return (validate(LocaleSettings, tree, report) if tree else None) or LocaleSettings()
