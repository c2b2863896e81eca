"""Fonts, bidi, shaping and line breaks: text in any script, set as items of a frame."""

from kitpress.text.content import Icon, Inline, Run, TextStyle
from kitpress.text.fonts import FontLibrary
from kitpress.text.languages import is_rtl
from kitpress.text.lines import Align, Lines, Paragraph
from kitpress.text.typesetter import Typesetter

__all__ = [
    "Align",
    "FontLibrary",
    "Icon",
    "Inline",
    "Lines",
    "Paragraph",
    "Run",
    "TextStyle",
    "Typesetter",
    "is_rtl",
]
