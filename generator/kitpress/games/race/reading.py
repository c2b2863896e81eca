"""Reads a kit's board and cards into a Course, and reports each wrong key."""

import re

from kitpress.diagnostics import Report, suggest
from kitpress.games.race.contents import BOARD, BoardRow, EventRow, Numbers, Playtest, SquareRow
from kitpress.games.race.course import Card, Course, Pile, Square
from kitpress.games.rows import needed, printed_rows
from kitpress.kit import Component, Kit, Row
from kitpress.source import Fields, Node, Scalar, locate, validate

_EFFECTS = ("to", "move", "skip", "draw")
_WORDS = re.compile(r"\{words\.([\w.-]+)\}")
_TAGS = re.compile(r"\{/?(?:bold|italic|underline)\}")


def board_row(kit: Kit, report: Report) -> Row | None:
    board = needed("a race", kit, BOARD, report)
    if board and len(board.rows) > 1:
        message = f"a race is played on one board, but this has {len(board.rows)} rows"
        hint = "keep one row, and make the other board a variant"
        report.error(board.rows[1].span, "bad-value", message, hint)
        return None
    return board.rows[0] if board and board.pieces else None


def read_course(kit: Kit, row: Row, report: Report) -> Course | None:
    found = Report()
    played = (pair for pair in kit.numbers.items() if pair[0] in Numbers.model_fields)
    numbers = validate(Numbers, Fields(kit.numbers.span, played), found, "numbers")
    playtest = validate(Playtest, kit.playtest, found, "playtest")
    board = row.read(BoardRow, found)
    squares = _read_squares(kit, board, found) if board else {}
    drawn = dict.fromkeys(square.draw for square in squares.values() if square.draw)
    piles = {id: _read_pile(kit, kit.components[id], found) for id in drawn}
    if numbers and any(pile.is_quiz for pile in piles.values()):
        for name, example in (("right", 2), ("wrong", 0)):
            if getattr(numbers, name) is None:
                message = f"the board draws questions, but there is no move for a {name} answer"
                hint = f"add `{name}: {example}` under `numbers`"
                found.error(locate(kit.tree, "numbers"), "missing-key", message, hint)
    report.extend(found)
    if found.errors or not (numbers and playtest and board):
        return None
    return Course(numbers, playtest, board.count, board.columns, squares, piles)


def _read_squares(kit: Kit, board: BoardRow, report: Report) -> dict[int, Square]:
    squares = {}
    for key, fields in board.squares.items():
        if key not in map(str, range(1, board.count + 1)):
            hint = f"use a number from 1 to {board.count}, or raise `count`"
            report.error(key.span, "off-board", f"the board has no square '{key}'", hint)
            continue
        played = Fields(fields.span, (p for p in fields.items() if p[0] in SquareRow.model_fields))
        if not (written := validate(SquareRow, played, report, f"squares.{key}")):
            continue
        if _is_sound(int(key), written, fields, board.count, kit, report):
            effects = written.to or 0, written.move or 0, written.skip or 0, str(written.draw or "")
            squares[int(key)] = Square(plain_title(written.title, kit), *effects)
    return squares


def _is_sound(
    at: int, square: SquareRow, fields: Fields, last: int, kit: Kit, report: Report
) -> bool:
    if not (effects := [name for name in _EFFECTS if name in fields]):
        return True
    end = square.to if square.move is None else at + square.move
    span = locate(fields, effects[-1])
    if len(effects) > 1:
        message = f"square {at} has both `{effects[0]}` and `{effects[1]}`"
        report.error(span, "bad-value", message, "give each square one effect")
    elif at == last:
        message = f"square {at} is the finish, so its `{effects[0]}` would never be played"
        report.error(span, "bad-value", message, "move it to an earlier square")
    elif end is not None and not 1 <= end <= last:
        message = f"square {at} leads to square {end}, which is not on the board"
        report.error(span, "off-board", message, f"make it lead to a square from 1 to {last}")
    elif square.draw and square.draw not in kit.components:
        message = f"square {at} draws from '{square.draw}', but there is no such component"
        report.error(span, "unknown-piece", message, suggest(square.draw, kit.components))
    else:
        return True
    return False


def _read_pile(kit: Kit, component: Component, report: Report) -> Pile:
    if component.is_quiz:
        return Pile(tuple(Card(row.name, "", row.copies) for row in component.rows), True)
    rows = printed_rows(kit, component, lambda row: row.read(EventRow, report))
    if not any("move" in row.fields or "skip" in row.fields for row in component.rows):
        message = f"the board draws from {component.id}, but none of its rows moves a figure"
        hint = "give its rows `move` or `skip`, or draw from another component"
        report.error(component.span, "no-effect", message, hint)
    elif not component.pieces:
        needed("this race", kit, component.id, report)
    cards = (
        Card(
            row.name, plain_title(card.title, kit) or row.id, row.copies, card.move, card.skip or 0
        )
        for row, card in rows
    )
    return Pile(tuple(cards), False)


def plain_title(title: str | None, kit: Kit) -> str:
    """Returns a title for stories and results, with any `words` that it quotes filled in."""

    def quoted(found: re.Match[str]) -> str:
        node: Node | None = kit.words
        for step in found[1].split("."):
            node = node.get(step) if isinstance(node, Fields) else None
        return node if isinstance(node, Scalar) else found[0]

    return " ".join(_TAGS.sub("", _WORDS.sub(quoted, title or "")).split())
