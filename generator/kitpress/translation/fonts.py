"""Finds the fonts that a language would be printed in."""

from typing import NamedTuple

from kitpress import bundled
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import GetFont, Report
from kitpress.layout import Compositor
from kitpress.text import Run
from kitpress.text.wanted_fonts import font_for_missing, font_for_style

# Each script: a few of its letters, a font that has them, and the languages written in it.
_SCRIPTS = (
    ("سلام", "Noto Sans Arabic", "ar fa ps ckb sd ug"), ("ٹےہ", "Noto Nastaliq Urdu", "ur"),
    ("ދިވެހި", "Noto Sans Thaana", "dv"), ("שלום", "Noto Sans Hebrew", "he yi"),
    ("नमस्ते", "Noto Sans", "hi mr ne"), ("বাংলা", "Noto Sans Bengali", "bn as"),
    ("தமிழ்", "Noto Sans Tamil", "ta"), ("తెలుగు", "Noto Sans Telugu", "te"),
    ("മലയാളം", "Noto Sans Malayalam", "ml"), ("ಕನ್ನಡ", "Noto Sans Kannada", "kn"),
    ("ગુજરાતી", "Noto Sans Gujarati", "gu"), ("ਪੰਜਾਬੀ", "Noto Sans Gurmukhi", "pa"),
    ("ଓଡ଼ିଆ", "Noto Sans Oriya", "or"), ("සිංහල", "Noto Sans Sinhala", "si"),
    ("ไทย", "Noto Sans Thai", "th"), ("ລາວ", "Noto Sans Lao", "lo"),
    ("ខ្មែរ", "Noto Sans Khmer", "km"), ("မြန်မာ", "Noto Sans Myanmar", "my shn"),
    ("བོད", "Noto Serif Tibetan", "bo dz"), ("አማርኛ", "Noto Sans Ethiopic", "am ti"),
    ("ქართული", "Noto Sans Georgian", "ka"), ("հայերեն", "Noto Sans Armenian", "hy"),
    ("中文", "Noto Sans CJK SC or TC", "zh yue"), ("日本ご", "Noto Sans CJK JP", "ja"),
    ("한국어", "Noto Sans CJK KR", "ko"), ("Жизнь", "Noto Sans", "ru uk bg sr kk ky mn tg"),
    ("Ελλάδα", "Noto Sans", "el"), ("Việt ữợ", "Noto Sans", "vi"),
)  # fmt: skip
_LATIN = ("Aaéñ", "Noto Sans", "")


class FontChoice(NamedTuple):
    language: str
    sample: str  # what was tried: the kit's translation, or else a few letters of the script
    fonts: dict[str, list[str]]  # for text, and for headings
    missing: str
    wanted: str  # a font that would have what is missing

    def font_to_get(self) -> GetFont | None:
        if self.missing:
            return font_for_missing(self.missing, self.language)
        return font_for_style(frozenset(self.fonts["text"]), self.language)


def fonts_for(language: str, kit_name: str | None) -> FontChoice:
    """Tries the kit's translation, or else a few letters of the script. Raises InputError."""
    report = Report()
    kit = open_kit(KitChoice(kit_name or bundled.TEMPLATES / "deck", language=language), Report())
    compositor = Compositor(kit, report)
    report.stop_on_errors()
    code = kit.language.partition("-")[0]
    letters, wanted, _ = next((row for row in _SCRIPTS if code in row[2].split()), _LATIN)
    translated = (entry.text for catalog in kit.locale.catalogs for entry in catalog.entries)
    words = {word for text in translated for word in text.split()}
    sample = " ".join(sorted(words)) or letters
    fonts, missing, typesetter = {}, "", compositor.context.resources.typesetter
    for use, style in (("text", "body"), ("headings", "heading")):
        paragraph = typesetter.shape([Run(sample)], compositor.theme.styles[style].face)
        fonts[use], missing = sorted(paragraph.fonts), paragraph.missing
    if font := font_for_missing(missing, kit.language):
        wanted = font.family or wanted
    return FontChoice(
        kit.language, "the kit's translation" if words else letters, fonts, missing, wanted
    )
