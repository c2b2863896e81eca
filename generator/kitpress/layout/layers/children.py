"""The type of a key that holds layers."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from pydantic import PlainValidator

from kitpress.diagnostics import BadValueError, Span
from kitpress.layout.layers.base import Layer


class ReadLayers(list[Layer]):
    """Layers are read from the inside out, so a parent's schema finds its children ready."""

    def __init__(self, layers: Iterable[Layer], span: Span) -> None:
        super().__init__(layers)
        self.span = span


def _layers(value: object) -> object:
    if not isinstance(value, ReadLayers):
        raise BadValueError("must be a list of layers", "start each with '- '")
    return value


Children: TypeAlias = Annotated[ReadLayers, PlainValidator(_layers, json_schema_input_type=list)]
