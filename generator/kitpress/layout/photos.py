"""PNG and JPEG pictures as art."""

import io
import warnings

from kitpress.diagnostics import Report, Span, fault
from kitpress.frame import Frame, Image
from kitpress.source import File

MAX_PIXELS = 60_000_000
_LONGEST_SIDE = 2400  # 300 dpi across a whole sheet; a phone's photo has far more than can print
_MM_PER_PIXEL = 25.4 / 300
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"BM")


def is_photo(file: File) -> bool:
    return file.data.startswith(_SIGNATURES)


def read_photo(file: File, report: Report) -> Frame:
    """Returns the photo the right way up, and white where it was transparent."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    span = Span(file.name)
    try:
        with (
            warnings.catch_warnings(record=True, action="always") as caught,
            Pillow.open(io.BytesIO(file.data), formats=_FORMATS) as opened,
        ):
            if opened.width * opened.height > MAX_PIXELS:
                raise Pillow.DecompressionBombError
            is_jpeg = opened.format in ("JPEG", "MPO")
            opened.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):  # 16 bits, which converting would clip to white
                picture = picture.point(lambda value: value / 256)
            picture = picture.convert("RGBA")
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
    flat = Pillow.new("RGB", picture.size, "white")
    flat.paste(picture, mask=picture)
    saved = io.BytesIO()
    flat.save(saved, "JPEG" if is_jpeg else "PNG", quality=90)
    width, height = (side * _MM_PER_PIXEL for side in flat.size)
    return Frame(
        width,
        height,
        (Image(width, height, flat.size, saved.getvalue(), "jpeg" if is_jpeg else "png"),),
        origin=span,
    )
