"""Keeps previews open between requests, and reloads them when the kit's files change."""

import threading
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from flask import abort

from kitpress.diagnostics import Report
from kitpress.kit.files import KitFiles
from kitpress.kit.languages import normal_tag
from kitpress.kit.languages.locale import locale_files
from kitpress.kit.languages.pseudo import PSEUDO
from kitpress.source.busy_files import when_free
from kitpress.source.folder import is_hidden
from kitpress.studio.context import studio
from kitpress.studio.made import OUTPUT
from kitpress.studio.workspace import revision
from kitpress.translation.preview import TranslationPreview
from kitpress.translation.scopes import Needs
from kitpress.translation.texts import target_locale

_MOST_OPEN = 4
_OPENING = threading.Lock()


@dataclass
class OpenPreview:
    preview: TranslationPreview
    kit_revision: str  # of everything but the translations; the same for a copy of the kit
    translations: str
    notes: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def needs(self) -> Needs:
        return Needs(self.preview.source, self.preview.locale.tag)


def tag_of(typed: str) -> str:
    try:
        tag = normal_tag(typed)
    except ValueError as error:
        abort(400, str(error))
    return tag if tag not in PSEUDO else abort(400, f"'{tag}' is kept for testing layouts")


def po_path(folder: Path, tag: str) -> Path:
    return folder / locale_files(KitFiles(folder), "po").get(tag, f"locales/{tag}.po")


def kept_preview(name: str, language: str) -> TranslationPreview:
    """Returns the open preview without reading files. The page asks again if one changes."""
    return (_previews().get((name, tag_of(language))) or fresh_preview(name, language)).preview


def fresh_preview(name: str, language: str) -> OpenPreview:
    folder, key, previews = studio().workspace.kit(name), (name, tag_of(language)), _previews()
    with _OPENING:
        files = [file for file in folder.rglob("*") if _is_of_the_kit(file, folder)]
        kit_revision = _fingerprint((file for file in files if file.suffix != ".po"), folder)
        translations = _fingerprint((file for file in files if file.suffix == ".po"), folder)
        opened = previews.get(key)
        if not opened or opened.kit_revision != kit_revision:
            previews.pop(key, None)
            preview = TranslationPreview(folder, key[1])
            opened = previews[key] = OpenPreview(preview, kit_revision, translations)
            for old in list(previews)[:-_MOST_OPEN]:
                del previews[old]
        elif opened.translations != translations:
            source, report = replace(opened.preview.source, files=KitFiles(folder)), Report()
            locale = target_locale(source, key[1], report)
            report.stop_on_errors()
            opened.preview.reload(locale)
            opened.translations = translations
        return opened


def _previews() -> dict[tuple[str, str], OpenPreview]:
    return studio().kept("previews", dict[tuple[str, str], OpenPreview])


def _is_of_the_kit(file: Path, folder: Path) -> bool:
    steps = file.relative_to(folder).parts
    is_source = steps[0] != OUTPUT and not any(map(is_hidden, steps))
    return is_source and file.is_file() and file.resolve().is_relative_to(folder.resolve())


def _fingerprint(files: Iterable[Path], folder: Path) -> str:
    contents = sorted((str(file.relative_to(folder)), _content(file)) for file in files)
    return revision(repr(contents).encode())


def _content(file: Path) -> str:
    if file.suffix == ".po":  # may change twice with the same time stamp
        return revision(when_free(file.read_bytes))
    stat = file.stat()
    return _content_at(file, stat.st_mtime_ns, stat.st_size)


@lru_cache(maxsize=4096)
def _content_at(file: Path, _time: int, _size: int) -> str:
    return revision(when_free(file.read_bytes))
