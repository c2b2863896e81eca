"""Finds the keys of a component's rows that templates, documents and texts can print."""

import re
from collections.abc import Iterable, Iterator
from typing import Final

from kitpress.diagnostics import InputError
from kitpress.kit import Component, Kit, Message
from kitpress.kit.message import Emphasis, Part, Placeholder, Plural, parse
from kitpress.layout import Compositor
from kitpress.layout.scope import kit_scope
from kitpress.source import Fields, Node, Scalar, scalars

_EXPRESSION: Final = re.compile(r"\{\{.*?\}\}")
_QUOTED_STEP: Final = re.compile(r"""\[\s*['"]([\w-]+)['"]\s*\]""")
_INDEX: Final = re.compile(r"\[[^\[\]]*\]")
_PATH: Final = re.compile(r"(?<![\w.'\"])[^\W\d]\w*(?:\.(?:\w+(?:-\w+)*|\*))*(?: *\| *length)?")
_IN_CARD: Final = re.compile(r"""['"]([\w-]+)['"]\s+(?:not\s+)?in\s+card\b(?![.\[])""")
_ANY: Final = "*"  # a step that an expression chooses

Path = tuple[str, ...]


class PrintedKeys:
    def __init__(self, kit: Kit, compositor: Compositor, documents: Iterable[str]) -> None:
        self.kit = kit
        self.documents = list(documents)
        self._mentioned: dict[str, set[str]] = {}
        self.not_of_a_row = {*kit_scope(kit), "icon", "cell", "loop", "component", "print"}
        self.templates = {
            id: template.tree
            for id, component in kit.components.items()
            if (template := compositor.template(component.template))
        }
        self.in_words = _paths(scalars(kit.words))
        # In each of these, a name such as `item` can stand for a row of any component.
        self.units = [unit for tree in self.templates.values() for unit in _units(tree)]
        for block in (block for text in self.documents for block in text.split("```")):
            files = re.findall(r"^layers: *([\w/.-]+)", block, re.MULTILINE)
            layers = (scalars(compositor.template_tree(Scalar(name, kit.span))) for name in files)
            self.units.append(_paths([block, *(text for texts in layers for text in texts)]))
        others = (kit.aims, kit.cover, kit.title, kit.tagline, kit.tree["components"])
        self.units += [self.in_words, *(_paths(scalars(node)) for node in others)]

    def of(self, component: Component) -> set[str]:
        keys = set(self._by_template(component))
        for unit in self.units:
            keys.update(self._from_outside(component.id, unit))
        return keys

    def mentioned(self, component: Component, has_fields: bool) -> set[str]:
        """Returns every word that stands in braces, whether or not it can print a key.

        The first release took these for used keys, and its kits must still build.
        """
        if component.id not in self._mentioned:
            nodes = [self.kit.tree.get("words", Scalar("")), *(r.fields for r in component.rows)]
            nodes += [] if has_fields else [self.templates[component.id], self.kit.words]
            texts = (*self.documents, *(text for node in nodes for text in scalars(node)))
            insides = (inside for text in texts for inside in re.findall(r"\{[^{}]*", text))
            self._mentioned[component.id] = set(re.findall(r"\w[\w-]*", " ".join(insides)))
        return self._mentioned[component.id]

    def _by_template(self, component: Component) -> Iterator[str]:
        tree = self.templates[component.id]
        paths = _paths(texts := list(scalars(tree)))
        in_rows = _paths(text for row in component.rows for text in scalars(row.fields))
        in_words = list(self._in_words_named(paths + in_rows, set()))
        for path in (*paths, *in_rows, *in_words):
            if path[0] == "card" and path[1:2] in ((), (_ANY,)):  # any key may be read
                yield from re.findall(r"\w[\w-]*", " ".join(texts))
            elif path[0] == "card":
                yield path[1]
        # A placeholder names a row's field by itself. In a phrase, `value` is the phrase's own.
        own = {"value"} if any("phrase" in text for text in texts) else set()
        names = {path[0] for path in in_rows} | {path[0] for path in in_words} - own
        yield from names - self.not_of_a_row - set(_names_given(tree))

    def _in_words_named(self, paths: Iterable[Path], seen: set[Path]) -> Iterator[Path]:
        """Yields the placeholders of the words that these paths name, and of those in turn."""
        for path in paths:
            if path[0] == "words" and path not in seen:
                seen.add(path)
                node: Node = self.kit.words
                for step in path[1:]:
                    if not (isinstance(node, Fields) and step in node):
                        break
                    node = node[step]
                yield from (inner := _paths(scalars(node)))
                yield from self._in_words_named(inner, seen)

    def _from_outside(self, id: str, unit: list[Path]) -> Iterator[str]:
        for path in unit:
            if path[0] != "components" or path[1:2] not in ((id,), (_ANY,), ()):
                continue
            if path[2:3] not in (("row",), ("rows",), (_ANY,), ()):
                continue
            if len(path) > 4 and path[4] != _ANY:
                yield path[4]
                continue
            for other in (*unit, *self._in_words_named(unit, set())):  # the rows get a name
                if other[0] not in self.not_of_a_row:
                    yield from other[2:3] if other[1:2] == ("value",) and other[2:] else other[1:2]


