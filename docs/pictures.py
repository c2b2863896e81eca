"""Draws the README's pictures from built kits: run `make`, then this."""

import io
from pathlib import Path

from PIL import Image

from kitpress.export import png_bytes

ROOT = Path(__file__).parent.parent
GAP, HEIGHT = 14, 500
# Each page as a file and a page number from 0.
PAGES = {
    "runami": [("kit", 0), ("rulebook", 0), ("parts/questions", 1), ("kit", 19)],
    "survivors": [("kit", 0), ("parts/hexes", 0), ("parts/god", 0), ("parts/calendar", 0)],
}


def draw(kit, pages):
    files = [(ROOT / "output" / kit / "en" / f"{name}.pdf", number) for name, number in pages]
    shots = [Image.open(io.BytesIO(png_bytes(file.read_bytes(), n, 130))) for file, n in files]
    shots = [shot.resize((shot.width * HEIGHT // shot.height, HEIGHT)) for shot in shots]
    width = sum(shot.width + GAP for shot in shots) + GAP
    picture, left = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#d5dbe5"), GAP
    for shot in shots:
        picture.paste(shot, (left, GAP))
        left += shot.width + GAP
    picture.quantize(256).save(ROOT / "docs" / "pictures" / f"{kit}.png", optimize=True)


if __name__ == "__main__":
    for kit, pages in PAGES.items():
        draw(kit, pages)
