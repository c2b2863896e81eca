"""Fills one section of a number format that shows a date, a time or a length of time."""

import re
from datetime import datetime, timedelta
from functools import lru_cache
from locale import windows_locale

from kitpress.source.sheets.formats.sections import Section, Token, UnknownFormatError

_LAST_DAY = 2_900_000
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_NAMES = {"mmm": "MMM", "mmmm": "MMMM", "mmmmm": "MMMMM", "ddd": "EEE", "dddd": "EEEE"}
_OWN_SETTINGS = ("", "f800", "f400", "x-sysdate", "x-systime")  # those of the reader's computer


def date_text(days: float, section: Section, from_1904: bool) -> str:
    tokens, decimals = _with_decimals(section.tokens)
    parts = [token.text for token in tokens if token.kind == "time"]
    if not (0 <= days < _LAST_DAY or (-_LAST_DAY < days < 0 and parts[0].startswith("["))):
        raise UnknownFormatError
    seconds, rest = divmod(round(abs(days) * 86400 * 10**decimals), 10**decimals)
    start = datetime(1904, 1, 1) if from_1904 else datetime(1899, 12, 30 if days > 60 else 31)
    when, language = start + timedelta(seconds=seconds), _language(section.locale)
    hour = (when.hour - 1) % 12 + 1 if any("/" in part for part in parts) else when.hour
    units = "".join(part.strip("[")[0] for part in parts)
    texts, at = ["-" * (days < 0)], -1
    for kind, text in tokens:
        at += kind == "time"
        if kind == "digit":
            texts.append(f"{rest:0{decimals}}")
        elif kind != "time":
            texts.append(text)
        elif text.lower() == "am/pm" and language.startswith(("ja", "ko", "zh")):
            texts.append(_name("a", when.replace(minute=0, second=0), language))
        elif "/" in text:
            texts.append(text.split("/")[when.hour >= 12])
        elif text[0] == "[":
            texts.append(str(seconds // _SECONDS[text[1]]).zfill(len(text) - 2))
        elif text in _NAMES:
            # Some languages change a month's name after the number of a day.
            has_day = "d" in parts or "dd" in parts
            pattern = _NAMES[text] if has_day else _NAMES[text].replace("M", "L")
            texts.append(_name(pattern, when.replace(hour=12, minute=0, second=0), language))
        elif text[0] == "y":
            texts.append(str(when.year)[-2 if len(text) < 3 else 0 :])
        elif len(text) > 2:
            raise UnknownFormatError
        else:
            is_minute = units[:at].endswith("h") or units[at + 1 :].startswith("s")
            values = {"d": when.day, "h": hour, "s": when.second}
            value = values.get(text[0], when.minute if is_minute else when.month)
            texts.append(str(value).zfill(len(text)))
    return "".join(texts)


def _with_decimals(tokens: list[Token]) -> tuple[list[Token], int]:
    """Returns the tokens with one digit for all the decimals of a second, and their number."""
    places = [at for at, token in enumerate(tokens) if token.kind in ("digit", "general")]
    if places and not re.search(r"s]?\.0{1,6}$", "".join(t.text for t in tokens[: places[-1] + 1])):
        raise UnknownFormatError
    return [token for at, token in enumerate(tokens) if at not in places[1:]], len(places)


def _language(locale: str) -> str:
    if locale.lower() in _OWN_SETTINGS:
        return "en"
    if re.fullmatch("[0-9A-Fa-f]{3,8}", locale):
        calendar, number = divmod(int(locale, 16) & 0xFFFFFF, 0x10000)
        if calendar <= 1 and number in windows_locale:  # others count years in their own way
            return windows_locale[number]
    elif re.fullmatch("[a-z]{2,3}(-[A-Za-z]{2,4}){0,2}", locale):
        return locale.replace("-", "_")
    raise UnknownFormatError


@lru_cache(maxsize=1024)
def _name(pattern: str, when: datetime, language: str) -> str:
    from icu4py.messageformat import MessageFormat

    # ICU shows a time in this computer's zone, so the date must be in that zone too.
    # The calendar repeats every 400 years, and Windows has no zones before 1970.
    local = when.replace(year=2000 + when.year % 400).astimezone()
    message = MessageFormat(f"{{day,date,{pattern}}}", f"{language}@calendar=gregorian")
    return message.format({"day": local})
