"""Fills the digits of one section of a number format: decimals, powers of ten and fractions."""

import math
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

from kitpress.source.sheets.formats.sections import Token, UnknownFormatError

_ROUNDING = Context(prec=1200, rounding=ROUND_HALF_UP)
_PADDING = {"0": "0", "?": " ", "#": ""}
# These match a section's outline, which has one character for each token.
_FRACTION = re.compile(r"[^0]*?(?:(?P<whole>0[0,]*)[t%]+)?(?P<top>0+)t*/t*(?P<under>[0n]+)[t%]*")
_DECIMAL = re.compile(r"(?P<whole>[^.e]*)(?:\.(?P<part>[^.e]*))?(?:e(?P<power>[^.e]*))?")


def general(value: float) -> str:
    text = f"{value + 0:.15g}"
    return f"{Decimal(text):f}" if 1e-9 <= abs(value) < 1 else text.upper()


def number_text(size: float, tokens: Sequence[Token], negative: bool) -> str:
    """Returns the text of a number that is `size` away from zero."""
    outline, texts = "".join(map(_letter, tokens)), [token.text for token in tokens]
    if not math.isfinite(size) or outline.count("%") > 1 or ("g" in outline and "0" in outline):
        raise UnknownFormatError
    exact = Decimal(f"{size:.15g}") * 100 ** outline.count("%")
    if "g" in outline:
        texts[outline.index("g")] = general(float(exact))
    elif "0" not in outline:
        negative = False  # words alone
    elif fraction := _FRACTION.fullmatch(outline):
        negative &= _fill_fraction(exact, fraction, texts)
    elif (decimal := _DECIMAL.fullmatch(outline)) and "/" not in outline:
        negative &= _fill_decimal(exact, decimal, texts)
    else:
        raise UnknownFormatError
    return "-" * negative + "".join(texts).strip()


def _letter(token: Token) -> str:
    if token.kind == "text":
        return "n" if token.text.isdecimal() else "t"
    return {"digit": "0", "general": "g"}.get(token.kind, token.text[0].lower())


def _places(outline: re.Match[str], group: str, letter: str = "0") -> list[int]:
    return [at for at in range(*outline.span(group)) if outline.string[at] == letter]


def _rounded(size: Decimal, decimals: int = 0) -> Decimal:
    return size.quantize(Decimal(1).scaleb(-decimals), context=_ROUNDING)


def _fill_whole(digits: str, places: list[int], texts: list[str], grouped: bool = False) -> None:
    """Fills the places from the right. The first place takes all the digits that are left."""
    digits = digits.lstrip("0")
    for count, at in enumerate(reversed(places)):
        taken = digits if at == places[0] else digits[-1:]
        digits = digits.removesuffix(taken)
        shown = list(taken or _PADDING[texts[at]])[::-1]
        for power, digit in enumerate(shown, count):
            if grouped and power and power % 3 == 0 and digit != " ":
                shown[power - count] += ","
        texts[at] = "".join(shown[::-1])


def _fill_decimal(size: Decimal, outline: re.Match[str], texts: list[str]) -> bool:
    """Returns whether a digit other than zero is left after rounding."""
    whole, part, power = (_places(outline, group) for group in ("whole", "part", "power"))
    grouped = False
    for commas in re.finditer(r"(?<=0),+(0?)", outline.string):
        texts[commas.start() : commas.start(1)] = [""] * commas[0].count(",")
        if commas[1]:
            grouped = True
        else:  # each comma after the digits counts in thousands
            size /= 1000 ** len(commas[0])
    if outline["power"] is not None:
        step = max(len(whole), 1)
        exponent = size.adjusted() // step * step if size else 0
        if _rounded(size.scaleb(-exponent), len(part)) >= 10**step:
            exponent += step
        size, mark = size.scaleb(-exponent), outline.start("power") - 1
        texts[mark] = texts[mark][0] + ("-" if exponent < 0 else texts[mark][1].strip("-"))
        _fill_whole(str(abs(exponent)), power, texts)
    size = _rounded(size, len(part))
    before, _, after = f"{size:f}".partition(".")
    _fill_whole(before, whole, texts, grouped)
    after = after.rstrip("0")
    for count, at in enumerate(part):
        texts[at] = after[count : count + 1] or _PADDING[texts[at]]
    if outline["part"] is not None:
        point = "." if any(texts[at] for at in part) else ""
        texts[outline.end("whole")] = ("" if whole else before.lstrip("0")) + point
    return bool(size)


def _fill_fraction(size: Decimal, outline: re.Match[str], texts: list[str]) -> bool:
    """Returns whether the number is more than zero after rounding."""
    start, stop = outline.span("under")
    pattern, places = "".join(texts[start:stop]), _places(outline, "whole")
    if pattern.isdecimal() and int(pattern):
        top, under = int(_rounded(size * int(pattern))), int(pattern)
    else:
        top, under = Fraction(size).limit_denominator(10 ** len(pattern) - 1).as_integer_ratio()
    whole, top = divmod(top, under) if places else (0, top)
    commas = _places(outline, "whole", ",")
    texts[start:stop] = [str(under).zfill(len(pattern) * pattern.startswith("0"))] + [""] * (
        stop - start - 1
    )
    keeps_zero = texts[outline.end("top") - 1] == "0" or not places
    _fill_whole(str(whole), places, texts, bool(commas))
    _fill_whole(str(top), _places(outline, "top"), texts)
    unused = commas
    if not top and keeps_zero:
        texts[outline.end("top") - 1] = "0"
    elif not top:
        unused += range(outline.end("whole"), stop)
        texts[places[-1]] = texts[places[-1]].strip() or "0"
    elif places and not texts[places[-1]].strip():
        unused += range(outline.end("whole"), outline.start("top"))
    for at in unused:
        texts[at] = ""
    return bool(whole or top)
