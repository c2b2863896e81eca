"""The layers of a template.

Binding a layer to a row fills in its values and shapes its text, once. The result is an element.
Shrinking an element to fit only repeats the line breaking.
"""

from kitpress.layout.layers.base import Layer, draw_layers
from kitpress.layout.layers.elements import Canvas
from kitpress.layout.layers.read import read_layers

__all__ = ["Canvas", "Layer", "draw_layers", "read_layers"]
