"""Finds font files, and reads the family, weight and slant of each."""

import os
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from kitpress.frame.glyphs import Font

IS_COLOUR = "it is a colour font"
IS_BITMAP = "it has only pictures of its letters, and no outlines"
IS_RESTRICTED = "its licence does not allow part of it to be embedded in a PDF"
SUFFIXES = (".ttf", ".otf", ".ttc", ".otc")
_COLOUR_TABLES = ("CBDT", "COLR", "sbix", "SVG ")
_FAMILY, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY = 1, 6, 16
# https://learn.microsoft.com/typography/opentype/spec/os2#fstype
_USAGE, _RESTRICTED, _NO_SUBSETS, _BITMAPS_ONLY = 0xE, 0x2, 0x100, 0x200


class UnusableFontError(Exception):
    """Its message says why a file cannot be used."""


class Face(NamedTuple):
    file: str
    number: int  # within a collection
    family: str
    name: str
    lightest: float
    heaviest: float
    italic: bool
    width: float  # per cent of normal

    def nearest_weight(self, weight: float) -> float:
        return min(max(weight, self.lightest), self.heaviest)

    def at_weight(self, weight: float) -> Font:
        modified = 0
        with suppress(OSError):
            modified = Path(self.file).stat().st_mtime_ns
        if self.lightest == self.heaviest:
            return Font(self.name, self.file, self.number, (), modified)
        weight = self.nearest_weight(weight)
        name = f"{self.name.split('-')[0]}-{weight:g}{'Italic' if self.italic else ''}"
        return Font(name, self.file, self.number, (("wght", float(weight)),), modified)


def font_files(folder: Path) -> list[Path]:
    return sorted(
        Path(parent, name)
        for parent, _, names in os.walk(folder)
        for name in names
        if name.lower().endswith(SUFFIXES) and not name.startswith(".")
    )


def package_folders() -> Iterator[Path]:
    from importlib.metadata import entry_points

    for module in sorted({entry.module for entry in entry_points(group="fontpkg.family")}):
        if (spec := find_spec(module)) and spec.origin:
            yield Path(spec.origin).parent


def package_faces(module: str, file: str) -> list[Face]:
    """Returns the faces of one font file in a package, without running the package's code."""
    spec = find_spec(module)
    with suppress(UnusableFontError):
        if spec and spec.origin:
            return read_faces(Path(spec.origin).parent / file)
    return []


def read_faces(file: Path) -> list[Face]:
    """Returns the faces that a PDF can embed. Raises UnusableFontError if there are none."""
    import uharfbuzz

    if not file.is_file():
        raise UnusableFontError("it is not a file")
    try:
        blob = uharfbuzz.Blob.from_file_path(str(file))
    except (uharfbuzz.HarfBuzzError, UnicodeError) as error:
        raise UnusableFontError("it cannot be read") from error
    faces, reason = [], "it is not a TrueType or OpenType font"
    for number in range(uharfbuzz.Face(blob).count):
        face = uharfbuzz.Face(blob, number)
        if problem := _why_unusable(face):
            reason = problem
            continue
        style = uharfbuzz.Font(face).get_style_value
        tag = uharfbuzz.StyleTag
        weights = [(a.min_value, a.max_value) for a in face.axis_infos if a.tag == "wght"]
        lightest, heaviest = weights[0] if weights else [style(tag.WEIGHT)] * 2
        family = face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or file.stem
        name = face.get_name(_POSTSCRIPT_NAME) or family
        if lightest == heaviest == 400 and name.endswith("-Bold"):
            lightest = heaviest = 700.0  # as in Noto Nastaliq Urdu, which states the wrong weight
        italic = bool(style(tag.ITALIC) or style(tag.SLANT_ANGLE))
        faces.append(
            Face(str(file), number, family, name, lightest, heaviest, italic, style(tag.WIDTH))
        )
    if not faces:
        raise UnusableFontError(reason)
    if _cut_short(file):
        raise UnusableFontError("it is damaged")
    return faces


def _why_unusable(face: Any) -> str | None:
    tables = set(face.table_tags)
    if tables.intersection(_COLOUR_TABLES):
        return IS_COLOUR
    if not tables.intersection(("glyf", "CFF ", "CFF2")):
        return IS_BITMAP
    if not face.glyph_count or not {"cmap", "head", "hhea", "hmtx"} <= tables:
        return "it is damaged"
    rights = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if rights & _USAGE == _RESTRICTED or rights & (_NO_SUBSETS | _BITMAPS_ONLY):
        return IS_RESTRICTED
    return None


def _cut_short(file: Path) -> bool:
    """Checks if a table ends beyond the file. HarfBuzz would draw the lost glyphs as blanks."""
    with file.open("rb") as stream:
        header = stream.read(16)
        stream.seek(int.from_bytes(header[12:]) if header.startswith(b"ttcf") else 0)
        count = int.from_bytes(stream.read(12)[4:6])
        records = [stream.read(16) for _ in range(count)]
    size = file.stat().st_size
    return any(
        len(record) < 16 or int.from_bytes(record[8:12]) + int.from_bytes(record[12:]) > size
        for record in records
    )
