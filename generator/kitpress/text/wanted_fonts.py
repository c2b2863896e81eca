"""Names the font to get, when letters cannot be printed as their readers expect."""

from functools import lru_cache

from kitpress.diagnostics import GetFont
from kitpress.text.languages import NASTALIQ, expected_families
from kitpress.text.scripts import is_nastaliq, script_of

NOT_NASTALIQ = "Urdu is printed in Noto Sans Arabic, not in the Nastaliq style that readers expect"

# Scripts in use today that have no packaged font, and the end of their Noto Sans font's name.
_NOTO_SANS = {
    "Adlm": "Adlam", "Bali": "Balinese", "Batk": "Batak", "Bugi": "Buginese", "Cakm": "Chakma",
    "Cans": "Canadian Aboriginal", "Cham": "Cham", "Cher": "Cherokee", "Java": "Javanese",
    "Kali": "Kayah Li", "Lana": "Tai Tham", "Lepc": "Lepcha", "Limb": "Limbu", "Lisu": "Lisu",
    "Mong": "Mongolian", "Mtei": "Meetei Mayek", "Nkoo": "NKo", "Olck": "Ol Chiki",
    "Rohg": "Hanifi Rohingya", "Sund": "Sundanese", "Sylo": "Syloti Nagri", "Syrc": "Syriac",
    "Tale": "Tai Le", "Talu": "New Tai Lue", "Tavt": "Tai Viet", "Tfng": "Tifinagh",
    "Tglg": "Tagalog", "Thaa": "Thaana", "Vaii": "Vai", "Yiii": "Yi",
}  # fmt: skip
_FAMILIES = {script: f"Noto Sans {name}" for script, name in _NOTO_SANS.items()}
_FAMILIES["Tibt"] = "Noto Serif Tibetan"
_MOST_LETTERS = 30


def font_for_missing(missing: str, language: str) -> GetFont | None:
    """Returns the font for the first script among these characters. A symbol has no script."""
    if not (script := next(filter(None, map(script_of, missing)), "")):
        return None
    letters = "".join(letter for letter in missing if script_of(letter) == script)
    # Google Fonts gives the CJK fonts by region, under names such as Noto Sans JP.
    expected = (name.replace(" CJK", "") for name in expected_families(language, script))
    return GetFont(letters[:_MOST_LETTERS], next(expected, _FAMILIES.get(script, "")))


@lru_cache(maxsize=256)  # it is asked for every paragraph
def font_for_style(used: frozenset[str], language: str) -> GetFont | None:
    """Returns Nastaliq, if the names of the fonts that are used show that Urdu lacks it."""
    if NASTALIQ not in expected_families(language, "Arab") or any(map(is_nastaliq, used)):
        return None
    is_naskh = any(name.startswith("NotoSansArabic") for name in used)
    return GetFont("ٹےہ", NASTALIQ) if is_naskh else None
