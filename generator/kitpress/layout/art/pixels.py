"""Draws an SVG as pixels, with resvg. This is for what a frame's paths cannot show."""

import io
import json
import math
import sys
from dataclasses import dataclass, replace
from pathlib import Path

from kitpress.diagnostics import Report, Span, fault
from kitpress.frame import Image
from kitpress.geometry import Size
from kitpress.layout.art.rewriting import Rewriter
from kitpress.layout.art.tree import Element
from kitpress.layout.art.values import MM_PER_PX
from kitpress.layout.photos import as_image
from kitpress.layout.resolution import FIRST_SIDE, scaled
from kitpress.text.content import DEFAULT_FAMILY

MAX_PIXELS = 36_000_000  # A2 at 300 dpi
MAX_SECONDS = 60
_LONGEST_SIDE = 16_000
_GENERIC_FAMILIES = ("font", "serif", "sans_serif", "cursive", "fantasy", "monospace")
_SIMPLIFY = "remove some blurs and shadows, or save it as PNG"


@dataclass(frozen=True, slots=True, eq=False)
class _Drawing:
    file: str
    rest: str  # the document, after "<svg" and without its size
    fonts: tuple[str, ...]
    pixels: tuple[int, int]
    has_lines: bool = True

    def at(self, side: int) -> Image:
        from PIL import Image as Pillow

        width, height = scaled(self.pixels, side)
        png = self._render(f'<svg width="{width}" height="{height}"{self.rest}')
        with Pillow.open(io.BytesIO(png), formats=["PNG"]) as picture:
            if picture.getchannel("A").getextrema()[0] != 255:
                return Image(1, 1, picture.size, png, "png", transparent=True, is_drawing=True)
            return replace(as_image(picture), is_drawing=True)

    def _render(self, svg: str) -> bytes:
        import subprocess

        options: dict[str, object] = {
            f"{kind}_family": DEFAULT_FAMILY for kind in _GENERIC_FAMILIES
        }
        options |= {"svg_string": svg, "dpi": 96, "font_size": 16}
        options |= {"font_files": self.fonts, "skip_system_fonts": True}
        job = json.dumps({"options": options, "seconds": MAX_SECONDS}).encode()
        command = [sys.executable, "-P", str(Path(__file__).with_name("resvg_process.py"))]
        try:
            done = subprocess.run(
                command, input=job, capture_output=True, timeout=MAX_SECONDS, check=False
            )
        except subprocess.TimeoutExpired:
            message = f"this drawing takes more than {MAX_SECONDS} seconds to draw"
            raise fault(Span(self.file), "too-large", message, _SIMPLIFY) from None
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().splitlines()
            reason = said[-1][:200] if said and done.returncode == 1 else "it is too complex"
            raise fault(Span(self.file), "bad-svg", f"this cannot be drawn: {reason}", _SIMPLIFY)
        return done.stdout


def as_pixels(root: Element, page: Size, colour: str, file: str, report: Report) -> Image:
    """Returns a small version of the drawing. `Resolution` draws it again if it prints larger."""
    rewriter = Rewriter(file, report)
    attributes = {"viewBox": f"0 0 {page.width} {page.height}", "color": colour} | root.attributes
    attributes = {k: value for k, value in attributes.items() if k not in ("width", "height")}
    rest = rewriter.document(replace(root, attributes=attributes)).removeprefix("<svg")
    side = min(math.sqrt(MAX_PIXELS * max(page) / min(page)), _LONGEST_SIDE)
    drawing = _Drawing(file, rest, tuple(sorted(rewriter.fonts.files)), scaled(page, side))
    width, height = (round(length * MM_PER_PX, 9) for length in page)
    return replace(drawing.at(FIRST_SIDE), width=width, height=height, original=drawing)
