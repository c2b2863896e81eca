"""Reads a kit's aims, and keeps those that are on the chosen topics."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kitpress.diagnostics import Report, Span
from kitpress.kit.message import with_ids
from kitpress.kit.model import Kit
from kitpress.kit.schema import AimSchema
from kitpress.source import Fields, Node, Scalar, validate


def read_aims(
    written: Mapping[Scalar, Node], span: Span, report: Report
) -> tuple[Fields, dict[str, Scalar]]:
    """Returns each aim's sentence, and the topics of those that have one."""
    sentences, topics = Fields(span), {}
    for id, node in written.items():
        fields = node if isinstance(node, Fields) else Fields(node.span, [("text", node)])
        if aim := validate(AimSchema, fields, report, f"aims.{id}"):
            sentences[str(id)] = aim.text
            if aim.topic:
                topics[str(id)] = aim.topic
    return with_ids(sentences, "aims"), topics


def with_aims_on(kit: Kit, topics: Sequence[str]) -> Kit:
    """Leaves out the aims of other topics. An aim with no topic always stays."""
    if not topics:
        return kit
    wanted = {"", *map(str.casefold, topics)}
    kept = (aim for aim in kit.aims.items() if kit.aim_topics.get(aim[0], "").casefold() in wanted)
    return replace(kit, aims=Fields(kit.aims.span, kept))
