"""A kit's variants, and the edition files that some of them name."""

from kitpress.diagnostics import Report, fault, suggest
from kitpress.kit.components import inline_row_files
from kitpress.kit.files import KitFiles, as_fields, parse
from kitpress.kit.message import named
from kitpress.kit.model import Variant
from kitpress.kit.schema import KitSchema, VariantSchema
from kitpress.source import Fields, Scalar, merged

MAY_BE_FILES = ("numbers", "words", "theme", "targets")

_SAME = "same"
_MERGED = ("words", "theme", "cover")
_ONLY_IN_KIT = ("format", "id", "language", "about", "variants")
# These describe the usual game, so an edition has only those that it writes itself.
_NEVER_KEPT = ("targets", "original")
_GOES_WITH = {"floor": "components", "playtest": "rules"}


def read_variant(name: Scalar, written: VariantSchema) -> Variant:
    if written.file is None and written.set is None:
        message = f"the variant '{name}' has neither `set` nor `file`"
        hint = "add `set:` with the values to change, or `file:` with the name of an edition file"
        raise fault(name.span, "missing-key", message, hint)
    title = named(written.title, f"variants.{name}.title")
    about = named(written.about, f"variants.{name}.about") if written.about else None
    return Variant(str(name), title, about, written.file, written.set or Fields(name.span))


def inline_files(tree: Fields, files: KitFiles, report: Report) -> set[str]:
    """Replaces the names of files with their content. Returns the components that failed."""
    for key in MAY_BE_FILES:
        if isinstance(name := tree.get(key), Scalar) and name:
            tree[key] = files.yaml(name, name.span, report)
    return inline_row_files(tree, files, report)


def with_edition(
    kit: Fields, file: Scalar, files: KitFiles, report: Report
) -> tuple[Fields, set[str]]:
    """Returns the kit's tree as the edition file changes it, and the components that failed."""
    edition = as_fields(parse(files.own.read(file, file.span), report))
    _refuse_other_keys(edition, report)
    failed = inline_files(edition, files, report)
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
