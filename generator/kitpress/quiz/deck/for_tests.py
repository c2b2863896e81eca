"""Chooses the questions of the before and after tests."""

from collections.abc import Container, Sequence, Sized

from kitpress.diagnostics import Option, Report, Span, suggest
from kitpress.kit import Kit
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.picking import pick
from kitpress.quiz.question import Question, plain

TEST_LENGTH = 10
_LONGEST = 12  # unless more are named


def suits(question: Question, options: DeckOptions, levels: Sequence[str]) -> bool:
    """Whether the deck's choices allow this question. One with no level suits every level."""
    levels, topics = options.levels or levels, options.topics
    return (
        (not levels or not question.level or plain(question.level) in map(plain, levels))
        and (not topics or plain(question.topic or "") in map(plain, topics))
        and (not options.pictures_only or bool(question.option_pictures))
    )


def named_questions(
    bank: Sequence[Question],
    askable: Container[str],
    options: DeckOptions,
    kit: Kit,
    report: Report,
) -> list[Question]:
    """Returns the questions that the facilitator names, or else those that the kit names."""
    by_id = {str(question.id): question for question in bank}
    typed = Span(Option("test_questions", ",".join(options.test_questions)))
    places = dict.fromkeys(options.test_questions, typed)
    is_remembered = False
    if not places and options.since and options.since.choices.test_questions:
        places = dict.fromkeys(options.since.choices.test_questions, options.since.span)
        is_remembered = True
    is_from_kit = not places and not options.replaces_bank
    if is_from_kit:
        places = {str(id): id.span for id in kit.tests.questions}
    named, lacking, unsuited = [], [], []
    for id, span in places.items():
        if id not in by_id and not is_remembered:
            message = f"the tests cannot ask '{id}', because no question has that id"
            report.error(span, "unknown-question", message, suggest(id, by_id))
        elif id not in askable:
            lacking.append(id)
        elif is_from_kit and not suits(by_id[id], options, ()):
            unsuited.append(id)
        else:
            named.append(by_id[id])
    if lacking:
        message = f"the tests cannot ask {_some(lacking, places)}: left out, or with no local fact"
        hint = "name other questions"
        report.warning(places[lacking[0]], "not-in-tests", message, hint, count=len(lacking))
    if unsuited:
        message = f"the tests do not ask {_some(unsuited, places)}: not of the chosen kind"
        report.notice(places[unsuited[0]], "not-in-tests", message, count=len(unsuited))
    return named


def _some(ids: Sequence[str], among: Sized) -> str:
    listed = ", ".join(f"'{id}'" for id in ids)
    return f"{len(ids)} of their {len(among)} questions ({listed})"


def chosen_questions(
    test_only: Sequence[Question],
    on_cards: Sequence[Question],
    dependent: Container[str],
    kit: Kit,
    report: Report,
) -> list[Question]:
    """Returns one question for each aim, then those that are only for tests, then cards."""
    every = [*test_only, *on_cards]
    pool = [question for question in every if question.id not in dependent] or every
    # Only a question with options is scored, and one with no local fact is the same everywhere.
    best = sorted(pool, key=lambda q: (not q.options, bool(facts_in(q))))
    needed: list[Question] = []
    for aim in kit.aims:
        if teaching := [question for question in best if question.aim == aim]:
            needed.append(next((q for q in teaching if not _repeats(q, needed)), teaching[0]))
    wanted = {question.id for question in (*needed, *pool) if question.test_only}
    count = min(max(len(wanted.union(q.id for q in needed)), TEST_LENGTH), _LONGEST)
    varied = _without_repeats(pool, needed)
    chosen = pick(
        varied if len(varied) >= count else pool,
        count,
        None,
        lambda question: question.test_only,
        needed,
    )
    if unasked := [question for question in test_only if question not in chosen]:
        ids = ", ".join(question.id for question in unasked)
        message = f"these questions are only for tests, but the tests do not ask them: {ids}"
        hint = "name the questions that you want"
        report.notice(unasked[0].span, "not-in-tests", message, hint, count=len(unasked))
    return chosen


def _answer(question: Question) -> object:
    """Returns what is equal for two cards if knowing one gives a mark for both."""
    if question.test_only or len(question.options) < 3:  # True is often right, and gives no hint
        return question.id
    return tuple(map(plain, question.answers))


def _repeats(question: Question, others: Sequence[Question]) -> bool:
    return _answer(question) in map(_answer, others)


def _without_repeats(pool: Sequence[Question], needed: Sequence[Question]) -> list[Question]:
    firsts = {_answer(question): question for question in reversed([*needed, *pool])}
    kept = {question.id for question in (*needed, *firsts.values())}
    return [question for question in pool if question.id in kept]


def check_aims(
    asked: Sequence[Question], on_cards: Sequence[Question], kit: Kit, span: Span, report: Report
) -> None:
    """Reports the aims that the cards teach, but on which the tests give no score."""
    untested = {q.aim for q in on_cards if q.options} - {q.aim for q in asked if q.options}
    if missing := [aim for aim in kit.aims if aim in untested]:
        message = f"the tests have no question with options for these aims: {', '.join(missing)}"
        report.notice(span, "aim-not-tested", message, "name a question for each aim")
