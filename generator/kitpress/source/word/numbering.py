"""Works out Word's automatic numbers and letters, which its files do not store."""

import re
from collections import defaultdict
from xml.etree.ElementTree import Element

from kitpress.source.sheets.archive import attributes
from kitpress.source.word.formatting import value

_LATIN = "abcdefghijklmnopqrstuvwxyz"
_ROMAN = [
    tens + units
    for tens in ("", "x", "xx", "xxx", "xl", "l")
    for units in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
][1:]
# Other formats are ways to write numbers, so digits stand for them.
_LETTERS = {
    "lowerLetter": list(_LATIN),
    "upperLetter": list(_LATIN.upper()),
    "lowerRoman": _ROMAN,
    "upperRoman": [number.upper() for number in _ROMAN],
    "russianLower": list("абвгдежзик"),
    "russianUpper": list("АБВГДЕЖЗИК"),
    "arabicAbjad": list("أبجدهوزحط"),
    "arabicAlpha": list("أبتثجحخدذ"),
    "hebrew1": list("אבגדהוזחט"),
    "hebrew2": list("אבגדהוזחט"),
    "hindiVowels": list("कखगघङचछजझ"),  # Word swaps the names of these two
    "hindiConsonants": list("अआइईउऊ"),
    "thaiLetters": list("กขคงจฉชซ"),
    "ganada": list("가나다라마바사"),
    "aiueoFullWidth": list("アイウエオカキク"),
    "ideographTraditional": list("甲乙丙丁戊己庚辛"),
}


class Numbering:
    def __init__(self, root: Element) -> None:
        self._lists = {attributes(one).get("numId"): one for one in root.iterfind("num")}
        self._designs = {
            attributes(one).get("abstractNumId", ""): one for one in root.iterfind("abstractNum")
        }
        self._by_style = {value(one, "styleLink"): id for id, one in self._designs.items()}
        # Lists of one design count on from one another, unless a list sets its own start.
        self._counts: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._started: set[tuple[str, int]] = set()

    def next_label(self, list_id: str, depth: int) -> str:
        """Counts a paragraph, and returns its label. Of a label like 2.1, that is the last part."""
        if (numbered := self._lists.get(list_id)) is None:
            return ""
        design = value(numbered, "abstractNumId")
        if style := value(self._designs.get(design), "numStyleLink"):
            design = self._by_style.get(style, design)
        override = _at_depth(numbered, "lvlOverride", depth)
        level = _at_depth(override, "lvl", depth)
        level = _at_depth(self._designs.get(design), "lvl", depth) if level is None else level
        counts, start = self._counts[design], value(override, "startOverride")
        if depth not in counts or (start and (list_id, depth) not in self._started):
            counts[depth] = int(start or value(level, "start") or 0)
        else:
            counts[depth] += 1
        self._started.add((list_id, depth))
        for deeper in [other for other in counts if other > depth]:
            if value(_at_depth(self._designs.get(design), "lvl", deeper), "lvlRestart") != "0":
                del counts[deeper]
        return _label(value(level, ".//numFmt"), value(level, "lvlText"), counts[depth])


def _at_depth(parent: Element | None, tag: str, depth: int) -> Element | None:
    children = () if parent is None else parent.iterfind(tag)
    return next((child for child in children if attributes(child).get("ilvl") == str(depth)), None)


def _label(form: str, pattern: str, number: int) -> str:
    if form == "bullet":
        return "•"
    parts = re.split(r"%\d", pattern)
    if form == "none" or len(parts) == 1:
        return pattern.strip()
    letters = _LETTERS.get(form, [])
    written = letters[number - 1] if 0 < number <= len(letters) else str(number)
    return f"{parts[0] if len(parts) == 2 else ''}{written}{parts[-1].strip() or ')'}"
