"""Works out the labels of the piles, and numbers the cards so that the order gives nothing away."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from itertools import pairwise
from random import Random
from typing import Final

from kitpress.diagnostics import DidYouMean, Report, fault, suggest
from kitpress.games.messages import MessageRow, read_messages, where_listed
from kitpress.games.rows import needed
from kitpress.games.shuffling import shuffled
from kitpress.kit import Kit, Row
from kitpress.kit.message_sheets import as_id, good_or_bad
from kitpress.source import Scalar, Schema, Text

CARDS: Final = "cards"
PILES: Final = "piles"
_LOOK_OF_KIND = {"good": ("green", "library/tick"), "bad": ("red", "library/cross")}
# Each pile differs in its picture too, for a photocopy and for players who do not read.
_LOOKS = (
    ("blue", "library/star"),
    ("orange", "library/flag"),
    ("purple", "library/heart"),
    ("yellow", "library/shield"),
    ("brown", "library/footprints"),
    ("grey", "library/sun"),
    ("green", "library/tree"),
    ("red", "library/umbrella"),
)


class Numbers(Schema):
    seed: int = 1


class CardRow(MessageRow):
    pile: Text  # the id of its pile, once the rows are worked out
    number: int | None = None


class PileRow(Schema):
    title: Text
    cards: list[object] | None = None  # worked out, for the key


def sorting_rows(
    kit: Kit, numbers: Numbers, report: Report
) -> dict[str, Sequence[Mapping[str, object]]]:
    """Raises InputError."""
    needed("sorting", kit, PILES, report)
    listed = kit.components[CARDS].rows if CARDS in kit.components else ()
    # A sheet of good and bad habits sorts into those two piles.
    column = "pile" if any("pile" in row.fields for row in listed) else "kind"
    cards = read_messages("sorting", kit, CARDS, report, [column])
    typed = _typed_piles(cards, column, report)
    labels = _labels(kit, list(typed.values()), report)
    if not 2 <= len(labels) <= len(_LOOKS):
        message = f"sorting needs 2 to {len(_LOOKS)} piles, and these messages have {len(labels)}"
        hint = "type the name of a pile, such as Safe or Unsafe, in the same way each time"
        raise fault(where_listed(cards), "bad-value", message, hint)
    _check_hints(cards, typed, labels, report)
    piles = {id: _key(name) for id, name in typed.items()}
    rows = [
        {key: value for key, value in row.fields.items() if key != column}
        | {"number": number, "pile": labels[piles[row.id]]["id"]}
        for number, row in enumerate(_mixed(cards, piles, numbers.seed), 1)
    ]
    for label in labels.values():
        label["cards"] = [row["number"] for row in rows if row["pile"] == label["id"]]
    return {CARDS: rows, PILES: list(labels.values())}


def _key(name: str) -> str:
    return " ".join(name.casefold().split())


def _typed_piles(cards: Sequence[Row], column: str, report: Report) -> dict[str, Scalar]:
    """Returns the name of each card's pile, by the card's id."""
    if not any(column in row.fields for row in cards):
        message = "sorting needs to know which pile each message belongs on"
        hint = "add a column with the heading Pile, and fill it in for each row"
        raise fault(where_listed(cards), "missing-key", message, hint)
    typed = {}
    for row in cards:
        if isinstance(name := row.fields.get(column), Scalar) and name.strip():
            typed[row.id] = name
        else:
            report.error(row.span, "missing-key", "this message has no pile", "name one in its row")
    report.stop_on_errors()
    return typed


def _labels(kit: Kit, names: Sequence[Scalar], report: Report) -> dict[str, dict[str, object]]:
    """Returns a row for each pile, by its name. The author may have typed these rows."""
    labels: dict[str, dict[str, object]] = {}
    rows = kit.components[PILES].rows
    counts = Counter(map(_key, names))
    if [row.id for row in rows] != [PILES] or "title" in rows[0].fields:
        for row in rows:
            if pile := row.read(PileRow, report):
                if _key(pile.title) in labels:
                    message = f"there is already a pile '{pile.title}'"
                    report.error(pile.title.span, "repeated-id", message, "remove one of them")
                labels[_key(pile.title)] = dict(row.fields)
        report.stop_on_errors()
        for name in (name for name in names if _key(name) not in labels):
            titles = [str(label["title"]) for label in labels.values()]
            message = f"there is no pile '{name}' in kit.yaml"
            report.error(name.span, "unknown-name", message, suggest(name, titles))
        report.stop_on_errors()
    else:
        for name in names:
            if (key := _key(name)) not in labels:
                id = as_id(name, [str(one["id"]) for one in labels.values()], "pile")
                labels[key] = {**rows[0].fields, "id": id, "title": name}
            usual = [other for other in counts if counts[other] > 1]
            close = get_close_matches(key, usual, n=1, cutoff=0.8)
            if counts[key] == 1 and close and not good_or_bad(key):
                message = f"'{name}' makes a pile with only one card"
                report.warning(name.span, "small-pile", message, DidYouMean(close[0]))
    _add_looks(labels)
    return labels


def _add_looks(labels: Mapping[str, dict[str, object]]) -> None:
    kinds, looks = dict(_LOOK_OF_KIND), iter(_LOOKS)
    for name, label in labels.items():
        kind = good_or_bad(name) or ""
        colour, picture = kinds.pop(kind) if kind in kinds else next(looks, _LOOKS[0])
        label.setdefault("colour", colour)
        label.setdefault("picture", picture)


def _check_hints(
    cards: Sequence[Row],
    typed: Mapping[str, Scalar],
    labels: Mapping[str, Mapping[str, object]],
    report: Report,
) -> None:
    """Warns of a card that shows its answer."""
    for row in cards:
        name, title = _key(typed[row.id]), row.fields["title"]
        named = [one for one in labels if re.search(rf"\b{re.escape(one)}\b", _key(str(title)))]
        if named == [name]:
            message = f"this card says '{name}', which gives its pile away"
            report.warning(title.span, "shows-answer", message, "use other words")
        if (picture := row.fields.get("picture")) and picture == labels[name]["picture"]:
            message = "this card has the same picture as its pile, which gives it away"
            report.warning(picture.span, "shows-answer", message, "use another picture")


def _mixed(cards: Sequence[Row], piles: Mapping[str, str], seed: int) -> list[Row]:
    """Returns an order in which the piles neither stay together nor take turns."""
    rng, counts = Random(seed), Counter(piles.values())
    by_chance = sum(count * (count - 1) for count in counts.values()) / len(cards)

    def pattern(order: Sequence[Row]) -> float:
        return abs(sum(piles[a.id] == piles[b.id] for a, b in pairwise(order)) - by_chance)

    return min((shuffled(cards, rng) for _ in range(10)), key=pattern)
