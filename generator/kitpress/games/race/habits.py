"""Reads a board's good and bad habits, and picks those that go on it."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kitpress.diagnostics import Report, fault, suggest
from kitpress.games.race.contents import Habit
from kitpress.kit import Kit, Row
from kitpress.kit.message import with_ids
from kitpress.kit.message_sheets import good_or_bad, only_columns, read_message_sheet
from kitpress.kit.row_sheets import SUFFIXES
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
            read_message_sheet(kit.files, name, found)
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
        if node.span.cell and "kind" not in node:
            _report_no_kind(node, written, found)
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
    """People also write Good, Safe or Don't."""
    fields = only_columns(habit, Habit.model_fields, report)
    if isinstance(kind := fields.get("kind"), Scalar):
        fields["kind"] = Scalar(good_or_bad(kind) or kind, kind.span)
    return fields


def _report_no_kind(habit: Fields, habits: Items, report: Report) -> None:
    if any("kind" in other for other in habits):
        message, hint = "this message is not marked as good or bad", "type Good or Bad in its row"
        report.error(habit.span, "missing-key", message, hint)
    else:
        message = "a race needs to know which messages are good, and which are bad"
        hint = "add a column with the heading 'Good or bad', and fill it in for each row"
        report.error(habits.span, "missing-key", message, hint)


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
