"""Formats a number as Excel shows it under a cell's format."""

import re
from collections.abc import Mapping
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

_NUMBERED: Mapping[int, str] = {
    **dict.fromkeys((*range(27, 37), *range(50, 59), *range(71, 82), 14), "yyyy-mm-dd"),
    **dict.fromkeys((3, 37, 38, 41), "#,##0"),
    **dict.fromkeys((4, 39, 40, 43), "#,##0.00"),
    1: "0",
    2: "0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    22: "yyyy-mm-dd h:mm",
    45: "mm:ss",
    46: "[h]:mm:ss",
}
_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+'
    r"|(?:[#0?]+ +)?[#0?]+/[\d?#]+|\.?[#0?][#0?,.]*(?:e[+-]0+)?|.",
    re.IGNORECASE,
)
_TIME_PART = re.compile(r"\[?(?:y+|m+|d+|h+|s+)\]?", re.IGNORECASE)
_DIGITS = re.compile(r"\.?[#0?]")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)


def numbered_format(number: int) -> str:
    """Returns a format that Excel stores by its number alone."""
    return _NUMBERED.get(number, "General")


@lru_cache(maxsize=256)
def _sections(code: str) -> tuple[tuple[str, ...], ...]:
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return tuple(map(tuple, sections))


@lru_cache(maxsize=256)
def is_date(code: str) -> bool:
    tokens = _sections(code)[0]
    numeric = any(_DIGITS.match(token) and token[0] != "." for token in tokens)
    return not numeric and any(map(_TIME_PART.fullmatch, tokens))


def shown(value: float, code: str, from_1904: bool = False) -> str:
    if code.lower() in ("general", "@", ""):
        return _general(value)
    sections = _sections(code)
    if is_date(code) and 0 <= value < 2_900_000:
        return _date(value, sections[0], from_1904)
    choice = 1 if value < 0 else 2 if value == 0 else 0
    tokens = sections[choice if choice < len(sections) else 0]
    sign = "-" if value < 0 and len(sections) == 1 else ""
    size = Decimal(f"{abs(value):.15g}") * 100 ** tokens.count("%")
    places = [token for token in tokens if _DIGITS.match(token)]
    if is_date(code) or re.search(r"\[[<>=]", code):
        return _general(value)
    if len(places) > 1:  # digits spread over a pattern, as in a telephone number
        digits = _number(size, "0").zfill("".join(places).count("0"))
        pieces = []
        for place in reversed(places[1:]):
            digits, piece = digits[: -len(place)], digits[-len(place) :]
            pieces.append(piece)
        pieces.append(digits)
    else:
        pieces = [_number(size, place) for place in places]
    texts = (
        pieces.pop()
        if token in places
        else _general(abs(value))
        if token.lower() in ("general", "@")
        else _literal(token)
        for token in tokens
    )
    return sign + "".join(texts).strip()


def _general(value: float) -> str:
    text = f"{value + 0:.15g}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1 else text.upper()


def _literal(token: str) -> str:
    if token.startswith("[$"):
        return token[2:-1].partition("-")[0]
    if token[0] in '"\\':
        return token[1:].removesuffix('"') if token[0] == '"' else token[1:]
    return "" if token[0] in "[_*" else token


def _number(size: Decimal, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(size, pattern)
    pattern, scientific, _ = pattern.lower().partition("e")
    size /= 1000 ** (len(pattern) - len(pattern.rstrip(",")))
    before, _, after = pattern.rstrip(",").partition(".")
    if scientific:
        return f"{float(size):.{len(after)}E}"
    rounded = size.quantize(Decimal(1).scaleb(-len(after)), context=_ROUNDING)
    whole, _, part = format(rounded, ",f" if "," in before else "f").partition(".")
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{part}" if part else "")


def _fraction(size: Decimal, pattern: str) -> str:
    whole = int(size) if " " in pattern else 0
    under = pattern.partition("/")[2]
    if under.isdigit() and int(under):
        top, bottom = round((size - whole) * int(under)), int(under)
    else:
        nearest = Fraction(size - whole).limit_denominator(10 ** len(under) - 1)
        top, bottom = nearest.as_integer_ratio()
    if top % bottom == 0:
        return str(whole + top // bottom)
    return f"{whole} {top}/{bottom}" if whole else f"{top}/{bottom}"


def _date(days: float, tokens: tuple[str, ...], from_1904: bool) -> str:
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days > 60 else 31)
    seconds = round(days * 86400)
    when = start + timedelta(seconds=seconds)
    lowered = [token.lower() for token in tokens]
    hour = (when.hour - 1) % 12 + 1 if "am/pm" in lowered else when.hour
    units = "".join(token.strip("[")[0] for token in lowered if _TIME_PART.fullmatch(token))
    names = {"mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "yy": "%y", "am/pm": "%p"}
    texts, at = [], -1
    for token, lower in zip(tokens, lowered, strict=True):
        timed = bool(_TIME_PART.fullmatch(token))
        at += timed
        if lower in names:
            texts.append(when.strftime(names[lower]))
        elif timed and token[0] == "[":
            texts.append(str(seconds // {"h": 3600, "m": 60}.get(lower[1], 1)))
        elif timed:
            minutes = units[:at].endswith("h") or units[at + 1 :].startswith("s")
            values = {"y": when.year, "d": when.day, "h": hour, "s": when.second}
            value = values.get(lower[0], when.minute if minutes else when.month)
            texts.append(str(value).zfill(min(len(token), 2)))
        else:
            texts.append(_literal(token))
    return "".join(texts)


def raised_or_lowered(text: str, position: str) -> str:
    """Raises or lowers digits, so that 10² is not read as 102. Letters, as in 1st, stay."""
    forms = {"superscript": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻", "subscript": "₀₁₂₃₄₅₆₇₈₉₊₋"}.get(position)
    return text.translate(str.maketrans("0123456789+-", forms)) if forms else text
