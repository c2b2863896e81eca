"""Decides which options a typed key means, and refuses where it could mean two things."""

import re
from collections.abc import Sequence

from kitpress.diagnostics import Choose, InputError, Remedy, Report
from kitpress.quiz.question import plain
from kitpress.quiz.readers.drafts import Choice, Draft
from kitpress.quiz.readers.tables.keys import MEANINGS
from kitpress.quiz.readers.typed import lines
from kitpress.quiz.readers.typed.lines import Item, Key
from kitpress.quiz.readers.typed.words import plain_label
from kitpress.quiz.words import Words, from_words, words
from kitpress.source.rich_text import joined, restyled

_LABELLED = re.compile(rf"[(（]?({lines.LABEL})(?:[.)）:、．]|\s*[-–—](?=\s)|\s*(?=\())\s*(.+)")
_TWO_ANSWERS = "is given two different answers"
_PLACES = re.compile(r"\d(?:\s*[,;]\s+\d)*\.?")
_FIRST_PLACES = {"from-0": 0, "from-1": 1}
_KEYS_WITHOUT_A_ZERO = 20  # counting from 0, so many would hardly all miss the first option
_SAME_PLACE = {"a": "а", "а": "a"}  # Latin and Cyrillic; the other lookalikes differ in place
_HOW = "add a line like 'Answer: B' below it, or put * before the right option"


@from_words
def _between(words: Words) -> re.Pattern[str]:
    return re.compile(rf"\s+(?:{words.pattern('and')})\s+(?=\S)|[\s,;&+،、，()（）\[\].]+")


@from_words
def _more_labels(words: Words) -> re.Pattern[str]:
    return re.compile(rf"(?:{words.pattern('and')}|or|[,&/+])\s|\(?(?:{lines.LABEL})(?:[).,]|$)")


@from_words
def _wrapped(words: Words) -> re.Pattern[str]:
    return re.compile(
        rf"(?:{words.pattern('heading-option')})\s+(\(?(?:{lines.LABEL})\b.*)"
        r"|[`\"“«](.+)[`\"”»]\.?|([A-H])\s+(?-i:[A-Z]{3}:.*)",
        re.IGNORECASE,
    )


def count_places(items: Sequence[Item], asked: str | None, report: Report) -> None:
    """Reads `Answer: 2` as the place of a lettered option, if the file shows where it starts."""
    keyed = [(item, key) for item in items if "1" not in item.labels for key in item.keys]
    places = [
        (item, key, [int(number) for number in re.findall(r"\d+", key.text)])
        for item, key in keyed
        if _PLACES.fullmatch(key.text)
    ]
    first = _FIRST_PLACES.get(asked or "")
    if first is None and places and len(places) == len(keyed):
        first = _first_place(places)
    if first is None:
        ways = [
            Choose("key", name, f"if {start} is the first option")
            for name, start in _FIRST_PLACES.items()
            if all(_fit(numbers, start, item) for item, _, numbers in places)
        ]
        for item, _, _ in places:
            item.ways_to_count = ways
    if first is None or not places:
        return
    for item, key, numbers in places:
        if _fit(numbers, first, item):
            item.places[key] = {number - first for number in numbers}
    message = f"the answers are taken to be {MEANINGS[f'from-{first}']}"
    report.notice(places[0][1].span, "key-convention", message)


def _fit(numbers: Sequence[int], first: int, item: Item) -> bool:
    return all(0 <= number - first < len(item.options) for number in numbers)


def _first_place(places: Sequence[tuple[Item, Key, list[int]]]) -> int | None:
    """A 0 shows that keys count from 0, and the number of the last option that they do not."""
    if len(places) < 2 or 2 * sum(bool(_worded(k.text, item)) for item, k, _ in places) >= len(
        places
    ):
        return None  # they may be the options' own texts
    sure = [(item, numbers) for item, key, numbers in places if not _worded(key.text, item)]
    zeros = sum(0 in numbers for _, numbers in sure)
    lasts = sum(len(item.options) in numbers for item, numbers in sure)
    if lasts:
        return None if zeros else 1
    if zeros:
        return 0 if zeros > 1 and 10 * zeros >= len(places) else None
    return 1 if len(sure) >= _KEYS_WITHOUT_A_ZERO else None


def settle(item: Item, *remedies: Remedy) -> Draft:
    """Returns the question with its key. The remedies are offered if it has none."""
    draft = item.draft
    if item.labels == ("a",) and item.options[0][0].closer == ":" and not item.keys:
        option, span = item.options.pop()  # "Q: …" and then "A: …"
        item.keys.append(Key(option.text, span))
    for key in item.keys:
        if not key.text:
            raise draft.fault("missing-answer", "has a blank answer", "fill it in", key.span)
    if draft.unfit:
        return draft
    if not item.options and item.keys:
        return _without_options(item)
    marked = {at for at, (option, _) in enumerate(item.options) if option.marked}
    # A star before every option is a bullet.
    readings = [marked] if 0 < len(marked) < len(item.options) else []
    readings += [item.places.get(key) or _meant(key, item) for key in item.keys]
    if not readings:
        (error,) = draft.fault("missing-answer", "has no right answer", _HOW).diagnostics
        raise InputError([error.with_remedies(_HOW, *remedies)])
    if any(reading != readings[0] for reading in readings):
        hint = "keep one mark or key; write several right answers as 'Answer: A, C'"
        raise draft.fault("conflicting-answers", _TWO_ANSWERS, hint, item.keys[-1].span)
    draft.choices = [
        Choice(option.text, at in readings[0], span)
        for at, (option, span) in enumerate(item.options)
    ]
    return draft


