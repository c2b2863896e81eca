"""Paths, colours and pictures in a PDF. A build's PDFs share their art, so results are cached."""

from functools import lru_cache
from io import BytesIO
from weakref import WeakKeyDictionary

from kitpress.export.cmyk import colour_inks, picture_inks, text_inks
from kitpress.export.numbers import coordinates, number, numbers
from kitpress.export.pdf_file import PdfFile, Value
from kitpress.frame import MITRE_LIMIT, Colour, Frame, Group, Image, Path, Segment, TextLine
from kitpress.geometry import MM_PER_PT, Point, Rect

_TEXT_REACH = 4  # ems from the baseline: more than the tallest Nastaliq
_PNG_SIGNATURE = 8  # bytes
_EXTENTS: WeakKeyDictionary[Frame, Rect] = WeakKeyDictionary()
_VERBS = {"M": " m", "L": " l", "C": " c", "Z": "h"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


@lru_cache(maxsize=1024)
def colour_operator(colour: Colour, cmyk: bool, stroking: bool = False) -> str:
    if cmyk:
        return f"{numbers(colour_inks(colour))} {'K' if stroking else 'k'}"
    channels = numbers(channel / 255 for channel in bytes.fromhex(colour[1:]))
    return f"{channels} {'RG' if stroking else 'rg'}"


@lru_cache(maxsize=1024)
def text_colour_operator(colour: Colour, cmyk: bool) -> str:
    return f"{numbers(text_inks(colour))} k" if cmyk else colour_operator(colour, cmyk)


@lru_cache(maxsize=1024)
def clip_operators(segments: tuple[Segment, ...]) -> str:
    return f"{_outline(segments) or '0 0 0 0 re'} W n"


@lru_cache(maxsize=8192)
def path_operators(path: Path, cmyk: bool) -> tuple[str, tuple[float, float] | None]:
    """Returns the operators, and the opacities of fill and stroke if they are not both 1.

    A form inherits its caller's state, so every path sets all that it depends on.
    """
    stroke = path.stroke if path.stroke and path.stroke.width > 0 else None
    if not path.segments or not (path.fill or stroke):
        return "", None
    operators = [colour_operator(path.fill, cmyk)] if path.fill else []
    paint = "S"
    if stroke:
        dash = numbers(stroke.dash) if any(stroke.dash) else ""
        operators.append(colour_operator(stroke.colour, cmyk, stroking=True))
        operators.append(
            f"{number(stroke.width, 4)} w {_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j"
        )
        operators.append(f"[{dash}] 0 d")
    if path.fill:
        paint = ("B" if stroke else "f") + ("*" if path.even_odd else "")
    opacity = (path.fill_opacity, stroke.opacity if stroke else 1.0)
    operators += (_outline(path.segments), paint)
    if stroke and stroke.mitre_limit != MITRE_LIMIT:
        operators = [f"q {number(stroke.mitre_limit)} M", *operators, "Q"]
    return " ".join(operators), None if opacity == (1, 1) else opacity


def _outline(segments: tuple[Segment, ...]) -> str:
    pairs = zip(segments, coordinates(segments), strict=True)
    return " ".join([values + _VERBS[verb] for (verb, _), values in pairs])


def extent(frame: Frame) -> Rect:
    """Returns a box that holds all that the frame draws, which may be more than its size."""
    if (known := _EXTENTS.get(frame)) is not None:
        return known
    points = list(frame.rect.corners())
    for item in frame.items:
        if isinstance(item, Path):
            points += _path_corners(item)
        elif isinstance(item, TextLine):
            reach = _TEXT_REACH * item.size * MM_PER_PT
            points += Rect(item.x, item.y, item.width, 0).inset(-reach).corners()
        elif isinstance(item, Group):
            points += map(item.transform.apply, extent(item.frame).corners())
    return _EXTENTS.setdefault(frame, Rect.around(points))


def _path_corners(path: Path) -> tuple[Point, ...]:
    """Returns two corners of a box around the path. A curve lies within its control points."""
    values = [value for _, points in path.segments for value in points]
    if not values:
        return ()
    xs, ys = values[::2], values[1::2]
    reach = path.stroke.width * path.stroke.mitre_limit / 2 if path.stroke else 0
    return Point(min(xs) - reach, min(ys) - reach), Point(max(xs) + reach, max(ys) + reach)


def add_image(file: PdfFile, image: Image, cmyk: bool) -> Value:
    """Adds a picture. PDF can read the data of both JPEG and PNG files without conversion."""
    columns, rows = image.pixels
    entries: dict[str, Value] = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": columns,
        "Height": rows,
    }
    entries["BitsPerComponent"] = 8
    data = image.data
    if image.transparent:
        data, opacity = _without_opacity(data)
        entries["SMask"] = file.add_stream(opacity, **entries, ColorSpace="/DeviceGray")
    entries["ColorSpace"] = "/DeviceCMYK" if cmyk else "/DeviceRGB"
    if cmyk:
        return file.add_stream(picture_inks(data), **entries)
    if image.format == "jpeg":
        return file.add_encoded(image.data, Filter="/DCTDecode", **entries)
    predictor = {"Predictor": 15, "Colors": 3, "Columns": columns}
    return file.add_encoded(
        _png_rows(data), Filter="/FlateDecode", DecodeParms=predictor, **entries
    )


@lru_cache(maxsize=8)
def _without_opacity(png: bytes) -> tuple[bytes, bytes]:
    """Returns a PNG of the colours, and a byte of opacity for each pixel."""
    from PIL import Image as Pillow
    from PIL import ImageFilter

    with Pillow.open(BytesIO(png)) as picture:
        opacity = picture.getchannel("A")
        # Viewers smooth colour and opacity separately, so the colour of clear pixels shows at
        # edges. They get their neighbours' colour, and white further away.
        spread = picture.convert("RGBa").filter(ImageFilter.BoxBlur(3)).convert("RGBA")
        colours = Pillow.new("RGB", picture.size, "white")
        for layer in (spread, picture):
            colours.paste(layer, mask=layer.getchannel("A").point([0] + [255] * 255))
    colours.save(saved := BytesIO(), "PNG")
    return saved.getvalue(), opacity.tobytes()


def _png_rows(data: bytes) -> bytes:
    parts, at = [], _PNG_SIGNATURE
    while at < len(data):
        length = int.from_bytes(data[at : at + 4])
        if data[at + 4 : at + 8] == b"IDAT":
            parts.append(data[at + 8 : at + 8 + length])
        at += length + 12  # with its length, kind and checksum
    return b"".join(parts)
