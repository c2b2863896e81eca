"""Compares a deck with the earlier one that it updates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from kitpress.diagnostics import Choose, Report
from kitpress.quiz.deck.record import CardRecord, DeckRecord, fingerprint, short_code


def unused_code(value: str, length: int, used: Sequence[str]) -> str:
    """Returns the fingerprint's short code, or another if earlier paper shows that one."""
    values = (fingerprint(value, attempt) if attempt else value for attempt in count())
    taken = set(used)
    return next(code for one in values if (code := short_code(one, length)) not in taken)


@dataclass(frozen=True)
class Update:
    earlier: DeckRecord
    cards: Sequence[CardRecord]  # as they would be printed now
    language: str
    card: str | None  # the size
    unrecorded: frozenset[str]  # ids of cards whose print an older manifest would not show

    @cached_property
    def kept_marks(self) -> dict[str, str]:
        """The marks on the earlier deck's cards that stay in use, by id."""
        if self.language != self.earlier.language or self.card != self.earlier.card:
            return {}
        now = {card.id: card for card in self.cards}
        return {
            old.id: self.earlier.mark_on(old)
            for old in self.earlier.cards
            if old.id in now and self._is_same(old, now[old.id])
        }

    def _is_same(self, old: CardRecord, new: CardRecord) -> bool:
        if old.labels is None:
            return old.printed == new.printed and old.id not in self.unrecorded
        return (old.printed, old.labels) == (new.printed, new.labels)

    @property
    def put_in(self) -> list[CardRecord]:
        return [card for card in self.cards if card.id not in self.kept_marks]

    @property
    def take_out(self) -> list[CardRecord]:
        return [card for card in self.earlier.cards if card.id not in self.kept_marks]

    @property
    def changes_cards(self) -> bool:
        return bool(self.put_in or self.take_out)

    def mark(self, printed: str) -> str:
        """Returns the new mark. No card that was ever printed for this deck has it."""
        if not self.changes_cards:
            return self.earlier.edition
        return unused_code(printed, 3, self.earlier.all_marks)

    def report(self, report: Report, is_list: bool) -> None:
        """Says what has changed, and what cannot be known."""
        span, out = self.earlier.span, ", ".join(card.id for card in self.take_out)
        message = f"{len(self.put_in)} of {len(self.cards)} cards are new or changed"
        hint = "replace the whole list" if is_list else f"take these out of the old deck: {out}"
        report.notice(span, "changed-cards", message, out and hint)
        for option, was, now, what in (
            ("language", self.earlier.language, self.language, "language"),
            ("card", self.earlier.card, self.card, "size of card"),
        ):
            if was != now:
                message = f"every card is printed again: the {what} was '{was}', and is now '{now}'"
                keep = Choose(option, was, "to keep the earlier cards")
                report.warning(span, "all-cards-changed", message, keep)
                return
        if self.earlier.is_from_older_version:
            self._report_unknown(report)

    def _report_unknown(self, report: Report) -> None:
        older = "this manifest is from an older kitpress, and cannot show whether"
        if unknown := [card for card in self.take_out if card.id in self.unrecorded]:
            message = (
                f"{older} a translation or a quoted value has changed, so the cards that have "
                f"one are printed again: {len(unknown)} of {len(self.cards)}"
            )
            report.warning(self.earlier.span, "old-manifest", message, "keep the new manifest")
        if any(card.reward and card.id in self.kept_marks for card in self.cards):
            message = f"{older} the wording of a reward has changed"
            report.notice(self.earlier.span, "old-manifest", message, "if it has, print a new deck")
