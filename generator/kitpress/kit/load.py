"""Reads a kit's folder into a Kit."""

from collections.abc import Collection, Iterator, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path

from kitpress import bundled
from kitpress.diagnostics import InputError, Option, Remedy, Report, Run, Span, fault, suggest
from kitpress.kit.aims import read_aims
from kitpress.kit.components import check_component_ids, read_component
from kitpress.kit.cover import read_cover
from kitpress.kit.files import KitFiles, as_fields, parse
from kitpress.kit.languages import Locale, normal_tag, open_locale
from kitpress.kit.message import Message, Role, named, with_ids
from kitpress.kit.model import Component, Kit, Variant
from kitpress.kit.original import read_original
from kitpress.kit.overrides import overridden, parse_setting
from kitpress.kit.schema import FORMAT, MAX_PIECES, USUAL_FACTS, KitSchema
from kitpress.kit.targets import read_targets
from kitpress.kit.variants import check_targets_places, inline_files, read_variant, with_edition
from kitpress.source import Fields, Scalar, merged, refuse_unclear_numbers, validate
from kitpress.source.folder import plain_name

KIT_FILE = "kit.yaml"


def find_folder(name: str | Path) -> Path:
    """Returns the folder of the kit that a user names. Their own comes before a bundled one."""
    path = Path(name)
    if path.name == KIT_FILE and path.is_file():
        return path.parent
    if (path / KIT_FILE).is_file():
        return path
    kits = bundled.kits()
    if str(name) in kits:
        return kits[str(name)]
    message = f"this is neither a bundled kit nor a folder with a {KIT_FILE} in it"
    hint: Remedy = suggest(str(name), kits)
    if (path / f"{KIT_FILE}.txt").is_file():  # Notepad adds the ending, and Windows hides it
        hint = f"rename {KIT_FILE}.txt to {KIT_FILE}"
    raise fault(Span(str(name)), "unknown-kit", message, hint)


def refuse_installed(path: Path, name: str | Path, purpose: str) -> None:
    """Raises InputError for a bundled kit. `purpose` says what a copy is for: "to import into"."""
    if bundled.is_installed(path):
        message = "this kit is part of the installed program, and an update would undo any change"
        copy = Run("new", "my-kit", (Option("from", name),), f"to make a copy {purpose}")
        raise fault(Span(str(name)), "installed-kit", message, copy)


def load_kit(
    folder: Path,
    report: Report,
    variant: str | None = None,
    settings: Sequence[str] = (),
    changes: Fields | None = None,
    *,
    language: str | None = None,
    fallback: bool = False,
) -> Kit:
    """Reads as much of the kit as it can, and reports the rest.

    A quiz has no rows yet: `quiz.add_decks` supplies them.
    Raises InputError when kit.yaml itself is unusable.
    """
    files = KitFiles(folder)
    span = Span(files.own.shown(KIT_FILE), 1)
    tree = as_fields(parse(files.own.read(KIT_FILE, Span(span.file)), report))
    _check_format(tree)
    unreadable = inline_files(tree, files, report)
    variants = _read_variants(tree, report)
    has_original = bool(tree.get("original"))
    chosen = _chosen(variants, variant, tree)
    if chosen and chosen.file:
        tree, failed = with_edition(tree, chosen.name, chosen.file, files, report)
        unreadable |= failed
    in_files = tree
    tree = _with_all(tree, chosen.changes, report) if chosen else tree
    for setting in settings:
        with report.gathering():
            tree = overridden(tree, *parse_setting(setting, report))
    tree = _with_all(tree, changes, report) if changes else tree
    written = _read_schema(tree, report)
    stated = read_original(written.original, in_files, tree, report)

    check_component_ids(written.components, report)
    components: dict[str, Component] = {}
    damaged = unreadable & set(written.components)
    for id, node in written.components.items():
        if id not in unreadable:
            component, whole = read_component(id, node, report)
            if component:
                components[id] = component
            if not whole:
                damaged.add(id)

    check_size(components.values())
    for id in written.floor:
        if id not in written.components:
            report.error(
                id.span,
                "unknown-piece",
                f"there is no component '{id}'",
                suggest(id, written.components),
            )
    first, _, second = (language or written.language).partition("+")
    locale = open_locale(first, written.language, files, report)
    files.replacements = _art_in(locale)
    empty = Fields(span)
    refuse_unclear_numbers(written.numbers or empty, report)
    if written.playtest and not written.rules:
        message = "this kit has `playtest` but no `rules`, so nothing is played or checked"
        report.warning(
            tree.key_span("playtest"), "no-rules", message, "add `rules:`, or remove this"
        )
    facts = written.local_facts
    age, playing_time = read_cover(written.cover or empty, report)
    aims, aim_topics = read_aims(written.aims, span, report)
    kit = Kit(
        id=str(written.id),
        span=span,
        files=files,
        tree=tree,
        source_language=normal_tag(written.language),
        locale=locale,
        second_locale=open_locale(second, written.language, files, report) if second else None,
        fallback=fallback,
        title=named(written.title or written.id, "kit.title"),
        tagline=named(written.tagline, "kit.tagline") if written.tagline else Message("", span),
        about=named(written.about, "kit.about") if written.about else None,
        logos=tuple(_logos(written.logo, files, report)),
        disclaimer=named(written.disclaimer, "kit.disclaimer") if written.disclaimer else None,
        rules=written.rules,
        variant=variant,
        variants=tuple(variants),
        variant_by_name=variants,
        numbers=with_ids(written.numbers or empty, "numbers"),
        playtest=written.playtest or empty,
        targets=read_targets(written.targets or empty, list(written.variants), report),
        original=tuple(value.path for value in stated),
        stated=stated,
        has_original=has_original,
        words=_words_in(locale, written, files, span, report),
        theme=_theme_in(locale, written, files, span, report),
        cover=with_ids(written.cover or empty, "cover"),
        age=age,
        playing_time=playing_time,
        local_facts=tuple(map(str, USUAL_FACTS if facts is None else facts)),
        local=Fields(Span("")),
        deck_values=empty,
        components=components,
        documents={str(name): file for name, file in written.documents.items()},
        guides={
            str(name): tuple(parts) if parts[1:] else parts[0]
            for name, parts in written.guides.items()
        },
        aims=aims,
        aim_topics=aim_topics,
        subject=written.subject,
        tests=written.tests,
        floor=tuple(map(str, written.floor)),
        damaged=frozenset(damaged),
    )
    check_targets_places(kit, report)
    return kit


