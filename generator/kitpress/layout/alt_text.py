"""What a picture is called, for those who cannot see it."""

import re
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from kitpress.frame import Frame, Tag, tagged
from kitpress.source import Scalar

if TYPE_CHECKING:
    from kitpress.layout.compositor import Compositor


def described(picture: Frame, alt: str) -> Frame:
    return tagged(picture, Tag("Figure", " ".join(alt.replace("\ufffc", "").split())))


def piece_figure(name: Scalar, compositor: "Compositor") -> Frame:
    return described(compositor.picture(name), piece_name(name, compositor))


def piece_name(name: Scalar, compositor: "Compositor") -> str:
    """Its component's title and, if it is one of several, its own name or else its id."""
    piece = compositor.find_piece(Scalar(name.partition("#")[0], name.span))
    component = compositor.kit.components[piece.component]
    title = compositor.plain(component.title)
    if len(component.rows) == 1:
        return title
    fields = next(row.fields for row in component.rows if row.id == piece.id)
    own = fields.get("name") or fields.get("title")
    # Only its template knows the values that a name with placeholders needs.
    return f"{title}: {own if isinstance(own, str) and '{' not in own else _spaced(piece.id)}"


def art_name(file: Scalar, compositor: "Compositor", caption: str = "") -> str:
    """Its title, or else its caption, or else the name of its file."""
    art = compositor.art.get(file, compositor.theme.colours["ink"])
    return art.title or caption or _spaced(PurePosixPath(file).stem)


def _spaced(name: str) -> str:
    return re.sub("[-_]", " ", name)
