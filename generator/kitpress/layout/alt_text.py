"""What a picture is called, for people who cannot see it."""

import re
from pathlib import PurePosixPath

from kitpress.frame import Frame, Tag, tagged
from kitpress.layout.tools import Tools
from kitpress.source import Scalar


def described(picture: Frame, alt: str) -> Frame:
    return tagged(picture, Tag("Figure", " ".join(alt.replace("\ufffc", "").split())))


def piece_figure(name: Scalar, tools: Tools) -> Frame:
    return described(tools.picture(name), tools.piece_name(name))


def art_name(file: Scalar, tools: Tools, caption: str = "") -> str:
    """Returns the art's title, or else its caption, or else the name of its file."""
    return tools.art(file).title or caption or spaced(PurePosixPath(file).stem)


def spaced(name: str) -> str:
    return re.sub("[-_]", " ", name)
