"""Decides whether the print may name a reviewer, and makes the codes that say what was reviewed."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from kitpress.diagnostics import Option, Report, Run, Span
from kitpress.kit import Kit
from kitpress.kit.languages import Locale
from kitpress.kit.languages.names import language_name
from kitpress.quiz.deck.cards import Card
from kitpress.quiz.deck.decisions import Decision, Decisions, Reviewed, decisions_by_file
from kitpress.quiz.deck.deck import Deck
from kitpress.quiz.deck.in_print import InPrint
from kitpress.quiz.deck.local import LocalFacts
from kitpress.quiz.deck.objections import reviewed_facts, reviewed_question
from kitpress.quiz.deck.record import fingerprint, short_code

CODE_LENGTH = 8


class Bank:
    """All the questions of one quiz, as a reviewer reads them in one language."""

    def __init__(self, cards: Sequence[Card], in_print: InPrint, locale: Locale) -> None:
        self.cards = cards
        kit = replace(in_print.kit, locale=locale, second_locale=None)
        self.in_print = InPrint(kit, in_print.component, in_print.verbatim)
        self.language = "" if locale.is_source or in_print.verbatim else locale.tag

    def reviewed(self, card: Card) -> Reviewed:
        as_written = replace(card, true_or_false={})  # those are not the bank's own words
        wording = self.in_print.fingerprint(as_written, with_local_facts=False)
        return reviewed_question(card.question, wording, self.language)


def review_code(banks: Sequence[Bank], local: LocalFacts | None) -> str:
    """Returns a code that changes with any question in this language, and with any local fact."""
    facts, first = local.facts if local else {}, banks[0]
    if first.language:
        wordings = [bank.reviewed(card).wording for bank in banks for card in bank.cards]
        return short_code(fingerprint(first.language, wordings, facts), CODE_LENGTH)
    # Users keep these codes in their files, so this must never be calculated in another way.
    return short_code(fingerprint([card.content() for card in first.cards], facts), CODE_LENGTH)


class SignOff(NamedTuple):
    code: str  # for the manifest
    printed_code: str
    reviewers: str = ""  # none, unless everything that is printed has been approved


class _Signature(NamedTuple):
    by: str
    code: str


def sign_off(decks: Sequence[Deck], facts: Decisions, kit: Kit, report: Report) -> SignOff:
    """Each printed language needs its code in the local facts, or an approval of each card."""
    local = decks[0].options.local
    locales = [kit.locale]
    if kit.second_locale and not decks[0].in_print.verbatim:
        locales.append(kit.second_locale)
    in_print = [decks[0].printed, *(deck.cards for deck in decks[1:])]  # only the first has tests
    by_file = decisions_by_file(card.question.span.file for cards in in_print for card in cards)
    codes, signed = [], []
    for locale in locales:
        banks = [Bank(deck.bank, deck.in_print, locale) for deck in decks]
        codes.append(code := review_code(banks, local))
        items = [
            (by_file[card.question.span.file], bank, card)
            for cards, bank in zip(in_print, banks, strict=True)
            for card in cards
        ]
        if not (any(decisions.entries for decisions, *_ in items) or (local and local.reviewed_by)):
            continue
        printed = [(decisions, bank.reviewed(card)) for decisions, bank, card in items]
        printed += ((facts, fact) for fact in reviewed_facts(local).values())
        if signatures := _signatures(printed, banks, code, decks[0], report):
            # Nothing says what language a facilitator's own questions are in, unless they do.
            is_known = not decks[0].has_own_questions or decks[0].options.language
            signed.append((signatures, language_name(locale.tag) if is_known else ""))
    if len(signed) < len(locales):
        return SignOff(", ".join(codes), ", ".join(codes))
    by_language = (
        " – ".join(filter(None, (_listed((one.code for one in signatures), ", "), name)))
        for signatures, name in signed
    )
    reviewers = _listed((one.by for signatures, _ in signed for one in signatures), "; ")
    return SignOff(", ".join(codes), "; ".join(by_language), reviewers)


def _listed(texts: Iterable[str], separator: str) -> str:
    return separator.join(dict.fromkeys(filter(None, texts)))


def _signatures(
    printed: Sequence[tuple[Decisions, Reviewed]],
    banks: Sequence[Bank],
    code: str,
    deck: Deck,
    report: Report,
) -> list[_Signature]:
    """Returns who approved all that is printed in one language, or else reports what is lacking."""
    local, language = deck.options.local, banks[0].language
    # An objection to the original is an objection to its translations too.
    disputed = [
        item
        for decisions, item in printed
        if any(objection.language in ("", language) for objection in decisions.objections(item))
    ]
    approvals: list[Decision] = []
    lacking: list[Reviewed] = []
    for decisions, item in printed:
        if approval := decisions.approval(item):
            approvals.append(approval)
        else:
            lacking.append(item)
    if not (lacking or disputed):
        return [_Signature(approval.by, approval.sheet) for approval in approvals]
    if local and local.reviewed_by and code in _codes_in(local):
        if not disputed:
            return [_Signature(local.reviewed_by, code)]
        lacking = []
    elif local and local.reviewed_by:
        _report_wrong_code(local, code, language, deck, report)
    if any(decisions.entries for decisions, _ in printed):
        _report_lacking(list(dict.fromkeys([*disputed, *lacking])), language, deck, report)
    return []


def _codes_in(local: LocalFacts) -> list[str]:
    return re.findall(r"\w+", (local.review_code or "").upper())


def _report_wrong_code(
    local: LocalFacts, code: str, language: str, deck: Deck, report: Report
) -> None:
    original = Bank(deck.bank, deck.in_print, Locale("", is_source=True))
    write = f"write review_code: {code}"
    if not local.review_code:
        cause = "no `review_code` says what was reviewed"
    elif not language:
        cause = "a question or a local fact has changed since the review"
    elif review_code([original], local) in _codes_in(local):
        cause = (
            "this code is for the original questions, and cannot show that their "
            f"translation into '{language}' was reviewed"
        )
        write = f"add its code: review_code: {local.review_code}, {code}"
    else:
        cause = (
            f"a question, its translation into '{language}' or a local fact has changed since "
            "the review, or the code is for another language"
        )
    given = local.review_code or local.reviewed_by
    assert given
    message = f"{cause}, so the questions are marked as needing review"
    hint = f"when {local.reviewed_by} has reviewed them, {write}"
    report.warning(given.span, "not-reviewed", message, hint)


def _report_lacking(items: Sequence[Reviewed], language: str, deck: Deck, report: Report) -> None:
    target = deck.span.file if deck.has_own_questions else deck.in_print.kit.files.own.shown("")
    questions = [item for item in items if not item.is_fact]
    facts = [item for item in items if item.is_fact]
    spans = [fact.span for fact in reviewed_facts(deck.options.local).values()]
    files = {Option("sites" if span.cell else "local", span.file) for span in spans}
    for lacking, what, chosen in (
        (questions, "printed questions", [Option("language", language)] * bool(language)),
        (facts, "local facts", sorted(files)),
    ):
        if lacking:
            where = f" in '{language}'" if language and lacking is questions else ""
            more = f" and {len(lacking) - 1} more" if lacking[1:] else ""
            message = (
                f"no reviewer is named, because {what} are not approved{where}: "
                f"{lacking[0].subject}{more}"
            )
            options = (*chosen, Option("out", "review.xlsx"))
            export = Run("review export", target, options, "to send them to a reviewer")
            report.notice(Span(lacking[0].span.file), "not-approved", message, export)
