"""Finds a kit's files: its own first, then the ones that all kits share."""

import hashlib
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from kitpress import bundled
from kitpress.diagnostics import Report, Span, fault, suggest
from kitpress.source import Fields, File, Folder, Items, Node, Scalar, merged, read_yaml
from kitpress.source.folder import plain_name
from kitpress.source.library import is_library_name, read_library_picture
from kitpress.source.pictures import is_from_library, read_picture
from kitpress.source.tree import copied

_SMALL_FILE = 50_000  # bytes

FONTS = "fonts"


class KitFiles:
    def __init__(self, root: Path) -> None:
        self.own = Folder(root)
        self.message_sheets: set[str] = set()  # the files that were read as sheets of messages
        self.shared = Folder(bundled.TEMPLATES)
        self.stock_folders = self.shared.shown("words"), self.shared.shown("documents")
        self._attached: dict[str, File] = {}
        self._kept: dict[tuple[str, str], File] | None = None
        self.keeping_tones: set[str] = set()  # the pictures that must not become line art
        self.replacements: dict[str, Scalar] = {}  # the art of the language being printed
        self.question_files: tuple[Path, ...] = ()  # those that replace the kit's own questions

    def font_folders(self, asked_at: Span) -> list[Path]:
        """Returns the kit's folder of fonts, and those beside the files of questions."""
        parents = (self.own, *(Folder(file.parent) for file in self.question_files))
        return list(dict.fromkeys(parent.path(FONTS, asked_at) for parent in parents))

    def read_each_once(self) -> None:
        """From now on, a file that is asked for again is not read from the disk again."""
        self._kept = {}

    def _once(self, read: Callable[[str, Span], File], name: str, asked_at: Span) -> File:
        if self._kept is None:
            return read(name, asked_at)
        if (key := (read.__name__, name)) not in self._kept:
            self._kept[key] = read(name, asked_at)
        return self._kept[key]

    def attach(self, name: Scalar, keeps_tones: bool = False) -> str:
        """Adds a picture from beside or inside the file that names it. Returns its new name."""
        file = self.read(name, name.span) if is_from_library(name) else read_picture(name)
        return self.attach_file(file, keeps_tones)

    def attach_file(self, file: File, keeps_tones: bool) -> str:
        attached = f"attached:{hashlib.sha256(file.data).hexdigest()[:16]}"
        self._attached[attached] = file
        if keeps_tones:
            self.keeping_tones.add(attached)
        return attached

    def read(self, name: str, asked_at: Span) -> File:
        return self._once(self._read, name, asked_at)

    def _read(self, name: str, asked_at: Span) -> File:
        if name in self._attached:
            return self._attached[name]
        if other := self.replacements.get(plain_name(name)):
            return self.own.read(other, other.span)
        if is_library_name(name):
            return read_library_picture(self.own, name, asked_at)
        is_shared = not self.own.has(name, asked_at) and self.shared.has(name, asked_at)
        return (self.shared if is_shared else self.own).read(name, asked_at)

    def yaml(self, name: str, asked_at: Span, report: Report) -> Node:
        return parse(self.read(name, asked_at), report)

    def template(self, name: str, asked_at: Span, report: Report) -> Node:
        """Returns the template, merged with the template that it is `based_on`."""
        return self._on_its_base(self.template_file(name, asked_at), report)

    def template_file(self, name: str, asked_at: Span) -> File:
        return self._once(self._template_file, name, asked_at)

    def _template_file(self, name: str, asked_at: Span) -> File:
        file = f"{name.removesuffix('.yaml')}.yaml"
        if self.own.has(f"templates/{file}", asked_at):
            return self.own.read(f"templates/{file}", asked_at)
        if self.shared.has(file, asked_at):
            return self.shared.read(file, asked_at)
        names = [
            found.removeprefix("templates/") for found in self.own.names("templates/**/*.yaml")
        ]
        hint = suggest(name, [found.removesuffix(".yaml") for found in names] + self._templates())
        raise fault(asked_at, "missing-file", f"there is no template '{name}'", hint)

    def _templates(self) -> list[str]:
        found = (self.shared.names(f"{kind}/*.yaml") for kind in ("cards", "pieces", "boards"))
        return [name.removesuffix(".yaml") for names in found for name in names]

    def _on_its_base(self, file: File, report: Report, chain: tuple[Node, ...] = ()) -> Node:
        tree = parse(file, report)
        if not isinstance(tree, Fields):
            return tree
        if (base := tree.get("based_on")) is None:
            return _with_more_layers(tree)
        if base in (shared := self._templates()):
            under = self._on_its_base(self.shared.read(f"{base}.yaml", base.span), report)
        elif base in chain:
            message = f"the template '{base}' is based on itself"
            raise fault(base.span, "bad-value", message, "remove this `based_on`")
        elif isinstance(base, str) and self.own.has(own := f"templates/{base}.yaml", base.span):
            under = self._on_its_base(self.own.read(own, base.span), report, (*chain, base))
        else:
            message = "`based_on` must name a shared template, or another of the kit's own"
            raise fault(base.span, "missing-file", message, suggest(str(base), shared))
        return _with_more_layers(merged(as_fields(under), tree))

    def possible_bases(self, template: File, asked_at: Span) -> list[File]:
        """Returns the kit's own files that the template may be based on, without parsing it."""
        names = self.own.names("templates/**/*.yaml") if "based_on" in template.text() else []
        return [self.read(name, asked_at) for name in names]

    def icons(self) -> list[str]:
        found = self.own.names("art/icons/*.svg") + self.shared.names("art/icons/*.svg")
        return sorted({Path(name).stem for name in found})


def _with_more_layers(face: Fields) -> Fields:
    """Moves `more_layers` to the end of `layers`, on the front, the back and the portrait."""
    for name in ("back", "portrait"):
        if isinstance(other := face.get(name), Fields):
            face[name] = _with_more_layers(other)
    if isinstance(more := face.get("more_layers"), Items):
        layers = face.get("layers", Items(more.span))
        if isinstance(layers, Items):
            face["layers"] = Items(layers.span, (*layers, *more))
            del face["more_layers"]
    return face


def parse(file: File, report: Report) -> Node:
    """Returns the file's tree, which the caller may change."""
    tree = _sound_tree(file) if len(file.data) <= _SMALL_FILE else None
    return read_yaml(file.text(), file.name, report) if tree is None else copied(tree)


@lru_cache(maxsize=128)  # every edition and site reads the same words and templates
def _sound_tree(file: File) -> Node | None:
    """Returns None if there is anything to report."""
    with (report := Report()).gathering():
        tree = read_yaml(file.text(), file.name, report)
        return None if list(report) else tree
    return None


def as_fields(node: Node) -> Fields:
    if not isinstance(node, Fields):
        message = "this must be a group of `name: value` lines"
        raise fault(node.span, "bad-value", message, "put a space after each colon")
    return node
