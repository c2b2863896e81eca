"""Imposition: arranges pieces on the fewest sheets of paper, at their true size."""

from kitpress.impose.bleed import shop_page
from kitpress.impose.booklets import booklet, booklet_page
from kitpress.impose.calibration import calibration_sheet
from kitpress.impose.imposition import impose
from kitpress.impose.large import banner, enlarged
from kitpress.impose.lettering import Lettering
from kitpress.impose.reuse import impose_again
from kitpress.impose.sheet import Placement, Sheet, Side
from kitpress.impose.sheet_setup import SheetSetup

__all__ = [
    "Lettering",
    "Placement",
    "Sheet",
    "SheetSetup",
    "Side",
    "banner",
    "booklet",
    "booklet_page",
    "calibration_sheet",
    "enlarged",
    "impose",
    "impose_again",
    "shop_page",
]
