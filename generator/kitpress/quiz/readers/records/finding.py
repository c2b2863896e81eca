"""Finds the records that are questions, however deep they lie, and the topic of each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from kitpress.diagnostics import Span, fault
from kitpress.quiz.readers.records.names import QUESTION_MARKS, place_named, role_of
from kitpress.quiz.readers.records.options import flag_of
from kitpress.source import Fields, Items, Node, Scalar


class Record(NamedTuple):
    fields: Fields
    topic: Scalar | None  # of the group that it is in


def find_records(tree: Node) -> list[Record]:
    if isinstance(tree, Fields) and _is_record(tree) and _names_question(tree):
        return [Record(tree, None)]
    return list(_records(tree, None))


def _records(node: Node, topic: Scalar | None, is_one_of_many: bool = False) -> Iterator[Record]:
    if isinstance(node, Items):
        found = [
            [Record(item, topic)]
            if isinstance(item, Fields) and _is_record(item)
            else list(_records(item, topic, len(node) > 1))
            for item in node
        ]
        for item, records in zip(node, found, strict=True):
            # Among questions, a group with none inside is a question that is written oddly.
            odd = isinstance(item, Fields) and not records and _names_question(item)
            yield from [Record(item, topic)] if odd and isinstance(item, Fields) else records
    elif isinstance(node, Fields):
        yield from _in_group(node, _topic(node, is_one_of_many) or topic)


def _in_group(group: Fields, topic: Scalar | None) -> Iterator[Record]:
    if found := _under_their_questions(group) or _from_parallel_lists(group):
        yield from (Record(fields, topic) for fields in found)
        return
    shapes = Counter(frozenset(value) for value in group.values() if isinstance(value, Fields))
    parts: dict[str, list[Record]] = {}
    for name, value in group.items():
        if not (isinstance(value, Fields) and _is_record(value)):
            parts[name] = list(_records(value, None))
        elif _names_question(value) or (len(value) > 1 and shapes[frozenset(value)] > 1):
            yield Record(value, topic)
    # Beside named questions, a list of authors or of sources is not a list of questions.
    named = {n: part for n, part in parts.items() if any(_names_question(r.fields) for r in part)}
    named = named or {n: part for n, part in parts.items() if part and role_of(n) == "question"}
    parts = {
        name: part
        for name, part in parts.items()
        if part and (not named or name in named or any(map(_has_answer, part)))
    }
    if len(parts) == 1:
        _add_listed_keys(next(iter(parts.values())), group)
    for name, part in parts.items():
        is_topic = len(parts) > 1 and not role_of(name) and not name.isdecimal()
        shared = Scalar(name, group.key_span(name)) if is_topic else topic
        yield from (Record(record.fields, record.topic or shared) for record in part)


def _under_their_questions(group: Fields) -> list[Fields]:
    """Reads a map from each question to its answer, or to its other fields."""
    found, asking = [], [name.endswith(QUESTION_MARKS) for name in group]
    for name, value in group.items():
        asked = Scalar(name, group.key_span(name))
        if isinstance(value, Scalar) and all(asking):
            found.append(Fields(asked.span, [("question", asked), ("answer", value)]))
        elif isinstance(value, Fields) and 2 * sum(asking) > len(asking):
            if _names_question(value) or not _is_record(value):
                return []
            found.append(Fields(asked.span, [("question", asked), *value.items()]))
        else:
            return []
    return found


def _from_parallel_lists(group: Fields) -> list[Fields]:
    """Reads a list of questions beside lists of their options and of their answers."""
    lists = {name: value for name, value in group.items() if isinstance(value, Items)}
    asked = next((value for name, value in lists.items() if role_of(name) == "question"), ())
    if len(lists) < 2 or not asked or not all(isinstance(text, Scalar) for text in asked):
        return []
    for name, value in lists.items():
        if len(value) != len(asked) and role_of(name) in ("option", "answer", "right", "wrong"):
            message = f"there are {len(asked)} questions, but '{name}' lists {len(value)} items"
            raise fault(group.key_span(name), "bad-value", message, "give one for each question")
    lists = {name: value for name, value in lists.items() if len(value) == len(asked)}
    # Each value gets its question's place, so that an error is found to belong to that question.
    return [
        Fields(text.span, [(name, _placed(value[at], text.span)) for name, value in lists.items()])
        for at, text in enumerate(asked)
    ]


def _placed(node: Node, span: Span) -> Node:
    if isinstance(node, Fields):
        return Fields(span, [(name, _placed(value, span)) for name, value in node.items()])
    if isinstance(node, Items):
        return Items(span, [_placed(item, span) for item in node])
    return Scalar(node, span)


def _add_listed_keys(records: list[Record], group: Fields) -> None:
    """Gives the records their keys from a list beside them, such as `solutions: {1: b, 2: a}`."""
    lists = [value for name, value in group.items() if role_of(name) in ("answer", "right")]
    keyed = any(
        role_of(name) == "right" or (role_of(name) == "answer" and isinstance(value, Scalar))
        for record in records
        for name, value in record.fields.items()
    )
    if keyed or len(lists) != 1 or not all(isinstance(key, Scalar) for key in _children(lists[0])):
        return
    keys, names = lists[0], [_number_of(record) for record in records]
    if isinstance(keys, Items) and len(keys) == len(records):
        found = list(keys)
    elif isinstance(keys, Fields) and len(set(names)) == len(names) and keys.keys() <= set(names):
        found = [keys.get(name, Scalar("")) for name in names]
    else:
        return
    for record, key in zip(records, found, strict=True):
        record.fields["correct"] = _placed(key, record.fields.span)


def _number_of(record: Record) -> str:
    named = (value for name, value in record.fields.items() if role_of(name) in ("id", "counter"))
    return next((value for value in named if isinstance(value, Scalar)), "")


def _topic(group: Fields, is_one_of_many: bool) -> Scalar | None:
    texts = {name: value for name, value in group.items() if isinstance(value, Scalar) and value}
    named = [value for name, value in texts.items() if role_of(name) == "topic"]
    titles = [texts[name] for name in ("name", "title") if name in texts and is_one_of_many]
    return next(iter(named + titles), None)


def _is_record(fields: Fields) -> bool:
    """Checks that the group is one question, and not a group of questions."""
    asks = _names_question(fields)
    for name, value in fields.items():
        for inner in (item for item in _children(value) if isinstance(item, Fields)):
            if _names_question(inner) and not (asks and role_of(name) in ("option", "answer")):
                return False
            if not asks and (_is_nested(inner) or not _holds_options(name, inner, fields)):
                return False
        if isinstance(value, Fields) and not asks and _names_question(value):
            return False
    return asks or any(isinstance(value, Scalar) for value in fields.values())


def _holds_options(name: str, item: Fields, parent: Fields) -> bool:
    if role_of(name):
        return role_of(name) != "question"
    value = parent[name]
    if isinstance(value, Fields) and all(place_named(label) is not None for label in value):
        return len(item) < 3
    texts = [text for text in parent.values() if isinstance(text, Scalar) and text]
    items = [item for item in _children(value) if isinstance(item, Fields)]
    is_named = any(text in other.values() for other in items for text in texts)
    return bool(texts) and len(item) < 4 and (is_named or bool(flag_of(items)))


def _names_question(fields: Fields) -> bool:
    return any(
        role_of(name) == "question"
        and (isinstance(value, Scalar) or (isinstance(value, Fields) and "text" in value))
        for name, value in fields.items()
    )


def _has_answer(record: Record) -> bool:
    return any(role_of(name) in ("answer", "right", "option") for name in record.fields)


def _is_nested(fields: Fields) -> bool:
    return not all(isinstance(value, Scalar) for value in fields.values())


def _children(node: Node) -> Iterable[Node]:
    return node.values() if isinstance(node, Fields) else node if isinstance(node, Items) else ()
