"""Formats a number as a spreadsheet shows it. The rules are in ECMA-376, part 1, 18.8.31."""

import re
from collections.abc import Mapping

from kitpress.source.sheets.formats.dates import date_text
from kitpress.source.sheets.formats.numbers import general, number_text
from kitpress.source.sheets.formats.sections import UnknownFormatError, around_text, section_for

__all__ = ["UnknownFormatError", "around_text", "general", "is_date", "numbered_format", "shown"]

_NUMBERED: Mapping[int, str] = {
    # Each computer shows these in its own way, so they get a form that nobody can misread.
    **dict.fromkeys((*range(27, 37), *range(50, 59), *range(71, 82), 14), "yyyy-mm-dd"),
    **dict.fromkeys((3, 37, 38, 41, 61), "#,##0"),
    **dict.fromkeys((4, 39, 40, 43, 62), "#,##0.00"),
    **dict.fromkeys((5, 6, 42), "$#,##0"),
    **dict.fromkeys((7, 8, 44), "$#,##0.00"),
    **dict.fromkeys((0, 23, 24, 25, 26, 49), "General"),
    **dict.fromkeys((1, 59), "0"),
    **dict.fromkeys((2, 60), "0.00"),
    **dict.fromkeys((9, 67), "0%"),
    **dict.fromkeys((10, 68), "0.00%"),
    **dict.fromkeys((12, 69), "# ?/?"),
    **dict.fromkeys((13, 70), "# ??/??"),
    11: "0.00E+00",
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
    47: "mm:ss.0",
    48: "##0.0E+0",
}


def numbered_format(number: int) -> str:
    """Returns a format that Excel stores by its number alone. `shown` refuses an unknown one."""
    return _NUMBERED.get(number, f"[number {number}]")


def is_date(value: float, code: str) -> bool:
    return section_for(value, code)[0].is_date


def shown(value: float, code: str, from_1904: bool = False) -> str:
    """Returns the text, without the spaces that only align it. Raises UnknownFormatError."""
    if code.lower() in ("general", "@", ""):
        return general(value)
    section, signed = section_for(value, code)
    if section.is_date:
        text = date_text(value if signed else abs(value), section, from_1904)
    else:
        text = number_text(abs(value), section.tokens, signed and value < 0)
    return re.sub(" +", " ", text).strip()
