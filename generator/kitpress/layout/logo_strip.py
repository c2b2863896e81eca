"""The white strip below a board, which holds the logos and disclaimers."""

from dataclasses import dataclass

from kitpress.diagnostics import Span
from kitpress.frame import Path, rectangle
from kitpress.geometry import Rect
from kitpress.layout.colours import WHITE
from kitpress.layout.layers import Canvas
from kitpress.layout.layers.elements import Element, Squeeze
from kitpress.layout.layers.read import bind_part
from kitpress.layout.scope import Scope, note_read
from kitpress.layout.tools import Tools
from kitpress.source import Scalar

_LOGO_SIZE = 11
_SIDE, _ABOVE, _BELOW = 6.0, 2.0, 3.2
_WIDEST_SHEET = 297.0  # the long side of A4


@dataclass(frozen=True)
class LogoStrip:
    content: Element
    height: float

    def draw(self, board: Rect, canvas: Canvas) -> None:
        area = Rect(0, board.bottom, board.width, self.height)
        canvas.items.append(Path(rectangle(area), fill=WHITE))
        inside = Rect(_SIDE, area.y + _ABOVE, _room(area.width), area.height - _ABOVE - _BELOW)
        self.content.draw(inside, Squeeze(), canvas)


def logo_strip(width: float, scope: Scope, tools: Tools, asked_at: Span) -> LogoStrip | None:
    """Returns the strip for a board of this width, or None if it would be empty."""
    note_read(("kit", "has_logos"), scope)
    if not scope["kit"]["has_logos"]:
        return None
    part = Scalar("parts/logos", asked_at)
    content = bind_part(part, {**scope, "logo_size": _LOGO_SIZE}, Canvas(tools, {}))
    height = content.height(_room(width), Squeeze()) or 0.0
    return LogoStrip(content, _ABOVE + height + _BELOW)


def _room(width: float) -> float:
    """A wide board is usually joined down its middle, so its logos stay in the left half."""
    return (width / 2 if width > _WIDEST_SHEET else width) - 2 * _SIDE
