"""Another kit's translation, from which a deck takes the words that kitpress adds."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from kitpress.diagnostics import Choose, Report, Span, fault
from kitpress.kit.languages.catalog import Catalog
from kitpress.kit.languages.locale import Locale
from kitpress.kit.languages.po_file import read_po
from kitpress.kit.languages.tags import normal_tag, with_parents
from kitpress.source import File, Folder


@dataclass(frozen=True)
class BorrowedWords:
    catalog: Catalog
    language: str | None  # None if the file does not say
    span: Span

    @classmethod
    def read(cls, path: Path, report: Report) -> Self:
        span, hint = Span(str(path)), "give a file from a kit's folder called locales, like tet.po"
        if path.suffix.lower() != ".po":
            raise fault(span, "bad-value", "this is not a PO file", hint)
        file = File(span.file, Folder(path.parent).read(path.name, span).data)
        header, entries = read_po(file, report)
        if not any(entry.is_printable for entry in entries):
            raise fault(span, "no-translations", "this file has no finished translations", hint)
        try:
            language = normal_tag(header.get("Language", ""))
        except ValueError:
            language = None
        return cls(Catalog(entries), language, span)

    def language_for(self, asked: str | None) -> str:
        """Returns the language to print in: the one that is asked for, or else the file's."""
        if language := asked or self.language:
            return language
        message = "this file does not say which language it is in"
        raise fault(self.span, "unknown-language", message, Choose("language", "", "to name it"))

    def added_to(self, locale: Locale) -> Locale:
        if self.language and self.language not in with_parents(locale.tag):
            message = f"this file is in '{self.language}', not in '{locale.tag}'"
            raise fault(self.span, "wrong-language", message, Choose("language", self.language))
        return replace(locale, catalogs=(self.catalog, *locale.catalogs))
