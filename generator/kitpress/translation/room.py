"""How long a translation may be, found by trying longer and longer texts on the real pieces."""

from collections.abc import Sequence
from dataclasses import replace

from kitpress.building.collector import no_garbage_collection
from kitpress.diagnostics import Report
from kitpress.kit import Kit, Message
from kitpress.kit.languages import Locale
from kitpress.kit.languages.pseudo import PseudoCatalog, stretched
from kitpress.kit.message import parse, plain_parts
from kitpress.layout import Compositor

_STRETCHES = (1.2, 1.4, 1.7, 2.2, 3.0)


@no_garbage_collection()
def room_for(kit: Kit, messages: Sequence[Message]) -> dict[str, int]:
    """About how many characters fit, if the texts around grow as much. Documents have no limit."""
    fits: dict[str, float] = {}
    on_pieces: set[str] = set()
    for before, factor in zip((1.0, *_STRETCHES), _STRETCHES, strict=False):
        locale = Locale(
            kit.source_language, (PseudoCatalog(stretched(factor), kit.source_language),)
        )
        compositor = Compositor(replace(kit, locale=locale, second_locale=None), faults := Report())
        for component in kit.components.values():
            compositor.pieces(component)
            for row in component.spares:
                compositor.piece(row)
        on_pieces |= {entry.id for entry in compositor.translations()}
        for subject in (found.subject for found in faults.errors if found.subject):
            fits.setdefault(_together(subject.id, kit), before)
    return {
        message.id: round(_length(message) * fits.get(_together(message.id, kit), _STRETCHES[-1]))
        for message in messages
        if message.id in on_pieces
    }


def _length(message: Message) -> int:
    return sum(map(len, plain_parts(parse(message))))


def _together(id: str, kit: Kit) -> str:
    """The texts of one card share its room, and so do the items of a list."""
    parent, _, last = id.rpartition(".")
    return parent if last.isdigit() or parent.partition(".")[0] in kit.components else id
