"""Turns HTML into the text that it shows. What only looks like HTML stays as typed."""

import re
from html import unescape
from html.entities import html5

_BLOCKS = "p|div|h[1-6]|ul|ol|li|dl|dt|dd|table|tr|blockquote|pre|center|section|figure|figcaption"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|sup|sub|small|big|code|tt|mark|strike|del|ins|abbr|cite|kbd"
    "|label|td|th|tbody|thead|caption|html|body|o:p|audio|video|iframe"
)
_EMPTY = "br|hr|img|source|col"
# Every attribute needs a value, so that `<a long way>` and `a <b and c> d` are not tags.
_ATTRIBUTES = r"""(?:\s+(?:[\w:-]+\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+)|controls))*"""
_TAG = re.compile(rf"<(/?)({_BLOCKS}|{_INLINE}|{_EMPTY}){_ATTRIBUTES}\s*/?>", re.IGNORECASE)
_UNSEEN = re.compile(r"<!--.*?-->|<(style|script)\b[^<>]*>.*?</\1>", re.IGNORECASE | re.DOTALL)
_SHIFTED = re.compile(r"<(sup|sub)\b[^<>]*>(.*?)</\1>", re.IGNORECASE | re.DOTALL)
_STRUCK = re.compile(r"<(s|del|strike)\b[^<>]*>(.*?)</\1>", re.IGNORECASE | re.DOTALL)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|(\w+));")
_PICTURE = re.compile(r"""<img\b[^<>]*?\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
_SHIFTS = {
    "sup": ("^", dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))),
    "sub": ("_", dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))),
}
_ORDINALS = ("st", "nd", "rd", "th", "er", "re", "e", "°", "º", "ª", "®", "™")
_BLOCK_EDGE = "\uffff"  # not a character, so no text holds it


def plain_text(text: str) -> str:
    """Returns the text without its tags and entities, with the line breaks that they stand for."""
    if "<" in text and _is_html(text):
        text = _without_tags(text)
    elif "&" not in text:
        return text
    decoded = _ENTITY.sub(_character, text)
    return decoded if decoded == text else decoded.strip()


def pictures_in(text: str) -> list[str]:
    """Returns the address of each picture, which `plain_text` leaves out."""
    return [unescape("".join(found)) for found in _PICTURE.findall(text)] if "<" in text else []


def _is_html(text: str) -> bool:
    """Checks for tags that open and close. A single `<b>` may be a question about HTML."""
    tags = [(bool(tag[1]), tag[2].lower()) for tag in _TAG.finditer(text)]
    opened = {name for closes, name in tags if not closes}
    marks_up = any(name in opened if closes else name in ("br", "hr") for closes, name in tags)
    return bool(pictures_in(text)) or (marks_up and bool(_TAG.sub("", text).strip()))


def _without_tags(text: str) -> str:
    text = _STRUCK.sub(r"[struck out: \2]", _SHIFTED.sub(_shifted, _UNSEEN.sub("", text)))
    counts: list[int | None] = []  # for each open list, its last number, or None for bullets

    def shown(tag: re.Match[str]) -> str:
        closes, name = tag[1], tag[2].lower()
        if name in ("ol", "ul"):
            counts[:] = counts[:-1] if closes else [*counts, 0 if name == "ol" else None]
        if name == "li" and not closes:
            if not counts or counts[-1] is None:
                return f"{_BLOCK_EDGE}• "
            counts[-1] += 1
            return f"{_BLOCK_EDGE}{counts[-1]}. "
        if name in ("td", "th"):
            return " "
        if name == "br":
            return "\n"
        return _BLOCK_EDGE if re.fullmatch(f"{_BLOCKS}|hr", name) else ""

    text = _TAG.sub(shown, re.sub(r"(<br\s*/?>)[ \t]*\n", r"\1", text, flags=re.IGNORECASE))
    text = re.sub(
        rf"{_BLOCK_EDGE}[\s{_BLOCK_EDGE}]*", "\n", text.replace(f"\n{_BLOCK_EDGE}", _BLOCK_EDGE)
    )
    return "\n".join(re.sub(r"[ \t]+", " ", line).strip() for line in text.strip().split("\n"))


def _shifted(found: re.Match[str]) -> str:
    """Returns raised or lowered text, so that 10<sup>3</sup> does not become 103."""
    sign, forms = _SHIFTS[found[1].lower()]
    inner = _ENTITY.sub(_character, _TAG.sub("", found[2])).strip()
    if inner in _ORDINALS:
        return inner
    if all(character in forms for character in inner):
        return "".join(forms[character] for character in inner)
    return sign + (inner if len(inner) == 1 else f"({inner})")


def _character(entity: re.Match[str]) -> str:
    # Python would also take `&notice;` for `¬ice;`.
    return entity[0] if entity[1] and f"{entity[1]};" not in html5 else unescape(entity[0])
