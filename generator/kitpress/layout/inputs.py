"""Notes what a job reads, so that a later build can see whether any of it has changed."""

from dataclasses import dataclass, field
from functools import reduce
from typing import cast

from kitpress.diagnostics import Report
from kitpress.frame import Colour
from kitpress.layout.art import Art
from kitpress.layout.context import Context
from kitpress.layout.reuse import Read, Record
from kitpress.layout.scope import UnknownNameError, member
from kitpress.source import File, Scalar


@dataclass(slots=True)
class Inputs:
    reads: set[Read] = field(default_factory=set)
    names: set[tuple[str, ...]] = field(default_factory=set)  # dotted names, from any scope
    parts: dict[Record | None, None] = field(default_factory=dict)  # None for one that is not kept
    files: set[str] = field(default_factory=set)

    def to_keep(self, report: Report, context: Context) -> tuple[set[Read], list[Record]] | None:
        """Returns the job's reads and parts, or None if its result must not be kept."""
        parts = [part for part in self.parts if part]
        # A warning keeps its line only if the whole file that it points to is one of the inputs.
        places = {found.span.file for found in report} - self.files
        places -= {found.span.file for part in parts for found in part.laid_out.diagnostics}
        if places or None in self.parts:
            return None
        names = {(value, path) for path in self.names if path[0] in context.values}
        return self.reads | names, parts


# What a job can depend on. Each returns None if the thing is no longer there.


def value(context: Context, path: tuple[str, ...]) -> object:
    try:
        return reduce(member, path, cast("object", context.values))
    except UnknownNameError:
        return None


def row_and_template(context: Context, component: str, row: str) -> object:
    found = context.rows.get(component, {}).get(row)
    if not found:
        return None
    part = context.kit.components[component]
    return found, part.template, part.optional


def row_ids(context: Context, component: str) -> object:
    found = context.kit.components.get(component)
    return found and [row.id for row in found.rows]


def art(context: Context, name: Scalar, colour: Colour) -> Art:
    return context.resources.art(name, colour)


def file(context: Context, name: Scalar) -> File:
    return context.kit.files.read(name, name.span)


def template(context: Context, name: Scalar) -> object:
    return context.resources.template(name)


def template_file(context: Context, name: Scalar) -> File:
    return context.kit.files.template_file(name, name.span)
