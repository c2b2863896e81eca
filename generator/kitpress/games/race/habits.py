"""Reads a board's good and bad habits, and picks those that go on it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kitpress.diagnostics import Report, fault, suggest
from kitpress.games.race.contents import Habit
from kitpress.kit import Kit, Row
from kitpress.kit.message import with_ids
from kitpress.kit.row_sheets import SUFFIXES, read_row_sheet
from kitpress.source import Fields, Items, Node, Scalar, validate


class Listed(NamedTuple):
    habit: Habit
    fields: Fields

    @property
    def is_good(self) -> bool:
        return self.habit.kind == "good"


def read_habits(kit: Kit, board: Row, report: Report) -> list[Listed]:
    """Raises InputError, with every mistake in them."""
    written: Node = board.fields["habits"]
    found = Report()
    if isinstance(name := written, Scalar):
        is_sheet = name.lower().endswith(SUFFIXES)
        written = (
            read_row_sheet(kit.files.read(name, name.span), "habits", found)
            if is_sheet
            else kit.files.yaml(name, name.span, found)
        )
    if not (isinstance(written, Items) and written):
        hint = "write each as - {kind: good, title: You boil your water}, or name a spreadsheet"
        raise fault(written.span, "bad-value", "`habits` must be a list of habits", hint)
    habits: dict[str, Listed] = {}
    for number, node in enumerate(written, 1):
        if not isinstance(node, Fields):
            hint = "write it as {kind: good, title: You boil your water}"
            found.error(node.span, "bad-value", "a habit needs a `kind` and a `title`", hint)
            continue
        id = str(node.get("id", number))
        fields = with_ids(_as_meant(node, found), f"{board.name}.habits.{id}")
        if id in habits:
            message = f"there is already a habit '{id}', on line {habits[id].fields.span.line}"
            found.error(node.span, "repeated-id", message, "give each habit its own id")
        elif habit := validate(Habit, fields, found, "habit"):
            habits[id] = Listed(habit, fields)
    report.extend(found)
    found.stop_on_errors()
    return list(habits.values())


def _as_meant(habit: Fields, report: Report) -> Fields:
    """A spreadsheet starts words with a capital, and often has columns for its keepers."""
    fields = Fields(habit.span)
    for key, value in habit.items():
        if key not in Habit.model_fields and (span := habit.key_span(key)).cell:
            message = f"the column '{key}' is not used"
            report.warning(span, "unknown-key", message, suggest(key, Habit.model_fields))
        elif key == "kind" and isinstance(value, Scalar):
            fields[key] = Scalar(value.lower(), value.span)
        else:
            fields[key] = value
    return fields


def on_topics(habits: Sequence[Listed], topics: Sequence[str], report: Report) -> list[Listed]:
    """Returns the habits on these topics, and those that have no topic."""
    known = {one.habit.topic.casefold() for one in habits if one.habit.topic}
    if not (topics and known):
        return list(habits)
    for topic in topics:
        if topic.casefold() not in known:
            message = f"no habit has the topic '{topic}'"
            report.warning(habits[0].fields.span, "empty-topic", message, suggest(topic, known))
    wanted = {"", *map(str.casefold, topics)}
    if chosen := [one for one in habits if (one.habit.topic or "").casefold() in wanted]:
        return chosen
    message = "no habit is on the chosen topics, so the board would be empty"
    raise fault(habits[0].fields.span, "no-habits", message, suggest(topics[0], known))


def first_of_each(habits: Sequence[Listed], count: int) -> list[Listed]:
    """Picks evenly from the topics, and from good and bad. Earlier habits come first."""
    seen: Counter[tuple[str | None, bool]] = Counter()
    topics = list(dict.fromkeys(one.habit.topic for one in habits))
    ranks = []
    for at, one in enumerate(habits):
        seen[group := (one.habit.topic, one.is_good)] += 1
        topic = topics.index(one.habit.topic)
        ranks.append((seen[group], (topic + one.is_good + 1) % 2, topic, at))
    return [habits[at] for at in sorted(rank[-1] for rank in sorted(ranks)[:count])]
