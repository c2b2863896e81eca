"""What an HTML element's name and its own `style` do to the text in it."""

import re
from typing import Any, NamedTuple

from kitpress.source.rich_text import PLAIN, Style

_BY_NAME: dict[str, dict[str, Any]] = {
    **{name: {"bold": True} for name in ("b", "strong")},
    **{name: {"italic": True} for name in ("i", "em", "cite", "var", "dfn")},
    **{name: {"underline": True} for name in ("u", "ins")},
    **{name: {"struck": True} for name in ("s", "del", "strike")},
    "sup": {"shift": "sup"},
    "sub": {"shift": "sub"},
    "mark": {"highlight": "yellow"},
}
_LIST_TYPES = {
    **dict.fromkeys(("lower-alpha", "lower-latin"), "a"),
    **dict.fromkeys(("upper-alpha", "upper-latin"), "A"),
    **dict.fromkeys(("disc", "circle", "square"), "•"),
    "lower-roman": "i",
    "upper-roman": "I",
    "decimal": "1",
    "none": "",
}


class Look(NamedTuple):
    style: Style = PLAIN
    font: str = ""
    hidden: bool = False
    keeps_spaces: bool = False
    list_type: str = "•"  # the label of a list's first item
    shifts: bool = False  # this element itself raises or lowers its text


def look_of(name: str, about: dict[str, str], outer: Look) -> Look:
    rules = (rule.partition(":") for rule in about.get("style", "").lower().split(";"))
    css = {key.strip(): value.replace("!important", "").strip() for key, _, value in rules}
    changes = _BY_NAME.get(name, {}) | _from_css(css)
    hidden = css.get("display") == "none" or css.get("visibility") == "hidden" or "hidden" in about
    list_type = {"ol": "1", "ul": "•"}.get(name, outer.list_type)
    if name in ("ol", "li") and about.get("type") in ("a", "A", "i", "I", "1"):
        list_type = about["type"]
    return Look(
        outer.style._replace(**changes),
        (css.get("font-family") or about.get("face") or outer.font).partition(",")[0],
        outer.hidden or hidden or name == "rp",
        outer.keeps_spaces or name == "pre",
        _LIST_TYPES.get(css.get("list-style-type") or css.get("list-style", ""), list_type),
        "shift" in changes,
    )


def _from_css(css: dict[str, str]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    if weight := css.get("font-weight"):
        changes["bold"] = bool(re.match("bold|[6-9]00", weight))
    if slant := css.get("font-style"):
        changes["italic"] = slant in ("italic", "oblique")
    lines = css.get("text-decoration", "") + css.get("text-decoration-line", "")
    if "underline" in lines:
        changes["underline"] = True
    if "line-through" in lines:
        changes["struck"] = True
    if (place := css.get("vertical-align")) in ("super", "sub"):
        changes["shift"] = "sup" if place == "super" else "sub"
    return changes
