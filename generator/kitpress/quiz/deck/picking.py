"""Which of a bank's questions go into the deck."""

from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from kitpress.diagnostics import Choose, Report, Span, suggest
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.record import fingerprint
from kitpress.quiz.question import Question, plain
from kitpress.source import Folder


def asked(question: Question) -> str:
    """A fingerprint that survives a new id, and a new order of the options."""
    return fingerprint(plain(question.text), sorted(map(plain, question.options)), question.picture)


def eligible(
    bank: Sequence[Question],
    options: DeckOptions,
    levels: Sequence[str],
    span: Span,
    report: Report,
) -> list[Question]:
    questions = _with_facts_given(bank, options, report)
    questions = _matching(
        questions, options.levels or levels, "level", lambda q: q.level, span, report
    )
    questions = _matching(questions, options.topics, "topic", lambda q: q.topic, span, report)
    if used := options.excluded:
        questions = [question for question in questions if asked(question) not in used]
    return questions


def with_pictures_found(bank: Sequence[Question], report: Report) -> list[Question]:
    """Other tools export the names of pictures without the files. In our YAML that is a slip."""
    found = []
    for question in bank:
        name = question.picture
        if not name or Folder(Path(name.span.file).parent).has(name, name.span):
            found.append(question)
            continue
        hint = f"put the file beside {Path(name.span.file).name}, or "
        if question.literal:
            message = f"'{question.text[:60]}' is left out: its picture '{name}' is missing"
            hint += "empty the cell or line that names it"
            report.warning(name.span, "skipped-question", message, hint)
        else:
            hint += "remove this line"
            report.error(name.span, "missing-file", f"there is no picture '{name}'", hint)
    return found


def resumed_count(options: DeckOptions, usable: int) -> int | None:
    """A deck that took every question grows with its file; one that was picked keeps its size."""
    earlier = options.since.choices if options.since else None
    if options.count or not earlier or not earlier.count:
        return options.count
    return usable if earlier.took_all else min(earlier.count, usable)


def _with_facts_given(
    bank: Sequence[Question], options: DeckOptions, report: Report
) -> list[Question]:
    given = set(options.local.facts if options.local else ())
    left_out = [question for question in bank if facts_in(question) - given]
    if left_out:
        lacking = sorted({fact for question in left_out for fact in facts_in(question)} - given)
        report.notice(
            left_out[0].span,
            "no-local-facts",
            f"local questions left out: {', '.join(question.id for question in left_out)}",
            f"write {', '.join(lacking)} in a file of local facts",
            Choose("local", purpose="to name that file"),
        )
    return [question for question in bank if not facts_in(question) - given]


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


def pick(
    bank: Sequence[Question], count: int, seed: int | None, first: Callable[[Question], bool]
) -> list[Question]:
    """Those that come `first`; then one of each topic; then each topic's share of the bank.

    Only places in the bank count, never the words, so a seed picks alike in every language.
    """
    order = list(range(len(bank)))
    if seed is not None:
        rng = Random(f"pick {seed}")
        order.sort(key=lambda _: rng.random())
    order.sort(key=lambda at: not first(bank[at]))
    sizes = Counter(question.topic for question in bank)
    taken: Counter[str | None] = Counter()
    ranks = []
    for turn, at in enumerate(order):
        topic = bank[at].topic
        share = (taken[topic] + 0.5) / sizes[topic] if taken[topic] else 0.0
        ranks.append((not first(bank[at]), share, turn, at))
        taken[topic] += 1
    return [bank[at] for at in sorted(rank[-1] for rank in sorted(ranks)[:count])]
