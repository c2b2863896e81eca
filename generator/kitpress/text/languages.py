"""What a language tag says about direction and about fonts."""

import re

NASTALIQ = "Noto Nastaliq Urdu"

_RTL_SCRIPTS = re.compile("adlm|arab|aran|hebr|mand|mend|nkoo|rohg|samr|syr[cejn]|thaa|yezi")
_RTL_LANGUAGES = re.compile(
    "acm|aeb|aii|ajp|apc|apd|ar|arb|arc|ars|ary|arz|azb|bal|bgn|bqi|brh|ckb|dv|fa|glk|haz|he|hnd|"
    "hno|iw|ji|khw|ks|lrc|mey|mzn|nqo|pbt|pbu|pes|pnb|prs|ps|rhg|sd|sdh|shu|skr|syr|ug|ur|yi"
)
_ARABIC = re.compile("acm|aeb|ajp|apc|apd|ar|arb|ars|ary|arz|mey|shu")
# Languages that are written in Arabic letters only in these countries.
_RTL_REGIONS = {("az", "ir"), ("ku", "iq"), ("ku", "ir"), ("pa", "pk"), ("uz", "af")}

# The same Han character is drawn differently in each region. Noto, then Windows, then macOS.
_HAN_FAMILIES = {
    "SC": ("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Heiti SC"),
    "TC": ("Microsoft JhengHei", "PingFang TC", "Heiti TC"),
    "HK": ("Microsoft JhengHei", "PingFang HK", "Heiti TC"),
    "JP": ("Yu Gothic", "Meiryo", "Hiragino Sans"),
    "KR": ("Malgun Gothic", "Apple SD Gothic Neo"),
}
_HAN_REGION_OF_SCRIPT = {"Hani": "SC", "Bopo": "TC", "Hira": "JP", "Kana": "JP", "Hang": "KR"}


def is_rtl(language: str) -> bool:
    """Checks if a tag such as `ar`, `pa-Arab` or `fa_IR` is written from right to left."""
    base, script, region = _subtags(language)
    if script:
        return bool(_RTL_SCRIPTS.fullmatch(script))
    return bool(_RTL_LANGUAGES.fullmatch(base)) or (base, region) in _RTL_REGIONS


def is_arabic(language: str) -> bool:
    """Checks if a tag names Arabic or one of its spoken forms."""
    return bool(_ARABIC.fullmatch(_subtags(language)[0]))


def expected_families(language: str, script: str) -> tuple[str, ...]:
    """Returns the fonts that readers of a language expect for a script, if they expect any."""
    base, written, _ = _subtags(language)
    if script == "Arab" and (base == "ur" or written == "aran"):
        return (NASTALIQ,)
    if script and script not in _HAN_REGION_OF_SCRIPT:
        return ()
    region = _han_region(language) or _HAN_REGION_OF_SCRIPT.get(script)
    if not region:
        return ()
    open_fonts = (f"{name} {region}" for name in ("Noto Sans CJK", "Noto Sans", "Source Han Sans"))
    return (*open_fonts, *_HAN_FAMILIES[region])


def language_for_fonts(first: str, second: str) -> str:
    """Returns the language of a bilingual card whose readers expect certain fonts."""
    if not _han_region(first) and not is_rtl(first) and second:
        return second
    return first


def _han_region(language: str) -> str | None:
    base, script, region = _subtags(language)
    if script == "hans":
        return "SC"
    if base == "yue" or (base == "zh" and region in ("hk", "mo")):
        return "HK"
    if script == "hant" or (base, region) == ("zh", "tw"):
        return "TC"
    return {"zh": "SC", "cmn": "SC", "ja": "JP", "ko": "KR"}.get(base)


def _subtags(language: str) -> tuple[str, str, str]:
    """Returns language, script and region, in lower case; each may be empty."""
    tag = language.lower().replace("_", "-") + "-"
    match = re.match(r"([a-z]+)-(?:[a-z]{3}-)?(?:([a-z]{4})-)?(?:([a-z]{2})-)?", tag)
    return (match[1], match[2] or "", match[3] or "") if match else ("", "", "")
