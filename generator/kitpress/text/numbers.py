"""Keeps numbers and sums in their order in right-to-left text.

The bidi algorithm alone turns `1 500 000` into `000 500 1`. It also runs a sum from right to left,
which is right only with Arabic-Indic digits (١٢). With Western and Persian digits, sums run from
left to right. See https://www.w3.org/TR/arabic-math/ and https://github.com/w3c/alreq/issues/288.
"""

import re
from functools import cache

from kitpress.text.languages import is_arabic

# 1 500 000, or 1 1/2. A longer row of three-digit numbers is a list.
SPACED_NUMBER = re.compile(
    r"\d(?<![\dA-Za-z.,/]\d)(?:(?<!\b\d{3} \d)\d{0,2}(?:[ \u2009]\d{3}){1,4}(?! \d{3}\b)"
    r"|\d*+ (?:\d\d?/\d\d?|[¼-¾⅐-⅞]))(?![\d/])"
)
_RANGE = re.compile(r"(\d{1,9}(?:\.\d+)?)[-–](\d{1,9}(?:\.\d+)?)%?")
_NOT_LATIN = re.compile("[^A-Za-z]")


@cache
def _sums() -> re.Pattern[str]:
    """Returns the pattern of a sum or a signed number. Few builds need it, so it is made late."""
    digit, letter = "[0-9۰-۹¼-¾⅐-⅞]", "[A-Za-zπ](?![A-Za-z])"
    number = f"{digit}++(?:[.,٫٬/:\u00a0\u202f]{digit}++)*+(?:[%٪]|°[CF]?|{letter})?"
    value = f"(?:{number}|{letter}|[?؟□☐…]|_++|\\.{{3,}}+)[⁰¹²³⁴-⁹⁻]*+"
    term = f"[-+−±√(|]{{0,4}}{value}[)|]{{0,4}}[²³]?"
    operator = "(?: ?(?:[<>]=|[-+−–×÷*/^=≠≈<>≤≥]) ?| [:x] )"
    return re.compile(f"(?<![A-Za-z0-9۰-۹])(?!(?<=\\w)-){term}(?:{operator}{term})*+(?: ?=)?")


def as_single_numbers(text: str, language: str) -> str:
    """Returns a text of equal length, in which the bidi algorithm sees a sum as one number."""
    text = SPACED_NUMBER.sub(lambda number: re.sub(r"\s", "\u00a0", number[0]), text)
    return _sums().sub(lambda found: _stand_in(found[0], language), text)


def _stand_in(expression: str, language: str) -> str:
    if not any(map(str.isnumeric, expression)):
        return expression
    # A bracket that has no partner here belongs to the sentence.
    unclosed = expression.count("(") - expression.count(")")
    if unclosed > 0 and expression[0] == "(":
        return "(" + _stand_in(expression[1:], language)
    if unclosed < 0 and expression[-1] == ")":
        return _stand_in(expression[:-1], language) + ")"
    if expression.strip("()|%٪°").isalnum():
        return expression
    ends = _RANGE.fullmatch(expression.strip("()"))
    if ends and is_arabic(language) and float(ends[1]) < float(ends[2]):
        return expression.replace("-", "–")  # Arabic reads a range from the right, in any digits
    return _NOT_LATIN.sub("0", expression)
