"""The packing list for several kits: what goes into each box, its label, and the cost."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import chain

from kitpress.building.printing.making import making_of
from kitpress.building.printing.press import Press
from kitpress.building.printing.printout import Printout
from kitpress.frame import Page, Piece

_CENTS = Decimal("0.01")


def with_packing_list(
    press: Press,
    printout: Printout,
    pieces: Mapping[str, Sequence[Piece]],
    documents: Sequence[str] = (),
) -> Printout:
    """Adds the list, if there are several copies. `documents` are the titles in each box."""
    options, components = press.options, press.compositor.kit.components
    if options.copies == 1:
        return printout
    lines = [{"title": title, "each": 1} for title in documents]
    lines += [
        {"title": components[id].title, "each": sum(piece.copies for piece in made)}
        for id, made in pieces.items()
        if made
    ]

    making = making_of(chain(*pieces.values()), printout.sheets, options.copies)
    work = {**making.as_values(), "all_pieces": making.pieces_to_cut * options.copies}
    work["all_minutes"] = making.minutes * options.copies

    def listed(sheets: int) -> Printout:
        cost = options.cost(sheets)
        money = {
            "price": options.price,
            "cost": cost,
            "cost_each": cost and (cost / options.copies).quantize(_CENTS),
        }
        values = {name: "" if cost is None else str(value) for name, value in money.items()}
        pages = press.pages(
            "packing", press.printing((), packing=lines, all_sheets=sheets, making=work, **values)
        )
        return replace(printout, documents=[*printout.documents, *_with_labels_apart(pages)])

    # The list counts its own sheets, so lay it out once to learn how many it has.
    return listed(listed(printout.paper_count).paper_count)


def _with_labels_apart(pages: list[Page]) -> list[list[Page]]:
    """Gives each page of labels a sheet of its own, because they are cut out."""
    starts = (at for at, page in enumerate(pages) if any(m.level == 0 for m in page.bookmarks))
    labels = next(filter(None, starts), len(pages))
    return [pages[:labels], *([page] for page in pages[labels:])]
