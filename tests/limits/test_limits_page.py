import re
from importlib import import_module
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs/limits.md"
IN_THE_TABLES_ORDER = """
    source.folder.MAX_FILE_BYTES source.bounds.MAX_LINES source.bounds.MAX_TEXT
    source.bounds.MAX_VALUES source.bounds.MAX_DEPTH
    source.bounds.MAX_ALIASED_VALUES source.bounds.MAX_ALIASED_CHARACTERS
    kit.schema.MAX_ROWS kit.schema.MAX_COPIES kit.schema.MAX_PIECES building.sites.sheet.MOST_SITES
    building.printing.press.MAX_SHEETS impose.imposition.MAX_TILES choices.MAX_SIDE
    layout.values.MAX_REPEATS layout.size_limit.MAX_PARTS layout.size_limit.MAX_PICTURE_DEPTH
    layout.expressions.MAX_EXPRESSION_NODES layout.phrases.MAX_LIST_PARTS kit.message._MAX_NESTING
    documents.markdown.MAX_CHARACTERS documents.markdown.MAX_DEPTH
    layout.photos.MAX_PIXELS layout.art.tree.MAX_DRAWING_BYTES layout.photos.MAX_PIXELS
    layout.art.pixels.MAX_SECONDS layout.art.resvg_process._MOST_MEMORY layout.art.tree.MAX_DEPTH
    layout.art.document.MAX_COPIED source.bounds.MAX_TAGS source.xml_document.MAX_DEPTH
    source.sheets.grid.MAX_ROWS source.sheets.grid.MAX_COLUMNS source.sheets.grid.MAX_CELLS
    source.sheets.grid.MAX_CHARACTERS
    source.sheets.archive.MAX_UNPACKED_BYTES source.sheets.archive.MAX_WORKBOOK_TAGS
    source.word.document.MAX_TABLE_DEPTH
    source.sheets.archive.MAX_UNPACKED_BYTES studio.sharing.MAX_FILES studio.sharing.MAX_NAME_BYTES
"""


def test_the_manual_states_the_limits_that_hold():
    stated = re.findall(r"(?m)^\| (.+) \| ([\d,]+) \|", PAGE.read_text("utf-8"))
    for (what, number), name in zip(stated, IN_THE_TABLES_ORDER.split(), strict=True):
        module, _, constant = f"kitpress.{name}".rpartition(".")
        assert number == f"{getattr(import_module(module), constant):,.0f}", what
