"""English text that remembers how it was put together, so that the studio can translate it.

It is an ordinary string for everything else. Rules that give plain strings are told in English.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence


class Translatable(str):
    wording: str  # as in a PO file, such as "{who} draws {0}."
    values: Mapping[str, object]


def say(wording: str, /, *numbered: object, **named: object) -> str:
    """Fills in the wording. A value that is a plain string is translated as a name."""
    values = {str(at): value for at, value in enumerate(numbered)} | named
    return _made(wording.format(*numbered, **named), wording, values)


def joined(parts: Iterable[object], separator: str = " ") -> str:
    values = list(parts)
    return say(separator.join(f"{{{at}}}" for at in range(len(values))), *values)


def listed(items: Sequence[str]) -> str:
    *others, last = items
    return say("{0} and {1}", joined(others, ", "), last) if others else last


def respelled(text: str, english: str) -> str:
    """Returns `english`, such as a plural of the text. It is translated as the text is."""
    return _made(english, "{0}", {"0": text})


def capitalised(text: str) -> str:
    return respelled(text, text[:1].upper() + text[1:])


def replaced(text: str, old: str, new: str) -> str:
    """Replaces `old` in the text, and in each value that was put into it."""
    if not isinstance(text, Translatable):
        return text.replace(old, new)
    values = {
        name: replaced(value, old, new) if isinstance(value, str) else value
        for name, value in text.values.items()
    }
    return _made(text.replace(old, new), text.wording, values)


def translated(text: str, wording: Callable[[str], str], name: Callable[[str], str]) -> str:
    """Puts the text together again, with a function that translates each kind of part."""
    if not isinstance(text, Translatable):
        return name(text)
    values = {
        key: translated(value, wording, name) if isinstance(value, str) else str(value)
        for key, value in text.values.items()
    }
    new = re.sub(r"\{(\w+)\}", lambda found: values.get(found[1], found[0]), wording(text.wording))
    return new[:1].upper() + new[1:] if text[:1].isupper() else new


def _made(english: str, wording: str, values: Mapping[str, object]) -> Translatable:
    text = Translatable(english)
    text.wording, text.values = wording, values
    return text
