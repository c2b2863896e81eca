"""A kit's typed content: numbers, components and messages."""

from kitpress.kit.load import KIT_FILE, find_folder, load_kit
from kitpress.kit.message import Message
from kitpress.kit.model import Component, Kit, PieceName, Row

__all__ = ["KIT_FILE", "Component", "Kit", "Message", "PieceName", "Row", "find_folder", "load_kit"]
