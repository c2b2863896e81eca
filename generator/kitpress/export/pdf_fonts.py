"""Embeds the glyphs that a PDF uses, as a Type 0 font with two-byte codes."""

import hashlib
import re
import struct
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz

from kitpress.export.pdf_file import PdfFile, Value, utf16
from kitpress.frame.glyphs import EM, Font, Word

_LAYOUT_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"MATH", b"STAT", b"VORG", b"vhea", b"vmtx")
_LAST_CODE = 0xFFFF
_NO_TEXT = "\u200b"  # Every code needs some text, even the dot of a letter drawn in two parts.
_SYMBOLIC = 4
_CMAP = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""
_CMAP_BLOCK = 100


class _Subset(NamedTuple):
    program: bytes
    is_cff: bool
    new_ids: dict[int, int]
    widths: dict[int, int]  # by old id
    space: int | None
    metrics: dict[str, Value]


class EmbeddedFont:
    """Gives out a code for each pair of glyph and text, so that copied text is always right.

    A CFF font's codes are its glyph numbers, so there a glyph keeps the first text it is given.
    """

    def __init__(self, font: Font, words: Iterable[Word]) -> None:
        self._font = font
        self._subset = _subset(font, frozenset({g.id for word in words for g in word.glyphs}))
        self.space = self._subset.space  # its glyph, if the font has one
        self._spare_codes = iter(range(len(self._subset.new_ids), _LAST_CODE))
        self._codes: dict[tuple[int, str], int] = {}
        self._meanings: dict[int, tuple[int, str]] = {}

    def code(self, glyph: int, text: str) -> int:
        if (glyph, text) not in self._codes:
            code = self._subset.new_ids[glyph]
            if code in self._meanings and not self._subset.is_cff:
                code = next(self._spare_codes, code)
            self._meanings.setdefault(code, (glyph, text))
            self._codes[glyph, text] = code
        return self._codes[glyph, text]

    def text(self, code: int) -> str:
        return self._meanings[code][1]

    def width(self, glyph: int) -> int:
        return self._subset.widths[glyph]

    def add_to(self, file: PdfFile) -> str:
        """Adds the font with the codes given out so far, and returns a reference to it."""
        subset = self._subset
        reference = file.add(Type="/Font", Subtype="/Type0", Encoding="/Identity-H")
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(subset.program).digest()[:6])
        name = f"/{tag}+{re.sub('[^A-Za-z0-9-]', '', self._font.name) or 'Font'}"
        glyphs = [self._meanings.get(code, (0, ""))[0] for code in range(max(self._meanings) + 1)]
        if subset.is_cff:
            program = {"FontFile3": file.add_stream(subset.program, Subtype="/CIDFontType0C")}
            kind = {"Subtype": "/CIDFontType0"}
        else:
            program = {"FontFile2": file.add_stream(subset.program, Length1=len(subset.program))}
            ids = struct.pack(f">{len(glyphs)}H", *(subset.new_ids[glyph] for glyph in glyphs))
            kind = {"Subtype": "/CIDFontType2", "CIDToGIDMap": file.add_stream(ids)}
        descendant = file.add(
            Type="/Font",
            BaseFont=name,
            CIDSystemInfo={"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0},
            FontDescriptor=file.add(
                Type="/FontDescriptor", FontName=name, **subset.metrics, **program
            ),
            W=f"[0 [{' '.join(str(subset.widths[glyph]) for glyph in glyphs)}]]",
            **kind,
        )
        texts = file.add_stream(self._to_unicode())
        file.update(reference, BaseFont=name, DescendantFonts=[descendant], ToUnicode=texts)
        return reference

    def _to_unicode(self) -> bytes:
        rows = [
            f"<{code:04X}> <{utf16(text[:128] or _NO_TEXT)}>"
            for code, (_, text) in sorted(self._meanings.items())
        ]
        lines: list[str] = []
        for start in range(0, len(rows), _CMAP_BLOCK):
            block = rows[start : start + _CMAP_BLOCK]
            lines += (f"{len(block)} beginbfchar", *block, "endbfchar")
        return _CMAP.format("\n".join(lines)).encode("ascii")


@lru_cache(maxsize=64)
def _subset(font: Font, glyphs: frozenset[int]) -> _Subset:
    opened = font.open()
    face = opened.face
    space = opened.get_nominal_glyph(ord(" "))
    glyphs |= {space or 0}
    request = uharfbuzz.SubsetInput()
    request.glyph_set.update(glyphs)
    request.drop_table_tag_set.update(map(int.from_bytes, _LAYOUT_TABLES))
    flags = uharfbuzz.SubsetFlags
    request.flags = (
        flags.NO_HINTING
        | flags.NO_LAYOUT_CLOSURE
        | flags.DESUBROUTINIZE
        | flags.DOWNGRADE_CFF2
        | flags.CFF_IDENTITY_CHARSET
    )
    if face.has_var_data:
        request.pin_all_axes_to_default(face)
        for axis, value in font.axes:
            request.pin_axis_location(face, axis, value)
    plan = uharfbuzz.SubsetPlan(face, request)
    cut = plan.execute()
    is_cff = "CFF " in cut.table_tags
    program = cut.reference_table("CFF ").data if is_cff else cut.blob.data
    box = struct.unpack_from(">4h", face.reference_table("head").data, 36)
    extents = opened.get_font_extents("ltr")
    metrics = {
        "Flags": _SYMBOLIC,
        "FontBBox": [side * EM // face.upem for side in box],
        "ItalicAngle": round(opened.get_style_value(uharfbuzz.StyleTag.SLANT_ANGLE)),
        "Ascent": extents.ascender,
        "Descent": extents.descender,
        "CapHeight": opened.get_metric_position_with_fallback(uharfbuzz.OTMetricsTag.CAP_HEIGHT),
        "StemV": 0,  # unknown
    }
    widths = {glyph: opened.get_glyph_h_advance(glyph) for glyph in (0, *glyphs)}
    new_ids = dict(plan.old_to_new_glyph_mapping.items())
    return _Subset(program, is_cff, new_ids, widths, space, metrics)
