"""Decides how a table writes its keys, from all of its rows, and refuses to guess."""

import re
from collections.abc import Mapping

from kitpress.diagnostics import Choose, InputError, Remedy, Report, fault
from kitpress.quiz.readers.reading import Guess
from kitpress.quiz.readers.tables.entries import TableEntry
from kitpress.quiz.readers.tables.layout import Layout, choose_columns
from kitpress.quiz.readers.tables.notation import (
    Places,
    by_letter,
    by_number,
    by_text,
    by_truth,
    is_label,
    is_label_with_text,
    plain,
    without_labels,
)
from kitpress.quiz.words import folded

MEANINGS: Mapping[str, str] = {
    "letter": "letters (A is the first option)",
    "text": "the text of the right option",
    "from-1": "numbers from 1 (1 is the first option)",
    "from-0": "numbers from 0 (0 is the first option)",
    "mark": "a mark on the right option, such as * or ✓",
    "format": "the option in bold, underline, colour or highlight",
    "first": "the first option, always",
}
KEYS = tuple(MEANINGS)
_SAME_WAY = "a key such as 'B) Go uphill' is always clear"
_REMARKED = re.compile(r"(.+\S) [(（]([^()（）]+)[)）]")
_TEMPLATES: Mapping[str, str] = {
    "Blooket": "from-1",
    "Kahoot": "from-1",
    "Quizizz": "from-1",
    "kitpress": "letter",
}


def read_keys(
    entries: list[TableEntry],
    layout: Layout,
    given: str | None,
    guesses: list[Guess],
    report: Report,
) -> list[Places]:
    """Returns the places that each key names. A key with an error names none."""
    if not entries:
        return []
    readings = _readings(entries, layout)
    chosen = given or _decided(entries, readings, layout)
    texts, places = readings["text"], readings[chosen]
    mixed = any(text and not labelled for text, labelled in zip(texts, places, strict=True))
    if not given:
        guesses.append(Guess("key", chosen, span := entries[0].key.span))
        message = f"the keys are read as {MEANINGS[chosen]}"
        message += f", or as {MEANINGS['text']}" if mixed else ""
        report.notice(span, "key-convention", message, Choose("key", "", "if that is wrong"))
    settled = bool(given) or chosen == _TEMPLATES.get(layout.maker)
    keys = []
    for entry, text, labelled in zip(entries, texts, places, strict=True):
        if labelled and text and labelled != text:
            if mixed and not given:
                report.extend(_ambiguous(entry, {chosen: labelled, "text": text}).diagnostics)
            elif mixed or not settled:
                message = (
                    f"the key of {entry.subject}, '{entry.key}', is also an option's text; "
                    f"it is read like the other keys, and so means {_named(entry, labelled)}"
                )
                hint, subject = "check this answer", entry.subject
                report.warning(entry.key.span, "key-is-an-option", message, hint, subject=subject)
        # F is false, and not the sixth option, if the options are true and false.
        is_truth = not labelled <= entry.options.keys() and by_truth(entry.key, entry.options)
        found = text if is_truth else labelled or text
        if not found and chosen == "text":
            found = _by_text_before_remark(entry, report)
        # A letter names its place even when that cell is blank. The caller reports that.
        blank = chosen == "letter" and found <= layout.options.keys()
        if not found or not (found <= entry.options.keys() or blank):
            found = frozenset()
            problem = (
                f"has the key '{entry.key}', which names no option if keys are {MEANINGS[chosen]}"
            )
            entry.error(report, "bad-key", problem, *_fixes(layout, chosen, entry.key))
        keys.append(found)
    return keys


def _by_text_before_remark(entry: TableEntry, report: Report) -> Places:
    """Reads "Hill (it is high)", unless the key could also be about another option."""
    if not (found := _REMARKED.fullmatch(entry.key)):
        return frozenset()
    said, remark = plain(found[1]), plain(found[2])
    alike = [
        at
        for at, text in zip(entry.options, map(plain, entry.options.values()), strict=True)
        if text.startswith(said) or re.search(rf"(?<!\w){re.escape(text)}(?!\w)", remark)
    ]
    if len(alike) != 1 or plain(entry.options[alike[0]]) != said or is_label(remark):
        return frozenset()
    problem = f"has the key '{entry.key}', which is read as the option '{found[1]}'"
    entry.warning(report, "key-remark", problem, "to print the remark, move it to an explanation")
    return frozenset(alike)


def _readings(entries: list[TableEntry], layout: Layout) -> dict[str, list[Places]]:
    """Returns what each key means in each way of reading, even if the row lacks that option."""
    header = layout.header
    headed = {folded(header.text(at)): place for place, at in layout.options.items() if header}
    # A key may repeat its column's heading, as in "option2".
    named = {
        str(key): frozenset([headed[folded(key)]])
        for key in {entry.key for entry in entries}
        if len(key) > 1 and folded(key) in headed and (key[0].isalpha() or not by_number(key))
    }
    keys = ["" if is_label_with_text(e.key, e.options) else e.key for e in entries]
    numbers = [by_number(key) if key and key not in named else frozenset() for key in keys]
    lowered = {places: frozenset(place - 1 for place in places) for places in set(numbers)}
    return {
        "letter": [named.get(key) or (by_letter(key) if key else frozenset()) for key in keys],
        "text": [by_text(entry.key, entry.options) for entry in entries],
        "from-1": [lowered[places] for places in numbers],
        "from-0": numbers,
    }


