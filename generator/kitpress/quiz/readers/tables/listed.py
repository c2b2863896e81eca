"""Splits a cell that lists several options or answers."""

import ast
import json
import re
from collections.abc import Sequence

from kitpress.quiz.readers.tables.notation import labels
from kitpress.source import Scalar
from kitpress.source.rich_text import located

_LABEL = re.compile(r"(?:^|(?<=[\s,;|，；]))\(?(\w)(?:[)）、．]|[.:](?=\s)|(?<!\d)\.(?!\w\.))")
_COMMA = re.compile(r"(?<!\d),|,(?!\d)|[，、،]")


def parts(cell: Scalar, separators: str) -> list[Scalar]:
    """Returns the items that a cell lists: as JSON, or split at the first separator it holds."""
    separator = next((separator for separator in separators if separator in cell), None)
    items = _as_list(cell) or (_split(cell, re.escape(separator)) if separator else [cell])
    return [located(item.strip(), cell.span) for item in items]


def listed_options(cells: Sequence[Scalar]) -> list[list[Scalar]]:
    """Returns the options in each cell of a column.

    An option may hold a comma, so commas separate options only if each cell has as many.
    """
    # An option may hold one of the separators, so the one that most cells have is tried first.
    separators = "".join(sorted("\n|;", key=lambda sign: -sum(sign in cell for cell in cells)))
    found = [_by_labels(cell) or parts(cell, separators) for cell in cells]
    if all(len(items) == 1 for items in found):
        split = [_split(cell, _COMMA.pattern) for cell in cells]
        if len({len(items) for items in split if any(items)}) == 1:
            pairs = zip(cells, split, strict=True)
            return [[located(item.strip(), cell.span) for item in items] for cell, items in pairs]
    return found


def _split(text: str, pattern: str) -> list[str]:
    """Like `re.split`, but keeps the formatting."""
    edges = [0, *(edge for found in re.finditer(pattern, text) for edge in found.span()), len(text)]
    return [text[start:stop] for start, stop in zip(edges[::2], edges[1::2], strict=True)]


def _as_list(cell: str) -> list[str]:
    """Reads a list as JSON or Python writes it."""
    if not re.match(r"""\[\s*["']""", cell):
        return []
    try:
        items = json.loads(cell, parse_float=str)
    except (ValueError, RecursionError):
        quoted = r"""(?:'(?:[^'\\\n]|\\['"\\n])*'|"(?:[^"\\\n]|\\['"\\n])*")"""
        flat = re.fullmatch(rf"\[\s*{quoted}(?:,\s*{quoted})*\s*\]", cell) and "\0" not in cell
        items = ast.literal_eval(str(cell)) if flat else []
    return [str(item) for item in items]


def _by_labels(cell: Scalar) -> list[Scalar]:
    """Splits "A) Run, B) Hide" before each label. The options keep their labels."""
    starts: list[int] = []
    shapes = set()
    for found in _LABEL.finditer(cell):
        shape = found[0].replace(found[1], ""), found[1].isupper(), found[1].isdecimal()
        if not starts and found.start() == 0:
            shapes.add(shape)
        if shape in shapes and labels(found[1], len(starts)):
            starts.append(found.start())
        elif shape in shapes and any(labels(found[1], at) for at in range(1, len(starts) + 2)):
            return []  # a label that repeats or comes early may be part of an option
    items = [cell[a:b].strip() for a, b in zip(starts, [*starts[1:], len(cell)], strict=False)]
    if len(items) < 2 or len(items) < len(parts(cell, "\n|")):
        return []
    return [located(item.rstrip(",;|，； \n"), cell.span) for item in items]
