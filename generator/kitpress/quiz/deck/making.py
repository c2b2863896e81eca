"""Makes a deck: picks the questions, orders their options, and deals the rewards."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle

from kitpress.diagnostics import AddMore, Choose, Remedy, Report, Span, fault
from kitpress.kit import Kit
from kitpress.kit.message import Message, Role, named, with_ids
from kitpress.kit.schema import QuizSchema
from kitpress.quiz.deck.aims import check_aim_names, check_coverage, needed_for_aims
from kitpress.quiz.deck.cards import Card, attach_pictures
from kitpress.quiz.deck.deck import Deck
from kitpress.quiz.deck.for_tests import check_aims, chosen_questions, named_questions, suits
from kitpress.quiz.deck.gathering import gather, own_questions
from kitpress.quiz.deck.groups import read_groups
from kitpress.quiz.deck.in_print import InPrint
from kitpress.quiz.deck.last_options import staying_last
from kitpress.quiz.deck.local import facts_in
from kitpress.quiz.deck.needs import check_needs
from kitpress.quiz.deck.objections import rejected_ids
from kitpress.quiz.deck.options import DeckOptions
from kitpress.quiz.deck.orders import option_orders
from kitpress.quiz.deck.own_language import by_language
from kitpress.quiz.deck.picking import (
    check_earlier_facts,
    eligible,
    pick,
    resumed_count,
)
from kitpress.quiz.deck.quality import check_quality
from kitpress.quiz.deck.record import Choices
from kitpress.quiz.deck.rewards import deal, read_rewards
from kitpress.quiz.deck.shuffling import Order
from kitpress.quiz.deck.subject import check_subject
from kitpress.quiz.language_guess import language_of_bank
from kitpress.quiz.question import Question
from kitpress.source import Fields, Scalar

_FILL = Choose("fill", purpose="to fill the deck with the kit's own questions")


def make_deck(
    component: Scalar, quiz: QuizSchema, options: DeckOptions, kit: Kit, report: Report
) -> Deck:
    options, files = replace(options, since=options.since or options.like).resumed(), kit.files
    own_bank = not options.replaces_bank
    span = quiz.bank.span if options.questions is None else component.span
    span = Span(options.questions[0].span.file) if options.questions else span
    bank, wanted = gather(quiz, options, kit, report)
    levels = (quiz.levels or ()) if own_bank else ()
    check_earlier_facts(wanted, options)
    for_cards = [question for question in wanted if not question.test_only]
    suitable = eligible(for_cards, options, levels, kit.local_facts, span, report)
    rejected = rejected_ids(bank, report)
    usable = [question for question in suitable if question.id not in rejected]
    options = replace(options, count=resumed_count(options, len(usable)))
    table = read_rewards(quiz.rewards or [], report)
    designed = sum(copies for _, copies in table) or quiz.count
    if quiz.count not in (None, designed):
        message = f"{component} asks for {quiz.count} cards, but its rewards are for {designed}"
        hint = "leave `count` out: the rewards give the size of the deck"
        report.error(component.span, "wrong-count", message, hint)
    filters = (options.topics, options.levels, options.excluded, len(wanted) < len(bank))
    narrowed = not own_bank or any(filters) or options.pictures_only or len(usable) < len(suitable)
    is_short = not own_bank and len(usable) < (options.count or designed or 0)
    fill = _FILL if is_short and own_questions(quiz, kit) else ""
    count = _size(len(usable), designed, options.count, narrowed, fill, span, report)

    earlier = {card.id: card for card in options.since.cards} if options.since else {}
    # A reworded question may have a new id, and should come before those never picked.
    passed_over = set(options.since.choices.passed_over if options.since else ())
    firsts = [question for question in usable if question.first]
    needed = [*firsts, *needed_for_aims(usable, kit, options.seed, earlier)]
    passed_over -= {question.id for question in needed}
    fresh = [q for q in usable if q.id not in passed_over or facts_in(q)]
    pool = fresh if len(fresh) >= count else usable
    picked = pick(pool, count, options.seed, lambda q: q.id in earlier or bool(facts_in(q)), needed)
    if unpicked := firsts[count:]:
        message = f"the deck has no room for {len(unpicked)} of the questions that go in first"
        more, subject = Choose("count", len(firsts), "to print them all"), unpicked[0].subject
        report.warning(
            unpicked[0].span, "not-picked", message, more, subject=subject, count=len(unpicked)
        )
    check_aim_names(bank, kit, own_bank, report)
    if options.topics or options.excluded or options.count:
        check_coverage(picked, kit, span, report.notice)  # the user asked for a part of the bank
    else:
        check_coverage(picked, kit, span, report.warning if narrowed or firsts else report.error)
    if not own_bank:
        check_subject(picked, kit, span, report)
    check_quality(picked, span, report)
    language = language_of_bank(bank, kit.source_language if own_bank else options.language)
    missing = set(kit.local_facts).difference(options.local.facts if options.local else ())
    complete = [question for question in wanted if not facts_in(question) & missing]
    askable = {str(q.id): q for q in complete if q.id not in rejected}
    test_only = [q for q in askable.values() if q.test_only and suits(q, options, levels)]
    check_quality(test_only, span, report)
    dependent: set[str] = set()
    for its_language, questions in by_language([*picked, *test_only], language):
        dependent |= check_needs(questions, its_language, report)
    named = named_questions(bank, askable, options, kit, report)
    tested = named or chosen_questions(test_only, picked, dependent, kit, report)
    check_aims(tested, picked, kit, span, report)
    own_groups = options.local.test_groups if options.local else None
    groups = read_groups(kit.tests.groups if own_groups is None else own_groups, kit, report)
    last_stays: set[str] = set()
    for its_language, questions in by_language(bank, language) if options.shuffle else ():
        last_stays |= staying_last(questions, its_language, span, report)
    ids = [question.id for question in picked]
    kept = {id: card.reward for id, card in earlier.items()}
    rewards = [with_ids(reward, f"{component}.reward") for reward, _ in table]
    dealt: Sequence[Fields | None] = [None] * len(picked)
    if table and picked:
        dealt = deal(
            [(reward, n) for reward, (_, n) in zip(rewards, table, strict=True)], ids, kept
        )

    pictures = {}
    for question in bank:
        if question.pictures:
            with report.gathering():
                pictures[question.id] = attach_pictures(question, files)

    def card(question: Question, order: Order | None, reward: Fields | None) -> Card:
        order = order or tuple(range(len(question.options)))
        words = {} if own_bank and not question.language else true_or_false(question, kit)
        return Card(question, order, pictures.get(question.id, {}), reward, words)

    orders = option_orders(picked, options, str(options.seed or 0), last_stays)
    cards = list(map(card, picked, orders, dealt))
    in_deck = set(ids)
    rest = [q for q in suitable if q.id not in in_deck] + [q for q in complete if q.test_only]
    rest = rest if own_bank else []
    spares = [card(q, None, reward) for q, reward in zip(rest, cycle(dealt or [None]))]
    off_cards = [card(q, None, None) for q in askable.values() if q.test_only]
    off_cards += [card(q, None, None) for q in named if q.id not in in_deck and not q.test_only]
    resized = narrowed or bool(options.count)
    choices = _choices(options, [str(q.id) for q in usable if q.id not in in_deck])
    if options.like:  # it was picked like that deck, but none of its cards is printed yet
        options = replace(options, since=None, card=options.card or options.like.card)
    return Deck(
        str(component),
        span,
        options,
        cards,
        spares,
        [card(question, None, None) for question in bank],
        resized,
        choices,
        last_stays,
        dependent,
        tested,
        off_cards,
        groups,
        InPrint(kit, str(component), verbatim=not own_bank),
    )


def true_or_false(question: Question, kit: Kit) -> dict[str, Message]:
    """Returns the kit's words for the options True and False, if it can translate them.

    Quiz programs write these two in English, whatever the language of the question.
    """
    options, words = sorted(option.casefold() for option in question.options), kit.words["quiz"]
    if options != ["false", "true"] or not isinstance(words, Fields):
        return {}
    locales = [locale for locale in (kit.locale, kit.second_locale) if locale]
    return {
        option: named(word, word.id, Role.CHOICE)
        for option in options
        if isinstance(word := words.get(option), Message)
        and any(locale.entry(word).state in ("draft", "reviewed") for locale in locales)
    }


def _choices(options: DeckOptions, passed_over: list[str]) -> Choices:
    return Choices(
        count=options.count,
        took_all=not passed_over,
        topics=list(options.topics),
        levels=list(options.levels),
        pictures_only=options.pictures_only,
        fill=options.fill,
        shuffle=options.shuffle,
        excluded=sorted(options.excluded),
        passed_over=passed_over,
        test_questions=list(
            options.test_questions
            or (options.since.choices.test_questions if options.since else ())
        ),
    )


def _size(
    usable: int,
    designed: int | None,
    asked_for: int | None,
    narrowed: bool,
    fill: Remedy,
    span: Span,
    report: Report,
) -> int:
    wanted = asked_for or designed or usable
    if usable < wanted and usable and narrowed and not asked_for:
        message = f"only {usable} questions can be used, and the game is made for {designed}"
        message += ", so players will get the same ones again"
        report.warning(span, "small-deck", message, AddMore(wanted - usable, wanted), fill)
    elif usable < max(wanted, 1) and not report.errors:
        message = f"the deck needs {max(wanted, 1)} questions, but only {usable} can be used"
        fewer = Choose("count", usable) if usable else ""
        raise fault(
            span,
            "too-few-questions",
            message,
            AddMore(max(wanted, 1) - usable, max(wanted, 1)),
            "allow more topics or levels",
            fewer,
            fill,
        )
    elif usable > wanted and narrowed and not asked_for:
        message = f"the deck takes {wanted} of the {usable} questions, spread over their topics"
        more = Choose("count", usable, "to print them all")
        report.notice(span, "picked", message, more, count=usable - wanted)
    return min(usable, wanted)
