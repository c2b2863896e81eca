"""Photos in grey, and as drawings."""

import io
from dataclasses import replace

from kitpress.frame import Image

_BLUR_SHARE = 120  # of the longer side: about the width of the lines that result
_EDGE = 12  # how much darker than its surroundings a pixel must be to print, out of 255


def grey_photo(image: Image) -> Image:
    from PIL import Image as Pillow

    saved = io.BytesIO()
    with Pillow.open(io.BytesIO(image.data)) as opened:
        opened.convert("L").convert("RGB").save(saved, image.format, quality=90)
    return replace(image, data=saved.getvalue())


def traced_photo(image: Image) -> Image:
    """Black along the dark side of every edge, and white elsewhere."""
    from PIL import Image as Pillow
    from PIL import ImageChops, ImageFilter

    with Pillow.open(io.BytesIO(image.data)) as opened:
        greys = opened.convert("L")
    radius = max(1.5, max(greys.size) / _BLUR_SHARE)
    near, around = (greys.filter(ImageFilter.GaussianBlur(own)) for own in (radius / 4, radius))
    lines = ImageChops.subtract(around, near).point(lambda darker: 0 if darker > _EDGE else 255)
    saved = io.BytesIO()
    lines.convert("RGB").save(saved, "png")
    return replace(image, data=saved.getvalue(), format="png")
