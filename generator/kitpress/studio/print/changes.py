"""How the folder's copy of a bundled kit differs from the original, and the way back to it."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from kitpress import bundled
from kitpress.building.new_kit import copy_kit
from kitpress.building.request import KitChoice, open_kit
from kitpress.diagnostics import Report, Span
from kitpress.kit import KIT_FILE, Kit, load_kit
from kitpress.kit.languages.po_file import read_po
from kitpress.quiz.deck.beside import LEFT_OUT, LOCAL
from kitpress.quiz.differences import differences, words_of
from kitpress.source import File, Scalar, write_atomically
from kitpress.studio.make.game import ORIGINALS
from kitpress.studio.naming import namer
from kitpress.studio.playtest.numbers import ADJUSTABLE, leaves, spoken
from kitpress.studio.print.versions import EarlierCopy, Files, earlier_copy, files_of
from kitpress.studio.workspace import Workspace

Change = dict[str, Any]  # its `kind` tells static/print/changes.js how to word it

_KINDS = {
    LOCAL: "facts",
    "*.review.yaml": "review",
    "*.md": "documents",
    **dict.fromkeys(("*.svg", "*.png", "*.jpg", "*.jpeg"), "pictures"),
}
_UNSPOKEN = ("numbers", "components", "rows", "variants", "set", "quiz")


def original_of(workspace: Workspace, name: str) -> Path | None:
    """Returns the bundled kit that this one replaces, if there is one."""
    original, folder = bundled.kits().get(name), workspace.kit(name)
    is_copy = original and folder != workspace.root and folder.resolve() != original.resolve()
    return original if is_copy else None


def changes_in(folder: Path, original: Path) -> list[Change]:
    """Lists every difference. What cannot be put into words is still named by its kind."""
    was, now = files_of(original), files_of(folder)
    names = [name for name in now | was if was.get(name) != now.get(name)]
    names = [name for name in names if not name.startswith(f"{ORIGINALS}/")]  # never printed
    found: list[Change] = []
    told = set[Path]()
    with Report().gathering():  # a broken kit most needs the way back
        for change, span in _in_content(folder, original, now) if names else ():
            found.append(change)
            file = Path(span.file).resolve()
            roots = (root.resolve() for root in (folder, original))
            told |= {file.relative_to(root) for root in roots if file.is_relative_to(root)}
    for name in names:
        path = PurePosixPath(name)
        if path.suffix == ".po":
            found += _in_translation(path, was.get(name), now.get(name))
        elif Path(name) not in told and (name in was or now[name].strip()):
            found.append(_by_kind(name))
    return _distinct(found)


def own_work(copy: EarlierCopy) -> list[Change]:
    """Lists what the user did to an earlier version, and marks what today's cannot take over."""
    found: list[Change] = []
    for name in copy.changed_files():
        path, change = PurePosixPath(name), _by_kind(name)
        if not copy.is_taken_over(name):
            kind = "settings" if name == KIT_FILE else change["kind"]
            found.append({"kind": kind, "stays_behind": True})
            continue
        with Report().gathering():  # a file that cannot be read is named by its kind
            found += _own_work_in(copy, path)
            continue
        found.append(change)
    return _distinct(found)


def restore(workspace: Workspace, name: str, original: Path) -> None:
    """Goes back to the original, but keeps the languages that it does not have."""
    with workspace.locked():
        now, was = files_of(workspace.kit(name)), files_of(original)
        added = {n: data for n, data in now.items() if n.endswith(".po") and n not in was}
        _start_again(workspace, name, original, added)


def upgrade(workspace: Workspace, name: str, original: Path) -> None:
    """Replaces a copy of an earlier version with today's, and keeps the user's work in it."""
    with workspace.locked():
        if copy := earlier_copy(workspace.kit(name), original):
            _start_again(workspace, name, original, copy.own_files_for(original))


def _start_again(workspace: Workspace, name: str, original: Path, own: Files) -> None:
    """Moves the copy to the trash. If there are files to keep, they go into a new copy."""
    workspace.remove(folder := workspace.kit(name))
    if own:
        with workspace.changing(folder):
            copy_kit(original, folder)
            for file, data in own.items():
                write_atomically(folder / file, data)


