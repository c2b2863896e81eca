"""The part of Jinja that kits may use.

Jinja parses the text, but never runs it: its sandbox limits neither memory nor time. Each
permitted node becomes a small function here, and none of them can loop or grow a text.
"""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeAlias

import jinja2
from jinja2 import nodes

from kitpress.choices import piece_size
from kitpress.diagnostics import BadValueError
from kitpress.geometry import Size
from kitpress.layout.phrases import joined, listed, phrase
from kitpress.layout.scope import (
    Scope,
    UnknownNameError,
    as_number,
    as_text,
    is_true,
    member,
    note_read,
)
from kitpress.source import Scalar

Evaluate: TypeAlias = Callable[[Scope], Any]

MAX_EXPRESSION_NODES = 200
WORD = re.compile(r"[^\W\d_]{2}")
_MAX_NUMBER = 1e12
_PARSER = jinja2.Environment(keep_trailing_newline=True)
_NOT_ALLOWED = "only names, numbers, text, + - * / // %, comparisons and `a if b else c` work here"

_ARITHMETIC = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": operator.mod,
}
_ORDER = {"lt": operator.lt, "lteq": operator.le, "gt": operator.gt, "gteq": operator.ge}


@lru_cache(maxsize=4096)
def parse(source: str) -> tuple[nodes.Expr, ...]:
    """Returns a value's plain text and `{{ expressions }}`, in order. Raises ValueError."""
    try:
        tree = _PARSER.parse(source)
        size = sum(1 for _ in tree.find_all(nodes.Node))
    except jinja2.TemplateSyntaxError as error:
        raise ValueError(error.message) from None
    except RecursionError:
        size = MAX_EXPRESSION_NODES + 1
    if size > MAX_EXPRESSION_NODES:
        raise ValueError(f"it has more than {MAX_EXPRESSION_NODES} parts")
    outputs = [part for part in tree.body if isinstance(part, nodes.Output)]
    if len(outputs) < len(tree.body):
        raise BadValueError("{% statements %} are not run", "use `when`, `repeat` or `grid`")
    return tuple(node for output in outputs for node in output.nodes)


def dotted_name(node: nodes.Node) -> str | None:
    """Returns a name such as `numbers.days`, if the expression is only that name."""
    if isinstance(node, nodes.Getattr) and (holder := dotted_name(node.node)):
        return f"{holder}.{node.attr}"
    return node.name if isinstance(node, nodes.Name) else None


def names_in(node: nodes.Node) -> set[str]:
    """Returns the names that it takes from the scope: `card`, for `card.title`."""
    return {
        part.name for part in (node, *node.find_all(nodes.Name)) if isinstance(part, nodes.Name)
    }


def typed_words(node: nodes.Node) -> str | None:
    """Returns words that are typed in the expression and printed. No translator sees those."""
    match node:
        case nodes.TemplateData(data=text) | nodes.Const(value=str(text)):
            return text.strip() if WORD.search(text) else None
        case nodes.CondExpr():
            printed = [node.expr1, node.expr2]
        case nodes.And() | nodes.Or():
            printed = [node.left, node.right]
        case nodes.Filter(name="phrase" | "join"):
            printed = [*node.args]
        case _:
            return None
    return next(filter(None, map(typed_words, filter(None, printed))), None)


