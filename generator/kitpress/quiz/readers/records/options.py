"""Reads a record's options: a list of texts, a list of groups, or a map."""

from collections.abc import Sequence
from typing import NamedTuple

from kitpress.quiz.readers.records.names import TEXT_NAMES, place_named, role_of
from kitpress.source import Fields, Items, Node, Scalar

_FLAGS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False, "": False}
_LABEL_NAMES = ("id", "key", "letter", "label", "value")


class Listed(NamedTuple):
    """One option."""

    text: Scalar
    label: str = ""  # the name that the key may call it by
    right: bool | None = None  # if the option itself says so
    picture: Scalar | None = None


def options_in(node: Node) -> list[Listed] | None:
    """Returns the options, or None if the value is not of a shape that options have."""
    if isinstance(node, Scalar):
        return None
    labels, values = [""] * len(node), list(node.values() if isinstance(node, Fields) else node)
    if isinstance(node, Items) and all(_is_pair(item) for item in node):
        pairs = [pair for item in node if isinstance(item, Fields) for pair in item.items()]
        if len(mapped := Fields(node.span, pairs)) == len(node) > 1 and (
            found := options_in(mapped)
        ):
            return found
    if isinstance(node, Fields):
        if any(place_named(name) is None for name in node):
            return _flagged_texts(node)
        labels = sorted(node, key=lambda name: place_named(name) or 0)
        values = [node[label] for label in labels]
    if judged := _judged_texts(values) or _flagged_pairs(values):
        return judged
    groups = [value for value in values if isinstance(value, Fields)]
    if not groups:
        texts = [value for value in values if isinstance(value, Scalar)]
        return list(map(Listed, texts, labels)) if len(texts) == len(values) else None
    return _from_groups(groups, labels) if len(groups) == len(values) else None


def flags_in(node: Node) -> list[bool] | None:
    """Returns the values of a list or a map of true and false, in the order of their labels."""
    listed = options_in(node) or []
    words = [option.text.lower() for option in listed]
    if len(words) > 1 and set(words) <= {"true", "false"}:
        return [word == "true" for word in words]
    return None


def flag_of(groups: Sequence[Fields]) -> str:
    """Returns the name of the field that says which of these options are right."""
    flags = {}
    for name in dict.fromkeys(name for group in groups for name in group):
        words = [str(group.get(name, "")).lower() for group in groups]
        if set(words) <= _FLAGS.keys():
            flags[name] = words
    if named := [name for name in flags if role_of(name) == "right"]:
        return named[0]
    # Under an unknown name, true might mean "wrong" or "shown". Then it would be on most options.
    likely = [
        name
        for name, words in flags.items()
        if role_of(name) in ("", "answer")
        and 0 < 2 * words.count("true") <= len(words)
        and name.lower() not in (*TEXT_NAMES, "selected", "checked", "iswrong", "is_wrong")
    ]
    return likely[0] if len(likely) == 1 and len(groups[0]) + len(groups[1]) > 2 else ""


def _is_pair(item: Node) -> bool:
    return isinstance(item, Fields) and len(item) == 1


def _judged_texts(items: list[Node]) -> list[Listed]:
    """Reads `[The cellar, {correct: High ground}, {wrong: The beach}]`."""
    found = []
    for item in items:
        name, text = next(iter(item.items())) if isinstance(item, Fields) and item else ("", item)
        role = role_of(name) if _is_pair(item) else "" if name else "wrong"
        if not isinstance(text, Scalar) or role not in ("right", "wrong"):
            return []
        found.append(Listed(text, "", role == "right"))
    return found if any(option.right for option in found) else []


def _flagged_pairs(items: list[Node]) -> list[Listed]:
    """Reads `[[High ground, true], [The cellar, false]]`."""
    pairs = [item for item in items if isinstance(item, Items) and len(item) == 2]
    found = [
        Listed(text, "", _FLAGS.get(str(said).lower()))
        for text, said in pairs
        if isinstance(text, Scalar)
    ]
    return found if len(found) == len(items) and {o.right for o in found} == {True, False} else []


def _flagged_texts(fields: Fields) -> list[Listed] | None:
    """Reads `{"High ground": true, "The cellar": false}`."""
    words = [str(value).lower() for value in fields.values()]
    if set(words) != {"true", "false"}:
        return None
    texts = (Scalar(name, fields.key_span(name)) for name in fields)
    return [Listed(text, "", word == "true") for text, word in zip(texts, words, strict=True)]


def _from_groups(groups: list[Fields], labels: list[str]) -> list[Listed] | None:
    flag = flag_of(groups)
    columns = {
        name: [value for group in groups if isinstance(value := group.get(name), Scalar)]
        for name in groups[0]
        if name != flag and all(isinstance(group.get(name), Scalar) for group in groups)
    }
    counting = [name for name, values in columns.items() if _counts(values)]
    wordy = [name for name in columns if name not in counting] or counting
    named = [name for name in columns if name == "text"]
    named += (name for name in wordy if role_of(name) in ("option", "answer"))
    named += (name for known in TEXT_NAMES for name in wordy if name.lower() == known)
    unknown = [name for name in wordy if not role_of(name)]
    if not named and len(unknown) != 1:
        return None
    text = (named or unknown)[0]
    if text.lower() == "value" and "label" in wordy:  # as in a web form
        text = "label"
    naming = [name for name in columns if name in counting or name.lower() in _LABEL_NAMES]
    if not any(labels) and (label := next((name for name in naming if name != text), "")):
        labels = list(columns[label])
    rights = [_FLAGS[str(group.get(flag, "")).lower()] if flag else None for group in groups]
    pictures = [
        name if isinstance(name := group.get("picture"), Scalar) else None for group in groups
    ]
    return list(map(Listed, columns[text], labels, rights, pictures))


def _counts(values: list[Scalar]) -> bool:
    """Checks for A, B, C or 1, 2, 3."""
    places = [place_named(value) for value in values]
    return places in (list(range(len(values))), list(range(1, len(values) + 1)))