def _own_work_in(copy: EarlierCopy, path: PurePosixPath) -> Iterator[Change]:
    if (name := str(path)) == copy.origin.bank:
        for form in copy.own_questions():
            kind = "reworded" if form.id in copy.origin.questions else "added"
            yield {"kind": kind, "words": _plain(form.text)}
        if deleted := copy.deleted_questions():
            yield {"kind": "some-removed", "count": len(deleted)}
    elif path.suffix == ".po":
        if count := len(copy.own_texts(name)):
            yield {"kind": "translation", "language": path.stem, "count": count}
    elif path.name == LEFT_OUT:
        if count := len(copy.files[name].split()):
            yield {"kind": "some-unticked", "count": count}
    elif not name.startswith(f"{ORIGINALS}/"):
        yield _by_kind(name)


def _by_kind(name: str) -> Change:
    kinds = (kind for pattern, kind in _KINDS.items() if PurePosixPath(name).match(pattern))
    return {"kind": next(kinds, "other")}


def _distinct(changes: list[Change]) -> list[Change]:
    return list({repr(change): change for change in changes}.values())


def _in_content(
    folder: Path, original: Path, files: dict[str, bytes]
) -> Iterator[tuple[Change, Span]]:
    old, new = (open_kit(KitChoice(root), Report()) for root in (original, folder))
    for kind, words, span in differences(old, new):
        yield {"kind": kind, "words": _plain(words)}, span
    for name in (name for name in files if PurePosixPath(name).name == LEFT_OUT):
        for words in words_of(new, File(name, files[name]).text().split()):
            yield {"kind": "unticked", "words": _plain(words)}, Span(str(folder / name))
    seen: set[tuple[str, ...]] = set()
    for variant in (None, *(one.name for one in new.editions if one.name in old.variants)):
        kits = [load_kit(root, Report(), variant) for root in (original, folder)]
        yield from _in_values(kits[0], kits[1], seen)


def _in_values(old: Kit, new: Kit, seen: set[tuple[str, ...]]) -> Iterator[tuple[Change, Span]]:
    """Compares numbers and texts. An edition repeats most of the usual game's, which are `seen`."""
    before, after = dict(leaves(old.tree)), dict(leaves(new.tree))
    for steps, value in (before | after).items():
        was, now = before.get(steps), after.get(steps)
        if was is None and steps[-1] == "copies" and (*steps[:-1], "id") in before:
            was = Scalar("1")  # a row that does not say
        if was == now or (key := (*steps, str(was), str(now))) in seen:
            continue
        seen.add(key)
        if was is None or now is None:
            if steps[0] != "components" or len(steps) != 5 or steps[-1] != "id":
                continue
            kind = "piece-removed" if now is None else "piece-added"
            words = _label(steps[:-1], old if now is None else new)
            yield {"kind": kind, "words": words}, value.span
        elif ADJUSTABLE.fullmatch(now) and steps[-1] != "expect":
            yield {"kind": "number", "words": _label(steps, new), "was": was, "now": now}, now.span
        elif " " in was + now or steps[-1] in ("title", "name", "text"):
            yield {"kind": "text", "was": _plain(was), "now": _plain(now)}, now.span


def _label(steps: tuple[str, ...], kit: Kit) -> str:
    named, words = namer(kit), list(steps)
    if steps[0] == "components" and (component := kit.components.get(steps[1])):
        words[1] = named(component.title)
        for row in (row for row in component.rows if steps[2:4] == ("rows", row.id)):
            name = row.fields.get("name", row.fields.get("title"))
            words[3] = _plain(name) if isinstance(name, str) else row.id
    elif steps[0] == "variants" and (variant := kit.variant_by_name.get(steps[1])):
        words[1:] = named(variant.title), *".".join(steps[2:]).split(".")
    edition = [named(kit.own_edition.title)] if kit.own_edition else []
    return spoken(*edition, *(word for word in words if word not in _UNSPOKEN))


def _plain(text: str) -> str:
    return re.sub(r"\{.*\}", "…", re.sub(r"\{/?[a-z]+\}", "", text), flags=re.DOTALL)


def _in_translation(path: PurePosixPath, was: bytes | None, now: bytes | None) -> list[Change]:
    if was is None:
        return [{"kind": "language", "language": path.stem}]
    with Report().gathering():
        before, after = (
            {e.id: (e.text, e.state) for e in read_po(File(path.name, data or b""), Report())[1]}
            for data in (was, now)
        )
        count = sum(before.get(id) != after.get(id) for id in before | after)
        return [{"kind": "translation", "language": path.stem, "count": count}] if count else []
    return [{"kind": "other"}]
