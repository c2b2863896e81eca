"""Flattens records into named cells and a list of options."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from kitpress.diagnostics import InputError, Report, Span, Subject, fault
from kitpress.quiz.readers.drafts import CONTROLS
from kitpress.quiz.readers.records.finding import Record
from kitpress.quiz.readers.records.languages import in_first_language
from kitpress.quiz.readers.records.names import (
    QUESTION_MARKS,
    TEXT_NAMES,
    is_note,
    place_named,
    role_of,
)
from kitpress.quiz.readers.records.options import Listed, flags_in, options_in
from kitpress.quiz.readers.records.trivia import decoder
from kitpress.quiz.readers.tables.notation import by_text, is_label
from kitpress.quiz.words import folded
from kitpress.source import Fields, Items, Node, Scalar, scalars
from kitpress.source.rich_text import located

_KEYS = ("right", "answer")
_OPTIONS = "options"
# Fields that a question makes no sense without.
_ABOVE, _BELOW = ("passage", "context"), ("code", "snippet", "codesnippet")


@dataclass
class FlatRecord:
    span: Span
    cells: dict[str, Scalar] = field(default_factory=dict)
    options: list[Listed] = field(default_factory=list)
    unknown_lists: dict[str, list[Scalar]] = field(default_factory=dict)  # also in `cells`
    is_decoded: bool = False  # its texts hold no HTML any more

    @property
    def is_marked(self) -> bool:
        """Whether its options say which of them are right."""
        return any(option.right is not None for option in self.options)

    def named(self, *roles: str) -> list[str]:
        return [name for role in roles for name in self.cells if role_of(name) == role]

    def mark(self, rights: Iterable[bool]) -> None:
        self.options = [o._replace(right=r) for o, r in zip(self.options, rights, strict=True)]

    def fault(self, code: str, problem: str, hint: str) -> InputError:
        words = next((self.cells[name] for name in self.named("question")), "")
        subject = Subject("", words) if words else None
        name = f"the question {subject}" if subject else "this question"
        return fault(self.span, code, f"{name} {problem}", hint, subject=subject)


def flatten(records: Sequence[Record], report: Report) -> list[FlatRecord]:
    entries = [Fields(r.fields.span, _hoisted(r.fields)) for r in records]
    entries = in_first_language(entries, report)
    _rename_lone_letters(entries)
    listing, decode = _options_fields(entries), decoder(entries)
    for entry in entries:
        for name in [name for name in listing if isinstance(entry.get(name), Items | Fields)][:1]:
            entry[_OPTIONS] = entry.pop(name)
    _name_the_question(entries, bool(listing))
    flat = []
    for entry, record in zip(entries, records, strict=True):
        if record.topic and not any(role_of(name) == "topic" for name in entry):
            entry["topic"] = record.topic
        with report.gathering():
            flat.append(_flat(entry, decode))
    return flat


def _rename_lone_letters(entries: list[Fields]) -> None:
    """With no `b`, fields such as `a` and `e` are not options. Their names are only short."""
    if any(place_named(name) == 1 for entry in entries for name in entry):
        return
    for entry in entries:
        if "a" in entry and "answer" not in entry:
            entry["answer"] = entry.pop("a")
        for name in [name for name in entry if len(name) == 1 and place_named(name)]:
            entry[f"field {name}"] = entry.pop(name)


def _hoisted(fields: Fields, parent: str = "") -> Iterator[tuple[str, Node]]:
    """Yields the fields, with those of inner groups: `question: {text: …}` gives `question`."""
    for name, value in fields.items():
        is_text = name == "text" or (name in TEXT_NAMES and len(fields) == 1)
        known = role_of(name) not in ("", "id", "type", "counter")
        full = name if not parent else parent if is_text else name if known else f"{parent}.{name}"
        if isinstance(value, Fields) and not options_in(value):
            inner = _hoisted(value, full)
            yield from ((f"{full}.{n}" if n != name and n in fields else n, v) for n, v in inner)
        else:
            yield full, value


def _name_the_question(entries: list[Fields], has_options: bool) -> None:
    """Finds the question where no field is called so. Without options, the table reader does."""
    unnamed = [entry for entry in entries if not any(role_of(name) == "question" for name in entry)]
    texts: defaultdict[str, set[str]] = defaultdict(set)
    for entry in unnamed:
        for name, value in entry.items():
            if isinstance(value, Scalar) and not role_of(name):
                texts[name].add(value)
    # An explanation may be longer than its question, but does not end in a question mark.
    asking = {name: sum(text.endswith(QUESTION_MARKS) for text in texts[name]) for name in texts}
    wordy = [name for name in texts if any(" " in text or len(text) > 8 for text in texts[name])]
    if "text" in texts and asking["text"] == max(asking.values()):
        likely = ["text"]
    else:
        likely = [name for name in texts if asking[name] == max(asking.values()) > 0] or wordy
    if len(likely) == 1 and (has_options or likely[0] in TEXT_NAMES):
        for entry in (entry for entry in unnamed if likely[0] in entry):
            entry["question"] = entry.pop(likely[0])


def _options_fields(entries: list[Fields]) -> list[str]:
    """Returns the names of the fields that list the options."""
    lists: dict[str, list[Fields]] = {}
    for entry in entries:
        for name, value in entry.items():
            if not isinstance(value, Scalar) and len(value) > 1:
                lists.setdefault(name, []).append(entry)
    if named := [name for name in lists if role_of(name) == "option"]:
        return named
    if any(role_of(name) in ("wrong", "option") for entry in entries for name in entry):
        return []
    fitting = [
        name
        for name, holders in lists.items()
        if role_of(name) in ("", "question")
        and 2 * sum(_is_keyed(entry, name) for entry in holders) > len(holders)
    ]
    fitting += (name for name in lists if role_of(name) == "answer")
    return sorted(fitting, key=lambda name: -sum(len(entry[name]) for entry in lists[name]))[:1]


def _is_keyed(entry: Fields, name: str) -> bool:
    """Checks whether the list's own marks, or another field, pick out one of its items."""
    options = options_in(entry[name]) or []
    texts = dict(enumerate(option.text for option in options))
    keys = (v for key, v in entry.items() if key != name and role_of(key) in ("", *_KEYS))
    return any(option.right for option in options) or any(
        key and (by_text(key, texts) or is_label(key)) for value in keys for key in scalars(value)
    )


