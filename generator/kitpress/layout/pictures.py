"""A kit's art and icons, each file converted once, and pictures of finished pieces."""

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache

from kitpress.diagnostics import Diagnostic, InputError, Report, Span
from kitpress.frame import Colour, Frame, Group, Path, Piece, Stroke, place, polygon
from kitpress.kit.files import KitFiles
from kitpress.layout.art import Art, read_art
from kitpress.layout.photos import is_photo, read_photo
from kitpress.source import File, Scalar
from kitpress.text import Icon

_SMALL_FILE = 100_000  # bytes


class ArtStore:
    def __init__(self, files: KitFiles) -> None:
        self._files = files
        self._diagnostics: dict[Frame, tuple[Diagnostic, ...]] = {}
        self._read: dict[tuple[str, Colour], Art] = {}

    def get(self, name: Scalar, colour: Colour) -> Art:
        """`colour` is what the file's `currentColor` stands for."""
        if (name, colour) not in self._read:
            file = self._files.read(name, name.span)
            convert = _remembered if len(file.data) <= _SMALL_FILE else _converted
            art, self._diagnostics[art.frame] = convert(file, colour)
            self._read[name, colour] = art
        return self._read[name, colour]

    def diagnostics(self, frame: Frame) -> tuple[Diagnostic, ...]:
        """Returns what was wrong with the file that this frame was read from."""
        return self._diagnostics.get(frame, ())


def _converted(file: File, colour: Colour) -> tuple[Art, tuple[Diagnostic, ...]]:
    faults = Report()
    with faults.gathering():
        if is_photo(file):
            return Art(read_photo(file, faults), {}, ""), tuple(faults)
        return read_art(file.data, file.name, faults, colour), tuple(faults)
    raise InputError(faults)


# The studio, --watch and a translator's export each lay the same art out many times.
_remembered = lru_cache(512)(_converted)


class Icons(Mapping[str, Icon]):
    """The files in art/icons, by name."""

    def __init__(self, files: KitFiles, art: ArtStore, colour: Colour) -> None:
        self._names = files.icons()
        self._folder = files.own
        self._art = art
        self._colour = colour
        self._made: dict[str, Icon] = {}

    def __getitem__(self, name: str) -> Icon:
        if name not in self._names:
            raise KeyError(name)
        if name not in self._made:
            file = f"art/icons/{name}.svg"
            art = self._art.get(Scalar(file, Span(self._folder.shown(file))), self._colour)
            self._made[name] = Icon(art.frame, art.title or name)
        return self._made[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def cut_out(piece: Piece, face: Frame, edge: Colour) -> Frame:
    """A face as it looks once cut from the sheet."""
    outline = polygon(piece.outline)
    edge_width = max(0.3, max(piece.size) / 300)
    return Frame(
        *face.size,
        (
            Path(outline, fill="#ffffff"),
            Group(face, clip=outline),
            Path(outline, stroke=Stroke(edge, edge_width, join="round")),
        ),
    )


def fitted(frame: Frame, width: float, height: float, enlarge: bool = False) -> Frame:
    """The frame, made smaller if it is larger than this."""
    scale = min(width / frame.width, height / frame.height, math.inf if enlarge else 1.0)
    return Frame(frame.width * scale, frame.height * scale, (place(frame, 0, 0, scale),))
