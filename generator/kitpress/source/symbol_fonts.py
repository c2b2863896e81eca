"""Fonts such as Symbol and Wingdings draw other characters than the ones that a file stores."""

UNKNOWN = "\ufffd"

_PRIVATE = 0xF000  # Office also stores these fonts' characters at this offset


def _from(first: int, characters: str) -> dict[int, str]:
    """In `characters`, a space stands for a picture that has no common character."""
    return {code: c for code, c in enumerate(characters, first) if c != " "}


_SYMBOL = {
    **_from(0x21, "!∀#∃%&∋()∗+,−./0123456789:;<=>?"),
    **_from(0x40, "≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_"),
    **_from(0x61, "αβχδεφγηιϕκλµνοπθρστυϖωξψζ{|}∼"),
    **_from(0xA0, "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵"),
    **_from(0xC0, "ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓"),
    **_from(0xE0, "◊⟨®©™∑"),
    **_from(0xF1, "⟩∫"),
}
_WINGDINGS = {
    **_from(0x21, "✏✂"),
    **_from(0x28, "☎✆✉"),
    **_from(0x43, "👍👎☜☞☝☟ ☺😐☹💣☠"),
    **_from(0x51, "✈☼💧❄"),
    **_from(0x6C, "●❍■□□❑❒⬧⧫◆❖⬥⌧"),
    **_from(0x80, "⓪①②③④⑤⑥⑦⑧⑨⑩⓿❶❷❸❹❺❻❼❽❾❿"),
    **_from(0x9E, "·•▪○"),
    **_from(0xA4, "◉◎ ▪□ ✦★"),
    **_from(0xD8, "➢"),
    **_from(0xDF, "←→↑↓↖↗↙↘←→↑↓↖↗↙↘⇦⇨⇧⇩⬄⇳"),
    **_from(0xFB, "✗✓☒☑"),
}
_FONTS = {
    "symbol": _SYMBOL,
    "symbol mt": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings 2": _from(0x4F, "✗✓☒☑☒☒") | _from(0xA3, "□"),
    "wingdings 3": {},
    "webdings": _from(0x61, "✓") | _from(0x72, "✗"),
    "mt extra": {},
}


def real_characters(text: str, font: str) -> str:
    """Returns what the text looks like in this font. A picture we do not know becomes UNKNOWN."""
    if (table := _FONTS.get(font.strip("'\" ").lower())) is None:
        return text
    return "".join(_real(character, table) for character in text)


def _real(character: str, table: dict[int, str]) -> str:
    code = ord(character)
    code -= _PRIVATE if _PRIVATE <= code <= _PRIVATE + 0xFF else 0
    if code <= 0x20:
        return chr(code)
    if code > 0xFF or character == "\xa0":  # another font draws it
        return character
    return table.get(code, UNKNOWN)