def _flat(entry: Fields, decode: Callable[[str], str]) -> FlatRecord:
    flat = FlatRecord(entry.span)
    flat.cells = {name: value for name, value in entry.items() if isinstance(value, Scalar)}
    lists: dict[str, Node] = {n: value for n, value in entry.items() if n not in flat.cells}
    if any(CONTROLS.search(text) for text in scalars(entry)):
        flat.cells = {n: Scalar(CONTROLS.sub("\ufffd", text)) for n, text in flat.cells.items()}
        raise flat.fault("not-text", "has invisible characters", "remove them")
    _join_to_question(flat)
    if _OPTIONS in lists:
        if (options := options_in(lists.pop(_OPTIONS))) is None:
            hint = "write them as a list of texts, or give each a `text`"
            raise flat.fault("bad-value", "has options whose texts are not clear", hint)
        flat.options = options
    wrongs = [lists.pop(name) for name in list(lists) if role_of(name) == "wrong"]
    if wrongs and not flat.options:
        _add_right_and_wrong(flat, lists, wrongs, decode)
    for name, value in lists.items():
        if flat.options and role_of(name) in _KEYS and _marked_by_flags(flat, value):
            continue
        texts = [option.text for option in options_in(value) or []] or list(scalars(value))
        if role_of(name) in _KEYS and not flat.options and not flat.named("option") and texts[1:]:
            flat.cells["accepted answers"] = Scalar("\n".join(texts[1:]), value.span)
            texts = texts[:1]
        if any(texts) and not role_of(name) and not is_note(name):
            flat.unknown_lists[name] = texts
        flat.cells[name] = Scalar("\n".join(texts), value.span)
    if flat.is_marked:
        _drop_second_key(flat)
    return flat


def _join_to_question(flat: FlatRecord) -> None:
    for asked in flat.named("question")[:1]:
        for name, part in list(flat.cells.items()):
            # One word under `code` is an id.
            if folded(name) in (*_ABOVE, *_BELOW) and re.search(r"\S\s+\S|[(=;]", part):
                text, part = flat.cells[asked], flat.cells.pop(name)
                parts = (part, text) if folded(name) in _ABOVE else (text, part)
                flat.cells[asked] = Scalar("\n".join(parts), text.span)


def _marked_by_flags(flat: FlatRecord, node: Node) -> bool:
    """Marks the options from a list or map of true and false. Returns whether it is one."""
    if (flags := flags_in(node)) is None:
        return False
    places = [place_named(option.label) for option in flat.options]
    if isinstance(node, Fields) and None not in places:
        said = {place_named(name): str(value).lower() == "true" for name, value in node.items()}
        flags = [said.get(place, False) for place in places] if said.keys() <= {*places} else []
    if len(flags) != len(flat.options):
        problem = "has a list of true and false that does not match its options"
        raise flat.fault("bad-key", problem, "give one for each option")
    flat.mark(flags)
    return True


def _drop_second_key(flat: FlatRecord) -> None:
    texts = {at: option.text for at, option in enumerate(flat.options) if option.text}
    marked = {at for at, option in enumerate(flat.options) if option.right}
    for key in map(flat.cells.pop, flat.named(*_KEYS)):
        if key and not is_label(key) and (places := by_text(key, texts)) and places != marked:
            problem = f"has the key '{key}', but another option is marked as right"
            raise flat.fault("bad-key", problem, "make the two agree")


def _add_right_and_wrong(
    flat: FlatRecord, lists: dict[str, Node], wrongs: list[Node], decode: Callable[[str], str]
) -> None:
    def decoded(text: Scalar) -> Scalar:
        try:
            return located(decode(text).strip(), text.span)
        except ValueError as error:
            problem = f"has a text that cannot be decoded: {error}"
            raise flat.fault("bad-value", problem, "download it again") from None

    keys: list[Node] = [lists.pop(name) for name in list(lists) if role_of(name) in _KEYS]
    keys += map(flat.cells.pop, flat.named(*_KEYS)[:1])
    options = [
        Listed(decoded(text), right=is_right)
        for is_right, nodes in ((True, keys), (False, wrongs))
        for text in scalars(Items(flat.span, nodes))
        if text
    ]
    flat.cells = {n: decoded(text) if role_of(n) else text for n, text in flat.cells.items()}
    flat.cells.pop("id", None)  # stored decks know these questions by ids made from their words
    if not any(option.right for option in options):
        raise flat.fault("missing-answer", "has no right answer", "add it")
    # The file gives no order, and with the right option first every answer would be A.
    options.sort(key=lambda option: option.text.casefold())
    is_truth = [option.text for option in options] == ["False", "True"]
    flat.options, flat.is_decoded = options[::-1] if is_truth else options, True
