"""PNG and JPEG pictures as art."""

import io
import warnings
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from kitpress.diagnostics import Report, Span, fault
from kitpress.frame import Frame, Image
from kitpress.layout.resolution import FIRST_SIDE, scaled
from kitpress.source import File

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

MAX_PIXELS = 60_000_000
_MM_PER_PIXEL = 25.4 / 300
_LONGEST_SIDE = 2400 * _MM_PER_PIXEL  # where nothing sets its size, a photo fits on a sheet
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"BM")
# Formats that are not read: where each has its mark, the marks, and what it is called.
_OTHER_FORMATS = (
    (4, (b"ftypavi",), "an AVIF picture"),
    (4, (b"ftyphe", b"ftypmif1", b"ftypmsf1"), "a HEIC photo"),
    (4, (b"ftypcrx",), "a camera's raw photo"),
    (0, (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"), "a TIFF picture or a camera's raw photo"),
    (0, (b"FUJIFILM", b"IIRO", b"IIU\0"), "a camera's raw photo"),
    (0, (b"\xff\x0a", b"\0\0\0\x0cJXL "), "a JPEG XL picture"),
    (0, (b"\xff\x4f\xff\x51", b"\0\0\0\x0cjP  "), "a JPEG 2000 picture"),
    (0, (b"8BPS",), "a Photoshop file"),
    (0, (b"gimp xcf",), "a GIMP file"),
    (0, (b"%PDF",), "a PDF or Illustrator file"),
    (0, (b"%!PS", b"\xc5\xd0\xd3\xc6"), "an EPS file"),
    (0, (b"\xd7\xcd\xc6\x9a",), "a WMF drawing"),
    (40, (b" EMF\0",), "an EMF drawing"),
)
_ORIENTATION, _SIDEWAYS = 0x0112, (5, 6, 7, 8)


@dataclass(frozen=True, slots=True, eq=False)
class _Photo:
    file: File
    pixels: tuple[int, int]
    has_lines: bool

    def at(self, side: int) -> Image:
        return decode(self.file, side, Report())[0]  # the first reading reported its faults


def is_photo(file: File) -> bool:
    return file.data.startswith(_SIGNATURES) or bool(_other_format(file))


def _other_format(file: File) -> str:
    return next((name for at, marks, name in _OTHER_FORMATS if file.data.startswith(marks, at)), "")


def read_photo(file: File, report: Report) -> Frame:
    """Returns a small version of the photo. `Resolution` takes more pixels from it if needed."""
    image, pixels = decode(file, FIRST_SIDE, report)
    scale = min(_MM_PER_PIXEL, _LONGEST_SIDE / max(pixels))
    width, height = (side * scale for side in pixels)
    original = _Photo(file, pixels, has_lines=image.format == "png")
    image = replace(image, width=width, height=height, original=original)
    return Frame(width, height, (image,), origin=Span(file.name))


def decode(file: File, side: int, report: Report) -> tuple[Image, tuple[int, int]]:
    """Returns the photo upright, in sRGB and at most `side` pixels long, and its full size."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    span = Span(file.name)
    if name := _other_format(file):
        message = f"this is {name}, which kitpress cannot print"
        raise fault(span, "bad-picture", message, "open it, and save it as JPEG or PNG")
    try:
        with (
            warnings.catch_warnings(record=True, action="always") as caught,
            Pillow.open(io.BytesIO(file.data), formats=_FORMATS) as opened,
        ):
            if opened.width * opened.height > MAX_PIXELS:
                raise Pillow.DecompressionBombError
            is_jpeg, full = opened.format in ("JPEG", "MPO"), opened.size
            profile = opened.info.get("icc_profile")
            size = scaled(full, min(side, max(full)))
            opened.draft(None, (2 * size[0], 2 * size[1]))  # a JPEG can be decoded smaller
            if opened.getexif().get(_ORIENTATION) in _SIDEWAYS:
                full, size = (full[1], full[0]), (size[1], size[0])
            ImageOps.exif_transpose(opened, in_place=True)
            is_drawing = not is_jpeg and _has_flat_colours(opened)
            picture = _with_tones(opened)
            if picture.size != size:
                picture = picture.resize(size, Pillow.Resampling.LANCZOS, reducing_gap=3)
            image = as_image(_in_srgb(picture, profile, span, report), is_jpeg)
    except Pillow.DecompressionBombError:
        message = f"this picture has more than {MAX_PIXELS // 1_000_000} million pixels"
        raise fault(span, "too-large", message, "save a smaller version") from None
    except Exception as error:  # a damaged file makes Pillow raise errors of any kind
        message = f"this picture cannot be read: {error}"
        raise fault(
            span, "bad-picture", message, "open it, and save it again as PNG or JPEG"
        ) from None
    if any(warning.category is UserWarning for warning in caught):
        message = "the camera's data (EXIF) in this picture is damaged, so it may print sideways"
        report.warning(span, "doubtful-picture", message, "look at it in print, or save it again")
    return replace(image, is_drawing=is_drawing), full


def as_image(picture: "Bitmap", is_jpeg: bool = False) -> Image:
    """Returns the picture as a file with no other data in it, such as where it was taken."""
    transparent = picture.mode == "RGBA" and picture.getchannel("A").getextrema()[0] != 255
    if picture.mode != "RGB" and not transparent:
        picture = picture.convert("RGB")
    picture.info = {}
    saved = io.BytesIO()
    if is_jpeg:  # without subsampling, which would blur a map's thin coloured lines
        picture.save(saved, "JPEG", quality=90, subsampling=0)
    else:
        picture.save(saved, "PNG")
    format = "jpeg" if is_jpeg else "png"
    return Image(1, 1, picture.size, saved.getvalue(), format, transparent)  # type: ignore[arg-type]


def _has_flat_colours(picture: "Bitmap") -> bool:
    """Returns whether one exact colour covers much of it, as in a logo, a diagram or a map."""
    from PIL import Image as Pillow

    sample = picture.resize((61, 61), Pillow.Resampling.NEAREST).convert("RGBA")
    return max(count for count, _ in sample.getcolors(61 * 61) or ()) > 61 * 61 / 3


def _with_tones(picture: "Bitmap") -> "Bitmap":
    """Returns it in a mode that has in-between tones. In the others, shrinking drops thin lines."""
    if picture.mode.startswith("I"):  # 16 bits, which converting would clip to white
        return picture.point(lambda value: value / 256).convert("L")
    if picture.mode in ("1", "L", "LA"):
        mode = "LA" if picture.has_transparency_data else "L"
    elif picture.mode == "CMYK":
        mode = "CMYK"
    else:
        mode = "RGBA" if picture.has_transparency_data else "RGB"
    return picture if picture.mode == mode else picture.convert(mode)


def _in_srgb(picture: "Bitmap", profile: bytes | None, span: Span, report: Report) -> "Bitmap":
    alpha = picture.getchannel("A") if "A" in picture.mode else None
    if profile:
        from PIL import ImageCms

        try:
            own, srgb = (
                ImageCms.ImageCmsProfile(io.BytesIO(profile)),
                ImageCms.createProfile("sRGB"),
            )
            mode = {"GRAY": "L", "CMYK": "CMYK"}.get(own.profile.xcolor_space.strip(), "RGB")
            if mode != "RGB" and not picture.mode.startswith(mode):
                raise ImageCms.PyCMSError("the profile is for another kind of picture")
            colours = picture if picture.mode == mode else picture.convert(mode)
            picture = ImageCms.buildTransform(own, srgb, mode, "RGB").apply(colours)
        except (OSError, ImageCms.PyCMSError):
            message = "this picture's colour profile cannot be used, so its colours may be wrong"
            report.warning(
                span, "doubtful-picture", message, "look at it in print, or save it again"
            )
    if alpha and picture.mode != "RGBA":
        picture = picture.convert("RGB")
        picture.putalpha(alpha)
    return picture
