"""A kit's variants, and the edition files that some of them name."""

from kitpress.diagnostics import Report, fault, suggest
from kitpress.kit.components import inline_row_files
from kitpress.kit.files import KitFiles, as_fields, parse
from kitpress.kit.message import EditionText, named
from kitpress.kit.model import Kit, Variant
from kitpress.kit.schema import KitSchema, VariantSchema
from kitpress.source import Fields, Items, Node, Scalar, merged, scalars

MAY_BE_FILES = ("numbers", "words", "theme", "targets")

_SAME = "same"
_MERGED = ("words", "theme", "cover")
_ONLY_IN_KIT = ("format", "id", "language", "about", "variants")
# These describe the usual game, so an edition has only those that it writes itself.
_NEVER_KEPT = ("targets", "original")
_NOT_WORDS = ("numbers", "playtest", "targets")
_GOES_WITH = {"floor": "components", "playtest": "rules"}


def read_variant(name: Scalar, written: VariantSchema) -> Variant:
    if written.file is None and written.set is None:
        message = f"the variant '{name}' has neither `set` nor `file`"
        hint = "add `set:` with the values to change, or `file:` with the name of an edition file"
        raise fault(name.span, "missing-key", message, hint)
    title = named(written.title, f"variants.{name}.title")
    about = named(written.about, f"variants.{name}.about") if written.about else None
    changes = written.set or Fields(name.span)
    if written.file:
        pairs = ((path, _marked(value, name, path)) for path, value in changes.items())
        changes = Fields(changes.span, pairs)
    return Variant(str(name), title, about, written.file, changes)


def check_targets_places(kit: Kit, report: Report) -> None:
    """A target measures the game of the file that it is in, so it cannot name another one."""
    editions = {edition.name: edition.file for edition in kit.editions}
    for target in kit.targets:
        for name in target.variants:
            if name != kit.variant and (name in editions or kit.variant in editions):
                message = f"the target '{target.name}' is for '{name}', which is another edition"
                hint = f"write that target in {editions.get(name, 'kit.yaml')}"
                report.error(target.span, "bad-value", message, hint)


def inline_files(tree: Fields, files: KitFiles, report: Report) -> set[str]:
    """Replaces the names of files with their content. Returns the components that failed."""
    for key in MAY_BE_FILES:
        if isinstance(name := tree.get(key), Scalar) and name:
            tree[key] = files.yaml(name, name.span, report)
    return inline_row_files(tree, files, report)


def with_edition(
    kit: Fields, name: str, file: Scalar, files: KitFiles, report: Report
) -> tuple[Fields, set[str]]:
    """Returns the kit's tree as the edition file changes it, and the components that failed."""
    edition = as_fields(parse(files.own.read(file, file.span), report))
    _refuse_other_keys(edition, report)
    failed = inline_files(edition, files, report)
    for key, node in edition.items():
        edition[key] = _marked(node, name, key, kit.get(key))
    _reuse_components(edition, as_fields(kit["components"]))
    dropped = {*_NEVER_KEPT, *(key for key, owner in _GOES_WITH.items() if owner in edition)}
    # A key knows its line, so the kit's key must not stay with the edition's value.
    kept = (pair for pair in kit.items() if pair[0] not in dropped and pair[0] not in edition)
    tree = Fields(kit.span, kept)
    for key, new in edition.items():
        old = kit.get(key) if key in _MERGED else None
        both = isinstance(old, Fields) and isinstance(new, Fields)
        tree[key] = merged(as_fields(kit[key]), as_fields(new)) if both else new
    return tree, failed


def _marked(node: Node, edition: str, path: str, in_kit: Node | None = None) -> Node:
    """Marks the texts and documents that are the edition's own, so that their ids are too."""
    if path.partition(".")[0] in _NOT_WORDS:
        return node
    if isinstance(node, Fields):
        kits = in_kit if isinstance(in_kit, Fields) else Fields(node.span)
        pairs = ((key, _marked(node[key], edition, path, kits.get(key))) for key in node)
        return Fields(node.span, pairs)
    is_document = path in ("documents", "guides")
    if isinstance(node, Items):
        shared = in_kit if is_document else None
        return Items(node.span, (_marked(item, edition, path, shared) for item in node))
    if is_document and in_kit is not None and node in scalars(in_kit):
        return node
    text = EditionText(node, node.span)
    text.edition = str(edition)
    return text


def _refuse_other_keys(edition: Fields, report: Report) -> None:
    allowed = [key for key in KitSchema.model_fields if key not in _ONLY_IN_KIT]
    for key in [key for key in edition if key not in allowed]:
        span = edition.key_span(key)
        if key in _ONLY_IN_KIT:
            message = f"an edition cannot have its own `{key}`"
            report.error(span, "unknown-key", message, "remove it; the one in kit.yaml is used")
        else:
            report.error(span, "unknown-key", f"unknown key '{key}'", suggest(key, allowed))
        del edition[key]


def _reuse_components(edition: Fields, in_kit: Fields) -> None:
    """Replaces each `name: same` with the kit's component of that name."""
    components = edition.get("components")
    if not isinstance(components, Fields):
        return
    for id, node in list(components.items()):
        if node != _SAME:
            continue
        if id in in_kit:
            components[id] = in_kit[id]
        else:
            message = f"kit.yaml has no component '{id}' for this one to be the same as"
            raise fault(node.span, "unknown-piece", message, suggest(id, in_kit))
