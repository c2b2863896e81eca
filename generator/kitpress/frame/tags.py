"""What the parts of a document are, for those who hear it read aloud."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

# PDF's own names: a list holds items of a label and a body, and a table holds rows of cells.
Role: TypeAlias = Literal[
    "Document", "Div", "H", "P", "L", "LI", "Lbl", "LBody",
    "Table", "TR", "TH", "TD", "Figure", "Caption", "Artifact",
]  # fmt: skip


@dataclass(frozen=True, slots=True, eq=False)
class Tag:
    """Tags nest as their groups do, and are read in the order in which they are drawn.

    Groups that follow each other with the very same tag are one thing, even over a page.
    """

    role: Role
    alt: str = ""  # of a figure: said in place of all that it draws
    level: int = 1  # of a heading
    numbered: bool = False  # of a list
    heads: Literal["Column", "Row"] = "Column"  # of a header cell


DOCUMENT = Tag("Document")  # A page without this is untagged, whatever other tags it holds.
ARTIFACT = Tag("Artifact")  # Nothing in it is read. Paths outside a figure need not be marked.
