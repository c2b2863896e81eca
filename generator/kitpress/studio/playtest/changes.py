"""Numbers that a user has changed: as settings to play with, and as edits to the kit's files."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path

from kitpress.building.plugins import open_game
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Diagnostic, InputError, Option, Report, Span
from kitpress.engine.pool import Pool
from kitpress.kit import KIT_FILE, Kit
from kitpress.kit.overrides import value_at
from kitpress.playtest.length import print_errors
from kitpress.playtest.tuning import Change, counts_following
from kitpress.source import Fields, Scalar, Schema, replace_values
from kitpress.source.editor import NewKey
from kitpress.source.trial import try_edit
from kitpress.studio.playtest.numbers import ADJUSTABLE, leaves, number_groups
from kitpress.studio.workspace import ConflictError, Workspace


class Typed(Schema):
    was: str  # what the page showed when this was typed
    value: str

    def reversed(self) -> "Typed":
        return Typed(was=self.value, value=self.was)


class Proposal:
    """A kit before and after some numbers are changed.

    Raises ConflictError if a file has changed meanwhile, and InputError for a bad number.
    """

    def __init__(self, choice: KitChoice, typed: Mapping[str, Typed]) -> None:
        self.before = choice
        self._kit, game = open_game(choice)
        known = {
            number.path: (number, (group.title, line.title, number.label))
            for group in number_groups(self._kit, game)
            for line in group.lines
            for number in line.numbers
        }
        self._numbers = [number for number, _ in known.values()]
        self._values: dict[Span, str] = {}  # by place, since YAML can use edit value twice
        self.described: list[str] = []  # for the report
        report = Report()
        for path, edit in typed.items():
            if path not in known or known[path][0].value != edit.was:
                raise ConflictError(KIT_FILE)
            number, names = known[path]
            if not ADJUSTABLE.fullmatch(edit.value):
                report.error(
                    Span(Option("settings", f"{path}=")), "bad-value", "this must be a number"
                )
            elif edit.value != edit.was:
                self._values[number.value.span] = edit.value
                self.described.append(
                    f"{': '.join(filter(None, names))}, {edit.was} to {edit.value}"
                )
        report.stop_on_errors()
        following = counts_following(self._kit, list(self._changes(self._kit)))
        self._values |= {change.old.span: change.new for change in following}
        self.after = self._in_version(choice)

    def check_rules(self) -> None:
        """Checks that every variant can still be played, because variants share numbers."""
        open_game(self.after)
        for variant in (None, *self._kit.variants):
            if variant != self.before.variant:
                other = replace(self.before, variant=variant)
                if errors := try_edit(_rule_errors, other, self._in_version(other)):
                    where = f"in the version '{variant}'" if variant else "in the usual game"
                    raise InputError(replace(e, message=f"{where}, {e.message}") for e in errors)

    def check_print(self, pool: Pool) -> None:
        for errors in pool.map(print_errors, [(self.before, self.after)]):
            if errors:
                raise InputError(errors)

    def edits(self) -> list[tuple[Scalar | NewKey, str]]:
        """Returns each change once, even if the kit uses its value in several places."""
        new_keys = {number.value.span: number.new_key for number in self._numbers}
        changes = {change.old.span: change for change in self._changes(self._kit)}
        return [(new_keys.get(span) or change.old, change.new) for span, change in changes.items()]

    def _in_version(self, choice: KitChoice) -> KitChoice:
        kit = self._kit if choice == self.before else open_kit(choice, Report())
        return replace(choice, settings=tuple(f"{c.path}={c.new}" for c in self._changes(kit)))

    def _changes(self, kit: Kit) -> Iterator[Change]:
        """Yields a change for each place where the kit uses a changed value."""
        played = Fields(kit.span, (pair for pair in kit.tree.items() if pair[0] != "variants"))
        unwritten = (number for number in self._numbers if number.new_key)
        values = {one.path: one.value for one in unwritten if self._shares_row(kit, one.path)}
        values |= {".".join(steps): value for steps, value in leaves(played)}
        for path, old in values.items():
            if old.span in self._values and ADJUSTABLE.fullmatch(old):
                yield Change(path, old, self._values[old.span])

    def _shares_row(self, other: Kit, path: str) -> bool:
        """Whether the other version has this very row. An edition may have none, or its own."""
        row = Scalar(path.rpartition(".")[0])
        with suppress(InputError):
            return value_at(other.tree, row).span == value_at(self._kit.tree, row).span
        return False


def write(
    workspace: Workspace, name: str, variant: str | None, typed: Mapping[str, Typed]
) -> set[Path]:
    """Saves the numbers, and returns the changed files. The kit is read again first."""
    folder = workspace.editable_kit(name)
    with workspace.changing(main := (folder / KIT_FILE).resolve()), ExitStack() as others:
        edits = Proposal(KitChoice(folder, variant=variant), typed).edits()
        files = {Path(old.span.file).resolve() for old, _ in edits}
        for file in files - {main}:
            others.enter_context(workspace.changing(file))
        replace_values(edits)
    return files


def _rule_errors(choice: KitChoice) -> list[Diagnostic]:
    with (report := Report()).gathering():
        open_game(choice)
    return report.errors
