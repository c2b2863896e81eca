"""The plural forms of a language, as CLDR gives them."""

from functools import cache

from icu4py.messageformat import MessageFormat

from kitpress.kit.message import PLURAL_FORMS

# ICU is asked only for the name of the form, since its syntax would swallow apostrophes.
_FORM_NAMES = "{n, plural, " + " ".join(f"{form} {{{form}}}" for form in PLURAL_FORMS) + "}"
_COUNTS = tuple(range(200))
_RARE = (0.5, 1.5, 1_000_000)


@cache
def _namer(language: str) -> MessageFormat:
    return MessageFormat(_FORM_NAMES, language.replace("-", "_"))


def form_of(number: float, language: str) -> str:
    return _namer(language).format({"n": number})


@cache
def plural_forms(language: str, *, rare: bool = False) -> tuple[str, ...]:
    """Returns the forms for whole numbers. `rare` adds those for fractions and millions."""
    found = {form_of(number, language) for number in (*_COUNTS, *(_RARE if rare else ()))}
    return tuple(form for form in PLURAL_FORMS if form in found or form == "other")


def numbers_of(language: str, form: str) -> list[int]:
    """Returns the whole numbers from 1 to 199 that take a form."""
    return [count for count in _COUNTS[1:] if form_of(count, language) == form]


@cache
def only_number(language: str, form: str) -> int | None:
    """Returns the one number, besides 0, that takes a form. Russian's `one` is also 21: None."""
    number = {"zero": 0, "one": 1, "two": 2}.get(form)
    counts = {count for count in _COUNTS if form_of(count, language) == form}
    return number if counts <= {0, number} else None