def compile_node(node: nodes.Node) -> Evaluate:
    match node:
        case nodes.TemplateData(data=constant) | nodes.Const(value=constant):
            return lambda scope: constant
        case nodes.Name() | nodes.Getattr() if dotted := dotted_name(node):
            return _follow(tuple(dotted.split(".")))
        case nodes.Getattr(attr=name):
            holder = compile_node(node.node)
            return lambda scope: member(holder(scope), name)
        case nodes.Getitem():
            holder, key = compile_node(node.node), compile_node(node.arg)
            return lambda scope: member(holder(scope), key(scope))
        case nodes.List():
            items = [compile_node(item) for item in node.items]
            return lambda scope: listed([item(scope) for item in items])
        case nodes.CondExpr():
            test, yes = compile_test(node.test), compile_node(node.expr1)
            no = compile_node(node.expr2 or nodes.Const(""))
            return lambda scope: yes(scope) if test(scope) else no(scope)
        case nodes.And() | nodes.Or():
            first, second = compile_test(node.left), compile_node(node.right)
            if isinstance(node, nodes.And):
                return lambda scope: first(scope) and second(scope)
            value = compile_node(node.left)
            return lambda scope: value(scope) if first(scope) else second(scope)
        case nodes.Not():
            test = compile_test(node.node)
            return lambda scope: not test(scope)
        case nodes.Neg():
            return _arithmetic("-", lambda scope: 0, compile_node(node.node))
        case nodes.BinExpr() if node.operator in _ARITHMETIC:
            return _arithmetic(node.operator, compile_node(node.left), compile_node(node.right))
        case nodes.Compare(ops=[operand]):
            left, right = compile_node(node.expr), compile_node(operand.expr)
            return lambda scope: _compare(operand.op, left(scope), right(scope))
        case nodes.Filter(node=nodes.Node() as subject, name="length", args=[]):
            value = compile_node(subject)
            return lambda scope: len(_collection(value(scope)))
        case nodes.Filter(node=nodes.Node() as subject, name="width" | "height" as side, args=[]):
            value = compile_node(subject)
            return lambda scope: getattr(_measured(value(scope)), side)
        case nodes.Filter(node=nodes.Node() as subject, name="phrase") if 1 <= len(node.args) <= 2:
            given = [compile_node(part) for part in (subject, *node.args)]
            return lambda scope: phrase(*(part(scope) for part in given))
        case nodes.Filter(
            node=nodes.Node() as subject, name="join", args=[nodes.Const() as between]
        ):
            value = compile_node(subject)
            return lambda scope: joined(_collection(value(scope)), str(between.value))
    raise ValueError(_NOT_ALLOWED)


def compile_test(node: nodes.Node) -> Callable[[Scope], bool]:
    """Returns a function that tests the expression. A field that the row lacks counts as no."""
    value = compile_node(node)
    always_there = (dotted_name(node) or "").split(".")[0] in ("numbers", "words", "kit")

    def test(scope: Scope) -> bool:
        try:
            return is_true(value(scope))
        except UnknownNameError as error:
            if always_there or error.holder is scope:
                raise
            return False

    return test


def _follow(names: tuple[str, ...]) -> Evaluate:
    is_of_row = names[0] == "card"

    def follow(found: Any) -> Any:
        if not is_of_row:
            note_read(names, found)
        for name in names:
            is_entry = isinstance(found, dict) and name in found  # by far the commonest case
            found = found[name] if is_entry else member(found, name)
        return found

    return follow


def _number(value: object) -> float:
    number = as_number(value)
    if number is None:
        raise ValueError(f"'{as_text(value)}' is not a number")
    if abs(number) > _MAX_NUMBER:
        raise ValueError("a number here is too large")
    return number


def _arithmetic(symbol: str, left: Evaluate, right: Evaluate) -> Evaluate:
    def calculate(scope: Scope) -> float:
        try:
            return _number(_ARITHMETIC[symbol](_number(left(scope)), _number(right(scope))))
        except ZeroDivisionError:
            raise ValueError("it divides by zero") from None

    return calculate


def _measured(value: object) -> Size:
    """Returns a size for `| width` and `| height`. A wrong one is reported where it is written."""
    try:
        return piece_size(as_text(value))
    except ValueError as error:
        if not isinstance(value, Scalar):
            raise
        raise BadValueError.of(error).at(value.span) from None


def _collection(value: object) -> list[Any] | dict[str, Any]:
    if not isinstance(value, list | dict):
        raise ValueError(f"'{value}' is not a list")
    return value


def _same(left: object, right: object) -> bool:
    if isinstance(left, bool) or isinstance(right, bool):
        return is_true(left) == is_true(right)
    if left == right:
        return True
    number = as_number(left)
    return number is not None and number == as_number(right)


def _compare(symbol: str, left: object, right: object) -> bool:
    if symbol in _ORDER:
        return bool(_ORDER[symbol](_number(left), _number(right)))
    if symbol in ("eq", "ne"):
        return _same(left, right) == (symbol == "eq")
    return any(_same(left, item) for item in _collection(right)) == (symbol == "in")
