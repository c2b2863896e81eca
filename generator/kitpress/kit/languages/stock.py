"""The words that kitpress itself adds to every kit. They are written in English."""

from kitpress.kit.files import KitFiles
from kitpress.kit.message import Message

STOCK_LANGUAGE = "en"


def is_stock_language(tag: str) -> bool:
    return tag.partition("-")[0] == STOCK_LANGUAGE


def is_ready_in(tag: str, message: Message, files: KitFiles) -> bool:
    """Returns whether the message is one of these words, and is wanted in English."""
    return is_stock_language(tag) and is_stock(message, files)


def is_stock(message: Message, files: KitFiles) -> bool:
    return message.span.file.startswith(files.stock_folders)