def _without_options(item: Item) -> Draft:
    draft, key = item.draft, item.keys[0]
    if len({plain(other.text) for other in item.keys}) > 1:
        raise draft.fault("conflicting-answers", _TWO_ANSWERS, "keep one", item.keys[-1].span)
    if re.fullmatch(r"\(?[^\W\d_]\)?\.?", key.text) and ord(key.text.strip("(")[0]) < 0x3000:
        problem = f"has the answer '{key.text}', but no options were found in it"
        hint = "start each option on its own line, like 'a) …'; or write the answer in full"
        raise draft.fault("unclear-answer", problem, hint, key.span)
    if key.text.endswith(":"):
        problem = f"has the answer '{key.text}', which seems to go on below"
        raise draft.fault("unclear-answer", problem, "put the whole answer on one line", key.span)
    if item.lines_after_asking > 1:
        problem = f"has lines that may be options, but its answer '{key.text}' is none of them"
        hint = "start each option with a letter, like 'a) …'; or put the question on one line"
        raise draft.fault("unclear-answer", problem, hint, key.span)
    # "No" is Spanish too.
    spanish = [("Sí", "No")] if "¿" in draft.text or plain(key.text) == "sí" else []
    pair = true_or_false(key.text, *spanish, *words().pairs("yes-no"))
    draft.is_open = not pair
    draft.choices = [Choice(*word, key.span) for word in pair or [(key.text, True)]]
    return draft


def true_or_false(answer: str, *more_pairs: Sequence[str]) -> list[tuple[str, bool]]:
    """Returns the two options that an answer such as "false" implies, and if each is right."""
    said = plain(answer)
    pairs = (
        pair for pair in (*words().pairs("true-false"), *more_pairs) if said in map(plain, pair)
    )
    return [(word, plain(word) == said) for word in next(pairs, ())]


def _meant(key: Key, item: Item) -> set[int]:
    if not _worded(key.text, item):
        key = key._replace(text=_bare(key.text, item))
    by_label, by_text = _labelled(key.text, item), _worded(key.text, item)
    if len(by_label) > 1 and not by_text and (single := _label_with_text(key, item)):
        return single
    if by_label and item.is_aiken:
        return by_label
    rival = by_label
    if key.text.isdecimal() and len(key.text) == 1 and 0 < int(key.text) <= len(item.options):
        rival = {int(key.text) - 1}
    if by_text and rival and by_text != rival:
        raise _unclear(key, item, "could be an option's own text, or the place of another")
    if by_label or by_text:
        return by_label or by_text
    found = _LABELLED.fullmatch(key.text)
    if not found or not (by_label := _labelled(found[1], item)):
        raise _unclear(key, item, "is neither the label nor the text of an option")
    rest = found[2].lstrip("-–— ")
    rest = rest[1:-1] if rest[:1] + rest[-1:] == "()" else rest
    named = _worded(found[2], item) or _worded(rest, item)  # the dash may be a minus sign
    if not named and _more_labels().match(rest):
        raise _unclear(key, item, "may name more than one option")
    named = named or _worded(re.split(r"[.,;:(]| [-–—] ", rest)[0], item)
    if named and not by_label <= named:
        raise _unclear(key, item, "has the label of one option and the text of another")
    if not (_worded(rest, item) or _worded(found[2], item)):
        item.draft.explanation = joined(
            (restyled(rest, key.text), item.draft.explanation), " "
        ).strip()
    return by_label


def _bare(text: str, item: Item) -> str:
    """Returns a key without what people put around it: `Option B`, `"Hill"`, `B PTS: 1`."""
    text = lines.unmarked(text)[0]
    if found := _wrapped().fullmatch(text):
        text = next(filter(None, found.groups()))
    label, _, rest = text.partition(" ")
    is_both = not _worded(text, item) and _labelled(label, item) and _worded(rest, item)
    return f"{label}) {rest}" if is_both and label.isalnum() else text


def _label_with_text(key: Key, item: Item) -> set[int]:
    """Reads a key such as "a) C", where C is the text of option a and not a second label."""
    found = _LABELLED.fullmatch(key.text)
    if not found:
        return set()
    label, named = _labelled(found[1], item), _worded(found[2], item)
    if not named and not key.text.startswith(("(", "（")):
        named = _worded(found[2].strip("()（）"), item) if found[2][0] in "(（" else set()
    if named and not label <= named:
        raise _unclear(key, item, "has the label of one option and the text of another")
    return label if named else set()


def _labelled(text: str, item: Item) -> set[int]:
    labels = [plain_label(word) for word in _between().split(text) if word]
    if len(labels) == 1 and labels[0] not in item.labels and text.isupper():
        labels = list(labels[0]) if list(labels[0]) == sorted(set(labels[0])) else []  # "AC"
    known = tuple("abcdefgh"[: len(item.labels)]) if lines.BULLET in item.labels else item.labels
    if not set(labels) <= set(known):
        labels = [_SAME_PLACE.get(label, label) for label in labels]
    return {known.index(label) for label in labels} if set(labels) <= set(known) else set()


def _worded(text: str, item: Item) -> set[int]:
    exact = {at for at, (option, _) in enumerate(item.options) if option.text == text}
    said = plain(text)
    alike = {at for at, (option, _) in enumerate(item.options) if plain(option.text) == said}
    return exact or (alike if len(alike) == 1 else set())


def _unclear(key: Key, item: Item, problem: str) -> InputError:
    option = item.options[-1][0]
    label = "" if option.label == lines.BULLET else f"{option.written}) "
    hint = f"write the right option in full, like 'Answer: {label}{option.text}'"
    problem = f"has the answer '{key.text}', which {problem}"
    (error,) = item.draft.fault("unclear-answer", problem, hint, key.span).diagnostics
    return InputError([error.with_remedies(hint, *item.ways_to_count)])
