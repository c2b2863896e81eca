"""Turns HTML into the text that a browser shows. What only looks like HTML stays as typed."""

import re
from dataclasses import dataclass
from html import escape, unescape
from html.entities import html5

from kitpress.quiz.readers.html_styles import Look, look_of
from kitpress.source.rich_text import Piece, pieces_of, restyled, rich, substituted
from kitpress.source.sheets import column_name
from kitpress.source.style_tags import tags_of
from kitpress.source.symbol_fonts import real_characters

_BLOCKS = "p|div|h[1-6]|ul|ol|li|dl|dt|dd|table|tr|blockquote|pre|center|section|figure|figcaption"
_INLINE = (
    "a|b|i|u|s|em|strong|span|font|sup|sub|small|big|code|tt|mark|strike|del|ins|abbr|cite|kbd"
    "|label|td|th|tbody|thead|tfoot|colgroup|caption|html|body|o:p|audio|video|iframe"
    "|ruby|rb|rt|rp|var|samp|dfn|q|bdi|nobr"
)
_EMPTY = "br|hr|img|source|col|wbr"
# Most attributes need a value, so that `<a long way>` and `a <b and c> d` are not tags.
_ATTRIBUTE = r"""([\w:-]+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))"""
_FLAGS = "controls|nowrap|hidden|reversed|allowfullscreen"
_TAG = re.compile(
    rf"<(/?)({_BLOCKS}|{_INLINE}|{_EMPTY})((?:\s+(?:{_ATTRIBUTE}|{_FLAGS}))*)\s*/?>", re.IGNORECASE
)
_UNSEEN = re.compile(r"<!--.*?-->|<(style|script)\b[^<>]*>.*?</\1>", re.IGNORECASE | re.DOTALL)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|(\w+));")
_PICTURE = re.compile(r"""<img\b[^<>]*?\bsrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.I)
# Neither is a character, so no text holds them.
_BLOCK_EDGE, _KEPT_SPACE = "\uffff", "\ufffe"
_AROUND = {"rt": "()", "q": "“”"}
_ROMAN = {1000: "m", 900: "cm", 500: "d", 400: "cd", 100: "c", 90: "xc", 50: "l", 40: "xl"}
_ROMAN |= {10: "x", 9: "ix", 5: "v", 4: "iv", 1: "i"}
_MAX_DEPTH = 100


def from_html(text: str) -> str:
    """Returns the text without its tags and entities. It keeps their formatting, as RichText."""
    if "<" in text and _is_html(text):
        return _Page(_UNSEEN.sub("", text)).text()
    decoded = _decoded(text) if "&" in text else text
    return text if decoded == text else restyled(decoded.strip(), text)


def is_blank(html: str) -> bool:
    """Checks for what an editor leaves in an empty box, such as `<p><br></p>`."""
    return not _decoded(_TAG.sub("", html)).strip()


def as_html(text: str) -> str:
    """Returns HTML that shows this formatted text."""
    html = ""
    for words, style in pieces_of(text):
        words = "" if style.sign else escape(words, quote=False).replace("\n", "<br>")
        for name in tags_of(style) if words else ():
            tag = name if name in ("sup", "sub") else name[0]
            words = f"<{tag}>{words}</{tag}>"
        html += words
    return html


def pictures_in(text: str) -> list[str]:
    """Returns the address of each picture, which `from_html` leaves out."""
    return [unescape("".join(found)) for found in _PICTURE.findall(text)] if "<" in text else []


def _is_html(text: str) -> bool:
    """Checks for tags that open and close. A single `<b>` may be a question about HTML."""
    tags = [(bool(tag[1]), tag[2].lower()) for tag in _TAG.finditer(text)]
    opened = {name for closes, name in tags if not closes}
    marks_up = any(name in opened if closes else name in ("br", "hr") for closes, name in tags)
    return bool(pictures_in(text)) or (marks_up and bool(_TAG.sub("", text).strip()))


@dataclass
class _Element:
    name: str
    look: Look
    start: int = 0  # its first piece
    count: int = 0  # the number of a list's last item, or of a row's cells
    step: int = 1


class _Page:
    def __init__(self, html: str) -> None:
        self._html = re.sub(r"(<br\s*/?>)[ \t]*\n", r"\1", html, flags=re.IGNORECASE)
        self._pieces: list[Piece] = []
        self._open = [_Element("", Look())]

    def text(self) -> str:
        at = 0
        for tag in _TAG.finditer(self._html):
            self._add_words(self._html[at : tag.start()])
            at, name = tag.end(), tag[2].lower()
            if tag[1]:
                self._close(name)
            else:
                self._start(name, _attributes(tag[3]), at)
        self._add_words(self._html[at:])
        text = substituted(rf"\n?{_BLOCK_EDGE}[\s{_BLOCK_EDGE}]*", "\n", rich(self._pieces))
        text = substituted(r"[^\S\n]?\n[^\S\n]?", "\n", substituted(r"[ \t]+", " ", text))
        return substituted(_KEPT_SPACE, "\xa0", text).strip()

    def _add_words(self, html: str) -> None:
        look = self._open[-1].look
        if look.hidden or not html:
            return
        if look.keeps_spaces:
            html = re.sub(r"(?m)^ +", lambda gap: _KEPT_SPACE * len(gap[0]), html.expandtabs(4))
        elif not look.style.shift:
            html = re.sub("&nbsp;|&#160;", _KEPT_SPACE, html)
        self._pieces.append((real_characters(_decoded(html), look.font), look.style))

    def _add(self, text: str) -> None:
        if not (look := self._open[-1].look).hidden:
            self._pieces.append((text, look.style._replace(shift="")))

    def _start(self, name: str, about: dict[str, str], at: int) -> None:
        parent = self._open[-1]
        if name == parent.name and name in ("li", "td", "th", "p", "rt"):  # these close themselves
            self._close(name)
        element = _Element(name, look_of(name, about, self._open[-1].look), len(self._pieces))
        self._open.append(element)
        if re.fullmatch(f"{_BLOCKS}|hr", name):
            self._add(_BLOCK_EDGE)
        if name == "ol":
            items = 1
            if "reversed" in about:
                element.step, items = -1, self._html.count("<li", at, self._html.find("</ol", at))
            element.count = _number(about.get("start", ""), items) - element.step
        elif name == "li" and not element.look.hidden:
            self._add(self._label(element, about))
        elif name in ("td", "th") and (row := self._nearest("tr")):
            row.count += 1
            self._add(" | " if row.count > 1 else "")
        self._add("\n" if name == "br" else _AROUND.get(name, "")[:1])
        if re.fullmatch(_EMPTY, name) or len(self._open) > _MAX_DEPTH:
            self._open.pop()

    def _close(self, name: str) -> None:
        if element := self._nearest(name):
            self._add(_AROUND.get(name, "")[1:])
            del self._open[next(at for at, one in enumerate(self._open) if one is element) :]
            outer = self._open[-1].look.style
            if outer.shift and element.look.shifts:  # a power of a power
                self._pieces[element.start :] = [(str(rich(self._pieces[element.start :])), outer)]
        if re.fullmatch(_BLOCKS, name) and not (element and element.look.hidden):
            self._add(_BLOCK_EDGE)

    def _nearest(self, *names: str) -> _Element | None:
        return next((element for element in reversed(self._open) if element.name in names), None)

    def _label(self, item: _Element, about: dict[str, str]) -> str:
        kind, holder = item.look.list_type, self._nearest("ol", "ul")
        if not holder or kind in ("", "•"):
            return "" if holder and not kind else "• "
        holder.count = number = _number(about.get("value", ""), holder.count + holder.step)
        label = str(number)
        if kind in "aA" and number > 0:
            label = column_name(number - 1).lower()
        elif kind in "iI" and 0 < number < 4000:
            label = ""
            for value, letters in _ROMAN.items():
                times, number = divmod(number, value)
                label += letters * times
        return f"{label.upper() if kind.isupper() else label}. "


def _attributes(text: str) -> dict[str, str]:
    found = re.findall(f"{_ATTRIBUTE}|({_FLAGS})", text, re.IGNORECASE)
    return {(name or flag).lower(): unescape("".join(value)) for name, *value, flag in found}


def _number(text: str, otherwise: int) -> int:
    return int(text) if re.fullmatch(r"-?[0-9]{1,6}", text) else otherwise


def _decoded(text: str) -> str:
    return _ENTITY.sub(_character, text)


def _character(entity: re.Match[str]) -> str:
    # Python would also take `&notice;` for `¬ice;`.
    return entity[0] if entity[1] and f"{entity[1]};" not in html5 else unescape(entity[0])
