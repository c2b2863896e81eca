"""Looks up a kit's texts in another language, and checks those translations."""

from kitpress.kit.languages.catalog import (
    Catalog,
    Review,
    State,
    Translation,
    needs_translation,
    parent_id,
)
from kitpress.kit.languages.locale import Locale, languages_of, open_locale
from kitpress.kit.languages.tags import normal_tag

__all__ = [
    "Catalog",
    "Locale",
    "Review",
    "State",
    "Translation",
    "languages_of",
    "needs_translation",
    "normal_tag",
    "open_locale",
    "parent_id",
]
