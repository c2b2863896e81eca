"""Rewrites what some editors add to SVG as plain values, which both of our renderers read."""

import re

from kitpress.layout.art.tree import Element

COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.S)
_COLOUR = r"(?:[^(),;]|\([^()]{0,99}\)){1,99}"
_PARAMETER = re.compile(r"param\([\w-]{0,99}\)\s+(?=[^\s;])")  # QGIS: the fallback follows it
_LIGHT_DARK = re.compile(rf"light-dark\(({_COLOUR}),{_COLOUR}\)")
# Figma gives a plain colour, then the same one for a wide-gamut screen.
_WIDE_GAMUT = re.compile(r"\b(fill|stroke|stop-color)(:[^;]{1,99});\s*\1:\s*color\([^()]{0,99}\)")
_DEFINITION = re.compile(r"(--[\w-]{1,60})\s*:\s*([^;{}]{1,60})")
_VARIABLE = re.compile(rf"var\(\s*(--[\w-]{{1,60}})\s*(?:,\s*({_COLOUR}))?\)")
_AT_RULE = re.compile(r"@(media|(?:-\w{1,9}-)?keyframes|font-face)\b([^{}@]*)\{")
_WEB_FONT = re.compile(
    r"@import url\(['\"]?https://fonts\.[^()\n]{1,300}\);?"
)  # ours take its place
_CSS_TRANSFORM = re.compile(r"(?<![\w-])transform\s*:[^;}]*")
_UNIT = re.compile(r"(?<=\d)(px|deg)\b")
_BRACE = re.compile("[{}]")
_ON_PAPER = re.compile(r"(?:^|,)\s*(?:only )?(?:all|print)\s*(?:,|$)|^\s*$")
_TESTS = ("requiredExtensions", "systemLanguage")


def tidy(root: Element) -> None:
    defined: dict[str, set[str]] = {}
    for element in root.walk():
        if element.tag == "style":
            applies = _ON_PAPER.search(element.attributes.get("media", "").replace("screen", "all"))
            element.text = _for_paper(element.text) if applies else ""
        elif element.tag == "switch":
            _choose(element)
        css = element.text if element.tag == "style" else element.attributes.get("style", "")
        for name, value in _DEFINITION.findall(css):
            defined.setdefault(name, set()).add(value.strip())

    def variable(use: re.Match[str]) -> str:
        values = defined.get(use[1]) or {use[2] or use[0]}
        return min(values) if len(values) == 1 else use[0]  # of several, we cannot tell which

    def plain(text: str) -> str:
        text = _VARIABLE.sub(variable, _PARAMETER.sub("", text))
        text = _CSS_TRANSFORM.sub(lambda found: _UNIT.sub("", found[0]), text)
        return _WIDE_GAMUT.sub(r"\1\2", _LIGHT_DARK.sub(r"\1", text))

    for element in root.walk():
        if element.tag == "style":
            element.text = plain(element.text)
        for name, value in element.attributes.items():
            if "(" in value and name != "href":
                element.attributes[name] = plain(value)


def _choose(switch: Element) -> None:
    """Leaves the one child that a <switch> shows."""
    shown = (
        child
        for child in switch.children
        if child.tag not in ("", "title", "desc", "metadata", "foreignObject")
        and not any(test in child.attributes for test in _TESTS)
    )
    if chosen := next(shown, None):
        chosen.attributes.pop("requiredFeatures", None)
        switch.children = [chosen]
    switch.tag = "g" if chosen else "switch"


def _for_paper(css: str) -> str:
    """Returns a style sheet without its rules for screens, such as dark mode. Lines stay put."""
    css = COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), css)
    css = _WEB_FONT.sub("", css).replace(":root", "svg")
    parts: list[str] = []
    at = 0
    while rule := _AT_RULE.search(css, at):
        depth, end = 1, rule.end()
        while depth and (brace := _BRACE.search(css, end)):
            depth, end = depth + (1 if brace[0] == "{" else -1), brace.end()
        kept = css[rule.end() : end - 1] if rule[1] == "media" and _ON_PAPER.search(rule[2]) else ""
        parts += css[at : rule.start()], kept
        parts.append("\n" * (css.count("\n", rule.start(), end) - kept.count("\n")))
        at = end
    return "".join(parts) + css[at:]
