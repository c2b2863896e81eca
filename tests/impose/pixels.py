"""Sheets as pictures, and pieces whose colours tell which they are and which way up."""

import math
from dataclasses import replace
from io import BytesIO

from impose.specimens import piece
from PIL import Image, ImageChops, ImageColor

from kitpress.export import pdf_bytes, png_bytes
from kitpress.frame import Frame, Page, Path, rectangle
from kitpress.geometry import Point, Rect

WHITE = "#ffffff"
FLIPS = {"long": Image.Transpose.FLIP_LEFT_RIGHT, "short": Image.Transpose.FLIP_TOP_BOTTOM}


class Picture:
    """A page, addressed in millimetres; with a flip, as it lies behind the front."""

    def __init__(self, frame, flip=None, dpi=60):
        pdf = pdf_bytes([Page(frame)], title="Test", language="en")
        self.image = Image.open(BytesIO(png_bytes(pdf, 0, dpi))).convert("RGB")
        if flip:
            self.image = self.image.transpose(FLIPS[flip])
        self.across, self.down = self.image.width / frame.width, self.image.height / frame.height

    def at(self, x, y):
        return "#" + bytes(self.image.getpixel((int(x * self.across), int(y * self.down)))).hex()

    def shows(self, colour, x, y):
        return math.dist(ImageColor.getrgb(colour), ImageColor.getrgb(self.at(x, y))) < 40

    def inked(self):
        white = Image.new("RGB", self.image.size, WHITE)
        left, top, right, bottom = ImageChops.difference(self.image, white).getbbox()
        corners = (left, top), (right, bottom)
        return Rect.around(Point(x / self.across, y / self.down) for x, y in corners)


def colour_of(number, side, x, y):
    """Of the quarter that holds this point, given as shares of the face's width and height."""
    quarter = (x > 0.5) + 2 * (y > 0.5)
    return f"#{number * 8:02x}{quarter * 60:02x}{200 * (side == 'back'):02x}"


def quartered(number, width, height, backed=True, **options):
    def face(side):
        quarters = (
            Path(
                rectangle(Rect(x * width / 2, y * height / 2, width / 2, height / 2)),
                colour_of(number, side, x, y),
            )
            for x in (0, 1)
            for y in (0, 1)
        )
        return Frame(width, height, tuple(quarters))

    plain = piece(str(number), width, height, **options)
    return replace(plain, front=face("front"), back=face("back") if backed else None)
