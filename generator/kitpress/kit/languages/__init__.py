"""A kit's words in another language."""

from kitpress.kit.languages.catalog import Catalog, needs_translation
from kitpress.kit.languages.entries import Entry, State
from kitpress.kit.languages.locale import Locale, languages_of, open_locale
from kitpress.kit.languages.tags import normal_tag

__all__ = [
    "Catalog",
    "Entry",
    "Locale",
    "State",
    "languages_of",
    "needs_translation",
    "normal_tag",
    "open_locale",
]
