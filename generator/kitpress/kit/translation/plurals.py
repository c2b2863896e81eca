"""The plural forms of a language, as CLDR gives them."""

from functools import cache

from icu4py.messageformat import MessageFormat

from kitpress.kit.message import PLURAL_FORMS

_FORM_NAMES = "{n, plural, " + " ".join(f"{form} {{{form}}}" for form in PLURAL_FORMS) + "}"
_COUNTS = tuple(range(200))
_RARE = (0.5, 1.5, 1_000_000)


@cache
def plural_forms(language: str, *, rare: bool = False) -> tuple[str, ...]:
    """Those that counting needs; with `rare`, also those for fractions and millions."""
    namer = MessageFormat(_FORM_NAMES, language.replace("-", "_"))
    found = {namer.format({"n": number}) for number in (*_COUNTS, *(_RARE if rare else ()))}
    return tuple(form for form in PLURAL_FORMS if form in found or form == "other")


@cache
def only_number(language: str, form: str) -> int | None:
    """The number that a form is for, if it is for no other but 0. Russian's `one` is also 21."""
    number = {"zero": 0, "one": 1, "two": 2}.get(form)
    namer = MessageFormat(_FORM_NAMES, language.replace("-", "_"))
    counts = {count for count in _COUNTS if namer.format({"n": count}) == form}
    return number if counts <= {0, number} else None
