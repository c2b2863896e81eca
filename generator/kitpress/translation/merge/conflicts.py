"""Compares three versions of a text: as it was exported, as the kit has it, and as it came back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from kitpress.diagnostics import Choose, Report
from kitpress.kit.languages import Translation
from kitpress.translation.formats.handout import Reply, checksum

Side: TypeAlias = Literal["keep", "replace"]


@dataclass(frozen=True)
class OnConflict:
    """Which wording wins a conflict. One that has no side stops the import."""

    every: Side | None = None
    by_id: Mapping[str, Side] = field(default_factory=dict)

    def side(self, id: str) -> Side | None:
        return self.by_id.get(id, self.every)


def receipt(reply: Reply) -> str:
    """Returns the code by which the kit remembers that it has imported this row."""
    return checksum(f"{reply.stamp or ''} {reply.state} {reply.text}")


def is_conflict(old: Translation, new: Translation, reply: Reply) -> bool:
    """Returns whether the reply would replace work that its translator may not have seen."""
    if new.text == old.text or not old.text:
        return False
    if not (sent := reply.stamp):
        return old.is_printable or not new.is_printable
    return not sent.is_for(old.text) or (old.state == "reviewed" and sent.state != "reviewed")


def report_conflict(old: Translation, new: Translation, report: Report) -> None:
    new.report_error(
        report,
        "translation-conflict",
        f"is '{new.text}' in this file, but the kit now has '{old.text}' ({old.state})",
        Choose("on_conflict", "keep", "to keep the kit's wording"),
        Choose("on_conflict", "replace", "to take the file's"),
    )
