"""Makes a deck cover each of its kit's aims at each level, and reports where it does not."""

from collections.abc import Callable, Container, Sequence

from kitpress.diagnostics import Report, Span, suggest
from kitpress.kit import Kit
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.picking import seeded_order
from kitpress.quiz.question import Question, plain
from kitpress.source import Fields

_MOST_NAMED = 3  # questions, in one message


def needed_for_aims(
    usable: Sequence[Question], kit: Kit, seed: int | None, printed: Container[str]
) -> list[Question]:
    """Returns one question for each aim at each level, the easiest level first.

    A question that is `printed` already is preferred, so that an update changes few cards.
    """
    shuffled = (usable[at] for at in seeded_order(len(usable), seed))
    candidates = sorted(shuffled, key=lambda q: (not q.first, q.id not in printed))
    local = [question for question in usable if facts_in(question)]
    found = [
        next((q for q in candidates if _teaches(q, aim, level) and not facts_in(q)), None)
        for level in _levels(usable, kit)
        for aim in kit.aims
    ]
    # Every deck has the questions on local facts, so the aims must not push them out.
    return [*local, *filter(None, found)] if any(found) else []


def check_aim_names(bank: Sequence[Question], kit: Kit, own_bank: bool, report: Report) -> None:
    """Warns of an aim that the kit does not have, and of the kit's own questions with no aim."""
    known = {*kit.aims, *kit.aim_topics}
    if not (known or own_bank):
        return  # a plain deck has nowhere to list aims
    topics = {plain(question.topic) for question in bank if question.topic}
    for id, topic in kit.aim_topics.items() if own_bank else ():
        if plain(topic) not in topics:
            message = f"the aim '{id}' has the topic '{topic}', but no question has"
            report.warning(topic.span, "empty-topic", message, suggest(topic, topics))
    unknown = {q.aim: q.aim for q in reversed(bank) if q.aim and q.aim not in known}
    for aim in reversed(unknown.values()):
        message = f"'{aim}' is not one of this kit's aims"
        hint = "add it to `aims` in kit.yaml"
        report.warning(aim.span, "unknown-aim", message, suggest(aim, kit.aims), hint)
    if kit.aims and own_bank and (without := [q for q in bank if not (q.aim or q.first)]):
        names = ", ".join(str(question.subject) for question in without[:_MOST_NAMED])
        more = f" and {len(without) - _MOST_NAMED} more" if without[_MOST_NAMED:] else ""
        hint = f"give each an `aim`, one of: {', '.join(kit.aims)}"
        report.notice(without[0].span, "no-aim", f"no aim is named by {names}{more}", hint)


def check_coverage(
    picked: Sequence[Question], kit: Kit, span: Span, tell: Callable[..., object]
) -> None:
    """Reports the aims that have no card. Questions that name no aim of the kit are not judged."""
    levels = _levels(picked, kit)
    if len(picked) - sum(q.first or bool(facts_in(q)) for q in picked) < len(levels) * len(
        kit.aims
    ):
        levels = levels[:1]  # a small deck must still teach every aim without its harder cards
    for level in levels:
        if missing := [a for a in kit.aims if not any(_teaches(q, a, level) for q in picked)]:
            where = f" at the level '{level}'" if level else ""
            message = f"the deck has no card{where} for these aims: {', '.join(missing)}"
            hint = "add a question for each aim, or allow the deck more questions"
            tell(span, "aim-not-covered", message, hint)


def _levels(questions: Sequence[Question], kit: Kit) -> list[str]:
    """Returns the kit's levels that have questions with aims. With none, "" is the only level."""
    used = {plain(question.level or "") for question in questions if question.aim in kit.aims}
    listed = kit.words["levels"]
    levels = [name for name in listed if plain(name) in used] if isinstance(listed, Fields) else []
    return levels or [""] * bool(used)


def _teaches(question: Question, aim: str, level: str) -> bool:
    return question.aim == aim and (not level or plain(question.level or "") == plain(level))
