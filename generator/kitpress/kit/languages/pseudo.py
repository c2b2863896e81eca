"""Made-up languages that show whether every word can be translated, and has room."""

import math
import re
import string
from collections.abc import Callable, Iterable

from kitpress.kit.languages.catalog import Catalog, Translation, needs_translation
from kitpress.kit.languages.plurals import plural_forms
from kitpress.kit.message import Emphasis, Message, Part, Placeholder, Plural, escape, parse

LONGER = 1.35


def _in_letters(alphabet: Iterable[str]) -> Callable[[str], str]:
    letters = list(alphabet)
    table = str.maketrans(dict(zip(string.ascii_letters, letters * 2, strict=True)))
    return lambda text: text.translate(table)


_ACCENTED = _in_letters("áƀçðéƒĝĥíĵķļɱñóþɋŕšţúṽŵẋýž")
# Narrow letters: this one tests direction, and `pseudo-long` tests length.
_ARABIC = _in_letters("ابتدنفغهيجكلمنوبقرذتوفحخيز")
# Some carry vowels and tone marks, two deep above the line and one below. Marks add no width.
_THAI = _in_letters(["ลิ่", *"บจด", "เ", *"ฟงห", "ริ้", *"ชกรมน", "รู", *"ปคววท", "รุ", *"ธพขยซ"])


def stretched(factor: float) -> Callable[[str], str]:
    """Returns a function that makes a text longer by repeating its words."""

    def stretch(text: str) -> str:
        words = re.findall(r"[^\W\d_]+", text)
        more = math.floor(len(text.strip()) * (factor - 1))
        if not words or not more:
            return text
        padding = (" ".join(["", *words]) * math.ceil(factor))[:more].rstrip() or words[-1][-more:]
        body = text.rstrip()
        return body + padding + text[len(body) :]

    return stretch


def _longer(text: str) -> str:
    return _ACCENTED(stretched(LONGER)(text))


# The regions XA to XC are kept for private use; the languages give direction and line breaks.
PSEUDO = {"en-XA": _longer, "ar-XB": _ARABIC, "th-XC": _THAI}
PSEUDO_NAMES = {"pseudo-long": "en-XA", "pseudo-rtl": "ar-XB", "pseudo-tall": "th-XC"}


class PseudoCatalog(Catalog):
    def __init__(self, change: Callable[[str], str], language: str) -> None:
        super().__init__()
        self._change = change
        self._forms = plural_forms(language)

    def entry(self, message: Message) -> Translation:
        missing = super().entry(message)
        if not needs_translation(message):
            return missing
        return missing._replace(text=self._written(parse(message)), state="reviewed")

    def _written(self, parts: Iterable[Part]) -> str:
        return "".join(map(self._part, parts))

    def _part(self, part: Part) -> str:
        match part:
            case Placeholder():
                return f"{{{part.name}}}"
            case Emphasis():
                return f"{{{part.kind}}}{self._written(part.parts)}{{/{part.kind}}}"
            case Plural():
                every = dict.fromkeys(self._forms, part.forms["other"]) | dict(part.forms)
                forms = " ".join(f"{key} {{{self._written(form)}}}" for key, form in every.items())
                return f"{{{part.name}, plural, {forms}}}"
        return escape(self._change(part))
