"""PNG and JPEG pictures as art."""

import io

from kitpress.diagnostics import Span, fault
from kitpress.frame import Frame, Image
from kitpress.source import File

MAX_PIXELS = 60_000_000
_LONGEST_SIDE = 2400  # 300 dpi across a whole sheet; a phone's photo has far more than can print
_MM_PER_PIXEL = 25.4 / 300
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"BM")


def is_photo(file: File) -> bool:
    return file.data.startswith(_SIGNATURES)


def read_photo(file: File) -> Frame:
    """The right way up, and on white where it is transparent."""
    from PIL import Image as Pillow
    from PIL import ImageOps

    span = Span(file.name)
    try:
        with Pillow.open(
            io.BytesIO(file.data), formats=("PNG", "JPEG", "GIF", "WEBP", "BMP")
        ) as opened:
            if opened.width * opened.height > MAX_PIXELS:
                raise Pillow.DecompressionBombError
            is_jpeg = opened.format in ("JPEG", "MPO")
            opened.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
            picture = ImageOps.exif_transpose(opened)
            if picture.mode.startswith("I"):  # 16 bits, which converting would clip to white
                picture = picture.point(lambda value: value / 256)
            picture = picture.convert("RGBA")
    except (Pillow.DecompressionBombError, Pillow.DecompressionBombWarning):
        message = f"this picture has more than {MAX_PIXELS // 1_000_000} million pixels"
        raise fault(span, "too-large", message, "save a smaller version") from None
    except (OSError, ValueError, SyntaxError) as error:
        message = f"this picture cannot be read: {error}"
        raise fault(
            span, "bad-picture", message, "open it, and save it again as PNG or JPEG"
        ) from None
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
