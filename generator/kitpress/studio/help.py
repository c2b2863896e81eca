"""Help: the manual's three guides, as trees of elements for the page to build."""

import re
from typing import Any

from flask import Blueprint, Response, abort, send_from_directory
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from PIL import Image

from kitpress.bundled import GUIDES

routes = Blueprint("help", __name__)

_READERS = ("teachers", "translators", "designers")
_GUIDE_LINK = re.compile(rf"(?:for-({'|'.join(_READERS)})\.md)?(?:#(.+))?")


@routes.get("/api/help/<reader>")
def guide(reader: str) -> dict[str, Any]:
    """Each element is a text, or a list of a tag, its attributes and its children."""
    if reader not in _READERS:
        abort(404)
    text = (GUIDES / f"for-{reader}.md").read_text("utf-8")
    return {"elements": _children(SyntaxTreeNode(MarkdownIt().parse(text)), reader)}


@routes.get("/help/pictures/<name>")
def picture(name: str) -> Response:
    return send_from_directory(GUIDES / "pictures", name)


def _children(node: SyntaxTreeNode, reader: str) -> list[Any]:
    return [element for child in node.children for element in _elements(child, reader)]


def _elements(node: SyntaxTreeNode, reader: str) -> list[Any]:
    inside = _children(node, reader)
    match node.type:
        case "text":
            return [node.content]
        case "softbreak":
            return [" "]
        case "code_inline":
            return [["code", {}, node.content]]
        case "heading":
            # The name that a link to this heading has in the Markdown.
            part = re.sub(r"[^\w -]", "", node.children[0].content.lower()).replace(" ", "-")
            return [[node.tag, {"data-part": part}, *inside]]
        case "image":
            with Image.open(GUIDES / str(node.attrs["src"])) as image:
                # With its size known, the text does not move while a picture loads.
                size = {"width": image.width, "height": image.height}
            return [["img", {"src": f"/help/{node.attrs['src']}", "alt": node.content, **size}]]
        case "link":
            if not (found := _GUIDE_LINK.fullmatch(str(node.attrs["href"]))):
                return [["cite", {}, *inside]]  # the reference pages are not installed
            address = "/".join(filter(None, ["#help", found[1] or reader, found[2]]))
            return [["a", {"href": address}, *inside]]
    return inside if node.type == "inline" or node.hidden else [[node.tag, {}, *inside]]