def _paths(texts: Iterable[str]) -> list[Path]:
    """Returns each dotted name in the expressions and placeholders, split at its dots."""
    found: list[str] = []
    for text in texts:
        if isinstance(text, Scalar) and "{" in text and "{{" not in text:
            found += _placeholders(text)
        for expression in _EXPRESSION.findall(text.replace("\n", " ")):
            code = _IN_CARD.sub(r"card.\1", _QUOTED_STEP.sub(r".\1", expression))
            while index := _INDEX.search(code):
                code = f"{code[: index.start()]}.{_ANY}{code[index.end() :]} {index[0][1:-1]}"
            found += (name for name in _PATH.findall(code) if not re.search(r"\.rows? *\|", name))
    paths = (tuple(name.partition("|")[0].strip().split(".")) for name in found)
    # In an expression, `card.count-1` is a subtraction, and `card['back-text']` is a key.
    return [
        variant
        for path in dict.fromkeys(paths)
        for variant in {path, (*path[:-1], path[-1].partition("-")[0])}
    ]


def _placeholders(text: Scalar) -> list[str]:
    def names(parts: Iterable[Part]) -> Iterator[str]:
        for part in parts:
            if isinstance(part, Placeholder | Plural):
                yield part.name
            if isinstance(part, Plural):
                yield from names(inner for form in part.forms.values() for inner in form)
            elif isinstance(part, Emphasis):
                yield from names(part.parts)

    try:
        return list(names(parse(Message(text, text.span))))
    except InputError:  # layout reports it, and one mistake should give one error
        return re.findall(r"\w[\w.-]*", text)


def _units(template: Node) -> Iterator[list[Path]]:
    """Yields the names that start at `components`, then those of each layer that names rows."""
    yield [path for path in _paths(scalars(template)) if path[0] == "components"]
    for group in _groups(template):
        givers = (group[key] for key in ("repeat", "with") if key in group)
        if any("components" in text for giver in givers for text in scalars(giver)):
            yield [path for path in _paths(scalars(group)) if path[0] != "card"]


def _groups(node: Node) -> Iterator[Fields]:
    if isinstance(node, Fields):
        yield node
    if not isinstance(node, Scalar):
        for child in node.values() if isinstance(node, Fields) else node:
            yield from _groups(child)


def _names_given(node: Node) -> Iterator[str]:
    """Yields the names that `with` and `as` give."""
    for group in _groups(node):
        names, item = group.get("with"), group.get("as")
        yield from names if isinstance(names, Fields) else ()
        yield from [item] if isinstance(item, Scalar) else ()