def _decided(entries: list[TableEntry], readings: dict[str, list[Places]], layout: Layout) -> str:
    fits = {
        name: [
            bool(labelled) and labelled <= entry.options.keys()
            for entry, labelled in zip(entries, places, strict=True)
        ]
        for name, places in readings.items()
    }
    if (fixed := _TEMPLATES.get(layout.maker)) and any(readings[fixed]) and not all(fits["text"]):
        return fixed
    if fixed and all(fits[fixed]):
        return fixed
    misfits = {name: _misfits(readings[name], fits[name], fits["text"]) for name in readings}
    best = [name for name in readings if misfits[name] == min(misfits.values())]
    if not any(fits[best[0]]):
        return "text"
    for at, entry in enumerate(entries):
        rivals = {name: readings[name][at] for name in best if fits[name][at]}
        if len(set(rivals.values())) > 1:
            raise _ambiguous(entry, rivals)
    chosen = "text" if "text" in best else best[0]
    if chosen == "text" and _others_are_letters(entries, fits):
        chosen = "letter"
    _refuse_unclear_truths(entries, readings[chosen], chosen)
    if chosen == "from-0" and not _headed_from_0(layout):
        _refuse_stray_zeros(entries, readings)
    return chosen


def _others_are_letters(entries: list[TableEntry], fits: dict[str, list[bool]]) -> bool:
    """Whether the keys that are no option's text are letters, unlike C for "Vitamin C"."""
    others = [at for at, is_text in enumerate(fits["text"]) if not is_text and fits["letter"][at]]
    for entry in (entries[at] for at in others):
        bare = without_labels(entry.options)
        ends = {plain(text).rpartition(" ")[2] for text in (bare or entry.options).values()}
        if plain(entry.key) in ends or not (bare or len(others) > 2):
            return False
    return bool(others)


def _headed_from_0(layout: Layout) -> bool:
    if not (header := layout.header):
        return False
    option, key = (header.text(layout.columns[role][0]) for role in ("option", "answer"))
    return option.endswith("0") or "index" in key.lower()


def _refuse_stray_zeros(entries: list[TableEntry], readings: dict[str, list[Places]]) -> None:
    """Raises if so few keys are 0 that they may be mistakes among keys that count from 1."""
    rows = list(zip(entries, readings["from-0"], readings["from-1"], strict=True))
    zeros = [entry for entry, places, _ in rows if 0 in places]
    others = [row for row in rows if row[1] and 0 not in row[1]]
    if zeros and len(others) > 2 and (len(zeros) == 1 or 10 * len(zeros) < len(others)):
        entry, from_0, from_1 = others[0]
        advice = f"if 1 is the first option, correct the 0 of {zeros[0].subject}"
        raise _ambiguous(entry, {"from-1": from_1, "from-0": from_0}, advice)


def _misfits(places: list[Places], fits: list[bool], text_fits: list[bool]) -> int:
    """Counts the keys that do not fit. Among letters or numbers, an option's text fits too."""
    mostly = 2 * sum(fits) >= len(fits)
    rows = zip(places, fits, text_fits, strict=True)
    return sum(not (fit or (mostly and text and not labelled)) for labelled, fit, text in rows)


def _refuse_unclear_truths(entries: list[TableEntry], places: list[Places], chosen: str) -> None:
    """Raises if true or false rows may have another kind of key: 1 for true, or B for Benar."""
    pairs = [
        (entry, labelled, by_truth(entry.key, entry.options))
        for entry, labelled in zip(entries, places, strict=True)
        if by_truth("1", entry.options)
    ]
    if all(meant for _, _, meant in pairs):
        for entry, labelled, meant in pairs:
            if labelled and labelled != meant and labelled <= entry.options.keys():
                raise _ambiguous(entry, {chosen: labelled, "text": meant})


def _named(entry: TableEntry, places: Places) -> str:
    return " and ".join(f"'{entry.options.get(place, '')}'" for place in sorted(places))


def _ambiguous(entry: TableEntry, rivals: dict[str, Places], advice: str = _SAME_WAY) -> InputError:
    outcomes = " or ".join(_named(entry, places) for places in rivals.values())
    message = (
        "the keys can be read in more than one way: "
        f"in {entry.subject}, '{entry.key}' may mean {outcomes}"
    )
    ways = (
        Choose("key", way, f"if it means {_named(entry, labelled)}")
        for way, labelled in rivals.items()
    )
    return fault(entry.key.span, "ambiguous-key", message, *ways, advice, subject=entry.subject)


def _fixes(layout: Layout, chosen: str, key: str) -> list[Remedy]:
    if chosen != "text":
        return ["correct the key, or fill in the option that it names"]
    advice = "give the option's letter, or copy its text exactly"
    if is_label(key):
        return [advice, Choose("key", "letter", "if such keys are the letters of options")]
    swap = {"answer": "right", "option": "wrong"}
    roles = (swap.get(role, role) for role in layout.roles)
    return [advice, choose_columns(roles, "if the options are all wrong answers")]


def refuse_keys_without_options(entries: list[TableEntry], layout: Layout) -> None:
    """Raises for keys such as A and B with no options: the options' headings were not known."""
    keys = [entry.key for entry in entries if entry.key]
    if layout.options or not keys:
        return
    first = entries[0].row
    unknown = [column for column in layout.columns["skip"] if first.text(column)]
    repeated = all(entry.key in map(entry.row.text, unknown) for entry in entries)
    if len(unknown) > 1 and (repeated or all(map(is_label, keys))):
        roles = ("option" if at in unknown else role for at, role in enumerate(layout.roles))
        message = "the answers seem to name options, but no column is headed as an option"
        likely = choose_columns(roles, "if these are the columns")
        no_options = Choose("key", "text", "if there are no options")
        raise fault(keys[0].span, "unclear-columns", message, likely, no_options, Choose("columns"))
