"""Writes a Word equation on one line, where that keeps its meaning."""

import re
from xml.etree.ElementTree import Element

from kitpress.source.rich_text import PLAIN, Style, joined, rich
from kitpress.source.word.formatting import value

_GROUPS = ("oMathPara", "oMath", "r", "e", "num", "den", "sup", "sub", "deg", "fName", "box", "ins")


class NotOnOneLineError(Exception):
    """The equation has a part, such as a matrix, that one line of text cannot show."""


def equation(element: Element) -> str:
    def part(name: str) -> str:
        return joined(map(equation, element.iterfind(name)))

    def sign(name: str, usual: str) -> str:
        return usual if element.find(f"dPr/{name}") is None else value(element, f"dPr/{name}")

    match element.tag:
        case "t":
            return element.text or ""
        case "f" if value(element, "fPr/type") != "noBar":
            return _bracketed(part("num")) + "/" + _bracketed(part("den"))
        case "sSup" | "sSub" | "sSubSup":
            low, high = (part("sub"), Style(shift="sub")), (part("sup"), Style(shift="sup"))
            return rich([(part("e"), PLAIN), low, high])
        case "rad":
            return rich([(part("deg"), Style(shift="sup"))]) + "√" + _bracketed(part("e"))
        case "d":
            inside = joined(map(equation, element.iterfind("e")), sign("sepChr", "|"))
            return sign("begChr", "(") + inside + sign("endChr", ")")
        case "func":
            return part("fName") + " " + part("e")
        case tag if tag in _GROUPS:
            return _side_by_side([child for child in element if not _is_unseen(child)])
    raise NotOnOneLineError


def _is_unseen(element: Element) -> bool:
    return element.tag.endswith("Pr") or element.tag.startswith(
        ("del", "bookmark", "last", "proof")
    )


def _side_by_side(children: list[Element]) -> str:
    """Joins parts, so that 1 and ½ do not become 11/2, nor ½ and x become 1/2x."""
    texts = [equation(child) for child in children]
    for at, child in enumerate(children):
        before, after = "".join(texts[max(at - 1, 0) : at]), "".join(texts[at + 1 : at + 2])
        if child.tag in ("f", "rad") and re.match(r"[\w(√]", after):
            texts[at] = "(" + texts[at] + ")"
        elif child.tag == "f" and before[-1:].isalnum():
            texts[at] = " " + texts[at]
        elif child.tag == "f" and before[-1:] in ("/", "÷"):
            texts[at] = "(" + texts[at] + ")"
    return joined(texts)


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"[\d.,]+|\w", text) else "(" + text + ")"