def in_source_language(kit: Kit, report: Report) -> Kit:
    """Returns the same kit, with the words, type and art of the language that it is written in."""
    written, files = _read_schema(kit.tree, report), copy(kit.files)
    locale = open_locale(kit.source_language, kit.source_language, files, report)
    files.replacements = _art_in(locale)
    words = _words_in(locale, written, files, kit.span, report)
    theme = _theme_in(locale, written, files, kit.span, report)
    return replace(kit, files=files, locale=locale, second_locale=None, words=words, theme=theme)


def _logos(names: Sequence[Scalar], files: KitFiles, report: Report) -> Iterator[Scalar]:
    """Yields those that can be read. A logo may not be redrawn, so low ink prints it in grey."""
    for name in names:
        with report.gathering():
            yield Scalar(files.attach_file(files.read(name, name.span), True), name.span)


def _art_in(locale: Locale) -> dict[str, Scalar]:
    return {plain_name(name): art for name, art in locale.settings.art.items()}


def _words_in(
    locale: Locale, written: KitSchema, files: KitFiles, span: Span, report: Report
) -> Fields:
    words = _shared("words/*.yaml", files, report)
    if letters := locale.option_letters(span):
        words = merged(words, Fields(span, [("quiz", Fields(span, [("letters", letters)]))]))
    return _named_words(merged(words, written.words or Fields(span)))


def _theme_in(
    locale: Locale, written: KitSchema, files: KitFiles, span: Span, report: Report
) -> Fields:
    theme = merged(_shared("themes/default.yaml", files, report), written.theme or Fields(span))
    return merged(theme, locale.settings.theme) if locale.settings.theme else theme


def _named_words(words: Fields) -> Fields:
    quiz = words["quiz"]
    if isinstance(quiz, Fields) and isinstance(letters := quiz.get("letters"), Fields):
        letters = with_ids(letters, "words.quiz.letters", Role.LETTER)
        quiz = Fields(quiz.span, [*quiz.items(), ("letters", letters)])
    return with_ids(Fields(words.span, [*words.items(), ("quiz", quiz)]), "words")


def _check_format(tree: Fields) -> None:
    """Checks the format first, because the keys of a newer format would look like mistakes."""
    written = tree.get("format")
    if isinstance(written, Scalar) and written.isdecimal() and written != str(FORMAT):
        raise fault(
            written.span,
            "unknown-format",
            f"this kit is in format {written}, and this kitpress reads format {FORMAT}",
            "install a newer kitpress",
        )


def check_size(components: Collection[Component]) -> None:
    if sum(component.pieces for component in components) > MAX_PIECES:
        largest = max(components, key=lambda component: component.pieces)
        message = f"this kit has more than {MAX_PIECES:,} pieces, and {largest.pieces:,} are here"
        raise fault(largest.span, "too-large", message, "check its `copies`")


def _read_schema(tree: Fields, report: Report) -> KitSchema:
    written = validate(KitSchema, tree, report)
    if not written:
        raise InputError(report)
    return written


def _read_variants(tree: Fields, report: Report) -> dict[str, Variant]:
    written = _read_schema(tree, report).variants
    variants = {str(name): read_variant(name, listed) for name, listed in written.items()}
    # All are tried, to find a mistake in any. An edition is read only when it is used or checked.
    for variant in variants.values():
        if not variant.file:
            _with_all(tree, variant.changes, report)
    return variants


def _chosen(variants: dict[str, Variant], name: str | None, tree: Fields) -> Variant | None:
    if name and name not in variants:
        message = f"this kit has no variant '{name}'"
        raise fault(tree.key_span("variants"), "unknown-variant", message, suggest(name, variants))
    return variants[name] if name else None


def _with_all(tree: Fields, changes: Fields, report: Report) -> Fields:
    for path, value in changes.items():
        with report.gathering():
            tree = overridden(tree, Scalar(path, changes.key_span(path)), value)
    return tree


def _shared(pattern: str, files: KitFiles, report: Report) -> Fields:
    shared = Fields(Span(""))
    for name in files.shared.names(pattern):
        shared = merged(shared, as_fields(parse(files.shared.read(name, shared.span), report)))
    return shared
