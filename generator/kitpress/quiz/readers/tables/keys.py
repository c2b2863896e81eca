"""Decides how a table writes its keys, from all of its rows, and refuses to guess."""

from collections.abc import Mapping

from kitpress.diagnostics import Choose, InputError, Report, fault
from kitpress.quiz.readers.tables.entries import Entry
from kitpress.quiz.readers.tables.layout import Layout
from kitpress.quiz.readers.tables.notation import (
    Places,
    by_letter,
    by_number,
    by_text,
    by_truth,
    is_label,
    is_label_with_text,
)
from kitpress.quiz.readers.tables.words import folded

MEANINGS: Mapping[str, str] = {
    "letter": "letters (A is the first option)",
    "text": "the text of the right option",
    "from-1": "numbers from 1 (1 is the first option)",
    "from-0": "numbers from 0 (0 is the first option)",
    "mark": "a mark on the right option, such as * or ✓",
    "first": "the first option, always",
}
KEYS = tuple(MEANINGS)
_TEMPLATES: Mapping[str, str] = {"Kahoot": "from-1", "Quizizz": "from-1", "kitpress": "letter"}


def read_keys(
    entries: list[Entry], layout: Layout, told: str | None, report: Report
) -> list[Places]:
    """The places that each key names. They are none where an error has been reported."""
    if not entries:
        return []
    readings = _readings(entries, layout)
    chosen = told or _decided(entries, readings, layout)
    if not told:
        hint = "if that is wrong, say how they are written with --key"
        message = f"the keys are read as {MEANINGS[chosen]}"
        report.notice(entries[0].key.span, "key-convention", message, hint)
    texts, places = readings["text"], readings[chosen]
    settled = bool(told) or chosen == _TEMPLATES.get(layout.maker)
    mixed = any(text and not own for text, own in zip(texts, places, strict=True))
    keys = []
    for entry, text, own in zip(entries, texts, places, strict=True):
        if own and text and own != text:
            if mixed and not told:
                report.extend(_ambiguous(entry, {chosen: own, "text": text}).diagnostics)
            elif mixed or not settled:
                message = (
                    f"the key '{entry.key}' is also an option's text; as in the other rows, "
                    f"it is taken for a place, and gives {_named(entry, own)}"
                )
                report.warning(entry.key.span, "key-is-an-option", message, "check this answer")
        found = own or text
        # A letter is sure of its place even when that cell is blank, which the caller tells of.
        blank = chosen == "letter" and found <= layout.options.keys()
        if not found or not (found <= entry.options.keys() or blank):
            found = frozenset()
            message = f"the key '{entry.key}' names no option, if keys are {MEANINGS[chosen]}"
            report.error(entry.key.span, "bad-key", message, _mending(layout, chosen))
        keys.append(found)
    return keys


def _readings(entries: list[Entry], layout: Layout) -> dict[str, list[Places]]:
    """What each convention makes of each key, whether or not the row has such an option."""
    header = layout.header
    headed = {folded(header.text(at)): place for place, at in layout.options.items() if header}
    # A key may repeat its column's heading, as in "option2".
    named = {
        str(key): frozenset([headed[folded(key)]])
        for key in {entry.key for entry in entries}
        if len(key) > 1 and folded(key) in headed and not by_number(key)
    }
    keys = ["" if is_label_with_text(one.key, one.options) else one.key for one in entries]
    numbers = [by_number(key) if key else frozenset() for key in keys]
    lowered = {places: frozenset(place - 1 for place in places) for places in set(numbers)}
    return {
        "letter": [named.get(key) or (by_letter(key) if key else frozenset()) for key in keys],
        "text": [by_text(entry.key, entry.options) for entry in entries],
        "from-1": [lowered[places] for places in numbers],
        "from-0": numbers,
    }


def _decided(entries: list[Entry], readings: dict[str, list[Places]], layout: Layout) -> str:
    fits = {
        name: [
            bool(own) and own <= entry.options.keys()
            for entry, own in zip(entries, places, strict=True)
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
    _refuse_unclear_truths(entries, readings[chosen], chosen)
    return chosen


def _misfits(places: list[Places], fits: list[bool], text_fits: list[bool]) -> int:
    """Where most keys are letters or numbers, one that can only be an option's text fits too."""
    mostly = 2 * sum(fits) >= len(fits)
    rows = zip(places, fits, text_fits, strict=True)
    return sum(not (fit or (mostly and text and not own)) for own, fit, text in rows)


def _refuse_unclear_truths(entries: list[Entry], places: list[Places], chosen: str) -> None:
    """True or false rows may keep a convention of their own: 1 for true, or B for Benar."""
    pairs = [
        (entry, own, by_truth(entry.key, entry.options))
        for entry, own in zip(entries, places, strict=True)
        if by_truth("1", entry.options)
    ]
    if all(meant for _, _, meant in pairs):
        for entry, own, meant in pairs:
            if own and own != meant and own <= entry.options.keys():
                raise _ambiguous(entry, {chosen: own, "text": meant})


def _named(entry: Entry, places: Places) -> str:
    return " and ".join(f"'{entry.options.get(place, '')}'" for place in sorted(places))


def _ambiguous(entry: Entry, rivals: dict[str, Places]) -> InputError:
    outcomes = " or ".join(_named(entry, places) for places in rivals.values())
    message = f"the keys can be read in more than one way: here, '{entry.key}' may mean {outcomes}"
    ways = (Choose("key", way, f"if it means {_named(entry, own)}") for way, own in rivals.items())
    return fault(entry.key.span, "ambiguous-key", message, *ways)


def _mending(layout: Layout, chosen: str) -> str:
    if chosen != "text":
        return "correct the key, or fill in the option that it names"
    swap = {"answer": "right", "option": "wrong"}
    roles = ",".join(swap.get(role, role) for role in layout.roles)
    return (
        "give the option's letter, or copy its text exactly; "
        f"if the options are all wrong answers, pass --columns {roles}"
    )


def refuse_keys_without_options(entries: list[Entry], layout: Layout) -> None:
    """Keys of A, B and C with no options mean that the options' headings were not known."""
    keys = [entry.key for entry in entries if entry.key]
    if layout.options or not keys:
        return
    first = entries[0].row
    unknown = [column for column in layout.columns["skip"] if first.text(column)]
    repeated = all(entry.key in map(entry.row.text, unknown) for entry in entries)
    if len(unknown) > 1 and (repeated or all(map(is_label, keys))):
        roles = ("option" if at in unknown else role for at, role in enumerate(layout.roles))
        message = "the answers seem to name options, but no column is headed as an option"
        hint = f"check and pass --columns {','.join(roles)}; if there are none, pass --key text"
        raise fault(keys[0].span, "unclear-columns", message, hint)
