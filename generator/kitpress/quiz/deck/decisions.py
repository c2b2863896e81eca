"""A reviewer's decisions, which are kept in a file beside the bank."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from kitpress.diagnostics import Report, Span, Subject, fault
from kitpress.source import Fields, File, Folder, Items, Schema, validate
from kitpress.source.editor import YamlEditor
from kitpress.source.yaml_tree import read_fields

FORMAT = "1"
_NEW_FILE = f"""\
# What reviewers decided about each question and local fact. kitpress writes this file.
format: {FORMAT}
decisions: []
"""

# "unclear" is for a row that came back in a state that the author has to ask about.
Verdict: TypeAlias = Literal["approve", "unclear", "change", "reject"]


class Reviewed(NamedTuple):
    """A question in one language, or a local fact of one place, as it is now."""

    id: str  # a fact's is like `local.place`
    identity: str  # a fingerprint that finds it again after its id or its place has changed
    subject: Subject
    span: Span
    wording: str = ""  # a fingerprint of all that it says
    language: str = ""  # none, for the language that it is written in
    place: str = ""
    is_fact: bool = False

    @property
    def key(self) -> tuple[str, str, str]:
        return self.id, self.language, self.place


class Decision(Schema):
    id: str
    language: str = ""
    place: str = ""
    decision: Verdict
    comment: str = ""
    by: str
    date: str
    sheet: str = ""  # the code on the sheet that the reviewer signed
    wording: str = ""
    identity: str = ""

    @property
    def key(self) -> tuple[str, str, str]:
        return self.id, self.language, self.place

    @property
    def where(self) -> str:
        return f"the translation '{self.language}'" if self.language else "the original"


class _FileSchema(Schema):
    format: Literal["1"]
    decisions: list[Decision]


class Decisions:
    """The latest decision on each question in each language, and on each fact of each place."""

    def __init__(self, file: File | None = None) -> None:
        self.file = file
        self.entries = _read(file) if file else []
        self._by_key = {entry.key: entry for entry in self.entries}
        self._objections: defaultdict[str, list[Decision]] = defaultdict(list)
        self._approvals: dict[tuple[str, str, str], Decision] = {}
        for entry in self.entries:
            if entry.decision == "approve":
                self._approvals[entry.wording, entry.language, entry.place] = entry
            else:
                self._objections[entry.id].append(entry)
                self._objections[entry.identity].append(entry)

    def objections(self, item: Reviewed) -> list[Decision]:
        """Returns the objections in any language. An edit ends none of them: only approval does."""
        own = [entry for entry in self._objections.get(item.id, ()) if entry.place == item.place]
        renamed = (
            entry
            for entry in self._objections.get(item.identity, ())
            if (item.id, entry.language, item.place) not in self._by_key
        )
        return [*own, *renamed]

    def obstacle(self, item: Reviewed) -> Decision | None:
        """Returns the strictest objection that counts in the item's language.

        A rejection in any language counts, and so does any objection to the original.
        """
        counting = (
            entry
            for entry in self.objections(item)
            if entry.decision == "reject" or entry.language in ("", item.language)
        )
        return max(counting, key=lambda entry: entry.decision == "reject", default=None)

    def latest(self, item: Reviewed) -> Decision | None:
        """Returns the decision in the item's language. It may be about an earlier wording."""
        objections = (entry for entry in self.objections(item) if entry.language == item.language)
        approval = self._approvals.get((item.wording, item.language, item.place))
        return next(objections, None) or approval or self._by_key.get(item.key)

    def approval(self, item: Reviewed) -> Decision | None:
        """Returns the approval of exactly these words, if there is one."""
        return self._of_these_words(item, "approve")

    def rejection(self, item: Reviewed) -> Decision | None:
        """Returns the rejection of exactly these words, if there is one."""
        return self._of_these_words(item, "reject")

    def _of_these_words(self, item: Reviewed, verdict: Verdict) -> Decision | None:
        latest = self.latest(item)
        is_same = latest and latest.decision == verdict and latest.wording == item.wording
        return latest if is_same else None

    def edited(self, path: Path, decisions: Sequence[Decision]) -> File:
        """Returns the file with these decisions in place of any earlier ones on the same things."""
        file = self.file or File(str(path), _NEW_FILE.encode())
        editor, tree = YamlEditor(file), read_fields(file)
        listed = tree["decisions"]
        assert isinstance(listed, Items)
        new = {decision.key: decision for decision in decisions}
        meant = [new.pop(old.key, old) for old in self.entries]
        for node, old, decision in zip(listed, self.entries, meant, strict=True):
            if decision != old and isinstance(node, Fields):
                editor.set_entry(node, decision.model_dump(exclude_defaults=True))
        if new:
            added = (decision.model_dump(exclude_defaults=True) for decision in new.values())
            editor.add_entry(tree, "decisions", *added)
        with Report().gathering():
            if _read(edited := editor.edited()) == [*meant, *new.values()]:
                return edited
        message = "these decisions cannot be added to this file safely, so nothing was changed"
        hint = "give each key a line of its own, or split a very large bank"
        raise fault(Span(file.name), "cannot-merge", message, hint)


def decisions_path(bank: Path) -> Path:
    return bank.with_name(f"{bank.stem}.review.yaml")


def decisions_beside(bank: Path) -> Decisions:
    """Raises InputError if the file has a mistake, because it may hold a rejection."""
    if bank.suffix.lower() not in (".yaml", ".yml"):
        return Decisions()
    path = decisions_path(bank)
    folder, span = Folder(path.parent), Span(str(path))
    if not folder.has(path.name, span):
        return Decisions()
    return Decisions(File(str(path), folder.read(path.name, span).data))


def decisions_by_file(files: Iterable[str]) -> dict[str, Decisions]:
    return {file: decisions_beside(Path(file)) for file in dict.fromkeys(files)}


def _read(file: File) -> list[Decision]:
    tree, report = read_fields(file), Report()
    if tree.get("format", FORMAT) != FORMAT:
        message = f"this kitpress reads only format {FORMAT} of a reviewer's decisions"
        raise fault(tree["format"].span, "unknown-format", message, "install a newer kitpress")
    written = validate(_FileSchema, tree, report)
    report.stop_on_errors()
    listed = tree["decisions"]
    assert written
    assert isinstance(listed, Items)
    lines: dict[tuple[str, str, str], Span] = {}
    for entry, node in zip(written.decisions, listed, strict=True):
        if (first := lines.setdefault(entry.key, node.span)) != node.span:
            message = f"there is already a decision on '{entry.id}', on line {first.line}"
            report.error(node.span, "repeated-id", message, "remove one of the two")
    report.stop_on_errors()
    return written.decisions
