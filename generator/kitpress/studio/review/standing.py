"""How much of a bank is approved, and whether its print names a reviewer."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitpress.building.options import read_request
from kitpress.building.request import open_kit
from kitpress.diagnostics import Report
from kitpress.kit import Kit
from kitpress.quiz.deck.beside import LOCAL
from kitpress.quiz.deck.decisions import Decision, Decisions, decisions_beside
from kitpress.quiz.for_review import Material, ReviewItem, names_sites, questions_for_review
from kitpress.quiz.in_kit import deck_of
from kitpress.review.facts import facts_material
from kitpress.studio.context import studio
from kitpress.studio.deck.bank import Bank

FACTS = "facts"  # in an address, it stands in place of a language
SCHOOLS = "schools"  # the facts in a sheet of many schools
ORIGINAL = "original"


@dataclass(frozen=True)
class Review:
    """A bank's questions in one language, its local facts, or those of many schools."""

    bank: Bank
    part: str
    sites: Path | None = None  # the sheet, if the part is SCHOOLS

    @property
    def target(self) -> str:
        """What the command line would be given."""
        return str(studio().workspace.kit(self.bank.kit) if self.bank.kit else self.bank.path)

    @property
    def language(self) -> str | None:
        return None if self.part in (FACTS, SCHOOLS, ORIGINAL) else self.part

    @property
    def local(self) -> Path | None:
        return self.bank.path.with_name(LOCAL) if self.part == FACTS else None

    def material(self, report: Report) -> Material:
        if self.part in (FACTS, SCHOOLS):
            return facts_material(self.target, None, self.sites, report)
        return questions_for_review(self.target, self.language, report)

    def as_printed(self) -> Kit:
        """Returns the kit that a build would print. Raises InputError."""
        own = {"kit": self.target, "fallback": True}
        chosen = own if self.bank.kit else {"pack": True, "questions": self.bank.path}
        kit = open_kit(read_request(language=self.language, **chosen), report := Report())
        report.stop_on_errors()
        return kit


def part_of(material: Material) -> str:
    if material.kind == FACTS:
        return SCHOOLS if names_sites(item.name for item in material.items) else FACTS
    return material.language if material.is_translation else ORIGINAL


def code_of(kit: Kit) -> str:
    """Returns the review code that the answer key shows."""
    return deck.review_code if (deck := deck_of(kit)) else ""


def codes_in(text: str) -> list[str]:
    return re.findall(r"\w+", text.upper())


def item_json(item: ReviewItem, decision: Decision | None) -> dict[str, Any]:
    said = decision.model_dump(include={"decision", "comment", "by", "date"}) if decision else {}
    return {"text": str(item.wording.text), "right": str(item.wording.right), **said}


def items_json(material: Material) -> list[dict[str, Any]]:
    kept = {bank: decisions_beside(bank) for bank in {item.bank for item in material.items}}
    return [_with_state(item, kept[item.bank]) for item in material.items]


def _with_state(item: ReviewItem, kept: Decisions) -> dict[str, Any]:
    latest, language = kept.latest(item.reviewed), item.reviewed.language
    if obstacle := kept.obstacle(item.reviewed):
        latest, state = obstacle, str(obstacle.decision)
    elif kept.approval(item.reviewed):
        state = "approve"
    elif not item.is_translated:
        state = "needed" if item.is_printed else "untranslated"
    else:
        state = "lapsed" if latest else "waiting"
    elsewhere = latest.language or ORIGINAL if latest and latest.language != language else None
    return {**item_json(item, latest), "state": state, "elsewhere": elsewhere}
