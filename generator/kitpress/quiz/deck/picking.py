"""Picks the questions that go into a deck."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from kitpress.diagnostics import Choose, LeaveOut, Report, Span, fault, suggest
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.record import fingerprint
from kitpress.quiz.question import Question, plain
from kitpress.source.library import is_library_name, unknown_picture_hints
from kitpress.source.pictures import folder_of, has_picture


def asked(question: Question) -> str:
    """Returns a fingerprint that stays the same when the id or the order of options changes."""
    options, pictures = map(plain, question.options), filter(None, question.option_pictures)
    return fingerprint(plain(question.text), sorted(options), question.picture, *sorted(pictures))


def eligible(
    bank: Sequence[Question],
    options: DeckOptions,
    levels: Sequence[str],
    facts: Sequence[str],
    span: Span,
    report: Report,
) -> list[Question]:
    """Returns the questions that may be picked. `levels` and `facts` are the kit's own."""
    missing = set(facts).difference(options.local.facts if options.local else ())
    questions = _without_facts(bank, missing, report)
    at_level = _matching(
        questions, options.levels or levels, "level", lambda q: q.level, span, report
    )
    ids = {question.id for question in at_level}
    # Someone who adds a question need not know the kit's levels.
    questions = [
        q for q in questions if q.id in ids or (q.first and not (q.level or options.levels))
    ]
    questions = _matching(questions, options.topics, "topic", lambda q: q.topic, span, report)
    if options.pictures_only and questions:
        questions = [question for question in questions if question.option_pictures]
        if not questions:
            message = "none of the chosen questions has pictures as its options"
            raise fault(span, "no-questions", message, LeaveOut("pictures_only"))
    if used := options.excluded:
        questions = [question for question in questions if asked(question) not in used]
    return questions


def with_pictures_found(bank: Sequence[Question], report: Report) -> list[Question]:
    """Leaves out the questions whose picture is missing.

    Other tools export names of pictures without the files, so that is only a warning. In
    kitpress's own YAML it is an error.
    """
    found = []
    for question in bank:
        name = next((name for name in question.pictures if not has_picture(name)), None)
        if not name:
            found.append(question)
            continue
        hint = f"put the file beside {Path(name.span.file).name}, or "
        if is_library_name(name):
            hints = unknown_picture_hints(folder_of(name), name)
            report.error(name.span, "missing-file", f"there is no picture '{name}'", *hints)
        elif question.literal:
            message = f"'{question.text[:60]}' is left out: its picture '{name}' is missing"
            hint += (
                "empty the cell or line that names it"
                if name is question.picture
                else "correct its name"
            )
            report.warning(name.span, "skipped-question", message, hint)
        else:
            hint += "remove this line" if name is question.picture else "correct its name"
            report.error(name.span, "missing-file", f"there is no picture '{name}'", hint)
    return found


def resumed_count(options: DeckOptions, usable: int) -> int | None:
    """Returns the size of an updated deck. It grows only if it had every question before."""
    earlier = options.since.choices if options.since else None
    if options.count or not earlier or not earlier.count:
        return options.count
    return usable if earlier.took_all else min(earlier.count, usable)


def check_earlier_facts(bank: Sequence[Question], options: DeckOptions) -> None:
    """Refuses an update that would withdraw cards only because their facts were not recorded."""
    since = options.since
    if not since or not since.is_from_older_version or options.local:
        return
    printed = {card.id for card in since.cards}
    if local := [question for question in bank if question.id in printed and facts_in(question)]:
        message = (
            "this manifest is from an older kitpress, and does not hold the local facts of these "
            f"cards: {', '.join(str(question.subject) for question in local)}"
        )
        same = Choose("local", purpose="to name the file that they were printed with")
        raise fault(since.span, "local-facts-needed", message, same)


def _without_facts(bank: Sequence[Question], missing: set[str], report: Report) -> list[Question]:
    """Leaves out the questions that quote a local fact that is missing."""
    left_out = [question for question in bank if facts_in(question) & missing]
    if left_out:
        lacking = sorted({fact for question in left_out for fact in facts_in(question)} & missing)
        report.notice(
            left_out[0].span,
            "no-local-facts",
            f"these questions need local facts, and are left out: "
            f"{', '.join(str(question.subject) for question in left_out)}",
            f"write {', '.join(lacking)} in a file of local facts",
            Choose("local", purpose="to name that file"),
            count=len(left_out),
        )
    return [question for question in bank if not facts_in(question) & missing]


def _matching(
    questions: list[Question],
    wanted: Sequence[str],
    kind: str,
    value_of: Callable[[Question], str | None],
    span: Span,
    report: Report,
) -> list[Question]:
    if not wanted:
        return questions
    known = {plain(value) for question in questions if (value := value_of(question))}
    for name in wanted:
        if plain(name) not in known:
            where = getattr(name, "span", span)
            report.warning(
                where, f"empty-{kind}", f"no question has the {kind} '{name}'", suggest(name, known)
            )
    chosen = set(map(plain, wanted))
    return [question for question in questions if plain(value_of(question) or "") in chosen]


def seeded_order(size: int, seed: int | None) -> list[int]:
    """Returns the positions in a bank: shuffled with a seed, and in order without one."""
    order = list(range(size))
    if seed is not None:
        rng = Random(f"pick {seed}")
        order.sort(key=lambda _: rng.random())
    return order


def pick(
    bank: Sequence[Question],
    count: int,
    seed: int | None,
    first: Callable[[Question], bool],
    needed: Sequence[Question] = (),
) -> list[Question]:
    """Picks the `needed` and `first` questions, one of each topic, then each topic in proportion.

    It looks only at positions in the bank, so a seed picks the same in every language.
    """
    places = {id: place for place, id in enumerate(dict.fromkeys(q.id for q in needed))}
    urgency = [(places.get(question.id, len(places)), not first(question)) for question in bank]
    order = sorted(seeded_order(len(bank), seed), key=urgency.__getitem__)
    sizes = Counter(question.topic for question in bank)
    taken: Counter[str | None] = Counter()
    ranks = []
    for turn, at in enumerate(order):
        topic = bank[at].topic
        share = (taken[topic] + 0.5) / sizes[topic] if taken[topic] else 0.0
        ranks.append((urgency[at], share, turn, at))
        taken[topic] += 1
    return [bank[at] for at in sorted(rank[-1] for rank in sorted(ranks)[:count])]
