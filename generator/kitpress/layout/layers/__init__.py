"""The layers of a template.

A layer is bound to a row once, which works out its values and shapes its text. The element that
results can then be measured at several sizes of type before it is drawn.
"""

from kitpress.layout.layers.base import Layer, draw_layers
from kitpress.layout.layers.elements import Canvas
from kitpress.layout.layers.read import read_layers

__all__ = ["Canvas", "Layer", "draw_layers", "read_layers"]
