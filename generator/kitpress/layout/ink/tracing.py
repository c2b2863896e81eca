"""Redraws an image for low ink: black along the dark side of each edge, and white elsewhere."""

import io
from dataclasses import replace
from functools import reduce
from typing import TYPE_CHECKING

from kitpress.frame import Colour, Image

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

_BLUR_SHARE = 120  # of a photo's longer side: about the width of the lines that result
_WIDEST_LINE = 0.6  # millimetres as printed, so that a large map keeps its details
_DRAWN_LINE = 0.25  # the same, for flat colours
_EDGE = 12  # how much darker than its surroundings a pixel must be to print, out of 255
_DRAWN_EDGE = 7  # flat colours have no grain to leave out


def traced(image: Image, scale: float, ground: Colour) -> Image:
    """`ground` is what shows through it. A white logo has edges only against that."""
    from PIL import Image as Pillow
    from PIL import ImageChops

    pixels_per_mm = image.pixels[0] / (image.width * scale)
    with Pillow.open(io.BytesIO(image.data)) as opened:
        picture: Bitmap = opened
        if image.transparent:
            picture = Pillow.new("RGB", opened.size, ground)
            picture.paste(opened, mask=opened)
        if image.is_drawing:
            black = _drawn_edges(picture, _DRAWN_LINE * pixels_per_mm, ground)
        else:
            black = _photo_edges(picture.convert("L"), _WIDEST_LINE * pixels_per_mm)
        lines = ImageChops.invert(black).convert("RGB")
        if image.transparent:
            lines.putalpha(ImageChops.lighter(opened.getchannel("A"), black))
    saved = io.BytesIO()
    lines.save(saved, "png")
    return replace(image, data=saved.getvalue(), format="png")


def _photo_edges(greys: "Bitmap", widest: float) -> "Bitmap":
    from PIL import ImageChops, ImageFilter

    radius = max(1.5, min(max(greys.size) / _BLUR_SHARE, widest))
    near, around = (greys.filter(ImageFilter.GaussianBlur(blur)) for blur in (radius / 4, radius))
    return ImageChops.subtract(around, near).point(lambda darker: 255 * (darker > _EDGE))


def _drawn_edges(picture: "Bitmap", line: float, ground: Colour) -> "Bitmap":
    """Looks at red, green and blue separately, since two colours can be the same grey."""
    from PIL import ImageChops, ImageFilter, ImageOps

    radius = max(1, round(min(line, max(picture.size) / 30)))

    def darker(channel: int) -> "Bitmap":
        # With a border, so that a shape that touches the side is outlined there too.
        band = ImageOps.expand(picture.getchannel(channel), 1, bytes.fromhex(ground[1:])[channel])
        return ImageOps.crop(ImageChops.subtract(band.filter(ImageFilter.BoxBlur(radius)), band), 1)

    most = reduce(ImageChops.lighter, map(darker, range(3)))
    return most.point(lambda darker: 255 * (darker > _DRAWN_EDGE))
