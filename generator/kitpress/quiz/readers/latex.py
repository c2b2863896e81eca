"""Writes simple LaTeX formulas as HTML: powers, indices, fractions, roots and common signs."""

import re
import unicodedata
from html import escape, unescape

FORMULA = re.compile(r"\\\((.{1,500}?)\\\)|\\\[(.{1,500}?)\\\]|\$\$(.{1,500}?)\$\$", re.DOTALL)

_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.DOTALL)
_SIGN_LIST = (
    "times× cdot· div÷ pm± mp∓ le≤ leq≤ ge≥ geq≥ ne≠ neq≠ approx≈ equiv≡ lt< gt> infty∞ circ∘ "
    "degree° angle∠ perp⊥ parallel∥ to→ rightarrow→ leftarrow← Rightarrow⇒ in∈ cup∪ cap∩ "
    "subset⊂ ldots… dots… lambdaλ LambdaΛ muµ %% $$ && ## __ {{ }}"
)
_SIGNS = {
    **{entry[:-1]: entry[-1] for entry in _SIGN_LIST.split()},
    **{name: f" {name} " for name in ("sin", "cos", "tan", "log", "ln")},
    **dict.fromkeys((",", ";", ":", " ", "quad"), " "),
    **dict.fromkeys(("left", "right", "displaystyle", "!"), ""),
}
_WORDS = ("\\text", "\\textrm", "\\mathrm", "\\mbox")
_FRACTIONS = ("\\frac", "\\dfrac", "\\tfrac")
_MAX_DEPTH = 8


class _TooHardError(Exception):
    pass


def as_html(text: str) -> tuple[str, bool]:
    """Returns the text with its simple formulas as HTML, and whether any other is left."""
    hard = []

    def written(found: re.Match[str]) -> str:
        tokens = _TOKEN.findall(unescape(found[1] or found[2] or found[3]))[::-1]
        try:
            return f"<span>{_sequence(tokens, 0).strip()}</span>"
        except _TooHardError:
            hard.append(found[0])
            return found[0]

    return FORMULA.sub(written, text), bool(hard)


def _sequence(tokens: list[str], depth: int) -> str:
    """Reads to the end of the formula, or of a group. The next token is the last in the list."""
    html = ""
    while tokens:
        if depth and tokens[-1] == "}":
            tokens.pop()
            return html
        is_fraction, item = tokens[-1] in _FRACTIONS, _item(tokens, depth)
        following = next((token for token in reversed(tokens) if not token.isspace()), "+")
        before = html.rstrip()[-1:]
        if is_fraction and (following not in "+-=<>)},." or before not in "+-−=( "):
            # Two and a half is 2 1/2. Elsewhere, brackets show where a fraction ends.
            is_mixed = re.fullmatch(r"\d+/\d+", item) and re.search(r"(^|[ +=])\d+ ?$", html)
            item = f" {item}" if is_mixed and following in "+-=<>)},." else f"({item})"
            if is_mixed and item[0] == "(":
                raise _TooHardError
        html += item
    if depth:
        raise _TooHardError
    return html


def _item(tokens: list[str], depth: int) -> str:
    if not tokens or depth > _MAX_DEPTH or (token := tokens.pop()) in "}&":
        raise _TooHardError
    if token == "{":
        return _sequence(tokens, depth + 1)
    if token in "^_":
        inner, tag = _argument(tokens, depth), "sup" if token == "^" else "sub"
        return "°" if inner == "∘" else f"<{tag}>{inner}</{tag}>"
    if token in _FRACTIONS:
        return f"{_bracketed(_argument(tokens, depth))}/{_bracketed(_argument(tokens, depth))}"
    if token == "\\sqrt" and tokens[-1:] != ["["]:
        return f"√({_argument(tokens, depth)})"
    if token in _WORDS:
        return _argument(tokens, depth)
    return escape(_sign(token[1:]) if token[0] == "\\" else token.replace("~", " "), quote=False)


def _argument(tokens: list[str], depth: int) -> str:
    while tokens and tokens[-1].isspace():
        tokens.pop()
    return _item(tokens, depth + 1)


def _bracketed(html: str) -> str:
    html = html.strip()
    return html if re.fullmatch(r"[\d.]+|\w", html) else f"({html})"


def _sign(name: str) -> str:
    if name in _SIGNS:
        return _SIGNS[name]
    try:
        return unicodedata.lookup(f"GREEK {'SMALL' if name.islower() else 'CAPITAL'} LETTER {name}")
    except KeyError:
        raise _TooHardError from None
